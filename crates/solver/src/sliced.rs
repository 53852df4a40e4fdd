//! Searches that their caller advances a slice at a time. No part of the stable API.

use freecell_rules::{Card, Move, Position};

pub use crate::proofs::Proofs;
use crate::{
    board::Board,
    bound::Bound,
    cards::bit,
    memory::{self, Shares},
    meter::Meter,
    options::{Options, Report, Verdict},
    plan::{Goal, Plan, Searches},
    replay,
};

// `Options` documents these three.
const DEFAULT_BUDGET: u64 = 10_000_000;
const DEFAULT_FITTING: u64 = 500_000;
const DEFAULT_SHORTENING: u64 = 22_000;

/// A number of moves that no win from `position` goes below, found without searching.
pub fn lower_bound(position: &Position) -> usize {
    position.cards_left() + Bound::of(&Board::new(position)) as usize
}

/// One search and its memory. Its answer is the same however it is sliced.
pub struct Search {
    start: Position,
    packed_start: Board,
    max_moves: usize,
    plan: Plan,
    meter: Meter,
    /// The best win so far, which the rules have replayed.
    win: Option<Vec<Move>>,
    finished: bool,
}

impl Search {
    /// A search that has not begun.
    pub fn new(position: &Position, options: Options) -> Search {
        Search::reusing(None, position, options)
    }

    pub(crate) fn reusing(
        searches: Option<Box<Searches>>,
        position: &Position,
        options: Options,
    ) -> Search {
        let max_moves = options.max_moves.unwrap_or(usize::MAX);
        let goal = Goal {
            // No search can help a limit that is below the number of cards.
            max_cost: cost(position, max_moves).unwrap_or(u32::MAX),
            fitting_effort: options.budget.unwrap_or(DEFAULT_FITTING),
            shortening_effort: match options.short {
                true => options.budget.unwrap_or(DEFAULT_SHORTENING),
                false => 0,
            },
            optimal: options.optimal,
            deciding: None,
        };
        let shares = Shares::new(options.memory.unwrap_or(memory::DEFAULT_CAP));
        let packed_start = Board::new(position);
        let mut root = packed_start;
        root.settle();
        Search {
            start: position.clone(),
            packed_start,
            max_moves,
            plan: Plan::new(searches, root, goal, shares),
            meter: Meter::new(options.budget.unwrap_or(DEFAULT_BUDGET)),
            win: None,
            finished: false,
        }
    }

    /// Starts from a win that the caller holds, and looks only for shorter ones. Moves that do not
    /// win are ignored.
    #[must_use]
    pub fn knowing(mut self, win: &[Move]) -> Search {
        let wins = self.start.after(win).is_ok_and(|end| end.is_won());
        if wins && self.win().is_none_or(|best| win.len() < best.len()) {
            self.plan.best_cost = cost(&self.start, win.len());
            self.win = Some(win.to_vec());
        }
        self
    }

    /// Starts from the caller's own proof that no win has fewer moves than this. The proof is
    /// taken on trust.
    #[must_use]
    pub fn at_least(mut self, moves: usize) -> Search {
        self.plan.min_cost = cost(&self.start, moves).unwrap_or(0);
        self
    }

    /// Makes it an optimal search that ends as soon as it holds a win of at most this many moves,
    /// or its [`Search::lower_bound`] is above that number.
    #[must_use]
    pub fn deciding(mut self, moves: usize) -> Search {
        self.plan.goal.optimal = true;
        self.plan.goal.deciding = Some(cost(&self.start, moves).unwrap_or(0));
        self
    }

    /// Searches at most this many more positions, and says whether the search has finished.
    pub fn advance(&mut self, positions: u64) -> bool {
        self.advance_with(None, positions)
    }

    /// [`Search::advance`], starting from what related searches have proved, and adding to it.
    ///
    /// A length that is proved the shortest is the same either way. Which win is found, and after
    /// how many positions, depends on what `proofs` holds.
    pub fn advance_sharing(&mut self, proofs: &mut Proofs, positions: u64) -> bool {
        self.advance_with(self.plan.goal.optimal.then_some(proofs), positions)
    }

    fn advance_with(&mut self, shared: Option<&mut Proofs>, positions: u64) -> bool {
        if !self.finished {
            self.meter.start_slice(positions);
            self.finished =
                self.plan.resume(shared, &mut self.meter).is_ok() || self.meter.left() == 0;
            self.replay_new_win();
        }
        self.finished
    }

    fn replay_new_win(&mut self) {
        let Some(path) = self.plan.found() else {
            return;
        };
        let length = self.start.cards_left() + path.cost() as usize;
        if self.win().is_none_or(|best| length < best.len()) {
            self.win =
                replay::checked_win(&self.start, self.packed_start, &path.0).or(self.win.take());
        }
    }

    /// Whether more slices would change nothing.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// How many positions it has searched.
    pub fn positions(&self) -> u64 {
        self.meter.positions()
    }

    /// The shortest win so far.
    pub fn win(&self) -> Option<&[Move]> {
        self.win.as_deref()
    }

    /// It is proved that no win has fewer moves than this. Only an optimal search raises it.
    pub fn lower_bound(&self) -> usize {
        self.start.cards_left() + self.plan.min_cost as usize
    }

    /// Once the position is proved lost, the cards that no series of legal moves can uncover,
    /// lowest rank first. Otherwise none.
    pub fn never_uncovered(&self) -> Vec<Card> {
        let covered = self.plan.loss().unwrap_or(0);
        Card::all()
            .filter(|card| covered & bit(card.index() as u8) != 0)
            .collect()
    }

    /// What has been found so far.
    pub fn report(&self) -> Report {
        self.report_of(self.win.clone())
    }

    /// The report, and the memory for another search to use.
    pub(crate) fn finish(mut self) -> (Report, Box<Searches>) {
        let win = self.win.take();
        (self.report_of(win), self.plan.into_searches())
    }

    fn report_of(&self, win: Option<Vec<Move>>) -> Report {
        Report {
            lower_bound: (self.plan.goal.optimal && win.is_some()).then(|| self.lower_bound()),
            verdict: match win {
                Some(moves) if moves.len() <= self.max_moves => Verdict::Solved(moves),
                Some(moves) => Verdict::TooLong(moves),
                None if self.plan.loss().is_some() => Verdict::Unsolvable,
                None => Verdict::Unknown,
            },
            positions: self.positions(),
        }
    }
}

/// The cost of a win of this many moves, unless they are fewer than the cards.
fn cost(position: &Position, moves: usize) -> Option<u32> {
    let cost = moves.checked_sub(position.cards_left())?;
    Some(cost.try_into().unwrap_or(u32::MAX))
}
