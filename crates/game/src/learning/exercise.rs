//! An attempt at a lesson or a puzzle, and what the coach has proved about it.

use freecell_protocol::{Request, Standing};
use freecell_rules::{Move, Pile, Position};

use super::{Lesson, PuzzleKind, Task};
use crate::Game;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
    /// The coach has yet to answer [`Exercise::question`].
    Checking,
    /// The goal is proved to be within reach.
    OnTrack,
    /// The goal is proved to be out of reach.
    Wrong(Fault),
    /// The coach could prove neither.
    Unknown,
    /// The goal is reached.
    Solved,
}

/// Why the goal is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No win exists.
    Lost,
    /// No win is short enough.
    TooLong,
}

/// A lesson or a puzzle on the table.
#[derive(Clone, Debug)]
pub struct Exercise {
    task: Task,
    game: Game,
    /// The most moves that a win may take, each card that goes home included.
    limit: Option<usize>,
    /// Wins from the start that respect the limit, each replayed through the rules.
    wins: Vec<Vec<Move>>,
    /// Moves from the start that put the goal out of reach.
    failures: Vec<(Vec<Move>, Fault)>,
    /// The last moves from the start about which the coach could not tell.
    undecided: Option<Vec<Move>>,
}

impl Exercise {
    /// A lesson, of which the coach knows nothing yet.
    pub fn lesson(lesson: Lesson) -> Exercise {
        Exercise::new(Task::Lesson(lesson), lesson.position(), None)
    }

    /// A puzzle, if the rules agree that these moves win it, and foundation moves alone do not.
    /// They must be a shortest win, unless the aim is [`PuzzleKind::KeepWin`].
    pub fn puzzle(aim: PuzzleKind, start: Position, win: &[Move]) -> Option<Exercise> {
        let limit = (aim != PuzzleKind::KeepWin).then_some(win.len());
        let has_a_choice = start.finishing_moves().is_none();
        let mut exercise = Exercise::new(Task::Puzzle(aim), start, limit);
        (has_a_choice && exercise.add_win(win)).then_some(exercise)
    }

    fn new(task: Task, start: Position, limit: Option<usize>) -> Exercise {
        Exercise {
            task,
            game: Game::new(start),
            limit,
            wins: Vec::new(),
            failures: Vec::new(),
            undecided: None,
        }
    }

    /// What it asks.
    pub fn task(&self) -> Task {
        self.task
    }

    /// The moves made so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves it allows, not counting those to a foundation.
    pub fn moves_allowed(&self) -> Option<usize> {
        Some(self.limit? - self.game.start().cards_left())
    }

    /// How many moves have been made, not counting those to a foundation.
    pub fn moves_used(&self) -> usize {
        let played = self.game.played().iter();
        played.filter(|mv| mv.to() != Pile::Home).count()
    }

    /// The moves made so far, to play on or take back. What has been proved of any of them holds.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Takes back turns until the goal is known to be within reach again.
    pub fn retry(&mut self) {
        self.game.undo();
        while self.game.place() > 0 && self.verdict() != AttemptState::OnTrack {
            self.game.undo();
        }
    }

    /// How the attempt stands in the current position.
    pub fn verdict(&self) -> AttemptState {
        let (played, position) = (self.game.played(), self.game.position());
        let mut failures = self.failures.iter();
        if let Some(&(_, fault)) = failures.find(|(moves, _)| played.starts_with(moves)) {
            AttemptState::Wrong(fault)
        } else if !self.allows(played.len() + position.cards_left()) {
            AttemptState::Wrong(Fault::TooLong)
        } else if position.is_won() || self.win().is_some() && self.is_answered() {
            AttemptState::Solved
        } else if self.win().is_some() {
            AttemptState::OnTrack
        } else if self.undecided.as_deref() == Some(played) {
            AttemptState::Unknown
        } else {
            AttemptState::Checking
        }
    }

    /// Moves that win from the current position within the limit, if any are known.
    pub fn win(&self) -> Option<&[Move]> {
        let played = self.game.played();
        self.wins.iter().find_map(|win| win.strip_prefix(played))
    }

    /// The win from the start that a puzzle was set with.
    pub fn first_win(&self) -> Option<&[Move]> {
        self.wins.first().map(Vec::as_slice)
    }

    /// What to ask the coach, while the verdict is [`AttemptState::Checking`].
    pub fn question(&self) -> Option<Request> {
        let position = self.game.position().clone();
        (self.verdict() == AttemptState::Checking).then(|| match self.limit {
            Some(limit) => Request::Check {
                position,
                within: Some(limit - self.game.played().len()),
            },
            None => Request::Verdict {
                position,
                short: matches!(self.task, Task::Lesson(_)),
            },
        })
    }

    /// Takes what the coach has proved of the current position, from which no win has fewer moves
    /// than `lower_bound`.
    pub fn take_answer(&mut self, standing: &Standing, lower_bound: usize) {
        let played = self.game.played().to_vec();
        match standing {
            Standing::Winnable(solution) if self.add_win(&solution.moves) => {}
            Standing::Lost => self.failures.push((played, Fault::Lost)),
            _ if self.allows(played.len() + lower_bound) => self.undecided = Some(played),
            _ => self.failures.push((played, Fault::TooLong)),
        }
    }

    fn allows(&self, length: usize) -> bool {
        self.limit.is_none_or(|limit| length <= limit)
    }

    /// Keeps moves from the current position if they win within the limit, and says whether.
    fn add_win(&mut self, moves: &[Move]) -> bool {
        let win = [self.game.played(), moves].concat();
        let end = self.game.start().after(&win);
        let is_good = self.allows(win.len()) && end.is_ok_and(|end| end.is_won());
        if is_good {
            self.wins.push(win);
        }
        is_good
    }

    /// Whether a puzzle that asks for one move has had it. Sending cards home is no answer, and
    /// neither is shifting them from cell to cell or from an empty column to another.
    fn is_answered(&self) -> bool {
        let (start, position) = (self.game.start(), self.game.position());
        let support = |position: &Position, card| {
            let (pile, index) = position.locate(card);
            position.support(pile, index)
        };
        let mut in_play = position.sources().flat_map(|pile| position.cards(pile));
        let has_changed = in_play.any(|&card| support(start, card) != support(position, card));
        matches!(
            self.task,
            Task::Puzzle(PuzzleKind::BestMove | PuzzleKind::KeepWin)
        ) && has_changed
    }
}
