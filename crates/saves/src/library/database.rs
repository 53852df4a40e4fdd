//! The database: one transaction at a time, and none while the tab is hidden.
//!
//! WebKit keeps the locks of a page that it has frozen, so a transaction begun as the page goes
//! away would block every later page.

use std::{collections::BTreeMap, mem};

use freecell_game::{Millis, Origin};

use super::Library;
use crate::{
    events::SaveEvent,
    games::Merged,
    reading::Checked,
    record::Record,
    storage::{Database, DatabaseRequest, Purpose, Row, RowChange, StorageRequest, Wait},
};

/// How many rows one transaction reads or writes.
const BATCH: usize = 100;
/// How long the table waits for a saved game, before it shows a fresh one.
const LOOK_UP_PATIENCE: Millis = 300;
/// After this long, a transaction counts as failed until it ends.
const PATIENCE: Millis = 3000;
/// The waits before each new attempt. The first is at once, since a browser may close the
/// connection of a tab in the background.
const RETRY_DELAYS: [Millis; 5] = [0, 1000, 3000, 10_000, 30_000];

/// Whether the games in memory are all that are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completeness {
    /// More are being read.
    Loading,
    /// Storage refuses or does not answer. Reading goes on when it does.
    Partial,
    /// They are.
    Complete,
}

#[derive(Default)]
pub(super) struct Connection {
    running: Option<Transaction>,
    /// How many transactions have begun.
    count: u32,
    is_overdue: bool,
    hidden: bool,
    /// A database that is full can still be read, so the two fail and wait apart.
    reads: Attempts,
    writes: Attempts,
    look_up: Option<LookUp>,
    /// Whether every game has been asked for.
    wants_all: bool,
    /// The databases that are still to be read, each with the id of the last row already read.
    unread: BTreeMap<Database, Option<String>>,
    /// Whether one of an earlier format could not be.
    pub(super) has_skipped: bool,
    /// What is to be written, the most urgent last.
    unwritten: Vec<Unwritten>,
}

#[derive(Default)]
struct Attempts {
    /// How many have failed in a row.
    failures: usize,
    waits_to_retry: bool,
}

enum Transaction {
    /// The look-up with this number.
    Find(u32),
    /// The next rows of a database, and whether it has since to be read from its start.
    Page {
        database: Database,
        is_stale: bool,
    },
    Change(Vec<Unwritten>),
}

enum Unwritten {
    /// The index of a record, and the key and text of the journal entry that holds it meanwhile.
    Record(usize, Option<(String, String)>),
    Other(RowChange),
}

struct LookUp {
    number: u32,
    origin: Origin,
    is_answered: bool,
    /// Whether the page is still waiting for it.
    is_awaited: bool,
}

impl Connection {
    pub(super) fn queue(&mut self, index: usize, entry: Option<(String, String)>) {
        if let Some((key, _)) = &entry {
            self.unwritten.retain(
                |queued| !matches!(queued, Unwritten::Record(_, Some((old, _))) if old == key),
            );
        }
        self.unwritten.push(Unwritten::Record(index, entry));
    }

    /// Reads a database from its start.
    pub(super) fn read(&mut self, wanted: Database) {
        self.unread.insert(wanted, None);
        if let Some(Transaction::Page { database, is_stale }) = &mut self.running {
            *is_stale |= *database == wanted;
        }
    }

    pub(super) fn read_all_once(&mut self) {
        if !mem::replace(&mut self.wants_all, true) {
            self.read(Database::Current);
        }
    }

    /// Reads once more whatever has been read, as the database has changed unheard.
    pub(super) fn read_again(&mut self) {
        if let Some(look_up) = &mut self.look_up {
            look_up.is_answered = false;
        }
        if self.wants_all {
            self.read(Database::Current);
        }
    }

    pub(super) fn is_reading_earlier_formats(&self) -> bool {
        self.unread.keys().any(|&it| it != Database::Current)
    }
}

impl Library {
    /// Asks the database for the games of one deal or board, in place of any earlier look-up.
    /// [`SaveEvent::LookedUp`] follows within a fraction of a second, whatever storage does.
    pub fn look_up(&mut self, origin: Origin) {
        let number = (self.connection.look_up.as_ref()).map_or(0, |last| last.number + 1);
        self.connection.look_up = Some(LookUp {
            number,
            origin,
            is_answered: false,
            is_awaited: true,
        });
        let wait = Wait::LookUp(number);
        match self.completeness() {
            Completeness::Loading => {
                (self.out).set_timer(Purpose::Database(wait), LOOK_UP_PATIENCE)
            }
            _ => self.wait_ended(wait),
        }
    }

    /// Begins to read every game, a few at a time. The lists and the statistics need it.
    pub fn load_all(&mut self) {
        self.connection.read_all_once();
        self.merge_earlier_formats();
    }

