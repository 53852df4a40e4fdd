//! What the coach has found out, as the page shows it.

use freecell_protocol::{Answer, Standing};
use freecell_saves::Record;

/// What is known of the shortest win from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    /// The solver has yet to answer.
    Searching,
    /// The best known win has this many moves.
    BestKnown(usize),
    /// It is proved that no win is shorter than this one.
    Proved(usize),
    /// It is proved that no win exists.
    NoWin,
    /// The solver could not tell.
    Unknown,
}

impl Par {
    /// What a record has of it.
    pub(crate) fn of(record: &Record) -> Option<Par> {
        let par = record.par.as_ref()?;
        Some(match par.proved {
            true => Par::Proved(par.length as usize),
            false => Par::BestKnown(par.length as usize),
        })
    }

    /// The length of the shortest known win.
    pub fn moves(self) -> Option<usize> {
        match self {
            Par::BestKnown(moves) | Par::Proved(moves) => Some(moves),
            Par::Searching | Par::NoWin | Par::Unknown => None,
        }
    }
}

/// Whether a position can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winnability {
    /// The coach has yet to answer.
    Pending,
    /// The game can be won.
    Winnable,
    /// It cannot.
    Lost,
    /// The coach does not know.
    Unknown,
}

impl Winnability {
    /// What the answer to a request for a verdict says.
    pub(crate) fn of(answer: &Answer) -> Winnability {
        match answer {
            Answer::Standing(Standing::Winnable(_)) => Winnability::Winnable,
            Answer::Standing(Standing::Lost) => Winnability::Lost,
            _ => Winnability::Unknown,
        }
    }
}

/// What a move costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// It adds this many to the shortest total.
    Moves {
        /// How many.
        moves: usize,
        /// Whether the totals on both sides of it are proved.
        proved: bool,
    },
    /// It loses the game.
    Game,
}

impl Cost {
    /// Whether the move costs anything.
    pub fn is_mistake(self) -> bool {
        !matches!(self, Cost::Moves { moves: 0, .. })
    }

    /// Whether no search could change it.
    pub fn is_certain(self) -> bool {
        !matches!(self, Cost::Moves { proved: false, .. })
    }
}
