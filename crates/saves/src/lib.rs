//! A player's games, statistics and settings, and how they are stored. There is no browser in it,
//! and nothing here is a stable interface. `docs/saves.md` describes the formats.
//!
//! A [`Session`] is the game on the table. The [`Library`] holds every [`Record`] that it has heard
//! of and answers at once from memory; it asks for [`StorageRequest`]s to be run, and never waits
//! for their [`StorageReply`]s.
//!
//! ```
//! use freecell_game::Origin;
//! use freecell_saves::{Library, Now};
//!
//! let mut library = Library::start(1, Vec::new());
//! let origin = Origin::try_from("deal=617".to_owned()).unwrap();
//! let mut session = library.open(origin.clone());
//! session.change(Now::default(), |game| game.play("7a".parse().unwrap(), true)).unwrap();
//! library.save(&session);
//! assert!(!library.take_requests().is_empty());
//! assert_eq!(library.open(origin).game(), session.game());
//! ```

mod archive;
mod clock;
mod format1;
mod format2;
mod games;
mod json;
mod library;
mod line;
mod news;
mod reading;
mod record;
mod session;
mod settings;
mod sorting;
mod splitter;
mod stats;
mod storage;
#[cfg(feature = "testing")]
pub mod testing;
mod unreadable;

pub use clock::Now;
pub use games::{GameLine, Games, LineId};
pub use library::Library;
pub use line::{LineState, PlayedLine, Win};
pub use news::{Completeness, Exported, ImportFailure, Imported, News, Transfer};
pub use record::{Par, Record};
pub use session::{Followed, Session};
pub use settings::{Settings, Speed, Theme};
pub use stats::{Stats, Streak, Tally, Wins};
pub use storage::{
    Database, DatabaseRequest, LOCAL_PREFIX, MAX_IMPORT_BYTES, Row, StorageReply, StorageRequest,
    Timer,
};
pub use unreadable::Unreadable;