    /// Whether the lists and the statistics count every game.
    pub fn completeness(&self) -> Completeness {
        let connection = &self.connection;
        match connection.wants_all && connection.unread.is_empty() {
            true if !connection.has_skipped => Completeness::Complete,
            false if !connection.is_overdue && connection.reads.failures <= 1 => {
                Completeness::Loading
            }
            _ => Completeness::Partial,
        }
    }

    /// Says that the tab is hidden or going away, before saving its game; or that it shows again.
    pub fn set_hidden(&mut self, hidden: bool) {
        if mem::replace(&mut self.connection.hidden, hidden) && !hidden {
            self.out.requests.push(StorageRequest::ReadLocal);
        }
    }

    /// How many rows the database does not have yet.
    pub(crate) fn backlog(&self) -> usize {
        match &self.connection.running {
            Some(Transaction::Change(batch)) => self.connection.unwritten.len() + batch.len(),
            _ => self.connection.unwritten.len(),
        }
    }

    pub(crate) fn cannot_write(&self) -> bool {
        (self.connection.is_overdue || self.connection.writes.failures > 1) && self.backlog() > 0
    }

    /// Writes at once, whatever happened before.
    pub(crate) fn forget_failed_writes(&mut self) {
        self.connection.writes = Attempts::default();
    }

    /// The unreadable texts that the database holds.
    pub(crate) fn aside(&self) -> impl Iterator<Item = &String> {
        self.aside.keys()
    }

    pub(crate) fn store_aside(&mut self, text: &str) {
        if !self.aside.contains_key(text) {
            self.aside.insert(text.to_owned(), None);
            let put = RowChange::Put(Row::aside(text.to_owned()));
            self.connection.unwritten.push(Unwritten::Other(put));
        }
    }

    pub(crate) fn clear_aside(&mut self) {
        let unwritten = &mut self.connection.unwritten;
        unwritten.retain(|item| !matches!(item, Unwritten::Other(RowChange::Put(_))));
        for (text, found_in) in mem::take(&mut self.aside) {
            let row = Row::aside(text);
            let original = found_in.map(|id| Row { id, ..row.clone() });
            let rows = original.into_iter().chain([row]);
            unwritten.extend(rows.map(|row| Unwritten::Other(RowChange::Delete(row))));
        }
    }

    pub(crate) fn start_transaction(&mut self) {
        if self.connection.hidden || self.connection.running.is_some() {
            return;
        }
        if let Some((transaction, request)) = self.next_read().or_else(|| self.next_write()) {
            self.connection.running = Some(transaction);
            self.connection.count += 1;
            self.out.requests.push(request);
            let wait = Wait::Transaction(self.connection.count);
            self.out.set_timer(Purpose::Database(wait), PATIENCE);
        }
    }

    fn next_read(&self) -> Option<(Transaction, StorageRequest)> {
        let connection = &self.connection;
        if connection.reads.waits_to_retry {
            return None;
        }
        if let Some(look_up) = connection.look_up.as_ref().filter(|it| !it.is_answered) {
            let find = DatabaseRequest::Find(look_up.origin.to_string());
            let request = StorageRequest::Database(Database::Current, find);
            return Some((Transaction::Find(look_up.number), request));
        }
        let (&database, after) = connection.unread.first_key_value()?;
        let (after, count, is_stale) = (after.clone(), BATCH as u32, false);
        let request = StorageRequest::Database(database, DatabaseRequest::Page { after, count });
        Some((Transaction::Page { database, is_stale }, request))
    }

    fn next_write(&mut self) -> Option<(Transaction, StorageRequest)> {
        let unwritten = &mut self.connection.unwritten;
        if unwritten.is_empty() || self.connection.writes.waits_to_retry {
            return None;
        }
        let batch = unwritten.split_off(unwritten.len().saturating_sub(BATCH));
        let mut changes = Vec::new();
        for item in &batch {
            let change = match item {
                Unwritten::Record(index, _) => {
                    RowChange::Put(Row::of(&self.games.records()[*index]))
                }
                Unwritten::Other(change) => change.clone(),
            };
            if !changes.contains(&change) {
                changes.push(change);
            }
        }
        // Every row is read before any is written, so a deletion must not follow a new record.
        changes.sort_by_key(|change| matches!(change, RowChange::Put(_)));
        let request = StorageRequest::Database(Database::Current, DatabaseRequest::Change(changes));
        Some((Transaction::Change(batch), request))
    }

