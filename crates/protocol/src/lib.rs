//! What the page asks its worker, and what the coach answers.
//!
//! The types stand apart from the coach so that no solver code reaches the page's wasm. Page and
//! worker always ship together, so nothing here is a stable interface.
//!
//! Messages travel as [`postcard`] bytes. An empty one is the worker's heartbeat: it comes once
//! when the worker is ready, and about every second while it is busy.
//!
//! ```
//! use freecell_protocol::{Request, Tagged, decode, encode};
//!
//! let request = Tagged { id: 1, body: Request::Daily { day: 20_454 } };
//! assert_eq!(decode(&encode(&request)), Ok(request));
//! ```

mod analysis;
pub mod picture;
mod puzzle;
mod rating;
mod reason;
mod solution;

use freecell_rules::{DealNumber, Move, Position, Rules};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use analysis::{
    Analysis, Candidate, MOST_REVIEWED_MOVES, Outlook, Point, distinct_moves, stand_in,
};
pub use postcard::Error as DecodeError;
pub use puzzle::{Checked, Puzzle};
pub use rating::{Difficulty, Rating};
pub use reason::{Cause, Reason, Trapped};
pub use solution::{Goal, Solution, Stage};

/// A message as bytes.
pub fn encode<T: Serialize>(message: &Tagged<T>) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every sequence in a message knows its length")
}

/// The message that these bytes hold. `decode::<()>` reads the id alone.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<Tagged<T>, DecodeError> {
    postcard::from_bytes(bytes)
}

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
    /// Set aside the request that has this message's id, until it is resumed. There is no answer.
    Pause,
    /// Go on with the paused request that has this message's id.
    Resume,
    /// Can this position be won? Answered by [`Answer::Standing`].
    Verdict {
        /// The position.
        position: Position,
        /// Whether the solution is for the player to follow, and so worth shortening.
        short: bool,
    },
    /// What the moves of a win are for, with no search. Answered by [`Answer::Standing`]: the
    /// same win in no more moves, or [`Standing::Unknown`] if it is no win.
    Explain {
        /// Where the win begins.
        start: Position,
        /// Its moves.
        moves: Vec<Move>,
    },
    /// Which of these moves lost the game? Answered by [`Answer::WayBack`].
    WayBack {
        /// Where the game began.
        start: Position,
        /// Every move played, autoplay included.
        moves: Vec<Move>,
    },
    /// How short can a win be? Answered by [`Answer::Checked`].
    Check {
        /// The position.
        position: Position,
        /// A length that settles the question, once a win is within it or none can be.
        within: Option<usize>,
    },
    /// An endgame in which the obvious move fails. Answered by [`Answer::Puzzle`].
    Puzzle {
        /// Decides which deals it is sought in.
        seed: u32,
        /// The fewest moves that it must take, not counting those to a foundation.
        length: usize,
    },
    /// The deal of a calendar date. Answered by [`Answer::Dealt`].
    Daily {
        /// The date, as days since 1970-01-01.
        day: i32,
    },
    /// A vetted deal. Answered by any number of [`Answer::Drawn`], then by [`Answer::Dealt`] or
    /// [`Answer::NoDeal`].
    Deal {
        /// Decides which numbers are drawn.
        seed: u32,
        /// The game that it must be won in.
        rules: Rules,
        /// The settled difficulty that it must have, where [`Difficulty::is_offered`].
        difficulty: Option<Difficulty>,
    },
    /// A quick par, then the rating of a game. Answered by [`Answer::Par`], then [`Answer::Rated`].
    Assess {
        /// Where the game begins.
        start: Position,
    },
    /// The outlook after every legal move of a position. Answered by many [`Answer::Analysis`],
    /// then [`Answer::Analysed`].
    Analyse {
        /// Where the game began.
        start: Position,
        /// The moves that lead to the position, autoplay included.
        moves: Vec<Move>,
        /// A win from the position, if one is known.
        known: Option<Solution>,
    },
    /// The outlook after each move, of at most [`MOST_REVIEWED_MOVES`]. Answered by many
    /// [`Answer::Point`], then [`Answer::Reviewed`].
    Review {
        /// Where the game began.
        start: Position,
        /// Every move played, autoplay included.
        moves: Vec<Move>,
        /// The shortest win known from the start, or no moves. No total there is above it.
        par: Solution,
    },
    /// The shortest win of a game, within a few seconds of work. Answered by [`Answer::Par`]
    /// whenever a win is shorter than `known` or proved shortest, then by [`Answer::ProofEnded`].
    Prove {
        /// Where the game begins.
        start: Position,
        /// The shortest win known so far, or no moves.
        known: Vec<Move>,
    },
}

/// What the coach says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The verdict on a position.
    Standing(Standing),
    /// Where a game was lost.
    WayBack(WayBack),
    /// What is proved about the length of a win.
    Checked(Checked),
    /// A new puzzle.
    Puzzle(Puzzle),
    /// This many boards have been turned down so far.
    Drawn(u32),
    /// A vetted deal.
    Dealt(Dealt),
    /// So many boards were turned down that the coach has given up on this table.
    NoDeal,
    /// The verdict on a game's start, with the shortest win found so far.
    Par(Standing),
    /// The fewest cells with which a game's start was won, if any number up to seven did.
    /// Unless [`Difficulty::applies_to`] the game, only a lost start is rated.
    Rated(Option<Rating>),
    /// All that is known so far of a position and its moves. It replaces the one before.
    Analysis(Box<Analysis>),
    /// The analysis is complete.
    Analysed,
    /// One point of a review. Points come in any order, and a later one replaces an earlier one.
    Point(Point),
    /// The review is complete.
    Reviewed,
    /// The search for a shortest win is over, with or without a proof.
    ProofEnded,
    /// The request could not be read or carried out, for this reason.
    Failed(String),
}

impl Answer {
    /// Whether its request has no more answers to come.
    pub fn is_last(&self) -> bool {
        !matches!(
            self,
            Answer::Drawn(_) | Answer::Par(_) | Answer::Analysis(_) | Answer::Point(_)
        )
    }
}

/// What is proved about a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    /// This solution wins.
    Winnable(Solution),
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
    /// The win that vetted it.
    pub solution: Solution,
    /// Its settled rating, if a difficulty was asked for.
    pub rating: Option<Rating>,
}

/// Where a game was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WayBack {
    /// The last position proved winnable.
    Found {
        /// How many moves lead to it.
        played: usize,
        /// A win from there. [`Solution::first_choice`] is the move that keeps the game alive. If
        /// the losing move trapped a card, the first goal is to uncover it.
        solution: Solution,
        /// Whether the next move that was played is proved to have lost the game.
        proved: bool,
        /// Why that move lost, if it is proved to and the coach can tell.
        reason: Option<Reason>,
    },
    /// The game could not be won even before the first move.
    LostFromStart,
    /// No position of the game could be proved winnable.
    Unknown,
}
