//! A player's games, statistics and settings, and how they are stored. There is no browser in it,
//! and nothing here is a stable interface. `docs/saves.md` describes the formats.
//!
//! [`Saves`] has two parts: the [`Library`] of games, and the player's [`Profile`]. Both answer at
//! once from memory. They ask for [`StorageRequest`]s to be run, and never wait for their
//! [`StorageReply`]s. A [`Session`] is the game on the table, and a [`Record`] is what is kept of it.
//!
//! ```
//! use freecell_game::Origin;
//! use freecell_saves::{Now, Saves};
//!
//! let mut saves = Saves::start(1, Vec::new());
//! let origin = Origin::try_from("deal=617".to_owned()).unwrap();
//! let mut session = saves.library.open(origin.clone());
//! session.change(Now::default(), |game| game.play("7a".parse().unwrap(), true)).unwrap();
//! saves.library.save(&session);
//! assert!(!saves.take_requests().is_empty());
//! assert_eq!(saves.library.open(origin).game(), session.game());
//! ```

mod calendar;
mod clock;
mod events;
mod format1;
mod format2;
mod games;
mod library;
mod line;
mod profile;
mod progress;
mod reading;
mod record;
mod saves;
mod session;
mod settings;
mod stats;
mod storage;
#[cfg(feature = "testing")]
pub mod testing;
mod text;
mod transfer;

pub use calendar::{Calendar, DayResult};
pub use clock::Now;
pub use events::SaveEvent;
pub use games::{GameLine, Games, LineId, PersonalBest};
pub use library::{Completeness, Library};
pub use line::{LineState, PlayedLine, Win};
pub use profile::Profile;
pub use progress::FirstDeals;
pub use record::{Par, Record, stars};
pub use saves::Saves;
pub use session::{Followed, Session};
pub use settings::{Felt, Settings, Speed, Theme};
pub use stats::{Stats, Streak, Streaks, Tally, Wins, table_of};
pub use storage::{
    Database, DatabaseRequest, LOCAL_PREFIX, Row, RowChange, StorageReply, StorageRequest, Timer,
};
pub use text::Unreadable;
pub use transfer::{Exported, ImportFailure, Imported, MAX_IMPORT_BYTES, Transfer};
