//! Lessons and puzzles: what they ask, how an attempt stands, and what the player has done so far.
//!
//! ```
//! use freecell_game::learning::{Exercise, Lesson, AttemptState};
//!
//! let mut exercise = Exercise::lesson(Lesson::Cells);
//! for notation in ["4a", "4b"] {
//!     exercise.game_mut().play(notation.parse().unwrap(), true).unwrap();
//! }
//! assert_eq!(exercise.verdict(), AttemptState::Solved);
//! ```

mod exercise;
mod progress;

pub use exercise::{AttemptState, Exercise, Fault};
pub use progress::{Attempt, Mistake, Progress};

pub use crate::{
    lesson::Lesson,
    task::{PuzzleKind, Task},
};
