//! The databases: one transaction at a time in each, and none while the tab is hidden.
//!
//! WebKit keeps the locks of a page that it has frozen, so a transaction begun as the page goes
//! away would block every later page.

use std::mem;

use freecell_game::{Millis, Origin};

use super::Library;
use crate::{
    games::Merged,
    news::{Completeness, News},
    reading::Reading,
    storage::{Database, DatabaseRequest, Purpose, Row, StorageRequest},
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

/// The value that is set once every game of format 1 has been copied.
const MIGRATED: &str = "migrated";

#[derive(Default)]
pub(super) struct Databases {
    /// By [`Database`].
    connections: [Connection; 2],
    hidden: bool,
    look_up: Option<LookUp>,
    /// What is to be written, the most urgent last.
    unwritten: Vec<Unwritten>,
}

#[derive(Default)]
struct Connection {
    running: Option<Transaction>,
    /// How many transactions have begun.
    count: u32,
    is_overdue: bool,
    /// A database that is full can still be read, so the two fail and wait apart.
    reads: Attempts,
    writes: Attempts,
    /// Whether the look-up has yet to be answered here.
    must_look_up: bool,
    loading: Loading,
}

#[derive(Default)]
struct Attempts {
    /// How many have failed in a row.
    failures: usize,
    waits_to_retry: bool,
}

#[derive(Default, PartialEq)]
enum Loading {
    #[default]
    NotAsked,
    /// The rows after this id are still to be read.
    After(Option<String>),
    Done,
}

enum Transaction {
    /// The look-up with this number.
    Find(u32),
    /// The rows after this id.
    Page(Option<String>),
    Merge(Vec<Unwritten>),
}

enum Unwritten {
    /// The index of a record, and the key and text of the journal entry that holds it meanwhile.
    Record(usize, Option<(String, String)>),
    Aside(String),
}

struct LookUp {
    number: u32,
    origin: Origin,
    /// Whether the page is still waiting for it.
    is_awaited: bool,
}

impl Connection {
    fn cannot_read(&self) -> bool {
        self.is_overdue || self.reads.failures > 1
    }

    fn attempts(&mut self, is_write: bool) -> &mut Attempts {
        if is_write {
            &mut self.writes
        } else {
            &mut self.reads
        }
    }
}

impl Databases {
    pub(super) fn queue(&mut self, index: usize, entry: Option<(String, String)>) {
        if let Some((key, _)) = &entry {
            self.unwritten.retain(
                |queued| !matches!(queued, Unwritten::Record(_, Some((old, _))) if old == key),
            );
        }
        self.unwritten.push(Unwritten::Record(index, entry));
    }

    pub(super) fn queue_aside(&mut self, text: String) {
        self.unwritten.push(Unwritten::Aside(text));
    }

    /// How many rows the database does not have yet.
    pub(super) fn backlog(&self) -> usize {
        match &self.connections[Database::Current as usize].running {
            Some(Transaction::Merge(batch)) => self.unwritten.len() + batch.len(),
            _ => self.unwritten.len(),
        }
    }

    pub(super) fn cannot_write(&self) -> bool {
        let current = &self.connections[Database::Current as usize];
        (current.is_overdue || current.writes.failures > 1) && self.backlog() > 0
    }

    /// Writes at once, whatever happened before.
    pub(super) fn forget_failed_writes(&mut self) {
        self.connections[Database::Current as usize].writes = Attempts::default();
    }
}

impl Library {
    /// Asks the databases for the games of one deal or board, in place of any earlier look-up.
    /// [`News::LookedUp`] follows within a fraction of a second, whatever storage does.
    pub fn look_up(&mut self, origin: Origin) {
        let number = self
            .databases
            .look_up
            .as_ref()
            .map_or(0, |last| last.number + 1);
        self.databases.look_up = Some(LookUp {
            number,
            origin,
            is_awaited: true,
        });
        for connection in &mut self.databases.connections {
            connection.must_look_up = true;
        }
        if self.completeness() == Completeness::Loading {
            self.set_timer(Purpose::LookUp(number), LOOK_UP_PATIENCE);
        } else {
            self.stop_waiting_for_look_up(number);
        }
    }

    /// Begins to read every game, a few at a time. The lists and the statistics need it.
    pub fn load_all(&mut self) {
        for connection in &mut self.databases.connections {
            if connection.loading == Loading::NotAsked {
                connection.loading = Loading::After(None);
            }
        }
    }

    /// Begins to copy the games of format 1, unless that has been done, so that a look-up finds
    /// their wins too. Call it once the first frame is drawn.
    pub fn migrate(&mut self) {
        let is_done = self.value(MIGRATED).is_some();
        let old = &mut self.databases.connections[Database::Old as usize];
        if !is_done && old.loading == Loading::NotAsked {
            old.loading = Loading::After(None);
        }
    }

    /// Whether the lists and the statistics count every game.
    pub fn completeness(&self) -> Completeness {
        let connections = self.databases.connections.iter();
        let mut unread = connections.filter(|connection| connection.loading != Loading::Done);
        if unread.clone().next().is_none() {
            Completeness::Complete
        } else if unread.all(Connection::cannot_read) {
            Completeness::Partial
        } else {
            Completeness::Loading
        }
    }

    /// Says that the tab is hidden or going away, before saving its game; or that it shows again.
    pub fn set_hidden(&mut self, hidden: bool) {
        if mem::replace(&mut self.databases.hidden, hidden) && !hidden {
            self.requests.push(StorageRequest::ReadLocal);
        }
    }

    /// Reads once more whatever has been read, as the database has changed unheard.
    pub(super) fn read_again(&mut self) {
        for connection in &mut self.databases.connections {
            connection.must_look_up = self.databases.look_up.is_some();
            if connection.loading != Loading::NotAsked {
                connection.loading = Loading::After(None);
            }
            // What a transaction under way brings may be from before the change.
            if let Some(running @ Transaction::Page(_)) = &mut connection.running {
                *running = Transaction::Page(Some(String::new()));
            }
        }
    }

    pub(super) fn start_transactions(&mut self) {
        for database in [Database::Current, Database::Old] {
            let connection = &self.databases.connections[database as usize];
            if self.databases.hidden || connection.running.is_some() {
                continue;
            }
            if let Some((transaction, request)) = self.next_transaction(database) {
                let connection = &mut self.databases.connections[database as usize];
                connection.running = Some(transaction);
                connection.count += 1;
                let overdue = Purpose::Overdue(database, connection.count);
                self.requests
                    .push(StorageRequest::Database(database, request));
                self.set_timer(overdue, PATIENCE);
            }
        }
    }

    fn next_transaction(&mut self, database: Database) -> Option<(Transaction, DatabaseRequest)> {
        let Databases {
            connections,
            look_up,
            unwritten,
            ..
        } = &mut self.databases;
        let (connection, current) = (&connections[database as usize], &connections[0]);
        let may_read = !connection.reads.waits_to_retry;
        if let Some(look_up) = look_up
            .as_ref()
            .filter(|_| may_read && connection.must_look_up)
        {
            let request = DatabaseRequest::Find(look_up.origin.to_string());
            return Some((Transaction::Find(look_up.number), request));
        }
        // Old rows come last, so that those already copied are known.
        if let Loading::After(after) = &connection.loading
            && may_read
            && (database == Database::Current
                || !matches!(current.loading, Loading::After(_))
                || current.cannot_read())
        {
            let request = DatabaseRequest::Page {
                after: after.clone(),
                count: BATCH as u32,
            };
            return Some((Transaction::Page(after.clone()), request));
        }
        if database == Database::Old || unwritten.is_empty() || connection.writes.waits_to_retry {
            return None;
        }
        let batch = unwritten.split_off(unwritten.len().saturating_sub(BATCH));
        let mut rows: Vec<Row> = Vec::new();
        for item in &batch {
            let row = match item {
                Unwritten::Record(index, _) => Row::of(&self.games.records()[*index]),
                Unwritten::Aside(text) => Row::aside(text.clone()),
            };
            if rows.iter().all(|other| other.id != row.id) {
                rows.push(row);
            }
        }
        Some((Transaction::Merge(batch), DatabaseRequest::Merge(rows)))
    }

    pub(super) fn transaction_ended(&mut self, database: Database, rows: Option<Vec<Row>>) {
        let connection = &mut self.databases.connections[database as usize];
        let Some(transaction) = connection.running.take() else {
            return;
        };
        connection.is_overdue = false;
        let Some(rows) = rows else {
            return self.transaction_failed(database, transaction);
        };
        connection
            .attempts(matches!(transaction, Transaction::Merge(_)))
            .failures = 0;
        match transaction {
            Transaction::Find(number) => self.found(database, number, rows),
            Transaction::Page(after) => {
                if connection.loading == Loading::After(after) {
                    connection.loading = match rows.get(BATCH - 1) {
                        Some(last) if !last.id.is_empty() => Loading::After(Some(last.id.clone())),
                        _ => Loading::Done,
                    };
                }
                for row in rows {
                    self.read_row(database, row, false);
                }
            }
            Transaction::Merge(batch) => {
                for item in batch {
                    if let Unwritten::Record(_, Some((key, text))) = item {
                        self.requests
                            .push(StorageRequest::RemoveLocal { key, text });
                    }
                }
            }
        }
        let old = &self.databases.connections[Database::Old as usize];
        if old.loading == Loading::Done
            && self.databases.backlog() == 0
            && self.value(MIGRATED).is_none()
        {
            self.note_fact(MIGRATED, "yes");
        }
    }

    fn transaction_failed(&mut self, database: Database, transaction: Transaction) {
        let is_write = matches!(transaction, Transaction::Merge(_));
        if let Transaction::Merge(batch) = transaction {
            self.databases.unwritten.extend(batch);
        }
        // A page that goes away aborts its transactions, through no fault of the database.
        if self.databases.hidden {
            return;
        }
        let attempts = self.databases.connections[database as usize].attempts(is_write);
        let delay = RETRY_DELAYS[attempts.failures.min(RETRY_DELAYS.len() - 1)];
        attempts.failures += 1;
        attempts.waits_to_retry = true;
        self.set_timer(Purpose::Retry { database, is_write }, delay);
    }

    pub(super) fn allow_retry(&mut self, database: Database, is_write: bool) {
        self.databases.connections[database as usize]
            .attempts(is_write)
            .waits_to_retry = false;
    }

    pub(super) fn note_overdue(&mut self, database: Database, number: u32) {
        let connection = &mut self.databases.connections[database as usize];
        connection.is_overdue |= connection.running.is_some() && connection.count == number;
    }

    fn found(&mut self, database: Database, number: u32, rows: Vec<Row>) {
        let known = self.games.records().len();
        for row in rows {
            self.revision += u64::from(self.read_row(database, row, true));
        }
        let Some(look_up) = (self.databases.look_up.as_ref()).filter(|last| last.number == number)
        else {
            return;
        };
        if !look_up.is_awaited {
            let added = &self.games.records()[known..];
            let late = (self.games.unfinished_of(&look_up.origin).iter())
                .find(|found| found.record.started.is_some() && added.contains(found.record))
                .map(|found| News::FoundLate(found.id()));
            self.news.extend(late);
        }
        self.databases.connections[database as usize].must_look_up = false;
        if !(self.databases.connections.iter()).any(|connection| connection.must_look_up) {
            self.stop_waiting_for_look_up(number);
        }
    }

    pub(super) fn stop_waiting_for_look_up(&mut self, number: u32) {
        if let Some(look_up) = &mut self.databases.look_up
            && look_up.number == number
            && mem::take(&mut look_up.is_awaited)
        {
            self.news.push(News::LookedUp(look_up.origin.clone()));
        }
    }

    /// Returns whether it changed a game. An unreadable row stays where it is.
    fn read_row(&mut self, database: Database, row: Row, was_wanted: bool) -> bool {
        if row.aside {
            self.remember_aside(&row.text);
            return false;
        }
        match Reading::of(&row.text) {
            Ok(Reading { record, mended }) => {
                if mended && self.remember_aside(&row.text) {
                    self.databases.queue_aside(row.text);
                }
                let (index, merged) = self.hear(record);
                if merged != Merged::Unchanged && database == Database::Old {
                    self.databases.queue(index, None);
                }
                merged != Merged::Unchanged
            }
            Err(why) => {
                self.remember_aside(&row.text);
                if was_wanted {
                    self.tell(News::SetAside(why));
                }
                false
            }
        }
    }
}