    pub(crate) fn transaction_ended(&mut self, rows: Option<Vec<Row>>) {
        let before = self.completeness();
        self.connection.is_overdue = false;
        match (self.connection.running.take(), rows) {
            (Some(Transaction::Change(batch)), Some(_)) => {
                self.connection.writes.failures = 0;
                for item in batch {
                    if let Unwritten::Record(_, Some((key, text))) = item {
                        self.out.remove_local(key, text);
                    }
                }
            }
            (Some(read), Some(rows)) => self.take_rows(&read, rows),
            (Some(transaction), None) => self.transaction_failed(transaction),
            (None, _) => {}
        }
        self.revision += u64::from(self.completeness() != before);
        self.note_if_merged();
    }

    fn transaction_failed(&mut self, transaction: Transaction) {
        let connection = &mut self.connection;
        let (attempts, wait) = match transaction {
            Transaction::Change(batch) => {
                connection.unwritten.extend(batch);
                (&mut connection.writes, Wait::RetryWrite)
            }
            // That of an earlier format must not hold up this one for good.
            Transaction::Page { database, .. }
                if database != Database::Current && connection.reads.failures > 0 =>
            {
                connection.unread.remove(&database);
                (connection.has_skipped, connection.reads.failures) = (true, 0);
                return;
            }
            _ => (&mut connection.reads, Wait::RetryRead),
        };
        // A page that goes away aborts its transactions, through no fault of the database.
        if !connection.hidden {
            let delay = RETRY_DELAYS[attempts.failures.min(RETRY_DELAYS.len() - 1)];
            attempts.failures += 1;
            attempts.waits_to_retry = true;
            self.out.set_timer(Purpose::Database(wait), delay);
        }
    }

    pub(crate) fn wait_ended(&mut self, wait: Wait) {
        let connection = &mut self.connection;
        match wait {
            Wait::RetryRead => connection.reads.waits_to_retry = false,
            Wait::RetryWrite => connection.writes.waits_to_retry = false,
            Wait::Transaction(number) => {
                if connection.running.is_some() && connection.count == number {
                    connection.is_overdue = true;
                    self.revision += 1;
                }
            }
            Wait::LookUp(number) => {
                if let Some(look_up) = connection.look_up.as_mut().filter(|it| it.number == number)
                    && mem::take(&mut look_up.is_awaited)
                {
                    (self.out.events).push(SaveEvent::LookedUp(look_up.origin.clone()));
                }
            }
        }
    }

    fn take_rows(&mut self, read: &Transaction, rows: Vec<Row>) {
        let connection = &mut self.connection;
        connection.reads.failures = 0;
        match (read, &mut connection.look_up) {
            (&Transaction::Find(number), Some(last)) => last.is_answered |= last.number == number,
            (&Transaction::Page { database, is_stale }, _) if !is_stale => {
                match rows.get(BATCH - 1).filter(|last| !last.id.is_empty()) {
                    Some(last) => connection.unread.insert(database, Some(last.id.clone())),
                    None => connection.unread.remove(&database),
                };
            }
            _ => {}
        }
        let known = self.games.records().len();
        for row in rows {
            match read {
                Transaction::Page { database, .. } if *database != Database::Current => {
                    self.copy_row(&row);
                }
                _ => self.read_row(row, matches!(read, Transaction::Find(_))),
            }
        }
        let Some(look_up) = &self.connection.look_up else {
            return;
        };
        let added = &self.games.records()[known..];
        if !look_up.is_awaited && added.iter().any(|record| record.game == look_up.origin) {
            let late = (self.games.unfinished_of(&look_up.origin).iter())
                .find(|found| found.record.started.is_some() && added.contains(found.record))
                .map(|found| SaveEvent::FoundLate(found.id()));
            self.out.events.extend(late);
        } else if look_up.is_answered && !self.connection.is_reading_earlier_formats() {
            self.wait_ended(Wait::LookUp(look_up.number));
        }
    }

    /// An unreadable row stays where it is.
    fn read_row(&mut self, row: Row, was_looked_up: bool) {
        match Record::from_json(&row.text) {
            Ok(record) if !row.aside => {
                let (_, merged) = self.take_in(record);
                self.revision += u64::from(was_looked_up && merged != Merged::Unchanged);
            }
            read => {
                let found_in = self.aside.entry(row.text).or_default();
                if !row.aside || found_in.is_none() {
                    *found_in = Some(row.id);
                }
                if let (Err(why), true) = (read, was_looked_up) {
                    self.out.tell(SaveEvent::SetAside(why));
                }
            }
        }
    }

    /// Merges a row of an earlier format into this one's database.
    fn copy_row(&mut self, row: &Row) {
        let checked = Checked::read(&row.text).ok().filter(|_| !row.aside);
        if checked.as_ref().is_none_or(|checked| checked.mended) {
            self.store_aside(&row.text);
        }
        if let Some(Checked { record, .. }) = checked {
            let (index, _) = self.take_in(record);
            self.connection.queue(index, None);
        }
    }
}
