//! The player's games.
//!
//! A saved record goes into memory, at once to a journal in `localStorage`, which also tells other
//! tabs, and soon after to the database. With both refused, it lasts as long as the page.

mod database;
mod journal;
mod slips;

use std::collections::BTreeMap;

use freecell_game::Origin;

pub use self::database::Completeness;
use crate::{
    clock::{Clock, Now, Writer},
    events::SaveEvent,
    games::{GameLine, Games, LineId, Merged},
    line::{LineState, PlayedLine},
    record::Record,
    session::{Followed, Session},
    stats::outcome,
    storage::{Outbox, StorageRequest},
    text::Unreadable,
};

/// The player's games, as far as this tab has heard of them.
pub struct Library {
    games: Games,
    /// The database's unreadable texts, each with the id of the row that it was found in.
    aside: BTreeMap<String, Option<String>>,
    /// By their keys in `localStorage`.
    slips: BTreeMap<String, slips::Slip>,
    clock: Clock,
    random: fastrand::Rng,
    revision: u64,
    journal: journal::Journal,
    connection: database::Connection,
    pub(crate) out: Outbox,
}

impl Library {
    pub(crate) fn new(seed: u64) -> Library {
        let mut library = Library {
            games: Games::default(),
            aside: BTreeMap::new(),
            slips: BTreeMap::new(),
            clock: Clock::default(),
            random: fastrand::Rng::with_seed(seed),
            revision: 0,
            journal: journal::Journal::default(),
            connection: database::Connection::default(),
            out: Outbox::default(),
        };
        library.journal.tab = library.random.u32(..);
        library
    }

    /// The games, their lists and their statistics.
    pub fn games(&self) -> &Games {
        &self.games
    }

    /// Grows whenever [`games`](Library::games) or [`completeness`](Library::completeness) changes,
    /// except that reading or importing many games counts once, at its end.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A fresh game, with the par and rating that earlier games of those cards have found.
    pub fn new_session(&mut self, origin: Origin) -> Session {
        let mut record = Record::new(format!("{:016x}", self.random.u64(..)), origin);
        for known in self.games.records().iter().chain(&self.journal.last) {
            if known.game == record.game {
                record.learn_from(known);
            }
        }
        Session::new(record, self.writer())
    }

    /// A fresh game that stays so, though another game of its cards is unfinished.
    pub fn play_again(&mut self, origin: Origin) -> Session {
        let mut session = self.new_session(origin);
        session.is_meant_fresh = true;
        session
    }

    /// The latest unfinished game of a deal or board that is in memory, or else a fresh one.
    /// [`look_up`](Library::look_up) first brings it into memory.
    pub fn open(&mut self, origin: Origin) -> Session {
        self.unfinished_session(&origin).unwrap_or_else(|problem| {
            self.out.events.extend(problem.map(SaveEvent::SetAside));
            self.new_session(origin)
        })
    }

    /// The same after a reload, which also keeps a win on the table.
    pub fn reopen(&mut self, origin: Origin) -> Session {
        let last = self.journal.last.as_ref();
        let was_fresh = last.is_some_and(|last| last.game == origin && last.lines.is_empty());
        let writer = self.writer();
        let won = self.games.just_won(&origin).filter(|_| !was_fresh);
        let won = won.and_then(|line| Session::resume(line, writer).ok());
        won.unwrap_or_else(|| self.open(origin))
    }

    /// A line that the player has chosen, which becomes the one that its deal opens at. One that
    /// was put away is [restored](Library::restore), and a slip is [taken back](Library::take_back).
    pub fn resume(&mut self, now: Now, id: &LineId) -> Option<Session> {
        let id = self.restore(now, id).unwrap_or_else(|| id.clone());
        let writer = self.writer();
        match Session::resume(self.games.line(&id)?, writer) {
            Ok(mut session) => {
                session.touch(now);
                self.take_back(&mut session);
                self.save(&session);
                Some(session)
            }
            Err(why) => {
                self.out.tell(SaveEvent::SetAside(why));
                None
            }
        }
    }

    /// Saves a game as it is, if there is anything to save. Bring its clock up to date first.
    pub fn save(&mut self, session: &Session) {
        if session.is_worth_saving() {
            self.store(session.record().clone());
        }
        self.refresh_last(session.record());
        self.end_slips_before(session.moved_at.unwrap_or_default());
    }

    /// Brings the game on the table into step with what other tabs, imports and the database have
    /// said. A table with no move takes up an unfinished game of its deal.
    pub fn follow(&mut self, now: Now, session: &mut Session) -> Followed {
        let followed = self.follow_copies(now, session);
        if let (Followed::Moved, Some(line)) = (followed, session.line()) {
            self.end_slips_before(line.at);
        }
        followed
    }

    fn follow_copies(&mut self, now: Now, session: &mut Session) -> Followed {
        let followed = match self.games.record(&session.record().id) {
            Some(record) => session.follow(now, record),
            None => Followed::Unmoved,
        };
        let is_settled = session.record().started.is_some() || session.is_meant_fresh;
        if is_settled || followed == Followed::Abandoned {
            return followed;
        }
        match self.unfinished_session(session.origin()) {
            Ok(mut saved) if saved.record().started.is_some() || !session.is_worth_saving() => {
                if session.record().assisted {
                    saved.note_help(now);
                }
                if let Some(day) = session.record().daily {
                    saved.note_daily(day);
                }
                if self.is_on_table(session.record()) {
                    self.note_on_table(&saved);
                }
                self.save(&saved);
                let moved = saved.game() != session.game();
                *session = saved;
                if moved { Followed::Moved } else { followed }
            }
            _ => followed,
        }
    }

