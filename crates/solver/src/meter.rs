//! Counts the positions searched, and says when to pause.

/// The slice or the budget is spent. The search that was told so can be resumed where it was.
pub(crate) struct Pause;

pub(crate) struct Meter {
    positions: u64,
    /// Where the current slice ends. No search reads it, so slicing cannot change an answer.
    slice_end: u64,
    budget: u64,
}

impl Meter {
    pub(crate) fn new(budget: u64) -> Meter {
        Meter {
            positions: 0,
            slice_end: 0,
            budget,
        }
    }

    /// Allows this many more positions, within the budget.
    pub(crate) fn start_slice(&mut self, positions: u64) {
        self.slice_end = self.positions + positions.min(self.left());
    }

    pub(crate) fn positions(&self) -> u64 {
        self.positions
    }

    /// How much of the budget is left.
    pub(crate) fn left(&self) -> u64 {
        self.budget - self.positions
    }

    /// Counts a position whose moves are about to be listed.
    #[inline(always)]
    pub(crate) fn tick(&mut self) -> Result<(), Pause> {
        if self.positions == self.slice_end {
            return Err(Pause);
        }
        self.positions += 1;
        Ok(())
    }
}
