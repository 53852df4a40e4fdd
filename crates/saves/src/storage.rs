//! What the library asks of the browser's storage, and what it is told.

use freecell_game::Millis;

use crate::{json::fingerprint, record::Record};

/// Every key of ours in `localStorage` begins with this.
pub const LOCAL_PREFIX: &str = "freecell.";

/// The largest file that an import reads: about the longest text that a browser can hold.
pub const MAX_IMPORT_BYTES: u64 = 500_000_000;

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
    /// Read on in the file that the player chose. Answered by [`StorageReply::FilePiece`].
    ReadFile,
    /// Let go of that file. There is no answer.
    CloseFile,
    /// Add this to the file being exported. There is no answer.
    WriteFile(String),
    /// Offer what was written, under this name. Answered by [`StorageReply::FileOffered`].
    OfferFile(String),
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
    Database(Database, Option<Vec<Row>>),
    /// A timer has run out.
    Timer(Timer),
    /// The player has chosen a file of this many bytes to import.
    FileChosen(u64),
    /// The next piece of its text, which is empty at the end, unless it could not be read.
    FilePiece(Option<String>),
    /// Whether the browser took the exported file.
    FileOffered(bool),
}

/// One of the two IndexedDB databases. Each has one store of [`Row`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Database {
    /// The one that this build writes.
    Current,
    /// That of format 1. It is only read, since a tab of that build may still be using it.
    Old,
}

impl Database {
    /// Its name in IndexedDB.
    pub fn name(self) -> &'static str {
        match self {
            Database::Current => "freecell-2",
            Database::Old => "freecell",
        }
    }

    /// The fields of a row that it has an index on. The first is that of [`Row::game`].
    pub fn indexes(self) -> &'static [&'static str] {
        match self {
            Database::Current => &["game"],
            Database::Old => &["open", "daily"],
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
    /// For each of these, read the row with its id, and put what [`Row::merged_with`] gives.
    Merge(Vec<Row>),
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

    /// The rows to put, given the one that is stored under this one's id. Stored text that cannot
    /// be merged moves to a row of its own.
    pub fn merged_with(self, stored: Option<Row>) -> Vec<Row> {
        let Some(stored) = stored else {
            return vec![self];
        };
        if stored.text == self.text {
            return Vec::new();
        }
        match (
            Record::from_json(&self.text),
            Record::from_json(&stored.text),
        ) {
            (Ok(mut record), Ok(other)) if record.game == other.game => {
                record.merge(&other);
                vec![Row::of(&record)]
            }
            _ => vec![Row::aside(stored.text), self],
        }
    }
}

/// Says to the library what a timer was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer(pub(crate) Purpose);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Stop waiting for the look-up with this number.
    LookUp(u32),
    /// The transaction with this number should have ended.
    Overdue(Database, u32),
    /// Try again to read a database, or to write to it.
    Retry { database: Database, is_write: bool },
    /// Do the next part of an import or export.
    Transfer,
}
