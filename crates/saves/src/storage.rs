//! What the saves ask of the browser's storage, and what they are told.

use freecell_game::Millis;

use crate::{events::SaveEvent, record::Record, text::fingerprint};

/// Every key of ours in `localStorage` begins with this.
pub const LOCAL_PREFIX: &str = "freecell.";

/// Something to do. Requests are run in order, and no reply is given before all of them have run.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageRequest {
    /// Read all our keys of `localStorage`. Answered by [`StorageReply::Local`].
    ReadLocal,
    /// Write to `localStorage`, at once. Answered by [`StorageReply::LocalWritten`].
    WriteLocal {
        /// The key.
        key: String,
        /// Its value.
        text: String,
    },
    /// Remove a key from `localStorage`, if it still has this value. There is no answer.
    RemoveLocal {
        /// The key.
        key: String,
        /// The value that is no longer needed.
        text: String,
    },
    /// Run one transaction. Answered by [`StorageReply::Database`], however late.
    Database(Database, DatabaseRequest),
    /// Answer with [`StorageReply::Timer`] after this long.
    Timer(Timer, Millis),
    /// Read the file that the player chose. Answered by [`StorageReply::FileRead`].
    ReadFile,
    /// Offer a file to download. Answered by [`StorageReply::FileOffered`].
    OfferFile {
        /// Its name.
        name: String,
        /// What it holds.
        text: String,
    },
    /// Ask the browser never to evict the saves, unless that would show a prompt. There is no answer.
    Persist,
}

/// An answer to a request, or something that happened unasked.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageReply {
    /// Our keys in `localStorage`, and their values.
    Local(Vec<(String, String)>),
    /// The outcome of a write to `localStorage`.
    LocalWritten {
        /// The key.
        key: String,
        /// Whether it was stored.
        stored: bool,
    },
    /// Another tab has written to `localStorage`, or removed a key from it.
    LocalChanged {
        /// The key.
        key: String,
        /// Its new value.
        text: Option<String>,
    },
    /// The rows that were asked for (none for a write), unless the transaction failed.
    Database(Option<Vec<Row>>),
    /// A timer has run out.
    Timer(Timer),
    /// The player has chosen a file of this many bytes to import.
    FileChosen(u64),
    /// Its text, unless it could not be read.
    FileRead(Option<String>),
    /// Whether the browser took the exported file.
    FileOffered(bool),
}

/// An IndexedDB database, with one store of [`Row`]s. Those of earlier formats are only read, since
/// a tab of their build may still be open; one that does not exist has no rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Database {
    /// The one that this build writes.
    Current,
    /// That of format 2.
    Format2,
    /// That of format 1.
    Format1,
}

impl Database {
    /// Its name in IndexedDB.
    pub fn name(self) -> &'static str {
        match self {
            Database::Current => "freecell-3",
            Database::Format2 => "freecell-2",
            Database::Format1 => "freecell",
        }
    }
}

/// One transaction.
#[derive(Clone, Debug, PartialEq)]
pub enum DatabaseRequest {
    /// Read the rows whose [`Row::game`] is this.
    Find(String),
    /// Read rows in the order of their ids.
    Page {
        /// The id of the last row already read.
        after: Option<String>,
        /// How many at most.
        count: u32,
    },
    /// For each of these, read the row with its id, and do what [`RowChange::given`] says.
    Change(Vec<RowChange>),
}

/// A row of a database.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Its key.
    pub id: String,
    /// A record's JSON, or text that was set aside.
    pub text: String,
    /// Whether the text was set aside. It is then stored as `aside`, and otherwise as `json`.
    pub aside: bool,
    /// The query of the record's game, by which it is found.
    pub game: Option<String>,
}

impl Row {
    pub(crate) fn of(record: &Record) -> Row {
        Row {
            id: record.id.clone(),
            text: record.to_json(),
            aside: false,
            game: Some(record.game.to_string()),
        }
    }

    /// The id is made from the text, so that keeping it twice changes nothing.
    pub(crate) fn aside(text: String) -> Row {
        Row {
            id: format!("aside-{:016x}", fingerprint(&text)),
            text,
            aside: true,
            game: None,
        }
    }
}

/// A change to one row.
#[derive(Clone, Debug, PartialEq)]
pub enum RowChange {
    /// Store it.
    Put(Row),
    /// Delete it.
    Delete(Row),
}

impl RowChange {
    /// The row's id.
    pub fn id(&self) -> &str {
        let (RowChange::Put(row) | RowChange::Delete(row)) = self;
        &row.id
    }

    /// What to do, given the row that is stored under that id. A record merges with it, and text
    /// that cannot be merged moves to a row of its own. A row that has changed is not deleted.
    pub fn given(self, stored: Option<Row>) -> Vec<RowChange> {
        match (self, stored) {
            (RowChange::Put(row), Some(stored)) if row.text == stored.text => Vec::new(),
            (RowChange::Put(row), Some(stored)) => {
                match [&row, &stored].map(|row| Record::from_json(&row.text)) {
                    [Ok(mut record), Ok(other)] if record.game == other.game => {
                        record.merge(&other);
                        vec![RowChange::Put(Row::of(&record))]
                    }
                    _ => vec![RowChange::Put(Row::aside(stored.text)), RowChange::Put(row)],
                }
            }
            (RowChange::Delete(row), Some(stored)) if row.text != stored.text => Vec::new(),
            (change, _) => vec![change],
        }
    }
}

/// Says what a timer was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer(pub(crate) Purpose);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Database(Wait),
    /// Merge the next games of an import.
    Import,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// For the look-up with this number.
    LookUp(u32),
    /// For the transaction with this number.
    Transaction(u32),
    /// Before another attempt to read.
    RetryRead,
    /// Before another attempt to write.
    RetryWrite,
}

/// What a part of the saves has to ask of storage, and to tell the page.
#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) requests: Vec<StorageRequest>,
    pub(crate) events: Vec<SaveEvent>,
}

impl Outbox {
    pub(crate) fn write_local(&mut self, key: &str, text: String) {
        let key = key.to_owned();
        self.requests.push(StorageRequest::WriteLocal { key, text });
    }

    pub(crate) fn remove_local(&mut self, key: String, text: String) {
        (self.requests).push(StorageRequest::RemoveLocal { key, text });
    }

    pub(crate) fn set_timer(&mut self, purpose: Purpose, delay: Millis) {
        (self.requests).push(StorageRequest::Timer(Timer(purpose), delay));
    }

    pub(crate) fn tell(&mut self, event: SaveEvent) {
        if !self.events.contains(&event) {
            self.events.push(event);
        }
    }
}
