//! Where games are kept.
//!
//! A write to the database can be cut short by a closing tab, so each record first goes to a
//! journal in `localStorage`, which is immediate, and leaves it once the database has it. Writing
//! the journal is also what tells other tabs. With both refused, records last as long as the page.

use std::cell::{Cell, RefCell};

use freecell_game::{Record, Unreadable};

use super::{
    database::{Database, Query, Row},
    local, time,
};

/// How many records are read or imported between two breaths.
const BATCH: usize = 500;

/// Something that the player should be told about their saves.
pub(crate) enum Trouble {
    CannotSave,
    SetAside(Unreadable),
}

/// What a query found.
#[derive(Default)]
pub(crate) struct Found {
    pub(crate) records: Vec<Record>,
    /// Stored text that could not be read, and why. It stays where it is.
    pub(crate) unreadable: Vec<(String, Unreadable)>,
    /// Whether the database answered. If not, these are only the games of this visit.
    pub(crate) complete: bool,
}

pub(crate) struct Store {
    connection: RefCell<Option<Database>>,
    /// Whether the last attempt to connect failed.
    refused: Cell<bool>,
    /// Records that the database does not have yet.
    pending: RefCell<Vec<Record>>,
    report: Box<dyn Fn(Trouble)>,
}

impl Store {
    pub(crate) fn new(report: impl Fn(Trouble) + 'static) -> Store {
        Store {
            connection: RefCell::default(),
            refused: Cell::new(false),
            pending: RefCell::default(),
            report: Box::new(report),
        }
    }

    /// Opens the database, and hands it whatever an earlier visit left in the journal.
    pub(crate) async fn open(&'static self) {
        self.database().await;
        for (key, text) in local::entries(local::JOURNAL) {
            match Record::from_json(&text) {
                Ok(record) => self.save(&record),
                Err(why) => {
                    local::set_aside(&key, &text);
                    (self.report)(Trouble::SetAside(why));
                }
            }
        }
    }

    /// Saves a record: at once to the journal, and soon after to the database.
    pub(crate) fn save(&'static self, record: &Record) {
        let record = merge_into(&mut self.pending.borrow_mut(), record).clone();
        let (key, json) = (format!("{}{}", local::JOURNAL, record.id), record.to_json());
        if !local::set(&key, &json) {
            (self.report)(Trouble::CannotSave);
        }
        wasm_bindgen_futures::spawn_local(async move {
            if self
                .write(std::slice::from_ref(&record), &[])
                .await
                .is_some()
            {
                self.pending
                    .borrow_mut()
                    .retain(|pending| *pending != record);
                if local::get(&key) == Some(json) {
                    local::remove(&key);
                }
            }
        });
    }

    /// Merges an import. Returns how many games it added or changed, unless storage refused some.
    pub(crate) async fn import(&self, records: &[Record], aside: &[String]) -> Option<usize> {
        let mut changed = self.write(&[], aside).await?;
        for batch in records.chunks(BATCH) {
            changed += self.write(batch, &[]).await?;
        }
        Some(changed)
    }

    /// The records that match, latest first.
    pub(crate) async fn read(&self, query: Query<'_>) -> Found {
        // Taken first: a record may leave `pending` for the database while that is being read.
        let pending = self.pending.borrow().clone();
        // Connecting again can take seconds, which a game being opened does not wait for.
        let skip = self.refused.get() && matches!(query, Query::OpenGame(_));
        let rows = if skip {
            None
        } else {
            self.attempt(async |database| database.read(query).await.ok())
                .await
        };

        let mut found = Found {
            complete: rows.is_some(),
            ..Found::default()
        };
        for (count, row) in (1..).zip(rows.into_iter().flatten()) {
            match row {
                Row::Game(text) => match Record::from_json(&text) {
                    Ok(record) => found.records.push(record),
                    Err(why) => found.unreadable.push((text, why)),
                },
                Row::Aside(text) => found.unreadable.push((text, Unreadable::Damaged)),
            }
            if count % BATCH == 0 {
                time::breathe().await;
            }
        }
        for record in &pending {
            merge_into(&mut found.records, record);
        }
        found.records.retain(|record| match query {
            Query::All => true,
            Query::Id(id) => record.id == id,
            Query::Open => record.open,
            Query::OpenGame(game) => record.open && record.game.to_string() == game,
            Query::Daily => record.daily.is_some(),
        });
        found
            .records
            .sort_unstable_by_key(|record| std::cmp::Reverse(record.updated));
        found
    }

    async fn write(&self, records: &[Record], aside: &[String]) -> Option<usize> {
        self.attempt(async |database| database.merge(records, aside).await.ok())
            .await
    }

    /// Tries twice, since a browser may close the connection of a tab in the background.
    async fn attempt<T>(&self, work: impl AsyncFn(Database) -> Option<T>) -> Option<T> {
        for _ in 0..2 {
            if let Some(outcome) = work(self.database().await?).await {
                return Some(outcome);
            }
            self.connection.take();
        }
        (self.report)(Trouble::CannotSave);
        None
    }

    async fn database(&self) -> Option<Database> {
        if self.connection.borrow().is_none() {
            let database = Database::open().await.ok();
            self.refused.set(database.is_none());
            self.connection.replace(database);
        }
        let database = self.connection.borrow().clone();
        if database.is_none() {
            (self.report)(Trouble::CannotSave);
        }
        database
    }
}

fn merge_into<'a>(records: &'a mut Vec<Record>, record: &Record) -> &'a Record {
    let index = records
        .iter()
        .position(|known| known.id == record.id)
        .unwrap_or_else(|| {
            records.push(record.clone());
            records.len() - 1
        });
    records[index].merge(record);
    &records[index]
}
