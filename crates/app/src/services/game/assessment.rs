//! What is known of a game's start: its shortest win, or that it has none.
//!
//! The figure itself is in the game's record, so that there is one par whichever search found it.

use freecell_protocol::{Answer, Request, Solution, Standing};
use freecell_rules::Position;

use super::known_win::KnownWin;
use crate::{
    scene::Par,
    services::worker::{Question, Reply, Urgency, Worker},
};

pub(super) struct Assessment {
    start: Position,
    best: Option<KnownWin>,
    stage: Stage,
    /// A first par, and the rating.
    quick_search: Question,
    proof: Question,
    /// What the best win's moves are for.
    goals: Question,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// On a slow device a search would hold up the drawing of the cards, so it waits for that.
    Drawing,
    /// The quick search is under way, and the best win may be no more than the one that vetted it.
    Searching,
    /// It has ended, with this to show if it found no win.
    Searched(Par),
}

impl Assessment {
    pub(super) fn new(start: Position) -> Assessment {
        Assessment {
            start,
            best: None,
            stage: Stage::Drawing,
            quick_search: Question::default(),
            proof: Question::default(),
            goals: Question::default(),
        }
    }

    /// Asks for a first par and the rating, once the cards are drawn.
    pub(super) fn begin(&mut self, worker: &mut Worker) {
        if self.stage == Stage::Drawing {
            self.stage = Stage::Searching;
            self.quick_search = worker.ask(
                Request::Assess {
                    start: self.start.clone(),
                },
                Urgency::Ordinary,
            );
        }
    }

    /// What the reply says, if it is to one of these questions.
    pub(super) fn answer(&self, reply: &Reply) -> Option<Answer> {
        let questions = [&self.quick_search, &self.proof, &self.goals];
        questions
            .into_iter()
            .find_map(|question| question.answer(reply))
    }

    /// Ends the quick search, if this is its result.
    pub(super) fn conclude(&mut self, reply: &Reply, worker: &mut Worker) {
        self.stage = Stage::Searched(match self.quick_search.answer(reply) {
            Some(Answer::Par(Standing::Lost)) => Par::NoWin,
            Some(Answer::Par(_) | Answer::Failed(_)) => Par::Unknown,
            _ => return,
        });
        self.explain(worker);
    }

    /// What to show while no win is known.
    pub(super) fn without_win(&self) -> Par {
        match self.stage {
            Stage::Drawing | Stage::Searching => Par::Searching,
            Stage::Searched(par) => par,
        }
    }

    /// Keeps a win from the start if the rules replay it and it is the best so far: shorter, or as
    /// short and better known.
    pub(super) fn offer(&mut self, solution: Solution, worker: &mut Worker) {
        let merit = |win: &Solution| (win.moves.len(), win.stages.is_empty(), !win.shortest);
        if (self.best.as_ref()).is_none_or(|best| merit(&solution) < merit(best.solution()))
            && let Some(win) = KnownWin::new(&self.start, solution)
        {
            self.best = Some(win);
            self.explain(worker);
        }
    }

    /// The best win, if it is good enough to give hints from.
    pub(super) fn win_for_hints(&self) -> Option<&KnownWin> {
        (self.best.as_ref()).filter(|win| win.has_goals() && self.is_searched())
    }

    pub(super) fn best(&self) -> Option<&KnownWin> {
        self.best.as_ref()
    }

    /// Asks for the shortest win, if there is a win to shorten.
    pub(super) fn prove(&mut self, worker: &mut Worker) {
        if let Some(win) = &self.best {
            let (start, known) = (self.start.clone(), win.solution().moves.clone());
            self.proof = worker.ask(Request::Prove { start, known }, Urgency::Background);
        }
    }

    fn is_searched(&self) -> bool {
        matches!(self.stage, Stage::Searched(_))
    }

    /// Has the coach say what the best win's moves are for, if it has not.
    fn explain(&mut self, worker: &mut Worker) {
        if let Some(win) = (self.best.as_ref()).filter(|win| !win.has_goals() && self.is_searched())
        {
            let (start, moves) = (self.start.clone(), win.solution().moves.clone());
            self.goals = worker.ask(Request::Explain { start, moves }, Urgency::Ordinary);
        }
    }
}
