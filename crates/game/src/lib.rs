//! FreeCell with no screen: history, what a gesture means, table geometry, saves, statistics and
//! links. The page draws what this crate says; nothing here is a stable interface.
//!
//! ```
//! use freecell_game::{Game, Link};
//!
//! let origin = Link::parse("?deal=617").origin.unwrap().unwrap();
//! let mut game = Game::new(origin.position());
//! game.play("7a".parse().unwrap(), true).unwrap();
//! assert_eq!(game.played().len(), 1);
//! game.undo();
//! assert_eq!(game.position(), game.start());
//! ```

mod archive;
mod carry;
mod cursor;
mod day;
mod game;
mod geometry;
mod gesture;
mod keys;
pub mod learning;
mod line;
mod link;
mod mobility;
mod quick;
mod record;
mod review;
mod session;
mod settings;
mod stats;
mod versioned;

pub use archive::{Archive, MAX_IMPORT_BYTES};
pub use carry::carry;
pub use cursor::{Cursor, Direction};
pub use day::Day;
pub use game::Game;
pub use geometry::{Area, Geometry, Hit, Point, Slot};
pub use gesture::Selection;
pub use keys::{Command, Key, Keyboard};
pub use line::Line;
pub use link::{Link, LinkError, Origin, Replay, ReplayFault};
pub use mobility::Mobility;
pub use quick::QuickMoves;
pub use record::{Millis, Record, Win};
pub use review::{Review, Slip};
pub use session::Session;
pub use settings::{Lang, Settings, Speed, Theme};
pub use stats::{Stats, Tally, Wins};
pub use versioned::Unreadable;
