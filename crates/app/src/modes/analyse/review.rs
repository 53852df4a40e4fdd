//! The review of the game's own moves: asking for it, and what it adds up to.

use std::{cmp::Reverse, collections::BTreeMap};

use freecell_game::learning::{Mistake, PuzzleKind};
use freecell_protocol::{
    Answer, MOST_REVIEWED_MOVES, Outlook, Point, Reason, Request, Solution, WayBack,
};
use freecell_rules::Move;

use super::line::{Line, Row};
use crate::{
    scene::Cost,
    services::{Question, Reply, Services, Urgency},
};

/// A detour comes back as a puzzle if it cost at least this many moves.
const COSTLY: usize = 2;
/// The most mistakes that are kept from one game.
const MISTAKES_A_GAME: usize = 3;

/// What the coach says of the whole game, beside the figures of its line.
#[derive(Debug)]
pub(super) struct Review {
    question: Question,
    /// Whether every place has had its first figure.
    is_sketched: bool,
    /// The last that was heard of each place that has a win or a reason with it.
    explained: BTreeMap<usize, Point>,
    undone: Vec<UndoneLoss>,
    /// Moves that were taken back and may hold a losing one, each with the question about them.
    examined: Vec<(Vec<Move>, Question)>,
}

/// A losing move that was taken back, and is no longer among the game's.
#[derive(Debug)]
pub(super) struct UndoneLoss {
    /// The moves from the start, the losing one last.
    pub(super) moves: Vec<Move>,
    pub(super) reason: Option<Reason>,
}

/// A game in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    /// No move has been played.
    NoMove,
    /// It has too many moves to be reviewed.
    TooLong,
    /// The coach has yet to answer.
    Awaited,
    /// The coach found no win, and proved no loss.
    Unknown,
    /// It could never be won.
    LostFromStart,
    /// The move with this number lost it.
    LostBy(usize),
    /// It is lost after the move with this number, and may have been earlier.
    LostAfter(usize),
    /// It is won, or can be.
    Played(Tally),
}

/// The figures of a game that is not lost. They are those of the list of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The move counter at its end.
    pub moves: usize,
    /// Whether it is won there.
    pub is_won: bool,
    /// How many moves cost something.
    pub mistakes: usize,
    /// What they cost together.
    pub wasted: usize,
    /// Whether every cost is proved.
    pub proved: bool,
}

impl Review {
    /// Asks about this line. `abandoned` are other moves from its start, since taken back.
    pub(super) fn ask(line: &Line, abandoned: Vec<Vec<Move>>, services: &mut Services) -> Review {
        let start = || line.game().start().clone();
        let par = services.game.as_ref().map(|game| game.par_win());
        let mut question = Question::default();
        if line.moves().len() <= MOST_REVIEWED_MOVES {
            let request = Request::Review {
                start: start(),
                moves: line.moves().to_vec(),
                par: par.unwrap_or_default(),
            };
            question = services.worker.ask(request, Urgency::Background);
        }
        let examine = |moves: Vec<Move>| {
            let request = Request::WayBack {
                start: start(),
                moves: moves.clone(),
            };
            (moves, services.worker.ask(request, Urgency::Background))
        };
        let abandoned = abandoned
            .into_iter()
            .filter(|it| !line.moves().starts_with(it));
        Review {
            question,
            is_sketched: false,
            explained: BTreeMap::new(),
            undone: Vec::new(),
            examined: abandoned.map(examine).collect(),
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.question.is_open()
    }

    pub(super) fn is_sketched(&self) -> bool {
        self.is_sketched
    }

    /// Returns the reply's answer, if it is about the game's own moves.
    pub(super) fn hear(&mut self, reply: &Reply, line: &Line) -> Option<Answer> {
        for (moves, question) in &self.examined {
            if let Some(Answer::WayBack(WayBack::Found {
                played,
                proved: true,
                reason,
                ..
            })) = question.answer(reply)
                && let Some(moves) = moves.get(..=played)
                && !line.moves().starts_with(moves)
                && self.undone.iter().all(|known| known.moves != moves)
            {
                let moves = moves.to_vec();
                self.undone.push(UndoneLoss { moves, reason });
            }
        }
        let answer = self.question.answer(reply)?;
        if let Answer::Point(point) = &answer {
            self.is_sketched |= point.played == line.moves().len();
            if point.solution.is_some() || point.reason.is_some() {
                self.explained.insert(point.played, point.clone());
            }
        }
        Some(answer)
    }

    pub(super) fn undone(&self) -> &[UndoneLoss] {
        &self.undone
    }

    /// Why the game is lost at this place, if it is the first where it is.
    pub(super) fn reason_at(&self, place: usize) -> Option<&Reason> {
        self.explained.get(&place)?.reason.as_ref()
    }

    pub(super) fn summary(&self, line: &Line) -> Summary {
        let (figures, moves) = (line.figures(), line.moves().len());
        match figures.iter().position(|it| it.outlook == Outlook::Lost) {
            _ if moves == 0 => Summary::NoMove,
            _ if moves > MOST_REVIEWED_MOVES => Summary::TooLong,
            Some(0) => Summary::LostFromStart,
            Some(number) if line.cost_after(number - 1).is_some() => Summary::LostBy(number),
            _ if !self.is_sketched && self.is_open() => Summary::Awaited,
            Some(number) => Summary::LostAfter(number),
            None if !self.is_sketched || figures[0].outlook == Outlook::Unknown => Summary::Unknown,
            None => Summary::Played(tally(line)),
        }
    }

    /// The worst of what is proved so far, to come back as puzzles.
    pub(super) fn worth_retrying(&self, line: &Line) -> Vec<Mistake> {
        let is_bad = |row: &Row| match row.cost {
            Some(Cost::Moves { moves, proved }) => proved && moves >= COSTLY,
            cost => cost.is_some(),
        };
        let mut rows = Vec::from_iter(line.rows_from(0).filter(is_bad));
        rows.sort_by_key(|row| Reverse(row.cost));
        let puzzle = |row: &Row| {
            let point = self.explained.get(&row.before)?;
            let Solution { moves: win, .. } = point.solution.as_ref()?;
            let is_shortest = point.outlook == line.figures()[row.before].outlook;
            Some(Mistake {
                aim: match row.cost? {
                    Cost::Game => PuzzleKind::KeepWin,
                    Cost::Moves { .. } => is_shortest.then_some(PuzzleKind::BestMove)?,
                },
                position: line
                    .game()
                    .start()
                    .after(&line.moves()[..row.before])
                    .ok()?,
                played: line.moves()[row.before],
                win: win.clone(),
            })
        };
        rows.iter()
            .filter_map(puzzle)
            .take(MISTAKES_A_GAME)
            .collect()
    }
}

fn tally(line: &Line) -> Tally {
    let wasted = |row: Row| match row.cost {
        Some(Cost::Moves { moves, .. }) => moves,
        Some(Cost::Game) | None => 0,
    };
    let end = line.game().start().after(line.moves());
    Tally {
        moves: line.moves().len(),
        is_won: end.is_ok_and(|end| end.is_won()),
        mistakes: line.rows_from(0).filter(Row::is_mistake).count(),
        wasted: line.rows_from(0).map(wasted).sum(),
        proved: line.figures().iter().all(|figure| figure.proved),
    }
}
