//! Microsoft's numbered deals, with FreeCell Pro's extension.

use std::fmt;

use crate::{Card, Column, Pile, Position, Rank, Rules, Suit};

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

    /// The cards of the deal, in the order in which they are dealt.
    pub(crate) fn shuffle(self) -> impl Iterator<Item = Card> {
        let (mut deck, mut state) = (Card::DECK, self.0 as u32);
        (0..52).rev().map(move |last: u32| {
            let (index, last) = (self.draw(&mut state) % (last + 1), deck[last as usize]);
            std::mem::replace(&mut deck[index as usize], last)
        })
    }

    /// The next number of the deal's generator, whose state starts as the deal's low 32 bits.
    fn draw(self, state: &mut u32) -> u32 {
        *state = advance(*state);
        let high = *state >> 16;
        match self.0 >> 31 {
            0 => high & 0x7fff,
            1 => high | 0x8000,
            _ => high + 1,
        }
    }
}

/// The state that follows another in Microsoft's generator.
pub(crate) const fn advance(state: u32) -> u32 {
    state.wrapping_mul(214_013).wrapping_add(2_531_011)
}

impl Rules {
    /// The start of a numbered deal. A number gives the same shuffle in every game.
    pub fn deal(self, number: DealNumber) -> Position {
        let mut position = Position::bare(self);
        let mut columns = [([Card::new(Rank::ACE, Suit::Clubs); 13], 0); Rules::MAX_COLUMNS];
        for ((pile, row), card) in self.places().zip(number.shuffle()) {
            match pile {
                Pile::Column(column) => {
                    let (cards, height) = &mut columns[column.index()];
                    (cards[row], *height) = (card, row + 1);
                }
                _ => position.put(pile, &[card]),
            }
        }
        // Each addition shifts the packed columns, so a column is added whole.
        for (column, (cards, height)) in self.columns().zip(columns) {
            position.put(Pile::Column(column), &cards[..height]);
        }
        position
    }

    /// Where each card of a deal goes, in the order of dealing: its pile, and its row there.
    pub(crate) fn places(self) -> impl Iterator<Item = (Pile, usize)> {
        let width = self.column_count();
        let in_columns = (0..52 - self.dealt_to().len())
            .map(move |dealt| (Pile::Column(Column((dealt % width) as u8)), dealt / width));
        in_columns.chain(self.dealt_to().iter().map(|&cell| (Pile::Cell(cell), 0)))
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
