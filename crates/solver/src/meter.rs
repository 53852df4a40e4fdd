//! Counts the positions searched, and says when to stop.

use std::ops::ControlFlow;

const WATCH_EVERY: u64 = 1024;

/// The budget is spent, the memory is full, or the caller has had enough.
pub(crate) struct Stop;

pub(crate) struct Meter<'a> {
    positions: u64,
    budget: u64,
    watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: u64, watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Meter<'a> {
        Meter {
            positions: 0,
            budget,
            watch,
        }
    }

    pub(crate) fn positions(&self) -> u64 {
        self.positions
    }

    /// How many more positions may be searched.
    pub(crate) fn left(&self) -> u64 {
        self.budget - self.positions
    }

    /// Pays for listing the moves of one position.
    #[inline(always)]
    pub(crate) fn tick(&mut self) -> Result<(), Stop> {
        if self.positions == self.budget {
            return Err(Stop);
        }
        self.positions += 1;
        if self.positions.is_multiple_of(WATCH_EVERY) && (self.watch)(self.positions).is_break() {
            self.budget = self.positions;
            return Err(Stop);
        }
        Ok(())
    }
}
