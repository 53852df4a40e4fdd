//! What is known at each point of a game.
//!
//! The *total* at a point is the moves played plus the shortest win from there, and a move costs
//! what it adds to the total. True totals never decrease along a game. So a win found at one point
//! serves all earlier ones, through the player's own moves, and a lower bound proved at one point
//! holds for all later ones. A total is exact once the two meet.

use freecell_protocol::{Outlook, Point, Reason, Solution};
use freecell_rules::{Move, Position};
use freecell_solver::sliced::Search;
use futures_lite::future::yield_now;

use crate::{
    budgets,
    history::Checkpoint,
    intent::{self, intents, replay},
    notebook::{Notebook, Spot},
    reason,
    tidy::{one_goal_at_a_time, tidy},
    verdict::{self, Finding, Win},
};

/// What is known at each checkpoint of a game.
pub(super) struct Totals<'a> {
    start: &'a Position,
    moves: &'a [Move],
    notebook: &'a Notebook,
    checkpoints: Vec<Checkpoint>,
    /// How the game stands at each checkpoint that is not proved lost. It never gets better.
    totals: Vec<Outlook>,
    /// The proved lower bound of each total. They never decrease.
    bounds: Vec<usize>,
    /// Whether the win of each checkpoint has yet to be carried to the next.
    to_carry: Vec<bool>,
    /// Why the game was lost.
    reason: Option<Reason>,
    /// The outlook last told of each checkpoint, and whether it was proved.
    told: Vec<Option<(Outlook, bool)>>,
}

