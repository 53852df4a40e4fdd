//! A FreeCell solver that finds short wins and proves losses.
//!
//! ```
//! use freecell_rules::{CellCount, DealNumber, Position};
//! use freecell_solver::{Options, Solver, Verdict};
//!
//! let deal = |number| Position::deal(DealNumber::new(number).unwrap(), CellCount::STANDARD);
//! let mut solver = Solver::new();
//!
//! let report = solver.solve(&deal(617), Options::default().max_moves(100));
//! let Verdict::Solved(moves) = report.verdict else { panic!("617 can be won") };
//! assert!(moves.len() <= 100 && deal(617).after(&moves)?.is_won());
//!
//! assert_eq!(solver.solve(&deal(11982), Options::default()).verdict, Verdict::Unsolvable);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It solves any position, with any number of cells. It reads no clock and counts in integers, so
//! the same position and options give the same report on every machine, unless memory runs out.
//! `docs/solver.md` explains the method.

// The items marked `pub` in the private modules are those that `internals` may re-export.
#![cfg_attr(not(feature = "tune"), allow(unreachable_pub))]

mod beam;
mod board;
mod cards;
mod features;
mod judge;
mod key;
mod lanes;
mod meter;
mod network;
mod options;
mod plan;
mod queue;
mod replay;
mod sprint;
mod step;
mod sweep;
#[cfg(test)]
mod tests;
mod tree;
mod tuned;

/// What crates/tune needs to train the network. No part of the stable API.
#[cfg(feature = "tune")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        board::*, cards::*, features::*, judge::*, key::*, lanes::*, network::*, queue::*,
        sprint::*, step::*, tree::*,
    };
}

use std::ops::ControlFlow;

use freecell_rules::Position;

pub use crate::options::{Options, Report, Verdict};
use crate::{
    board::Board,
    meter::{Meter, Stop},
    plan::{Goal, Searches},
};

// `Options` documents these three.
const DEFAULT_BUDGET: u64 = 10_000_000;
const DEFAULT_FITTING: u64 = 500_000;
const DEFAULT_SHORTENING: u64 = 30_000;
/// A larger search gives its memory back, so that one hard deal does not weigh on a whole scan.
const KEEP_MEMORY_UP_TO: u64 = 100_000;

/// A solver and its reusable memory. Its answers never depend on earlier solves.
#[derive(Default)]
pub struct Solver {
    searches: Option<Box<Searches>>,
}

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Searches for a win from `position`.
    pub fn solve(&mut self, position: &Position, options: Options) -> Report {
        self.solve_watched(position, options, |_| ControlFlow::Continue(()))
    }

    /// [`Solver::solve`], telling `watch` the positions searched every thousand or so.
    ///
    /// `Break` stops the search, with the best verdict so far.
    pub fn solve_watched(
        &mut self,
        position: &Position,
        options: Options,
        mut watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Report {
        let budget = options.budget.unwrap_or(DEFAULT_BUDGET);
        let max_moves = options.max_moves.unwrap_or(usize::MAX);
        let max_cost = max_moves.checked_sub(position.cards_left());
        let goal = Goal {
            // No search can help a limit that is below the number of cards.
            max_cost: max_cost
                .and_then(|cost| cost.try_into().ok())
                .unwrap_or(u32::MAX),
            fitting_effort: options.budget.unwrap_or(DEFAULT_FITTING),
            shortening_effort: if options.short {
                options.budget.unwrap_or(DEFAULT_SHORTENING)
            } else {
                0
            },
        };

        let mut meter = Meter::new(budget, &mut watch);
        let mut root = Board::new(position);
        root.settle();
        let searches = self
            .searches
            .get_or_insert_with(|| Box::new(Searches::new()));
        let verdict = match searches.run(&root, goal, &mut meter) {
            Err(Stop) => Verdict::Unknown,
            Ok(None) => Verdict::Unsolvable,
            Ok(Some(line)) => match replay::winning_moves(position, &line.0) {
                Some(moves) if moves.len() <= max_moves => Verdict::Solved(moves),
                Some(moves) => Verdict::TooLong(moves),
                None => Verdict::Unknown,
            },
        };
        if meter.positions() > KEEP_MEMORY_UP_TO {
            self.searches = None;
        }
        Report {
            verdict,
            positions: meter.positions(),
        }
    }
}
