//! The lesson or puzzle on the table, and the mistakes that are kept to become puzzles.

use freecell_game::{
    Origin,
    learning::{Aim, Exercise, Lesson, Mistake, Task, Verdict},
};
use freecell_protocol::{Outlook, Point};
use freecell_rules::{Move, Position};
use freecell_words::Words;

/// A detour comes back as a puzzle if it cost at least this many moves.
const COSTLY: usize = 2;
/// The most mistakes that are kept from one game.
const MISTAKES_A_GAME: usize = 3;

/// A lesson or a puzzle on the table.
#[derive(Debug)]
pub struct Study {
    /// What is asked, and how the attempt stands.
    pub exercise: Exercise,
    /// Where it comes from.
    pub(crate) provenance: Provenance,
    pub(crate) origin: Origin,
    /// Whether its result is yet to count. Only a first try does.
    pub(crate) counts: bool,
    /// Whether the player has asked for a hint, which waits for the coach.
    pub(crate) awaits_hint: bool,
}

/// Where an exercise comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Provenance {
    /// A link, as every lesson does.
    Link,
    /// The coach made it for this level.
    Level(usize),
    /// The player's own game.
    Own(Box<Mistake>),
}

impl Study {
    pub(crate) fn new(exercise: Exercise, provenance: Provenance, counts: bool) -> Study {
        Study {
            origin: Origin::Board(Box::new(exercise.game().start().clone())),
            exercise,
            provenance,
            counts,
            awaits_hint: false,
        }
    }

    /// The lesson, unless it is a puzzle.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.exercise.task() {
            Task::Lesson(lesson) => Some(lesson),
            Task::Puzzle(_) => None,
        }
    }

    /// Its name.
    pub fn title(&self, words: Words) -> String {
        match (self.lesson(), &self.provenance) {
            (Some(lesson), _) => words.lesson_heading(lesson),
            (None, Provenance::Link) => words.puzzle(),
            (None, Provenance::Level(level)) => words.puzzle_of_level(*level),
            (None, Provenance::Own(_)) => words.own_puzzle(),
        }
    }

    /// What the coach says of it as it stands.
    pub fn saying(&self, words: Words) -> String {
        words.exercise(&self.exercise, self.mistake())
    }

    /// Whether its goal is reached.
    pub(crate) fn is_solved(&self) -> bool {
        self.exercise.verdict() == Verdict::Solved
    }

    /// Whether moves must be taken back before it can go on.
    pub fn needs_retry(&self) -> bool {
        matches!(
            self.exercise.verdict(),
            Verdict::Wrong(_) | Verdict::Unknown
        )
    }

    /// The player's mistake that it brings back.
    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        match &self.provenance {
            Provenance::Own(mistake) => Some(mistake),
            Provenance::Link | Provenance::Level(_) => None,
        }
    }

    /// The query that opens it. It holds no part of the answer.
    pub(crate) fn query(&self) -> String {
        match self.exercise.task() {
            Task::Lesson(lesson) => format!("learn={}", lesson.name()),
            Task::Puzzle(aim) => format!("learn={}&{}", aim.name(), self.origin),
        }
    }
}

/// What lessons and puzzles remember whatever is on the table.
#[derive(Default)]
pub(crate) struct Tutor {
    /// Whether the lessons are being offered.
    pub(crate) is_offering: bool,
    pub(crate) awaited: Option<Awaited>,
    /// The start and the moves of a lost game, whose losing move is being sought.
    pub(crate) lost_game: Option<(Position, Vec<Move>)>,
}

/// A puzzle that the coach is making, or solving for a link.
pub(crate) struct Awaited {
    pub(crate) linked: Option<(Aim, Position)>,
    /// Whether it is a new step for the Back button.
    pub(crate) is_step: bool,
}

/// The worst proved mistakes of a reviewed game: its losing move, then its costliest detours.
pub(crate) fn mistakes(start: &Position, moves: &[Move], points: &[Option<Point>]) -> Vec<Mistake> {
    let cost = |index: usize| {
        let (before, after) = (points[index].as_ref()?, points[index + 1].as_ref()?);
        let cost = match (before.outlook, after.outlook) {
            (Outlook::Total(_), Outlook::Lost) => usize::MAX,
            (Outlook::Total(best), Outlook::Total(total)) if before.proved && after.proved => {
                total.checked_sub(best)?
            }
            _ => return None,
        };
        (cost >= COSTLY).then_some((cost, index, before.solution.as_ref()?))
    };
    let mut costly: Vec<_> = (0..moves.len()).filter_map(cost).collect();
    let mut mistakes = Vec::new();
    while mistakes.len() < MISTAKES_A_GAME
        && let Some(worst) = (0..costly.len()).max_by_key(|&place| costly[place].0)
        && let (cost, index, solution) = costly.remove(worst)
        && let Ok(position) = start.after(&moves[..index])
    {
        mistakes.push(Mistake {
            aim: if cost == usize::MAX {
                Aim::KeepWin
            } else {
                Aim::BestMove
            },
            position,
            played: moves[index],
            win: solution.moves.clone(),
        });
    }
    mistakes
}
