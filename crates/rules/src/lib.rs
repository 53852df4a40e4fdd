//! The rules of FreeCell and its relatives: cards, Microsoft's deals, positions, moves, and why a
//! move is refused.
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
mod recognise;
mod replay;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
pub mod text;
mod variant;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use deal::DealNumber;
pub use layout::{GameLayout, Layout, LayoutError};
pub use moves::{Move, ParseMoveError};
pub use pile::{Cell, CellCount, Column, ParsePileError, Pile};
pub use play::{IllegalMove, Refusal};
pub use position::{Limits, Position, Support};
pub use recognise::{DealMatch, Sighting};
pub use replay::{Notation, Replay};
pub use rules::{Building, EmptyColumn, Rules, RulesError, RunLimit};
pub use variant::{ParseVariantError, Variant};
