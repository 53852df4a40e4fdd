//! Microsoft's numbered deals, with FreeCell Pro's extension.

use std::fmt;

use crate::{Card, Column, Position, columns::PackedColumns};

/// [`Position::deal_number`] looks among the deals up to this one.
const LAST_RECOGNISED: u64 = 1_000_000;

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
    pub(crate) fn columns(self) -> PackedColumns {
        let mut columns = PackedColumns::EMPTY;
        let mut deck: Vec<Card> = Card::all().collect();
        let mut state = self.0 as u32;
        for column in Column::all().cycle().take(52) {
            let index = self.draw(&mut state) % deck.len() as u32;
            columns.add(column, &[deck.swap_remove(index as usize)]);
        }
        columns
    }

    /// The next number of the deal's generator, whose state starts as the deal's low 32 bits.
    fn draw(self, state: &mut u32) -> u32 {
        *state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = *state >> 16;
        match self.0 >> 31 {
            0 => high & 0x7fff,
            1 => high | 0x8000,
            _ => high + 1,
        }
    }

    /// The deal that has these columns, if it is one of the first million.
    pub(crate) fn of(columns: &PackedColumns) -> Option<DealNumber> {
        // Where in the deck each card was drawn from. Most numbers fail on the very first.
        let mut deck: Vec<Card> = Card::all().collect();
        let mut drawn = [0; 52];
        for (dealt, index) in drawn.iter_mut().enumerate() {
            let card = columns[Column::new(dealt % 8)?].get(dealt / 8)?;
            *index = deck.iter().position(|other| other == card)? as u32;
            deck.swap_remove(*index as usize);
        }
        (1..LAST_RECOGNISED + 1).map(DealNumber).find(|number| {
            let mut state = number.0 as u32;
            number.draw(&mut state) % 52 == drawn[0]
                && (1..52)
                    .all(|dealt| number.draw(&mut state) % (52 - dealt as u32) == drawn[dealt])
        })
    }
}

impl Position {
    /// The number of the deal that starts with this position, if it is one of the first million.
    pub fn deal_number(&self) -> Option<DealNumber> {
        DealNumber::of(&self.columns)
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
