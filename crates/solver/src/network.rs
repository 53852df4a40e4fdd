//! The learned estimate of how far a board is from a win.
//!
//! It is a network with one hidden layer, in integers. The hidden units are the sum of the rows that
//! [`crate::features`] selects, and the estimate is a weighted sum of their magnitudes.

use crate::{
    cards::FLOOR,
    features::{CARD_ROWS, CELL_COUNTS, OUTPUTS, ROWS, card_row},
    lanes::{LANES, Lanes},
    rules::PackedRules,
};

/// The score of one move.
pub const MOVE: i32 = 16;

/// The stored weight that stands for 1 in a row.
pub const fn scale(row: usize) -> i32 {
    if row < OUTPUTS { 32 } else { 128 }
}

/// The magnitudes of the hidden units, weighted and summed, on the scale of [`MOVE`].
#[inline(always)]
pub(crate) fn output(hidden: &Lanes, weights: &Lanes) -> i32 {
    hidden.weighted_magnitudes(weights) >> (scale(0) * scale(OUTPUTS) / MOVE).ilog2()
}

/// The rows of weights.
pub struct Network {
    pub(crate) rows: Box<[Lanes; ROWS]>,
}

impl Network {
    /// Spreads stored weights, one signed byte each, over the rows that share them.
    ///
    /// They are stored one hidden unit after the other, which compresses better than row by row.
    pub fn new(weights: &[u8], rules: PackedRules) -> Network {
        let stored_rows = weights.len() / LANES;
        let weight = |row: usize, lane: usize| weights[lane * stored_rows + row].cast_signed();
        let row = |row| Lanes::new(std::array::from_fn(|lane| weight(row, lane).into()));
        let rows: Vec<Lanes> = sharing(rules).into_iter().map(row).collect();
        let Ok(rows) = rows.try_into() else {
            unreachable!("there is one entry for each row")
        };
        Network { rows }
    }
}

/// For each row, which stored row it copies.
///
/// Swapping the black suits, the red suits or the colours changes nothing in a game, so facts that
/// differ only by such a renaming share their weights. By suit, any renaming of the suits does.
pub fn sharing(rules: PackedRules) -> Vec<usize> {
    let mut stored = Vec::with_capacity(ROWS);
    let mut count = 0;
    for row in 0..ROWS {
        let first = stored.get(representative(row, rules)).copied();
        stored.push(first.unwrap_or(count));
        count += usize::from(first.is_none());
    }
    stored
}

/// The first row that says the same thing: its card is a club, and any other card is of the
/// first suit that is like its own.
fn representative(row: usize, rules: PackedRules) -> usize {
    if row >= CELL_COUNTS {
        return row;
    }
    let (card, fact) = ((row / CARD_ROWS) as u8, (row % CARD_ROWS) as u8);
    // In the order clubs, diamonds, hearts, spades, an exclusive or keeps like colours together.
    let suits = [0, 1, 1, if rules.by_suit { 1 } else { 3 }];
    let suit = suits[usize::from((fact ^ card) % 4)];
    card_row(
        card & !3,
        if fact < FLOOR {
            (fact & !3) | suit
        } else {
            fact
        },
    )
}
