//! The moves of the optimal search, in which no card goes to a cell before it has to.
//!
//! To *park* a card is to move it to a cell. Take a shortest win, with safe cards sent home at
//! once, and its first step that is not a parking, or that empties a column. Only parkings come
//! before that step. Those from a column that it does not touch can be played just after it
//! instead: they emptied no column, so the step then has at least as much room. So can those that
//! only took cards off the end of the run that it moves, since each free cell lets a run be at
//! least one card longer. The step does not move a card that has just been parked, unless onto a
//! card that was deeper in the same column, for otherwise that parking was a wasted move.
//!
//! So some shortest win begins with a *compound move*: the fewest parkings that make one step
//! possible, then that step. The same is true of the rest of that win, so the search plays nothing
//! else, and never meets the many positions that differ only by cards parked early.
//!
//! This holds in every game. It asks of runs only what [`crate::rules::PackedRules::longest_run`]
//! promises, and never puts in an empty column a card that the win did not put there.

use crate::{
    board::Board,
    cards::{CELL, Cards, DECK, FLOOR, HOME, bit, each, needed, only_if},
    step::Step,
};

/// Some parkings, then a step.
#[derive(Clone, Copy)]
pub(crate) struct Compound {
    /// The cards to park, each as soon as it is uncovered.
    pub(crate) parked: Cards,
    pub(crate) step: Step,
}

impl From<Step> for Compound {
    #[inline(always)]
    fn from(step: Step) -> Compound {
        Compound { parked: 0, step }
    }
}

impl Compound {
    #[inline(always)]
    pub(crate) fn cost(self) -> u32 {
        self.parked.count_ones() + self.step.cost()
    }

    /// The cards that leave what they lay on, other than to go home.
    #[inline(always)]
    pub(crate) fn heads(self) -> Cards {
        self.parked | u64::from(self.step.cost()) << self.step.card
    }

    /// Plays it and then the safe moves, and calls `visit` with each step that is not a safe move.
    #[inline(always)]
    pub(crate) fn play(self, board: &mut Board, mut visit: impl FnMut(Step)) {
        let mut last = Some(self.step);
        loop {
            let parking = each(self.parked & board.surface.tops).next();
            let step = match (parking, last) {
                (Some(card), Some(_)) => Step { card, onto: CELL },
                _ => match last.take().or_else(|| board.safe_step()) {
                    Some(step) => step,
                    None => return,
                },
            };
            if !board.is_safe(step) {
                visit(step);
            }
            board.shift(step);
        }
    }
}

/// Lists the compound moves of a board that has no safe move, less those with more than `spare`
/// heads that are outside `useful`. Returns the cards that end a column, or that their parkings
/// leave there.
#[inline(always)]
pub(crate) fn list(board: &Board, useful: Cards, spare: u32, moves: &mut Vec<Compound>) -> Cards {
    let (surface, rules) = (&board.surface, board.surface.rules);
    let (free, empty) = (u32::from(surface.free), u32::from(surface.empty));
    let affordable = |heads: Cards| (heads & !useful).count_ones() <= spare;
    let mut offer = |parked: Cards, card: u8, onto: u8| {
        let step = Step { card, onto };
        moves.push(Compound { parked, step });
    };
    // A safe card goes home as soon as it is uncovered, so it is neither moved nor built on.
    let safe = board.safe();
    let may_move = (useful | only_if(spare > 0, DECK)) & !safe;

    // The cards that parkings can uncover, and those that they can put in a run that ends a column.
    let (mut uncoverable, mut movable) = (surface.tops, surface.runs | surface.cells);
    // For each of the former, the cards above it. For each of the latter, that run and the cards
    // above the run, unless it ends its column already.
    let mut above = [0; 52];
    let mut buried_runs = [(0, 0); 52];
    for mut card in each(only_if(free > 0, surface.tops & may_move)) {
        let mut parked = 0;
        loop {
            let support = board.under(card);
            if support == FLOOR {
                offer(parked, card, CELL);
                break;
            }
            parked |= bit(card);
            card = support;
            uncoverable |= bit(card);
            above[usize::from(card)] = parked;
            if (movable | safe) & bit(card) == 0 {
                let (mut base, mut run) = (card, bit(card));
                loop {
                    buried_runs[usize::from(base)] = (run, parked);
                    if surface.stacked & bit(base) == 0 {
                        break;
                    }
                    base = board.under(base);
                    run |= bit(base);
                }
                movable |= run;
            }
            if parked.count_ones() == free
                || safe & bit(card) != 0
                || !affordable(parked | bit(card))
            {
                break;
            }
        }
    }

    for card in each((uncoverable | surface.cells) & needed(surface.left)) {
        offer(above[usize::from(card)], card, HOME);
    }
    let supports = uncoverable & !safe;
    let starters = only_if(empty > 0, rules.column_starters());
    let has_destination = rules.children(supports) | starters;
    for card in each(movable & may_move & has_destination) {
        let (run, in_the_way) = match buried_runs[usize::from(card)] {
            (0, _) => (board.carried(Step { card, onto: FLOOR }), 0),
            buried => buried,
        };
        let fits = |parked: Cards, empty: u32| {
            free.checked_sub(parked.count_ones())
                .is_some_and(|free| (run & !parked).count_ones() <= rules.longest_run(free, empty))
                && affordable(parked | bit(card))
        };
        for onto in each(rules.parents_of(card) & supports & !in_the_way & !bit(board.under(card)))
        {
            let parked = in_the_way | above[usize::from(onto)];
            if fits(parked, empty) {
                offer(parked, card, onto);
            }
        }
        if starters & bit(card) != 0 && board.under(card) != FLOOR && fits(in_the_way, empty - 1) {
            offer(in_the_way, card, FLOOR);
        }
    }
    uncoverable
}
