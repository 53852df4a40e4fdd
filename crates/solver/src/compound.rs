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

use crate::{
    board::Board,
    cards::{CELL, Cards, FLOOR, HOME, bit, children, each, needed, parents},
    step::Step,
};

/// Some parkings, then a step.
#[derive(Clone, Copy)]
pub(crate) struct Compound {
    /// The cards to park, each as soon as it is uncovered.
    pub(crate) parked: Cards,
    pub(crate) step: Step,
}

impl Compound {
    #[inline(always)]
    pub(crate) fn cost(self) -> u32 {
        self.parked.count_ones() + self.step.cost()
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

/// Calls `visit` with the compound moves of a board that has no safe move, less those with more
/// than `spare` heads that are outside `useful`.
#[inline(always)]
pub(crate) fn for_each(board: &Board, useful: Cards, spare: u32, mut visit: impl FnMut(Compound)) {
    let surface = &board.surface;
    let affordable = |heads: Cards| (heads & !useful).count_ones() <= spare;
    let mut offer = |parked: Cards, card: u8, onto: u8| {
        let step = Step { card, onto };
        if affordable(parked | u64::from(step.cost()) << card) {
            visit(Compound { parked, step });
        }
    };

    // The cards that parkings can uncover, those that can then move, and what is above each.
    let (mut uncoverable, mut movable) = (0, surface.cells);
    let mut above = [0; 64];
    let mut carried = [0; 64];
    for mut card in each(surface.tops) {
        let (mut over, mut run, mut is_open) = (0, 0, true);
        loop {
            if run == 0 && !is_open {
                break;
            }
            (
                above[usize::from(card & 63)],
                carried[usize::from(card & 63)],
            ) = (over, run);
            movable |= bit(card);
            uncoverable |= u64::from(is_open) << card;
            over |= bit(card);
            is_open &= over.count_ones() <= surface.free
                && affordable(over)
                && !board.is_safe(Step { card, onto: HOME });
            run = if surface.stacked & bit(card) != 0 {
                run | bit(card)
            } else {
                0
            };
            if board.under(card) == FLOOR {
                if is_open {
                    offer(over ^ bit(card), card, CELL);
                }
                break;
            }
            card = board.under(card);
        }
    }

    for card in each((uncoverable | surface.cells) & needed(surface.left)) {
        offer(above[usize::from(card)], card, HOME);
    }
    // A safe card goes home as soon as it is uncovered, so it is neither moved nor built on.
    let safe = uncoverable & crate::cards::safe(surface.left);
    let supports = uncoverable & !safe;
    let candidates = if surface.empty > 0 {
        movable
    } else {
        movable & children(supports)
    };
    for card in each(candidates) {
        let run = carried[usize::from(card)];
        let in_the_way = above[usize::from(card)] & !run;
        let fits = |parked: Cards, empty: u32| {
            let free = surface.free as i32 - parked.count_ones() as i32;
            free >= 0 && (run.count_ones() as i32) < (free + 1) << empty
        };
        let moving = run | bit(card);
        if safe & moving & moving.wrapping_neg() != 0 {
            continue;
        }
        for onto in each(parents(bit(card)) & supports & !in_the_way & !bit(board.under(card))) {
            let parked = in_the_way | above[usize::from(onto)];
            let comes_back = parked & bit(card) != 0;
            if comes_back || fits(parked, surface.empty) {
                offer(parked, card, onto);
            }
        }
        if surface.empty > 0 && board.under(card) != FLOOR && fits(in_the_way, surface.empty - 1) {
            offer(in_the_way, card, FLOOR);
        }
    }
}
