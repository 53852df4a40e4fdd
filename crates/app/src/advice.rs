//! What the coach is saying about the position, and the win that its hints follow.

use freecell_protocol::{Request, Solution};
use freecell_rules::{Card, Move, Position};

use crate::{
    findings::Verdict,
    known_win::{KnownWin, Rest},
    outbox::Outbox,
    worker::{Topic, Worker},
};

/// What the player has asked the coach for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wish {
    Hint,
    /// A solution to watch, after these moves from the deal.
    Solution(Vec<Move>),
    WayBack,
}

#[derive(Default)]
pub(crate) struct Advice {
    /// What the player is waiting for.
    wish: Option<Wish>,
    /// The hinted move, while it shows.
    pub(crate) hint: Option<Move>,
    /// The cards that the coach, or a search by rank, points at.
    pub(crate) lit: Vec<Card>,
    /// The live verdict, while there is one to give.
    pub(crate) verdict: Option<Verdict>,
    followed: Option<KnownWin>,
}

impl Advice {
    pub(crate) fn is_thinking(&self) -> bool {
        self.wish.is_some()
    }

    pub(crate) fn ask(&mut self, wish: Wish, request: Request, to: &mut Worker, out: &mut Outbox) {
        self.wish = Some(wish);
        to.ask(Topic::Advice, request, out);
    }

    /// What the answer that has just come is for.
    pub(crate) fn take_wish(&mut self) -> Option<Wish> {
        self.wish.take()
    }

    /// Takes the marks off the table, and stops waiting.
    pub(crate) fn clear(&mut self, worker: &mut Worker, out: &mut Outbox) {
        (self.wish, self.hint) = (None, None);
        self.lit.clear();
        worker.cancel(Topic::Advice, out);
    }

    /// Makes hints follow this solution. Returns false if the rules say that it does not win.
    pub(crate) fn follow(&mut self, position: &Position, solution: Solution) -> bool {
        self.followed = KnownWin::new(position, solution);
        self.followed.is_some()
    }

    /// The win to show from `position`: the shorter of the one being followed and the `par`'s, but
    /// never a change of plan before the current goal is reached.
    pub(crate) fn win_from(
        &mut self,
        position: &Position,
        par: Option<&KnownWin>,
    ) -> Option<Rest<'_>> {
        let followed = self
            .followed
            .as_ref()
            .and_then(|win| win.rest_from(position));
        let better = par.and_then(|win| win.rest_from(position)).filter(|par| {
            followed.is_none_or(|followed| {
                par.moves().len() < followed.moves().len() && !followed.is_pursuing_a_goal()
            })
        });
        if let Some(better) = better {
            self.followed = Some(better.win.clone());
        }
        self.followed.as_ref()?.rest_from(position)
    }

    /// Judges a position afresh, or with `None` gives no verdict.
    pub(crate) fn judge(
        &mut self,
        position: Option<Position>,
        par: Option<&KnownWin>,
        worker: &mut Worker,
        out: &mut Outbox,
    ) {
        worker.cancel(Topic::Verdict, out);
        self.verdict = position.map(|position| {
            let mut known = self.followed.iter().chain(par);
            if known.any(|win| win.rest_from(&position).is_some()) {
                return Verdict::Winnable;
            }
            let short = false;
            worker.ask(Topic::Verdict, Request::Verdict { position, short }, out);
            Verdict::Pending
        });
    }
}
