//! The rules of FreeCell: cards, Microsoft's deals, positions, moves, and why a move is refused.
//!
//! ```
//! use freecell_rules::{CellCount, DealNumber, Position, Refusal};
//!
//! let mut position = Position::deal(DealNumber::new(617).unwrap(), CellCount::STANDARD);
//! assert_eq!(position.limits().to_column, 5);
//!
//! position.play("7a".parse()?)?;
//! assert_eq!(position.limits().to_column, 4);
//! assert_eq!(position.play("1a".parse()?), Err(Refusal::CellTaken));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod card;
mod columns;
mod deal;
mod layout;
mod moves;
mod pile;
mod play;
mod position;
mod replay;
#[cfg(feature = "serde")]
mod serialize;
pub mod text;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use deal::DealNumber;
pub use layout::{Layout, LayoutError};
pub use moves::{Move, ParseMoveError};
pub use pile::{Cell, CellCount, Column, Pile};
pub use play::{IllegalMove, Refusal};
pub use position::{Limits, Position, Support};
pub use replay::{Notation, Replay};
