//! Longer moves for the exhaustive search, which keep some win but not a shortest one.
//!
//! A *stride* is a compound move ([`crate::compound`]), after which cards leave their cells for
//! their parents for as long as one can. Measure a win by its steps other than those parkings that
//! empty no column.
//!
//! - Some win of least measure begins with a compound move. The argument for shortest wins only
//!   puts parkings off and drops wasted moves, and neither adds to the measure. So that move leaves
//!   a win of smaller measure.
//! - Taking a card from its cell to a parent cannot raise the least measure, since one parking
//!   takes it back.
//!
//! So from any position that can be won, some stride leads strictly nearer to a win, in every game.
//! The same holds of uncovering a card in place of winning, but for the last parkings, which
//! [`list`] accounts for.

use crate::{
    board::Board,
    cards::{Cards, DECK, each},
    compound::{self, Compound},
    step::{Path, Step},
};

/// Lists the compound moves that begin the strides of a board with no safe move. Returns the cards
/// that end a column, or that parkings alone can leave there.
#[inline(always)]
pub(crate) fn list(board: &Board, moves: &mut Vec<Compound>) -> Cards {
    compound::list(board, DECK, 0, moves)
}

/// Plays a stride, and calls `visit` with each step that is not a safe move.
#[inline(always)]
pub(crate) fn play(compound: Compound, board: &mut Board, mut visit: impl FnMut(Step)) {
    compound.play(board, &mut visit);
    while let Some(step) = cell_to_parent(board) {
        visit(step);
        board.shift(step);
    }
}

#[inline(always)]
fn cell_to_parent(Board { surface, .. }: &Board) -> Option<Step> {
    let card = each(surface.cells & surface.rules.children(surface.tops)).next()?;
    let onto = each(surface.tops & surface.rules.parents_of(card)).next()?;
    Some(Step { card, onto })
}

/// All the steps of a series of strides, each of which is known by the step of its compound move.
pub(crate) fn spell_out(mut board: Board, strides: &[Step]) -> Path {
    let (mut steps, mut moves) = (Vec::new(), Vec::new());
    for &stride in strides {
        moves.clear();
        list(&board, &mut moves);
        if let Some(&compound) = moves.iter().find(|compound| compound.step == stride) {
            play(compound, &mut board, |step| steps.push(step));
        }
    }
    Path(steps)
}
