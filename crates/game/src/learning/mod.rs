//! Lessons and puzzles: what they ask, how an attempt stands, and what the player has done so far.
//!
//! ```
//! use freecell_game::learning::{Exercise, Lesson, Verdict};
//!
//! let mut exercise = Exercise::lesson(Lesson::Cells);
//! for notation in ["4a", "4b"] {
//!     exercise.game_mut().play(notation.parse().unwrap(), true).unwrap();
//! }
//! assert_eq!(exercise.verdict(), Verdict::Solved);
//! ```

mod exercise;
mod progress;

pub use exercise::{Exercise, Fault, Verdict};
pub use progress::{Attempt, Mistake, Progress};

pub use crate::{
    lesson::Lesson,
    task::{Aim, Task},
};