    /// Takes one line off the list of unfinished games. A game left with none is given up. Returns
    /// what to [`restore`](Library::restore) it by.
    pub fn abandon(&mut self, now: Now, id: &LineId) -> Option<LineId> {
        let (mut record, id) =
            self.with_state(now, id, &[LineState::Open], LineState::Abandoned)?;
        if !record.lines.iter().any(|line| record.is_unfinished(line)) {
            record.give_up(id.stamp);
        }
        self.store(record.clone());
        if record.given_up.contains(&id.stamp) {
            self.note_slip(record, id.stamp);
        }
        self.out.tell(SaveEvent::GamesChanged);
        Some(id)
    }

    /// Puts an abandoned or kept line back on the list. If giving it up was a slip, the streak is
    /// whole again. Returns its new id.
    pub fn restore(&mut self, now: Now, id: &LineId) -> Option<LineId> {
        let put_away = [LineState::Abandoned, LineState::Kept];
        let (record, restored) = self.with_state(now, id, &put_away, LineState::Open)?;
        self.store_taken_back(record);
        self.out.tell(SaveEvent::GamesChanged);
        Some(restored)
    }

    /// Forgets the moves of an abandoned or kept line. Its game counts as it did.
    pub fn delete(&mut self, id: &LineId) {
        let is_put_away =
            |it: &PlayedLine| matches!(it.state, LineState::Abandoned | LineState::Kept);
        if let Some(GameLine { record, line }) =
            self.games.line(id).filter(|it| is_put_away(it.line))
        {
            let mut record = record.clone();
            record.remove_line(line);
            // Those that it hid from the list go with it.
            (record.lines).retain(|it| it.state != LineState::Abandoned || !line.continues(it));
            self.store(record);
            self.out.tell(SaveEvent::GamesChanged);
        }
    }

    /// A copy of a line's record in which it has gone from one of some states to another.
    fn with_state(
        &mut self,
        now: Now,
        id: &LineId,
        from: &[LineState],
        state: LineState,
    ) -> Option<(Record, LineId)> {
        let writer = self.writer();
        let found = self.games.line(id);
        let GameLine { record, line } = found.filter(|found| from.contains(&found.line.state))?;
        let (mut record, stamp) = (record.clone(), writer.stamp(now));
        record.remove_line(line);
        record.add_line(PlayedLine {
            stamp,
            state,
            ..line.clone()
        });
        Some((
            record,
            LineId {
                stamp,
                ..id.clone()
            },
        ))
    }

    /// The first unfinished line that can be replayed, or else what was wrong with any there are.
    fn unfinished_session(&mut self, origin: &Origin) -> Result<Session, Option<Unreadable>> {
        let (writer, mut problem) = (self.writer(), None);
        for found in self.games.unfinished_of(origin) {
            match Session::resume(found, writer.clone()) {
                Ok(session) => return Ok(session),
                Err(why) => problem = Some(why),
            }
        }
        Err(problem)
    }

    fn writer(&mut self) -> Writer {
        Writer {
            id: self.random.u32(..),
            clock: self.clock.clone(),
        }
    }

    /// Stores a change that this tab has made.
    fn store(&mut self, record: Record) {
        let known = self.games.record(&record.id);
        let (before, was_won) = (known.and_then(outcome), known.is_some_and(Record::is_won));
        let (index, merged) = self.merge(record);
        if merged != Merged::Unchanged {
            self.revision += 1;
            self.write_journal(index);
        }
        let record = &self.games.records()[index];
        if record.is_won() && !was_won {
            self.out.requests.push(StorageRequest::Persist);
        }
        if outcome(record) != before {
            self.count_streaks_again();
        }
    }

    /// Takes in a record from storage.
    fn take_in(&mut self, record: Record) -> (usize, Merged) {
        for stamp in &record.seen {
            self.clock.hear(stamp.order);
        }
        let (index, merged) = self.merge(record);
        if merged != Merged::Unchanged {
            self.out.tell(SaveEvent::GamesChanged);
        }
        (index, merged)
    }

    /// Takes in a record from a file, and stores it.
    pub(crate) fn import(&mut self, record: Record) -> (usize, Merged) {
        let (index, merged) = self.take_in(record);
        if merged != Merged::Unchanged {
            self.connection.queue(index, None);
        }
        (index, merged)
    }

    pub(crate) fn end_import(&mut self) {
        self.revision += 1;
        if let Some(last) = self.journal.last.clone() {
            self.refresh_last(&last);
        }
    }

    fn merge(&mut self, record: Record) -> (usize, Merged) {
        let before = self.games.record(&record.id).and_then(outcome);
        let (index, merged) = self.games.merge(record);
        self.journal.must_count |= outcome(&self.games.records()[index]) != before;
        if merged != Merged::Unchanged {
            self.note_day_won(index);
        }
        (index, merged)
    }
}
