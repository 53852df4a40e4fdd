//! The game on the table, kept in step with its record and its clock.

use freecell_protocol::Rating;

use crate::{Day, Game, Millis, Origin, Record, Unreadable, Win};

/// A game being played.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    record: Record,
    /// While the clock runs, the time up to which `record.elapsed` has counted.
    counted_to: Option<Millis>,
}

impl Session {
    /// A new game.
    pub fn new(id: String, origin: Origin) -> Session {
        Session {
            game: Game::new(origin.position()),
            record: Record::new(id, origin),
            counted_to: None,
        }
    }

    /// A stored game, where it was left.
    pub fn resume(record: Record) -> Result<Session, Unreadable> {
        Ok(Session {
            game: record.replay()?,
            record,
            counted_to: None,
        })
    }

    /// The moves and the position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What there is to store.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether anything has happened that a reload should not undo.
    pub fn is_worth_saving(&self) -> bool {
        self.record.started.is_some() || self.record.assisted
    }

    /// Changes the game, and records what follows: its start, its new place, its win.
    pub fn change<T>(&mut self, now: Millis, change: impl FnOnce(&mut Game) -> T) -> T {
        let outcome = change(&mut self.game);
        let history = self.game.history();
        if (&history, self.game.place()) == (&self.record.history, self.record.place) {
            return outcome;
        }
        let won = self.game.position().is_won();
        self.record.started.get_or_insert(now);
        self.run_clock(now, true);

        let record = &mut self.record;
        (record.history, record.place, record.open) = (history, self.game.place(), !won);
        record.touch(now);
        record.note_win(won.then_some(Win {
            at: now,
            moves: self.game.played().len(),
            elapsed: record.elapsed,
            assisted: record.assisted,
        }));
        outcome
    }

    /// Brings the clock up to date. It goes on if the table is `playable`, from the first move to
    /// the win.
    pub fn run_clock(&mut self, now: Millis, playable: bool) {
        self.record.elapsed = self.elapsed(now);
        let running = playable && self.record.started.is_some() && !self.game.position().is_won();
        self.counted_to = running.then_some(now);
    }

    /// The time on the clock.
    pub fn elapsed(&self, now: Millis) -> Millis {
        let since = self
            .counted_to
            .map_or(0, |counted| now.saturating_sub(counted));
        self.record.elapsed.saturating_add(since)
    }

    /// Notes that the coach has helped.
    pub fn note_help(&mut self) {
        self.record.assisted = true;
    }

    /// Notes that this is the daily deal of a date.
    pub fn note_daily(&mut self, day: Day) {
        self.record.daily.get_or_insert(day);
    }

    /// Notes a win that the solver has found from the start; the shortest is the par.
    pub fn note_solver_win(&mut self, length: usize) {
        self.record.par = Some(self.record.par.map_or(length, |par| par.min(length)));
    }

    /// Notes the deal's rating.
    pub fn note_rating(&mut self, rating: Rating) {
        let mut rated = self.record.clone();
        rated.rating = Some(rating);
        self.record.merge(&rated);
    }

    /// See [`Record::give_up`].
    pub fn give_up(&mut self, now: Millis) {
        self.record.give_up(now);
    }

    /// Takes in a record from another tab or an import, if it is this game or a later one of the
    /// same deal. Returns whether it did.
    pub fn follow(&mut self, other: &Record) -> bool {
        let record = if other.id == self.record.id {
            let mut merged = self.record.clone();
            merged.merge(other);
            merged
        } else if other.game == self.record.game && other.open && !self.is_worth_saving() {
            other.clone()
        } else {
            return false;
        };
        Session::resume(record)
            .map(|session| *self = session)
            .is_ok()
    }
}
