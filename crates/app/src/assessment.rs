//! What is known of a game's start: its shortest win, or that it has none.
//!
//! The figure itself is in the game's record, so that there is one par whichever search found it.

use freecell_protocol::{Request, Solution};
use freecell_rules::Position;

use crate::{
    findings::Par,
    known_win::KnownWin,
    outbox::Outbox,
    worker::{Topic, Worker},
};

pub(crate) struct Assessment {
    start: Position,
    best: Option<KnownWin>,
    /// What to show while no win is known.
    without_win: Par,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// On a slow device a search would hold up the drawing of the cards, so it waits for that.
    Drawing,
    /// The quick search is under way, and the best win may be no more than the one that vetted it.
    Searching,
    Searched,
}

impl Assessment {
    pub(crate) fn new(start: Position, worker: &mut Worker, out: &mut Outbox) -> Assessment {
        for topic in [Topic::Assessment, Topic::Proof, Topic::Goals] {
            worker.cancel(topic, out);
        }
        Assessment {
            start,
            best: None,
            without_win: Par::Searching,
            stage: Stage::Drawing,
        }
    }

    /// Asks for a first par and the rating, once the cards are drawn.
    pub(crate) fn begin(&mut self, worker: &mut Worker, out: &mut Outbox) {
        if self.stage == Stage::Drawing {
            self.stage = Stage::Searching;
            let start = self.start.clone();
            worker.ask(Topic::Assessment, Request::Assess { start }, out);
        }
    }

    /// The quick search has ended. `without_win` is what it showed if it found none.
    pub(crate) fn conclude(&mut self, without_win: Par, worker: &mut Worker, out: &mut Outbox) {
        (self.without_win, self.stage) = (without_win, Stage::Searched);
        self.explain(worker, out);
    }

    pub(crate) fn without_win(&self) -> Par {
        self.without_win
    }

    /// Keeps a win from the start if the rules replay it and it is the best so far: shorter, or as
    /// short and better known. Returns whether it was kept.
    pub(crate) fn offer(&mut self, solution: Solution) -> bool {
        let merit = |win: &Solution| (win.moves.len(), win.stages.is_empty(), !win.shortest);
        let is_better =
            (self.best.as_ref()).is_none_or(|best| merit(&solution) < merit(best.solution()));
        let win = is_better.then(|| KnownWin::new(&self.start, solution));
        win.flatten().map(|win| self.best = Some(win)).is_some()
    }

    /// The best win, if it is good enough to give hints from.
    pub(crate) fn win_for_hints(&self) -> Option<&KnownWin> {
        (self.best.as_ref()).filter(|win| win.has_goals() && self.stage == Stage::Searched)
    }

    pub(crate) fn best(&self) -> Option<&KnownWin> {
        self.best.as_ref()
    }

    /// Has the coach say what the best win's moves are for, if it has not.
    pub(crate) fn explain(&self, worker: &mut Worker, out: &mut Outbox) {
        let plain = (self.best.as_ref()).filter(|win| !win.has_goals());
        if let Some(win) = plain.filter(|_| self.stage == Stage::Searched) {
            let (start, moves) = (self.start.clone(), win.solution().moves.clone());
            worker.ask(Topic::Goals, Request::Explain { start, moves }, out);
        }
    }

    /// Asks for the shortest win, if there is a win to shorten.
    pub(crate) fn prove(&self, worker: &mut Worker, out: &mut Outbox) {
        if let Some(win) = &self.best {
            let (start, known) = (self.start.clone(), win.solution().moves.clone());
            worker.ask(Topic::Proof, Request::Prove { start, known }, out);
        }
    }
}
