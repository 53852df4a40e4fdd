//! Moves as the searches write them.

use crate::cards::HOME;

/// A move of a card, together with those that cover it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The highest card that moves.
    pub card: u8,
    /// What it comes to lie on: a card, the floor, a cell or home.
    pub onto: u8,
}

impl Step {
    /// What it adds to the length of a win. Every win has the same moves home, so they are free.
    #[inline(always)]
    pub fn cost(self) -> u32 {
        u32::from(self.onto != HOME)
    }
}

/// A series of steps, each followed by its safe moves, which are not listed.
#[derive(Clone, Debug, Default)]
pub struct Path(pub Vec<Step>);

impl Path {
    /// The length of a win, less the cards that were left to go home.
    pub fn cost(&self) -> u32 {
        self.0.iter().map(|step| step.cost()).sum()
    }
}
