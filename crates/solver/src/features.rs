//! What the network sees of a board: each fact that holds selects one row of weights.

use crate::{
    board::Surface,
    cards::{CELL, CLUBS, Cards, FLOOR, HOME, bit, each, needed},
    rules::PackedRules,
};

/// What a score is for. Each aim has its own output weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A win of few moves.
    Short,
    /// A win after little searching.
    Quick,
}

// The facts about a card: that it lies somewhere above another card (0 to 51), on the floor, or in
// a cell; and the following.

/// Another card lies directly on it.
const COVERED: u8 = CELL + 1;
/// The first of twelve ways to lie on a card; see [`place_rows`].
pub const IN_COLUMN: u8 = COVERED + 1;
/// The rows of one card.
pub const CARD_ROWS: usize = IN_COLUMN as usize + 12;

/// The amounts of room that are told apart: up to four free cells and two empty columns.
pub const ROOMS: usize = 5 * 3;
/// The first row after the cards': one for each number of cells, up to four.
pub const CELL_COUNTS: usize = 52 * CARD_ROWS;
/// The first of the rows of [`surface_rows`].
pub const MOBILITIES: usize = CELL_COUNTS + 5;
/// The first row of output weights: one for each aim and amount of room.
pub const OUTPUTS: usize = MOBILITIES + 3 * 3 * 2 * ROOMS;
/// The number of rows.
pub const ROWS: usize = OUTPUTS + 2 * ROOMS;

/// The row of a fact about a card.
#[inline(always)]
pub fn card_row(card: u8, fact: u8) -> usize {
    usize::from(card) * CARD_ROWS + usize::from(fact)
}

/// The rows of a card that lies on `support`, above the cards `beneath`.
///
/// They stay the same until that card moves, which is what makes a move cheap to score.
#[inline(always)]
pub fn place_rows(
    rules: PackedRules,
    card: u8,
    support: u8,
    beneath: Cards,
    mut visit: impl FnMut(usize),
) {
    match support {
        HOME => return,
        FLOOR | CELL => return visit(card_row(card, support)),
        _ => {}
    }
    let lower = beneath & (bit(card & !3) - 1);
    let blocks_its_suit = u8::from(lower & CLUBS << (card & 3) != 0);
    let stacked = u8::from(rules.parents_of(card) & bit(support) != 0);
    let kind = lower.count_ones().min(2) as u8 * 4 + blocks_its_suit * 2 + stacked;
    visit(card_row(card, IN_COLUMN + kind));
    visit(card_row(support, COVERED));
    for other in each(beneath) {
        visit(card_row(card, other));
    }
}

/// The row for the number of cells on the table.
#[inline(always)]
pub fn cell_count_row(surface: &Surface) -> usize {
    CELL_COUNTS + surface.cell_count().min(4)
}

/// The row for the room and the useful moves at hand, and the row of output weights.
#[inline(always)]
pub fn surface_rows(aim: Aim, surface: &Surface) -> (usize, usize) {
    let room = usize::from(surface.free.min(4) * 3 + surface.empty.min(2));
    let wanted = surface.rules.children(surface.tops);
    let count = |cards: Cards, most: u32| cards.count_ones().min(most) as usize;
    let from_cells = count(surface.cells & wanted, 2);
    let whole_runs = count(surface.runs & !surface.stacked & wanted, 2);
    let home = count((surface.tops | surface.cells) & needed(surface.left), 1);
    let mobility = from_cells * 6 + whole_runs * 2 + home;
    (
        MOBILITIES + mobility * ROOMS + room,
        OUTPUTS + aim as usize * ROOMS + room,
    )
}
