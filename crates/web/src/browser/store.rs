//! Where games are kept.
//!
//! A write to the database can be cut short by a closing tab, so each record first goes to a
//! journal in `localStorage`, which is immediate, and leaves it once the database has it. Writing
//! the journal is also what tells other tabs. With both refused, records last as long as the page.

use std::cell::RefCell;

use freecell_game::{Record, Unreadable};

use super::{
    database::{Database, Query},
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
}

pub(crate) struct Store {
    database: RefCell<Option<Database>>,
    /// Records that the database does not have yet.
    pending: RefCell<Vec<Record>>,
    report: Box<dyn Fn(Trouble)>,
}

impl Store {
    pub(crate) fn new(report: impl Fn(Trouble) + 'static) -> Store {
        Store {
            database: RefCell::default(),
            pending: RefCell::default(),
            report: Box::new(report),
        }
    }

    /// Opens the database, and hands it whatever an earlier visit left in the journal.
    pub(crate) async fn open(&'static self) {
        match Database::open().await {
            Ok(database) => *self.database.borrow_mut() = Some(database),
            Err(_) => (self.report)(Trouble::CannotSave),
        }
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
        let record = self.hold(record);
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

    /// Merges an import, and returns how many games it added or changed.
    pub(crate) async fn import(&self, records: &[Record], aside: &[String]) -> usize {
        self.write(&[], aside).await;
        let mut changed = 0;
        for batch in records.chunks(BATCH) {
            changed += match self.write(batch, &[]).await {
                Some(count) => count,
                None => {
                    batch.iter().for_each(|record| drop(self.hold(record)));
                    batch.len()
                }
            };
        }
        changed
    }

    /// The records that match, latest first.
    pub(crate) async fn read(&self, query: Query<'_>) -> Found {
        // Taken first: a record may leave `pending` for the database while that is being read.
        let pending = self.pending.borrow().clone();
        let database = self.database.borrow().clone();
        let mut found = Found::default();
        if let Some(database) = database {
            match database.read(query).await {
                Ok(rows) => {
                    for (count, text) in (1..).zip(rows) {
                        match Record::from_json(&text) {
                            Ok(record) => found.records.push(record),
                            Err(why) => found.unreadable.push((text, why)),
                        }
                        if count % BATCH == 0 {
                            time::breathe().await;
                        }
                    }
                }
                Err(_) => (self.report)(Trouble::CannotSave),
            }
        }
        for record in &pending {
            merge_into(&mut found.records, record);
        }
        found.records.retain(|record| match query {
            Query::All => true,
            Query::Open => record.open,
            Query::OpenGame(game) => record.open && record.game.to_string() == game,
            Query::Daily => record.daily.is_some(),
        });
        found
            .records
            .sort_unstable_by_key(|record| std::cmp::Reverse(record.updated));
        found
    }

    fn hold(&self, record: &Record) -> Record {
        merge_into(&mut self.pending.borrow_mut(), record).clone()
    }

    async fn write(&self, records: &[Record], aside: &[String]) -> Option<usize> {
        let database = self.database.borrow().clone();
        let changed = match database {
            Some(database) => database.merge(records, aside).await.ok(),
            None => None,
        };
        if changed.is_none() {
            (self.report)(Trouble::CannotSave);
        }
        changed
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
