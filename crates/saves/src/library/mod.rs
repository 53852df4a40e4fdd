//! The state machine for all storage.
//!
//! A saved record goes into memory, at once to a journal in `localStorage`, which also tells other
//! tabs, and soon after to the database. With both refused, it lasts as long as the page.

mod database;
mod local;
mod transfer;

use std::mem;

use freecell_game::Origin;

use crate::{
    clock::{Clock, Now, Writer},
    games::{GameLine, Games, LineId, Merged},
    json::fingerprint,
    line::{LineState, PlayedLine},
    news::News,
    record::Record,
    session::{Followed, Session},
    storage::{Purpose, StorageReply, StorageRequest, Timer},
    unreadable::Unreadable,
};

/// Everything that a player has, as far as this tab has heard of it.
///
/// After any call that takes `&mut self`, run what [`take_requests`](Library::take_requests) gives
/// and act on [`take_news`](Library::take_news).
pub struct Library {
    games: Games,
    /// Texts that could not be read, in the order of their fingerprints.
    aside: Vec<(u64, String)>,
    clock: Clock,
    random: fastrand::Rng,
    revision: u64,
    told_cannot_save: bool,
    local: local::Local,
    databases: database::Databases,
    transfers: transfer::Transfers,
    requests: Vec<StorageRequest>,
    news: Vec<News>,
}

impl Library {
    /// Starts from our keys in `localStorage`, which hold the settings and the last game. The
    /// `seed` must be random, since ids come from it. The tab is taken to be visible.
    pub fn start(seed: u64, local: Vec<(String, String)>) -> Library {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut library = Library {
            games: Games::default(),
            aside: Vec::new(),
            clock: Clock::default(),
            local: local::Local::new(random.u32(..)),
            random,
            revision: 0,
            told_cannot_save: false,
            databases: database::Databases::default(),
            transfers: transfer::Transfers::default(),
            requests: Vec::new(),
            news: Vec::new(),
        };
        library.read_snapshot(local);
        library
            .news
            .retain(|news| matches!(news, News::SetAside(_)));
        library
    }

    /// What storage is to do now.
    pub fn take_requests(&mut self) -> Vec<StorageRequest> {
        self.start_transactions();
        mem::take(&mut self.requests)
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// Takes in what storage says.
    pub fn receive(&mut self, reply: StorageReply) {
        let completeness = self.completeness();
        match reply {
            StorageReply::Local(entries) => self.catch_up(entries),
            StorageReply::LocalWritten { key, stored } => self.local_written(key, stored),
            StorageReply::LocalChanged { key, text } => self.local_changed(key, text),
            StorageReply::Database(database, rows) => self.transaction_ended(database, rows),
            StorageReply::Timer(Timer(purpose)) => match purpose {
                Purpose::LookUp(number) => self.stop_waiting_for_look_up(number),
                Purpose::Overdue(database, number) => self.note_overdue(database, number),
                Purpose::Retry { database, is_write } => self.allow_retry(database, is_write),
                Purpose::Transfer => self.step_transfer(),
            },
            StorageReply::FileChosen(bytes) => self.begin_import(bytes),
            StorageReply::FilePiece(text) => self.read_piece(text),
            StorageReply::FileOffered(taken) => self.end_export(taken),
        }
        self.revision += u64::from(self.completeness() != completeness);
        self.resume_transfer();
        let cannot_save = self.cannot_save();
        if mem::replace(&mut self.told_cannot_save, cannot_save) != cannot_save {
            self.tell(match cannot_save {
                true => News::CannotSave,
                false => News::CanSaveAgain,
            });
        }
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
        for known in self.games.records().iter().chain(self.local.last()) {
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
            self.news.extend(problem.map(News::SetAside));
            self.new_session(origin)
        })
    }

    /// A line that the player has chosen, which becomes the one that its deal opens at. One that
    /// was put away is [restored](Library::restore).
    pub fn resume(&mut self, now: Now, id: &LineId) -> Option<Session> {
        let id = self.restore(now, id).unwrap_or_else(|| id.clone());
        let writer = self.writer();
        match Session::resume(self.games.line(&id)?, writer) {
            Ok(mut session) => {
                session.touch(now);
                self.save(&session);
                Some(session)
            }
            Err(why) => {
                self.tell(News::SetAside(why));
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
    }

    /// Brings the game on the table into step with what other tabs, imports and the database have
    /// said. A table with no move takes up an unfinished game of its deal.
    pub fn follow(&mut self, now: Now, session: &mut Session) -> Followed {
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
                if self.local.is_on_table(session.record()) {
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
        self.store(record);
        self.tell(News::Games);
        Some(id)
    }

    /// Puts an abandoned or kept line back on the list. A streak that its abandonment ended is
    /// whole again. Returns its new id.
    pub fn restore(&mut self, now: Now, id: &LineId) -> Option<LineId> {
        let put_away = [LineState::Abandoned, LineState::Kept];
        let (mut record, restored) = self.with_state(now, id, &put_away, LineState::Open)?;
        record.given_up.retain(|&stamp| stamp != id.stamp);
        self.store(record);
        self.tell(News::Games);
        Some(restored)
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
        let (index, merged) = self.games.merge(record);
        if merged != Merged::Unchanged {
            self.revision += 1;
            self.write_journal(index);
            self.note_day_won(index);
        }
    }

    /// Takes in a record from storage or from a file.
    fn hear(&mut self, record: Record) -> (usize, Merged) {
        for stamp in &record.seen {
            self.clock.hear(stamp.order);
        }
        let (index, merged) = self.games.merge(record);
        if merged != Merged::Unchanged {
            self.note_day_won(index);
            self.tell(News::Games);
        }
        (index, merged)
    }

    /// Remembers unreadable text for the next export. Returns whether it is new.
    fn remember_aside(&mut self, text: &str) -> bool {
        let key = fingerprint(text);
        let place = self.aside.binary_search_by_key(&key, |&(key, _)| key);
        if let Err(index) = place {
            self.aside.insert(index, (key, text.to_owned()));
        }
        place.is_err()
    }

    fn tell(&mut self, news: News) {
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }

    fn set_timer(&mut self, purpose: Purpose, delay: u64) {
        (self.requests).push(StorageRequest::Timer(Timer(purpose), delay));
    }
}
