//! A FreeCell coach that says only what it has proved: vetted deals, hints, verdicts, the move
//! that lost a game, ratings, reviews and the cost of every move.
//!
//! ```
//! use freecell_coach::{Difficulty, vetted_deal};
//! use freecell_rules::Rules;
//!
//! let dealt = vetted_deal(7, Rules::FREECELL, Some(Difficulty::Medium), |_| {}).unwrap();
//! assert!(dealt.solution.moves.len() <= 100);
//!
//! let start = Rules::FREECELL.deal(dealt.number);
//! assert!(start.after(&dealt.solution.moves)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything else goes through a [`Coach`], which works in short steps so that a Web Worker can
//! read its messages in between. It reads no clock: the same requests always get the same answers.

mod analysis;
mod budgets;
mod context;
mod dealing;
mod goals;
mod history;
mod intent;
mod notebook;
mod par;
mod puzzles;
mod rating;
mod reason;
mod review;
mod scheduler;
mod tidy;
mod verdict;
mod way_back;

pub use analysis::analyse_position;
pub use dealing::vetted_deal;
pub use freecell_protocol::{Analysis, Candidate, Dealt, Difficulty, Outlook, Point, Rating};
pub use review::{ReviewError, review_game};
pub use scheduler::Coach;
