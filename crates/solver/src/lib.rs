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
//! It solves any position, of any game of the family. It reads no clock and counts in integers, so
//! the same position and options give the same report on every machine, unless memory runs out.
//! `docs/solver.md` explains the method.

// The items marked `pub` in the private modules are those that `internals` may re-export.
#![cfg_attr(not(feature = "tune"), allow(unreachable_pub))]

mod beam;
mod board;
mod bound;
mod cards;
mod compound;
mod cpu;
mod evaluator;
mod exhaustive;
mod features;
mod feedback;
mod graph;
mod greedy;
mod key;
mod lanes;
mod memory;
mod meter;
mod network;
mod optimal;
mod options;
mod plan;
mod precedent;
mod proofs;
mod queue;
mod replay;
mod rules;
mod sleep;
#[doc(hidden)]
pub mod sliced;
mod step;
mod strides;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod tuned;
mod waiting;

/// What crates/tune needs to train the network. No part of the stable API.
#[cfg(feature = "tune")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        board::*, cards::*, evaluator::*, features::*, greedy::*, key::*, lanes::*, network::*,
        queue::*, rules::*, step::*, tree::*,
    };
}

use std::ops::ControlFlow;

use freecell_rules::Position;

pub use crate::options::{Options, Report, Verdict};
use crate::{plan::Searches, sliced::Search};

/// How many positions are searched between two calls to a watcher.
const WATCH_EVERY: u64 = 1024;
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
        let mut search = Search::reusing(self.searches.take(), position, options);
        while !search.advance(WATCH_EVERY) && watch(search.positions()).is_continue() {}
        let (report, searches) = search.finish();
        self.searches = (report.positions <= KEEP_MEMORY_UP_TO).then_some(searches);
        report
    }
}