impl<'a> Totals<'a> {
    pub(super) fn new(
        start: &'a Position,
        moves: &'a [Move],
        notebook: &'a Notebook,
        checkpoints: Vec<Checkpoint>,
        first_lost: usize,
        reason: Option<Reason>,
    ) -> Totals<'a> {
        let not_lost = checkpoints[..first_lost].iter();
        let mut totals = Totals {
            start,
            moves,
            notebook,
            totals: vec![Outlook::Unknown; first_lost],
            bounds: not_lost
                .map(|at| at.played + at.position.cards_left())
                .collect(),
            to_carry: vec![false; first_lost],
            reason,
            told: vec![None; checkpoints.len()],
            checkpoints,
        };
        for index in 0..first_lost {
            if let Finding::Won(Win { moves, shortest }) = totals.checkpoints[index].finding.clone()
            {
                if shortest {
                    totals.raise_bound(index, moves.len());
                }
                totals.offer(index, moves);
            }
        }
        totals
    }

    fn outlook(&self, index: usize) -> Outlook {
        self.totals.get(index).copied().unwrap_or(Outlook::Lost)
    }

    pub(super) fn position(&self, index: usize) -> &Position {
        &self.checkpoints[index].position
    }

    pub(super) fn is_proved(&self, index: usize) -> bool {
        self.totals
            .get(index)
            .is_none_or(|&total| total <= Outlook::Total(self.bounds[index]))
    }

    /// The win found from this very checkpoint, if it gives the total there.
    fn own_win(&self, index: usize) -> Option<&[Move]> {
        match &self.checkpoints[index] {
            Checkpoint {
                played,
                finding: Finding::Won(win),
                ..
            } if Outlook::Total(played + win.moves.len()) == self.totals[index] => Some(&win.moves),
            _ => None,
        }
    }

    /// A win in the total of a checkpoint that has one: the player's moves up to the checkpoint
    /// where it was found, then the rest.
    fn win_from(&self, index: usize) -> Vec<Move> {
        let (source, rest) = (index..self.totals.len())
            .find_map(|source| Some((source, self.own_win(source)?)))
            .expect("a total comes from a win");
        let played = self.checkpoints[index].played..self.checkpoints[source].played;
        [&self.moves[played], rest].concat()
    }

    /// A search for the shortest win from a checkpoint, unless it has no win or needs no proof,
    /// given what other jobs have found of it meanwhile.
    pub(super) fn proof(&mut self, index: usize, budget: u64) -> Option<Search> {
        self.outlook(index).total()?;
        let (spot, played) = self.spot(index);
        if self.notebook.outlook(&spot, played) < self.totals[index]
            && let Finding::Won(win) = self.notebook.finding(&spot)
        {
            self.offer(index, win.moves);
        }
        self.raise_bound(index, self.notebook.lower_bound(&spot));
        let at_least = self.bounds[index] - played;
        let proof = || verdict::proof(&spot.position, &self.win_from(index), budget);
        (!self.is_proved(index)).then(|| proof().at_least(at_least))
    }

    /// A checkpoint as the notebook knows it, and how many moves lead to it.
    fn spot(&self, index: usize) -> (Spot, usize) {
        let checkpoint = &self.checkpoints[index];
        (Spot::new(checkpoint.position.clone()), checkpoint.played)
    }

    /// Leaves what is known of a checkpoint for other jobs.
    fn share(&self, index: usize) {
        let (spot, played) = self.spot(index);
        match self.outlook(index) {
            outlook @ Outlook::Total(total) => {
                let is_news = outlook < self.notebook.outlook(&spot, played);
                if is_news && total - played <= budgets::LONGEST_CARRIED {
                    self.notebook.note_win(&spot, &self.win_from(index));
                }
                self.notebook.note_bound(&spot, self.bounds[index] - played);
            }
            Outlook::Lost => self.notebook.note_loss(&spot),
            Outlook::Unknown => {}
        }
    }

    /// Takes the win and the lower bound of a search from a checkpoint.
    pub(super) fn learn(&mut self, index: usize, search: &Search) {
        let Checkpoint {
            played, position, ..
        } = &self.checkpoints[index];
        if search
            .win()
            .is_some_and(|win| Outlook::Total(played + win.len()) < self.totals[index])
            && let Some(win) = Win::found_by(search, position)
        {
            self.offer(index, win.moves);
        }
        self.raise_bound(index, search.lower_bound());
    }

    /// Notes that no win from a checkpoint is shorter than `length`.
    fn raise_bound(&mut self, index: usize, length: usize) {
        let total = self.checkpoints[index].played + length;
        for bound in self.bounds[index..]
            .iter_mut()
            .take_while(|bound| **bound < total)
        {
            *bound = total;
        }
    }

    /// Keeps a win from a checkpoint, unless a shorter one is known.
    fn offer(&mut self, index: usize, moves: Vec<Move>) {
        let total = Outlook::Total(self.checkpoints[index].played + moves.len());
        if total > self.totals[index] {
            return;
        }
        self.checkpoints[index].finding = Finding::Won(Win {
            moves,
            shortest: false,
        });
        self.to_carry[index] = true;
        for known in self.totals[..=index]
            .iter_mut()
            .rev()
            .take_while(|known| **known > total)
        {
            *known = total;
        }
    }

    /// Gives the start a win of its own, then adapts each new win to the checkpoints after it.
    /// Without that, one lucky search would show as the player's mistake, and the better move
    /// could be the very one that was played.
    async fn spread_wins(&mut self) {
        if matches!(self.outlook(0), Outlook::Total(_))
            && self.own_win(0).is_none()
            && let Some(win) = tidy(&self.checkpoints[0].position, &self.win_from(0), 0)
        {
            self.offer(0, win);
        }
        let mut carries = 0usize;
        for index in 1..self.totals.len() {
            let is_new = std::mem::take(&mut self.to_carry[index - 1]);
            if is_new && self.totals[index] > self.totals[index - 1] {
                self.carry_to(index);
                carries += 1;
                if carries.is_multiple_of(budgets::CARRIES_A_STEP) {
                    yield_now().await;
                }
            }
        }
    }

    fn carry_to(&mut self, index: usize) {
        let (before, here) = (&self.checkpoints[index - 1], &self.checkpoints[index]);
        if let Some(win) = self.own_win(index - 1)
            && let Some(carried) = intent::carry(
                &before.position,
                win,
                self.moves[before.played],
                &here.position,
            )
            && carried.len() <= win.len().max(budgets::LONGEST_CARRIED)
            && Outlook::Total(here.played + carried.len()) < self.totals[index]
        {
            self.offer(index, one_goal_at_a_time(&here.position, &carried, None));
        }
    }

    /// The checkpoint to search next. Late ones are the cheapest, and of several with one total,
    /// a proof for the first holds for all.
    pub(super) fn next_to_prove(&self, tried: &[bool]) -> Option<usize> {
        let open = (0..tried.len()).filter(|&index| !tried[index] && !self.is_proved(index));
        let total = self.totals[open.clone().next_back()?];
        open.into_iter().find(|&index| self.totals[index] == total)
    }

    /// Tells the points that have changed. Going from the left keeps the page's totals in order
    /// after every message, since a correction only lowers one.
    pub(super) async fn tell_changes(&mut self, tell: &dyn Fn(Point)) {
        self.spread_wins().await;
        let mut first = 0;
        for index in 0..self.checkpoints.len() {
            let (outlook, proved) = (self.outlook(index), self.is_proved(index));
            let last = self.checkpoints[index].played;
            if self.told[index].replace((outlook, proved)) != Some((outlook, proved)) {
                self.share(index);
                for played in first..=last {
                    let is_first_lost = index == self.totals.len() && played == first;
                    tell(Point {
                        played,
                        outlook,
                        proved,
                        solution: self.solution(index, played),
                        reason: self.reason.clone().filter(|_| is_first_lost),
                    });
                }
            }
            first = last + 1;
        }
    }

    /// The solution that goes with a point, if it needs one. `index` is its checkpoint.
    fn solution(&self, index: usize, played: usize) -> Option<Solution> {
        let Outlook::Total(_) = self.outlook(index) else {
            return None;
        };
        let (checkpoint, shortest) = (&self.checkpoints[index], self.is_proved(index));
        let (position, moves) = (&checkpoint.position, self.own_win(index)?);
        let is_last = played == self.moves.len();
        let next = self.outlook(index + 1);
        if played == checkpoint.played && !is_last && next != self.outlook(index) {
            let win = Win {
                moves: moves.to_vec(),
                shortest,
            };
            let reason = self.reason.as_ref().filter(|_| next == Outlook::Lost);
            Some(reason::alternative(position, &win, reason))
        } else if played == 0 {
            let moves = replay(self.start, &intents(position, moves))?;
            Some(Win { moves, shortest }.explained(self.start))
        } else if is_last {
            let moves = moves.to_vec();
            Some(Win { moves, shortest }.explained(position))
        } else {
            None
        }
    }
}
