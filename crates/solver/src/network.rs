//! The learned estimate of how far a board is from a win.
//!
//! It is a network with one hidden layer, in integers. The hidden units are the sum of the rows that
//! [`crate::features`] selects, and the estimate is a weighted sum of their magnitudes.

use crate::{
    cards::FLOOR,
    features::{CARD_ROWS, CELL_COUNTS, OUTPUTS, ROWS, card_row},
};

/// The width of the hidden layer.
pub const LANES: usize = 32;
/// The score of one move.
pub const MOVE: i32 = 16;

/// The stored weight that stands for 1 in a row.
pub const fn scale(row: usize) -> i32 {
    if row < OUTPUTS { 32 } else { 128 }
}

/// One value for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Lanes([i16; LANES]);

impl Lanes {
    pub(crate) const ZERO: Lanes = Lanes([0; LANES]);

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Lanes) {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, other: &Lanes) {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
        }
    }

    /// The magnitudes of the lanes, weighted and summed, on the scale of [`MOVE`].
    #[inline(always)]
    pub(crate) fn output(&self, weights: &Lanes) -> i32 {
        self.weighted_magnitudes(weights) >> (scale(0) * scale(OUTPUTS) / MOVE).ilog2()
    }

    /// The weights come from bytes, so the sum is within 2^28.
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(always)]
    fn weighted_magnitudes(&self, weights: &Lanes) -> i32 {
        let mut sum = 0i32;
        for lane in 0..LANES {
            sum = sum
                .wrapping_add(i32::from(self.0[lane].wrapping_abs()) * i32::from(weights.0[lane]));
        }
        sum
    }

    /// The same sum. Here the compiler does not find the dot product instruction by itself.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn weighted_magnitudes(&self, weights: &Lanes) -> i32 {
        use std::arch::wasm32::{
            i16x8, i16x8_abs, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane as lane, i32x4_splat,
        };

        let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
        let mut sums = i32x4_splat(0);
        for (values, weights) in self.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            sums = i32x4_add(
                sums,
                i32x4_dot_i16x8(i16x8_abs(vector(values)), vector(weights)),
            );
        }
        lane::<0>(sums) + lane::<1>(sums) + lane::<2>(sums) + lane::<3>(sums)
    }
}

/// The rows of weights.
pub struct Network {
    pub(crate) rows: Box<[Lanes; ROWS]>,
}

impl Network {
    /// Spreads stored weights, one signed byte each, over the rows that share them.
    pub fn new(weights: &[u8]) -> Network {
        let (stored, _) = weights.as_chunks::<LANES>();
        let row = |index: usize| Lanes(stored[index].map(|byte| byte.cast_signed().into()));
        let rows: Vec<Lanes> = sharing().into_iter().map(row).collect();
        Network {
            rows: rows.try_into().expect("there is one entry for each row"),
        }
    }
}

/// For each row, which stored row it copies.
///
/// Swapping the black suits, the red suits or the colours changes nothing in a game, so facts that
/// differ only by such a renaming share their weights.
pub fn sharing() -> Vec<usize> {
    let mut stored = Vec::with_capacity(ROWS);
    let mut count = 0;
    for row in 0..ROWS {
        let first = stored.get(representative(row)).copied();
        stored.push(first.unwrap_or(count));
        count += usize::from(first.is_none());
    }
    stored
}

/// The first row that says the same thing: its card is a club, and any other card is no heart.
fn representative(row: usize) -> usize {
    if row >= CELL_COUNTS {
        return row;
    }
    let (card, fact) = ((row / CARD_ROWS) as u8, (row % CARD_ROWS) as u8);
    // In the order clubs, diamonds, hearts, spades, an exclusive or keeps like colours together.
    let suit = [0, 1, 1, 3][usize::from((fact ^ card) % 4)];
    card_row(
        card & !3,
        if fact < FLOOR {
            (fact & !3) | suit
        } else {
            fact
        },
    )
}
