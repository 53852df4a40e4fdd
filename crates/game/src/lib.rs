//! FreeCell with no screen: history, what a gesture means, table geometry and links.
//! The page draws what this crate says; nothing here is a stable interface.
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

mod carry;
mod cursor;
mod day;
mod game;
mod geometry;
mod gesture;
mod keys;
mod lang;
pub mod learning;
mod lesson;
mod link;
mod mobility;
mod origin;
mod quick;
mod replay;
mod slot;
mod task;
mod viewpoint;

pub use carry::{carry, single_cards};
pub use cursor::{Cursor, Direction};
pub use day::Day;
pub use game::Game;
pub use geometry::{Area, Geometry, Hit, Point};
pub use gesture::Selection;
pub use keys::{Command, Key, Keyboard};
pub use lang::Lang;
pub use link::{Link, LinkError, WayIn};
pub use mobility::Mobility;
pub use origin::Origin;
pub use quick::QuickMoves;
pub use slot::Slot;

/// Milliseconds: a duration, or a time since 1970.
pub type Millis = u64;
pub use replay::{PasteError, Replay, ReplayFault};
pub use viewpoint::{AnalysisLink, Viewpoint};
