//! Everything that is kept about one game, in a form that is safe to merge.

use freecell_protocol::Rating;
use serde::{Deserialize, Serialize};

use crate::{
    Day, Game, Origin, Unreadable,
    versioned::{self, Version},
};

/// Milliseconds: a duration, or a time since 1970.
pub type Millis = u64;

/// One game as it is stored and exported: its moves, and what it counts for.
///
/// Copies of a record, from two tabs or two devices, [merge](Record::merge) in any order and any
/// number of times to the same result. That is why no result is ever lost or doubled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    version: Version,
    /// Random, and the same in every copy.
    pub id: String,
    /// Where the game begins.
    pub game: Origin,
    /// [`Game::history`].
    pub(crate) history: String,
    /// [`Game::place`].
    pub(crate) place: usize,
    /// Whether it is waiting to be resumed.
    pub open: bool,
    /// When `history`, `place` or `open` last changed.
    pub updated: Millis,
    /// When the first move was made.
    pub started: Option<Millis>,
    /// The time on its clock.
    pub elapsed: Millis,
    /// Whether the coach has helped.
    pub assisted: bool,
    /// The date whose daily deal it is.
    pub daily: Option<Day>,
    /// The shortest win that the solver has found.
    pub par: Option<usize>,
    /// The fewest cells with which the solver has won it.
    pub rating: Option<Rating>,
    /// When the player first left it for a new game, or abandoned it.
    pub given_up: Option<Millis>,
    /// Its win or, if Undo or Restart led to several, the best of them.
    pub won: Option<Win>,
}

/// A game's state at its winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// When it was won.
    pub at: Millis,
    /// The move counter.
    pub moves: usize,
    /// The time on the clock.
    pub elapsed: Millis,
    /// Whether the coach had helped.
    pub assisted: bool,
}

impl Win {
    /// Two wins of one game count as one: the earlier date, with the best figures of those that
    /// had the least help.
    fn join(self, other: Win) -> Win {
        let best = |figure: fn(Win) -> u64| {
            ((self.assisted, figure(self)).min((other.assisted, figure(other)))).1
        };
        Win {
            at: self.at.min(other.at),
            moves: best(|win| win.moves as u64) as usize,
            elapsed: best(|win| win.elapsed),
            assisted: self.assisted && other.assisted,
        }
    }
}

impl Record {
    /// A game that has not been played.
    pub fn new(id: String, game: Origin) -> Record {
        Record {
            version: Version,
            id,
            game,
            history: String::new(),
            place: 0,
            open: true,
            updated: 0,
            started: None,
            elapsed: 0,
            assisted: false,
            daily: None,
            par: None,
            rating: None,
            given_up: None,
            won: None,
        }
    }

    /// Reads a stored record. Its moves are checked by [`Record::replay`].
    pub fn from_json(json: &str) -> Result<Record, Unreadable> {
        versioned::read(json)
    }

    /// The record as it is stored.
    pub fn to_json(&self) -> String {
        versioned::write(self)
    }

    /// The game, with its undo history, if every move of it is legal.
    pub fn replay(&self) -> Result<Game, Unreadable> {
        Game::from_history(self.game.position(), &self.history, self.place)
            .ok_or(Unreadable::Damaged)
    }

    /// The move counter, without replaying the game.
    pub fn moves_played(&self) -> usize {
        let turns = self.history.split_ascii_whitespace().take(self.place);
        turns.map(|turn| turn.split('+').count()).sum()
    }

    /// Counts a started game as not won, which ends the streak. It can still be resumed.
    pub fn give_up(&mut self, now: Millis) {
        if self.started.is_some() && self.won.is_none() {
            self.given_up.get_or_insert(now);
        }
    }

    /// Gives the game up and takes it off the list of unfinished games.
    pub fn abandon(&mut self, now: Millis) {
        self.give_up(now);
        self.open = false;
        self.touch(now);
    }

    pub(crate) fn note_win(&mut self, win: Option<Win>) {
        self.won = self.won.into_iter().chain(win).reduce(Win::join);
    }

    /// Marks a change as the latest, even if the device's clock has gone back.
    pub(crate) fn touch(&mut self, now: Millis) {
        self.updated = now.max(self.updated.saturating_add(1));
    }

    /// Takes in another copy of the same record.
    pub fn merge(&mut self, other: &Record) {
        let progress = |record: &Record| (record.updated, !record.open, record.place);
        if (progress(other), &other.history) > (progress(self), &self.history) {
            self.game.clone_from(&other.game);
            self.history.clone_from(&other.history);
            (self.place, self.open, self.updated) = (other.place, other.open, other.updated);
        }
        self.elapsed = self.elapsed.max(other.elapsed);
        self.assisted |= other.assisted;
        self.started = least(self.started, other.started);
        self.daily = least(self.daily, other.daily);
        self.par = least(self.par, other.par);
        self.given_up = least(self.given_up, other.given_up);
        self.note_win(other.won);
        let ratings = self.rating.into_iter().chain(other.rating);
        self.rating = ratings.min_by_key(|rating| (rating.cells, !rating.settled));
    }
}

fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}
