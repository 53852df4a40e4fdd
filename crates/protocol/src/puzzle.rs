//! Puzzles, and the coach's check of a move in one.

use freecell_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::Standing;

/// An endgame to finish in the fewest moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Where it begins.
    pub start: Position,
    /// A win that is proved to be the shortest, with autoplay's moves written out.
    pub win: Vec<Move>,
}

/// What is proved about the length of a win from some position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    /// The verdict, with the shortest win that was found.
    pub standing: Standing,
    /// No win takes fewer moves.
    pub lower_bound: usize,
}
