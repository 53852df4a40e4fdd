//! What the network sees of a board: each fact that holds selects one row of weights.

use crate::{
    board::Surface,
    cards::{CELL, CLUBS, Cards, FLOOR, HOME, bit, children, each, needed, parents},
};

/// A card has one row for each card that it may lie above, then these.
const COVERED: u8 = 55;
const IN_COLUMN: u8 = 56;
/// The rows of one card.
pub const CARD_ROWS: usize = IN_COLUMN as usize + 12;

/// Rows from here on are about the whole board.
pub const CELL_COUNTS: usize = 52 * CARD_ROWS;
const MOBILITIES: usize = CELL_COUNTS + 5;
const ROOMS: usize = MOBILITIES + 18 * 15;
/// Rows from here on hold the output weights, one for each amount of room.
pub const OUTPUTS: usize = ROOMS;
/// The number of rows.
pub const ROWS: usize = OUTPUTS + 15;

/// The row of a fact about a card: that it lies above card `fact`, or one of the facts from 52 on.
#[inline(always)]
pub fn card_row(card: u8, fact: u8) -> usize {
    usize::from(card) * CARD_ROWS + usize::from(fact)
}

/// The rows of a card that lies on `support`, above the cards `beneath`.
#[inline(always)]
pub fn place_rows(card: u8, support: u8, beneath: Cards, mut visit: impl FnMut(usize)) {
    if let FLOOR | CELL | HOME = support {
        return visit(card_row(card, support));
    }
    let lower = beneath & (bit(card & !3) - 1);
    let blocks_its_suit = u8::from(lower & CLUBS << (card & 3) != 0);
    let stacked = u8::from(parents(bit(card)) & bit(support) != 0);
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
    CELL_COUNTS + (usize::from(surface.free) + surface.cells.count_ones() as usize).min(4)
}

/// The row for the room and the useful moves at hand, and the row of output weights.
#[inline(always)]
pub fn surface_rows(surface: &Surface) -> (usize, usize) {
    let room = usize::from(surface.free.min(4) * 3 + surface.empty.min(2));
    let wanted = children(surface.tops);
    let count = |cards: Cards, most: u32| cards.count_ones().min(most) as usize;
    let from_cells = count(surface.cells & wanted, 2);
    let whole_runs = count(surface.runs & !surface.stacked & wanted, 2);
    let home = count((surface.tops | surface.cells) & needed(surface.left), 1);
    let mobility = from_cells * 6 + whole_runs * 2 + home;
    (MOBILITIES + mobility * 15 + room, OUTPUTS + room)
}
