//! A known win, as advice on which moves to try first. It has no bearing on a proof.

use crate::{
    cards::{Cards, bit},
    step::{Path, Step},
};

/// The steps of a win from a related position, whose wins tend to share most of them: for each
/// card, all that it went onto.
#[derive(Clone, Copy)]
pub(crate) struct Precedent([Cards; 52]);

impl Precedent {
    pub(crate) const NONE: Precedent = Precedent([0; 52]);

    pub(crate) fn new(win: &Path) -> Precedent {
        let mut precedent = Precedent::NONE;
        for step in &win.0 {
            precedent.0[usize::from(step.card)] |= bit(step.onto);
        }
        precedent
    }

    #[inline(always)]
    pub(crate) fn contains(&self, step: Step) -> bool {
        self.0[usize::from(step.card)] & bit(step.onto) != 0
    }
}
