//! The columns in one small array, so that copying a position allocates nothing.

use std::{fmt, ops::Index};

use crate::{Card, Column, Rank, Rules, Suit};

/// What fills the array after the last card, so that equal columns are equal arrays.
const FILLER: Card = Card::new(Rank::ACE, Suit::Clubs);

/// The cards of the columns, which are 52 at most.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct PackedColumns {
    /// One column after the other, each with its buried card first.
    cards: [Card; 52],
    /// Where each column starts, then where the last one ends. Those that a table lacks are empty.
    bounds: [u8; Rules::MAX_COLUMNS + 1],
}

impl PackedColumns {
    pub(crate) const EMPTY: PackedColumns = PackedColumns {
        cards: [FILLER; 52],
        bounds: [0; Rules::MAX_COLUMNS + 1],
    };

    /// Puts cards on a column.
    pub(crate) fn add(&mut self, column: Column, cards: &[Card]) {
        let end = self.end(column);
        (self.cards).copy_within(end..52 - cards.len(), end + cards.len());
        self.cards[end..end + cards.len()].copy_from_slice(cards);
        for bound in &mut self.bounds[column.index() + 1..] {
            *bound += cards.len() as u8;
        }
    }

    /// Takes this many cards off a column.
    pub(crate) fn remove(&mut self, column: Column, count: usize) {
        let end = self.end(column);
        self.cards.copy_within(end.., end - count);
        self.cards[52 - count..].fill(FILLER);
        for bound in &mut self.bounds[column.index() + 1..] {
            *bound -= count as u8;
        }
    }

    fn end(&self, column: Column) -> usize {
        self.bounds[column.index() + 1].into()
    }
}

impl Index<Column> for PackedColumns {
    type Output = [Card];

    fn index(&self, column: Column) -> &[Card] {
        &self.cards[self.bounds[column.index()].into()..self.end(column)]
    }
}

impl fmt::Debug for PackedColumns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = (0..Rules::MAX_COLUMNS as u8).map(|index| &self[Column(index)]);
        f.debug_list().entries(columns).finish()
    }
}
