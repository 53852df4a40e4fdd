//! The complete search: the only one that may say that no win exists.
//!
//! It visits every position that can be reached, and consults no learned number. Its three
//! shortcuts each carry their proof: safe cards go home ([`crate::rules::PackedRules::safe`]), moves that only
//! reorder piles are left out ([`Board::for_each_step`]), and a position is visited once
//! ([`crate::key`]).
//!
//! Where columns build by suit or take only kings, most of those positions differ only by which
//! cards wait in cells. There the search goes by [`strides`], and passes over them.

use crate::{
    board::{Allowed, Board, MAX_STEPS},
    cards::Cards,
    compound::Compound,
    memory::{OutOfMemory, Shares},
    meter::{Meter, Pause},
    step::Path,
    strides,
    tree::{Edge, Tree},
    waiting::Waiting,
};

/// How a turn of the search ended.
pub(crate) enum Outcome {
    Won(Path),
    Lost,
    /// It can have another turn.
    Undecided,
    OutOfMemory,
}

#[derive(Default)]
pub(crate) struct Exhaustive {
    tree: Tree,
    waiting: Waiting,
    /// The root, if the search goes by strides.
    striding_from: Option<Board>,
    moves: Vec<Compound>,
    /// The cards that have another on them in every position searched or passed over so far.
    ///
    /// Once the game is proved lost, they are exactly those that no legal moves can uncover. Any
    /// series of moves can be copied with safe cards sent home (see [`crate::rules::PackedRules::safe`]), and
    /// a card that is uncovered in the original is uncovered or home in the copy.
    pub(crate) always_covered: Cards,
}

impl Exhaustive {
    /// Begins anew from a board that is not won and has no safe move.
    pub(crate) fn start(&mut self, root: &Board) {
        self.tree.reset(root.key);
        let rules = root.surface.rules;
        self.striding_from = (rules.by_suit || rules.kings_only).then_some(*root);
        self.waiting.clear();
        self.waiting.push(root, 0);
        self.always_covered = root.surface.left;
    }

    #[inline(always)]
    fn reserve(&mut self, shares: Shares) -> Result<(), OutOfMemory> {
        self.waiting.reserve(MAX_STEPS, shares.waiting)?;
        self.tree.reserve(MAX_STEPS, shares.visited)
    }

    /// Goes on until the meter reads `turn_end`.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn resume(
        &mut self,
        turn_end: u64,
        shares: Shares,
        meter: &mut Meter,
    ) -> Result<Outcome, Pause> {
        while meter.positions() < turn_end {
            if self.waiting.is_empty() {
                return Ok(Outcome::Lost);
            }
            if self.reserve(shares).is_err() {
                return Ok(Outcome::OutOfMemory);
            }
            meter.tick()?;
            let (board, parent) = self.waiting.pop();
            let uncovered = self.list_moves(&board) | board.surface.cells;
            self.always_covered &= board.surface.left & !uncovered;
            for &compound in &self.moves {
                let (mut child, step) = (board, compound.step);
                match self.striding_from {
                    Some(_) => strides::play(compound, &mut child, |_| {}),
                    None => child.play(step),
                }
                match self.tree.insert(child.key, Edge { parent, step }) {
                    Some(number) if child.is_won() => return Ok(Outcome::Won(self.path(number))),
                    Some(number) => self.waiting.push(&child, number),
                    None => {}
                }
            }
        }
        Ok(Outcome::Undecided)
    }

    /// Lists the moves to try from a board. Returns the cards that end a column, in it or in the
    /// positions that they pass over.
    #[inline(always)]
    fn list_moves(&mut self, board: &Board) -> Cards {
        self.moves.clear();
        if self.striding_from.is_some() {
            return strides::list(board, &mut self.moves);
        }
        // Most steps lead to a known position, which the key tells without playing them.
        board.for_each_step(
            Allowed::ALL,
            #[inline(always)]
            |step| {
                if !self.tree.contains(board.key_after(step)) {
                    self.moves.push(step.into());
                }
            },
        );
        board.surface.tops
    }

    #[cold]
    fn path(&self, number: u32) -> Path {
        let path = self.tree.path(number);
        match self.striding_from {
            Some(root) => strides::spell_out(root, &path.0),
            None => path,
        }
    }
}
