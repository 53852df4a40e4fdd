//! A FreeCell coach that says only what it has proved: vetted deals, hints, verdicts, the move
//! that lost a game, ratings and reviews.
//!
//! ```
//! use freecell_coach::{Difficulty, vetted_deal};
//! use freecell_rules::{CellCount, Position};
//!
//! let dealt = vetted_deal(7, CellCount::STANDARD, Some(Difficulty::Medium), |_turned_down| {});
//! assert!(dealt.solution.moves.len() <= 100);
//!
//! let start = Position::deal(dealt.number, CellCount::STANDARD);
//! assert!(start.after(&dealt.solution.moves)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything else goes through a [`Coach`], which works in short steps so that a Web Worker can
//! read its messages in between. It reads no clock: a request always gets the same answers.

mod budgets;
mod context;
mod dealing;
mod goals;
mod history;
mod intent;
mod par;
mod puzzles;
mod rating;
mod reason;
mod review;
mod scheduler;
mod tidy;
mod verdict;
mod way_back;

pub use dealing::vetted_deal;
pub use freecell_protocol::{Dealt, Difficulty, Outlook, Point, Rating};
pub use review::review_game;
pub use scheduler::Coach;
