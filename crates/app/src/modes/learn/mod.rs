//! A lesson or a puzzle on the table: judging its moves, and keeping the player's progress.

mod attempt;
mod explanation;
mod preparation;

pub use self::attempt::{LearnControl, Learning};
pub(crate) use self::preparation::{Preparation, Prepared};
