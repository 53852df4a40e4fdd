//! How hard a deal is.

use freecell_rules::Rules;
use serde::{Deserialize, Serialize};

/// How hard a deal is, by the fewest cells with which it can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// One cell or none.
    Easy,
    /// Two cells.
    Medium,
    /// Three cells.
    Hard,
    /// Four cells, or more.
    Expert,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Difficulty; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Whether deals of this game can be drawn by difficulty: the scale is FreeCell's own.
    pub fn is_offered(rules: Rules) -> bool {
        rules == Rules::FREECELL
    }

    /// Whether a deal of this game has a difficulty, whatever cells it is played with.
    pub fn applies_to(rules: Rules) -> bool {
        rules
            .with_cells(Rules::FREECELL.cell_count())
            .is_some_and(Difficulty::is_offered)
    }
}

/// The fewest cells with which the solver has won a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// That number of cells.
    pub cells: u8,
    /// Whether one cell fewer is proved to lose. If not, `cells` means "at most".
    pub settled: bool,
}

impl Rating {
    /// The difficulty that this number of cells stands for.
    pub fn difficulty(self) -> Difficulty {
        match self.cells {
            0 | 1 => Difficulty::Easy,
            2 => Difficulty::Medium,
            3 => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }
}
