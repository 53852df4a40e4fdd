//! What a lesson or a puzzle asks for.

use freecell_rules::{Move, Pile, Refusal};
use serde::{Deserialize, Serialize};

use crate::{game::Game, lesson::Lesson};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleKind {
    /// A win in the fewest moves.
    #[serde(rename = "puzzle")]
    Finish,
    /// One move that begins a shortest win.
    #[serde(rename = "best")]
    BestMove,
    /// One move after which the game can still be won.
    #[serde(rename = "rescue")]
    KeepWin,
}

impl PuzzleKind {
    /// Its name in an address and in a save.
    pub fn name(self) -> &'static str {
        ["puzzle", "best", "rescue"][self as usize]
    }

    /// The aim that has this [`PuzzleKind::name`].
    pub fn named(name: &str) -> Option<PuzzleKind> {
        let all = [
            PuzzleKind::Finish,
            PuzzleKind::BestMove,
            PuzzleKind::KeepWin,
        ];
        all.into_iter().find(|aim| aim.name() == name)
    }
}

/// What the player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Free the lesson's cards, in any number of moves.
    Lesson(Lesson),
    /// Solve a puzzle.
    Puzzle(PuzzleKind),
}

impl Task {
    /// Its name in an address.
    pub fn name(self) -> &'static str {
        match self {
            Task::Lesson(lesson) => lesson.name(),
            Task::Puzzle(aim) => aim.name(),
        }
    }

    /// The task that has this [`Task::name`].
    pub fn named(name: &str) -> Option<Task> {
        let lesson = Lesson::named(name).map(Task::Lesson);
        lesson.or(PuzzleKind::named(name).map(Task::Puzzle))
    }

    /// Plays a turn of its game. Lessons ignore the player's `autoplay`: it is on, except that in
    /// the first lesson nothing goes home until the player has sent a card there.
    pub fn play(self, game: &mut Game, mv: Move, autoplay: bool) -> Result<(), Refusal> {
        match self {
            Task::Lesson(Lesson::Moves) if mv.to() != Pile::Home => {
                game.position().check(mv)?;
                game.extend(&[mv], false);
                Ok(())
            }
            Task::Lesson(_) => game.play(mv, true),
            Task::Puzzle(_) => game.play(mv, autoplay),
        }
    }
}
