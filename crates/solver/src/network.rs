//! The learned estimate of how many moves a board still needs.

use crate::features::{CARD_ROWS, CELL_COUNTS, ROWS, card_row};

/// Lanes come in blocks of this many.
pub const BLOCK: usize = 8;
const SUIT_BLOCKS: usize = 4;
/// The number of blocks.
pub const BLOCKS: usize = 4;
/// The width of the hidden layer.
pub const LANES: usize = BLOCK * BLOCKS;
/// The stored weight that stands for 1.
pub const ONE: i32 = 64;
/// The score of one move.
pub const MOVE: i32 = 16;

/// One value for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Lanes(pub [i16; LANES]);

impl Lanes {
    pub(crate) const ZERO: Lanes = Lanes([0; LANES]);

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Lanes) {
        self.0 = std::array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane]));
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, other: &Lanes) {
        self.0 = std::array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane]));
    }

    /// The positive lanes, weighted and summed, in units of [`MOVE`].
    #[inline(always)]
    pub(crate) fn output(&self, weights: &Lanes) -> i32 {
        let mut sum = 0;
        for lane in 0..LANES {
            sum += i32::from(self.0[lane].max(0)) * i32::from(weights.0[lane]);
        }
        sum >> (ONE * ONE / MOVE).ilog2()
    }
}

/// The rows of weights.
pub struct Network {
    pub(crate) rows: Box<[Lanes]>,
}

impl Network {
    /// Spreads stored weights, one signed byte each, over the rows that share them.
    pub fn new(weights: &[u8]) -> Network {
        let (blocks, _) = weights.as_chunks::<BLOCK>();
        let row = |stored: [usize; BLOCKS]| {
            Lanes(std::array::from_fn(|lane| {
                blocks[stored[lane / BLOCK]][lane % BLOCK]
                    .cast_signed()
                    .into()
            }))
        };
        Network {
            rows: sharing().into_iter().map(row).collect(),
        }
    }
}

/// For each block of each row, which stored block it copies.
pub fn sharing() -> Vec<[usize; BLOCKS]> {
    let mut stored = vec![[usize::MAX; BLOCKS]; ROWS];
    let mut count = 0;
    let mut share = |row: usize, block: usize| {
        let (row, block) = representative(row, block);
        if stored[row][block] == usize::MAX {
            stored[row][block] = count;
            count += 1;
        }
        stored[row][block]
    };
    (0..ROWS)
        .map(|row| std::array::from_fn(|block| share(row, block)))
        .collect()
}

fn representative(row: usize, block: usize) -> (usize, usize) {
    let (card, fact) = ((row / CARD_ROWS) as u8, (row % CARD_ROWS) as u8);
    let (suit, block) = if block < SUIT_BLOCKS {
        (block as u8 & 3, block & !3)
    } else {
        (card & 3, block)
    };
    if row >= CELL_COUNTS {
        return (row, block);
    }
    let renamed = |suits: [u8; 4]| {
        let rename = |card: u8| (card & !3) | suits[usize::from((card ^ suit) & 3)];
        card_row(rename(card), if fact < 52 { rename(fact) } else { fact })
    };
    (renamed([0, 1, 2, 3]).min(renamed([0, 2, 1, 3])), block)
}
