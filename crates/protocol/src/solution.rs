//! A win, and what its moves are for.

use freecell_rules::{Card, Column, Move, Pile, Position};
use serde::{Deserialize, Serialize};

/// A win from the position in question, already replayed through the rules.
///
/// After each of its moves come exactly the moves of [`Position::autoplay`], so that a player
/// stays on it with autoplay on or off.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// Every move, autoplay's included.
    pub moves: Vec<Move>,
    /// Whether it is proved that no win is shorter. That then holds from each position along it.
    pub shortest: bool,
    /// The moves, divided by what they are for.
    pub stages: Vec<Stage>,
}

/// Consecutive moves of a [`Solution`], the last of which reaches their goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// What they are for, if the coach can tell.
    pub goal: Option<Goal>,
    /// For each of them, whether autoplay would make it.
    pub automatic: Vec<bool>,
}

/// What some moves achieve, as a fact that can be checked on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// No card covers this one any more.
    Uncover(Card),
    /// Every card that autoplay would send home is there.
    ClearSafeCards,
    /// This column is empty.
    EmptyColumn(Column),
    /// This card has left its cell, which is free.
    FreeCell(Card),
    /// A run of this many cards starts at this one.
    BuildRun {
        /// Its highest card.
        head: Card,
        /// How many cards it has.
        length: usize,
    },
    /// The game is won.
    Win,
}

impl Goal {
    /// The cards to light while the goal is being pursued.
    pub fn cards(self, position: &Position) -> Vec<Card> {
        match self {
            Goal::Uncover(card) | Goal::FreeCell(card) | Goal::BuildRun { head: card, .. } => {
                vec![card]
            }
            Goal::EmptyColumn(column) => position.cards(Pile::Column(column)).to_vec(),
            Goal::ClearSafeCards | Goal::Win => Vec::new(),
        }
    }
}

impl Solution {
    /// A win whose moves have no stated goals, such as one that the player found.
    pub fn plain(moves: Vec<Move>) -> Solution {
        Solution {
            moves,
            ..Solution::default()
        }
    }

    /// The goal of the move at `index`, and how many moves the player makes to reach it, that one
    /// included. The goal stays the same until it is reached.
    pub fn goal_at(&self, mut index: usize, autoplay: bool) -> Option<(Goal, usize)> {
        for stage in &self.stages {
            if index < stage.automatic.len() {
                let later = stage.automatic[index + 1..].iter();
                let by_player = later.filter(|&&automatic| !(automatic && autoplay));
                return Some((stage.goal?, 1 + by_player.count()));
            }
            index -= stage.automatic.len();
        }
        None
    }

    /// The index of the first move that autoplay would not make, or 0 if there is none. It is 0
    /// too whenever the safe cards could wait.
    pub fn first_choice(&self) -> usize {
        let mut automatic = self.stages.iter().flat_map(|stage| &stage.automatic);
        automatic.position(|&automatic| !automatic).unwrap_or(0)
    }
}
