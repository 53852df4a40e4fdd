//! How a game stands: at each of its points, and after each move that could be played there.

use freecell_rules::{Move, Pile, Position};
use serde::{Deserialize, Serialize};

use crate::{Reason, Solution};

/// The most moves of a game that is reviewed.
pub const MOST_REVIEWED_MOVES: usize = 20_000;

/// What is known of the position after some of a game's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// How many moves have been played, from 0 to all of them.
    pub played: usize,
    /// How the game stands there.
    pub outlook: Outlook,
    /// Whether the outlook is exact: a proved loss, or a total proved to be the shortest.
    pub proved: bool,
    /// A win from there in that total. A review gives it at both ends of the game, and wherever
    /// the player's next move did worse; elsewhere that move begins such a win.
    pub solution: Option<Solution>,
    /// Why the game is lost. A review gives it at the first point where it is.
    pub reason: Option<Reason>,
}

/// How a game stands at one point. The better outlook is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outlook {
    /// The shortest known total: the moves played, plus the shortest known win from there.
    Total(usize),
    /// No win is known, and no loss is proved.
    Unknown,
    /// No win exists from there.
    Lost,
}

impl Outlook {
    /// The total, if a win is known.
    pub fn total(self) -> Option<usize> {
        match self {
            Outlook::Total(total) => Some(total),
            Outlook::Unknown | Outlook::Lost => None,
        }
    }
}

/// A position, and every move that can be played in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// How the position stands. Its outlook is that of its best move.
    pub point: Point,
    /// Its [`distinct_moves`], best first. The first begins the point's solution.
    pub moves: Vec<Candidate>,
}

/// A legal move, and how the game would stand after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// How the game would stand.
    pub outlook: Outlook,
    /// Whether that is exact.
    pub proved: bool,
}

/// The move that stands for a legal one: the same, but to the first free cell or empty column.
pub fn stand_in(position: &Position, mv: Move) -> Move {
    let first = match mv.to() {
        Pile::Cell(_) => position.free_cells().next().map(Pile::Cell),
        to @ Pile::Column(_) if position.cards(to).is_empty() => {
            position.empty_columns().next().map(Pile::Column)
        }
        Pile::Column(_) | Pile::Home => None,
    };
    match (first, position.check(mv)) {
        (Some(to), Ok(cards)) => Move::run(mv.from(), to, cards.len() as u8),
        (None, Ok(_)) => Move::new(mv.from(), mv.to()),
        (_, Err(_)) => mv,
    }
}

/// Every legal move, with one free cell or empty column standing for all.
pub fn distinct_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| stand_in(position, mv) == mv);
    moves
}
