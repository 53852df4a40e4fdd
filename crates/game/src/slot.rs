//! The places drawn on the table.

use std::fmt;

use freecell_rules::{Card, Cell, Column, Pile, Position, Rules, Suit};

/// A place drawn on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A cell.
    Cell(Cell),
    /// A suit's foundation.
    Foundation(Suit),
    /// The head of a column.
    Column(Column),
}

impl Slot {
    /// The cells, the foundations, then the columns.
    pub fn all(rules: Rules) -> impl Iterator<Item = Slot> + Clone {
        let foundations = Suit::ALL.into_iter().map(Slot::Foundation);
        rules
            .cell_count()
            .cells()
            .map(Slot::Cell)
            .chain(foundations)
            .chain(rules.columns().map(Slot::Column))
    }

    /// The slot that has this `data-slot` name, in any game.
    pub fn named(name: &str) -> Option<Slot> {
        match name.parse() {
            Ok(Pile::Column(column)) => Some(Slot::Column(column)),
            Ok(Pile::Cell(cell)) => Some(Slot::Cell(cell)),
            _ => (Suit::ALL.into_iter().map(Slot::Foundation)).find(|it| it.to_string() == name),
        }
    }

    /// The slot that `card` takes in `pile`.
    pub fn of(pile: Pile, card: Card) -> Slot {
        match pile {
            Pile::Column(column) => Slot::Column(column),
            Pile::Cell(cell) => Slot::Cell(cell),
            Pile::Home => Slot::Foundation(card.suit()),
        }
    }

    /// The pile that a move to this slot names.
    pub fn pile(self) -> Pile {
        match self {
            Slot::Column(column) => Pile::Column(column),
            Slot::Cell(cell) => Pile::Cell(cell),
            Slot::Foundation(_) => Pile::Home,
        }
    }

    /// The uncovered card of this slot.
    pub fn top(self, position: &Position) -> Option<Card> {
        match self {
            Slot::Foundation(suit) => position.foundation(suit).map(|rank| Card::new(rank, suit)),
            _ => position.cards(self.pile()).last().copied(),
        }
    }
}

impl fmt::Display for Slot {
    /// The slot's `data-slot` name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Foundation(suit) => write!(f, "h{}", suit.letter()),
            _ => self.pile().fmt(f),
        }
    }
}
