//! What the page asks its worker, and what the coach answers.
//!
//! The types stand apart from the coach so that no solver code reaches the page's wasm. Page and
//! worker always ship together, so nothing here is a stable interface.
//!
//! A *line* is a win from the position in question, already replayed through the rules. After each
//! of its moves come exactly the moves of `Position::autoplay`, so that a player stays on it with
//! autoplay on or off.
//!
//! ```
//! use freecell_protocol::{Difficulty, Rating};
//!
//! assert_eq!(Rating { cells: 2, settled: true }.difficulty(), Difficulty::Medium);
//! ```

use freecell_rules::{Card, CellCount, DealNumber, Move, Position};
use serde::{Deserialize, Serialize};

/// A message, tagged so that the page can drop answers that it no longer wants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tagged<T> {
    /// Chosen by the page, and repeated in every answer to that request.
    pub id: u32,
    /// The request or the answer.
    pub body: T,
}

/// A question for the coach. Those listed first are answered first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Forget the request that has this message's id. There is no answer.
    Cancel,
    /// Can this position be won? Answered by [`Answer::Standing`].
    Judge {
        /// The position.
        position: Position,
        /// Whether the line is for the player to follow, and so worth shortening.
        short: bool,
    },
    /// Which of these moves lost the game? Answered by [`Answer::WayBack`].
    WayBack {
        /// Where the game began.
        start: Position,
        /// Every move played, autoplay included.
        moves: Vec<Move>,
    },
    /// The deal of a calendar date. Answered by [`Answer::Dealt`].
    Daily {
        /// The date, as days since 1970-01-01.
        day: i32,
    },
    /// A vetted deal. Answered by any number of [`Answer::Drawn`], then [`Answer::Dealt`].
    Deal {
        /// Decides which numbers are drawn.
        seed: u32,
        /// The cells that it must be won with.
        cells: CellCount,
        /// The settled difficulty that it must have; only with four cells.
        difficulty: Option<Difficulty>,
    },
    /// The par and rating of a game. Answered by [`Answer::Par`], then [`Answer::Rated`].
    Assess {
        /// Where the game begins.
        start: Position,
    },
    /// The outlook after each move. Answered by many [`Answer::Point`], then [`Answer::Reviewed`].
    Review {
        /// Where the game began.
        start: Position,
        /// Every move played, autoplay included.
        moves: Vec<Move>,
    },
}

/// What the coach says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The verdict on a position.
    Standing(Standing),
    /// Where a game was lost.
    WayBack(WayBack),
    /// This many boards have been turned down so far.
    Drawn(u32),
    /// A vetted deal.
    Dealt(Dealt),
    /// The verdict on a game's start, with the shortest line that the solver found.
    Par(Standing),
    /// The fewest cells with which a game's start was won, if any number up to seven did.
    Rated(Option<Rating>),
    /// One point of a review. Points come in any order, and a later one replaces an earlier one.
    Point {
        /// How many moves have been played, from 0 to all of them.
        played: usize,
        /// How the game stands there.
        outlook: Outlook,
    },
    /// The review is complete.
    Reviewed,
    /// The request could not be read or carried out, for this reason.
    Failed(String),
}

impl Answer {
    /// Whether its request has no more answers to come.
    pub fn is_last(&self) -> bool {
        !matches!(
            self,
            Answer::Drawn(_) | Answer::Par(_) | Answer::Point { .. }
        )
    }
}

/// What is proved about a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    /// This line wins.
    Winnable(Vec<Move>),
    /// No win exists.
    Lost,
    /// The budget ran out.
    Unknown,
}

/// A deal that the solver has just won within 100 moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    /// Its number.
    pub number: DealNumber,
    /// The line that vetted it.
    pub line: Vec<Move>,
    /// Its settled rating, if a difficulty was asked for.
    pub rating: Option<Rating>,
}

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

/// Where a game was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WayBack {
    /// The last position proved winnable.
    Found {
        /// How many moves lead to it.
        played: usize,
        /// A win from there; its first move is one that keeps the game alive.
        line: Vec<Move>,
        /// Whether the next move that was played is proved to have lost the game.
        proved: bool,
        /// A fact about that move, if it is proved to lose and one holds.
        reason: Option<Reason>,
    },
    /// The game could not be won even before the first move.
    LostFromStart,
    /// No position of the game could be proved winnable.
    Unknown,
}

/// A fact about a losing move that can be checked on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The move put cards over a low card, which the winning line digs out before it puts anything
    /// on that column. It is lower than all of them, and its foundation needs it next or next but
    /// one.
    Buried {
        /// The low card.
        card: Card,
        /// The cards that were put over it.
        under: Vec<Card>,
    },
    /// The move filled the last free cell with this card.
    LastCell(Card),
    /// The move filled the only empty column with these cards.
    LastColumn(Vec<Card>),
}

/// How a game stands at one point of its review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// The shortest known total: the moves played, plus the shortest known win from there.
    Total(usize),
    /// No win exists from there.
    Lost,
    /// The budget ran out.
    Unknown,
}
