//! Microsoft's numbered deals, with FreeCell Pro's extension.

use std::fmt;

use crate::Card;

/// The number of a deal, from 1 to 8,589,934,591.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u64);

impl DealNumber {
    /// The last deal.
    pub const MAX: DealNumber = DealNumber((1 << 33) - 1);

    /// The deal of this number, if there is one.
    pub const fn new(number: u64) -> Option<DealNumber> {
        if number >= 1 && number <= DealNumber::MAX.0 {
            Some(DealNumber(number))
        } else {
            None
        }
    }

    /// The number.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// The eight columns of the deal, buried card first.
    pub(crate) fn columns(self) -> [Vec<Card>; 8] {
        // Room for the longest column that a deal can produce: seven cards, then queen to ace.
        let mut columns: [Vec<Card>; 8] = std::array::from_fn(|_| Vec::with_capacity(19));
        let mut deck: Vec<Card> = Card::all().collect();
        let mut state = self.0 as u32;
        for dealt in 0..52 {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
            let high = state >> 16;
            let draw = match self.0 >> 31 {
                0 => high & 0x7fff,
                1 => high | 0x8000,
                _ => high + 1,
            };
            columns[dealt % 8].push(deck.swap_remove((draw % deck.len() as u32) as usize));
        }
        columns
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
