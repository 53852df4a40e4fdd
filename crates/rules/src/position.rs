//! A table holding each card exactly once, and what can be read from it.

use std::fmt;

use crate::{
    Card, Cell, CellCount, Column, DealNumber, Pile, Rank, Rules, RunLimit, Suit,
    columns::PackedColumns,
};

/// A table holding each of the 52 cards exactly once, and the rules under which it is played.
///
/// It prints as fc-solve's board text, which does not say the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) columns: PackedColumns,
    /// Entries past the table's last cell are always `None`.
    pub(crate) cells: [Option<Card>; Rules::MAX_CELLS],
    pub(crate) rules: Rules,
    /// How many cards each foundation holds.
    pub(crate) home: [u8; 4],
}

/// How many cards can move at once, and the room that this follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The number of cells that hold no card.
    pub free_cells: usize,
    /// The number of columns that hold no card.
    pub empty_columns: usize,
    /// The longest run that can go to an occupied column.
    pub to_column: usize,
    /// The longest run that can go to an empty column, if there is one. Where empty columns double
    /// the limit it is half of `to_column`, since the destination cannot also serve as a stop on
    /// the way. Elsewhere the two are equal.
    pub to_empty: Option<usize>,
    /// The rule that they follow. Where there is no limit, both are 13, which no run exceeds.
    pub rule: RunLimit,
}

/// What a card lies on, which is the same whatever the order of columns and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Support {
    /// Its foundation.
    Home,
    /// A cell.
    Cell,
    /// The table: it is the most buried card of a column.
    Table,
    /// Another card of its column.
    Card(Card),
}

impl Position {
    /// The start of a numbered deal of FreeCell. For any game, see [`Rules::deal`].
    pub fn deal(number: DealNumber, cell_count: CellCount) -> Position {
        Rules::from(cell_count).deal(number)
    }

    /// A table with no card on it, which is a position only once all 52 are put there.
    pub(crate) fn bare(rules: Rules) -> Position {
        Position {
            columns: PackedColumns::EMPTY,
            cells: Default::default(),
            rules,
            home: [0; 4],
        }
    }

    /// Adds cards to a column, or one card to a cell or its foundation, with no check.
    pub(crate) fn put(&mut self, pile: Pile, cards: &[Card]) {
        match pile {
            Pile::Column(column) => self.columns.add(column, cards),
            Pile::Cell(cell) => self.cells[cell.index()] = Some(cards[0]),
            Pile::Home => self.home[cards[0].suit().index()] += 1,
        }
    }

    /// The same cards on a table with another number of cells, unless they do not fit or the
    /// game cannot be played so.
    ///
    /// Cards in cells that are taken away shift to the leftmost free ones.
    pub fn with_cells(&self, cell_count: CellCount) -> Option<Position> {
        let mut position = Position {
            rules: self.rules.with_cells(cell_count)?,
            ..self.clone()
        };
        let (kept, removed) = position.cells.split_at_mut(cell_count.get());
        for card in removed.iter_mut().filter_map(Option::take) {
            *kept.iter_mut().find(|cell| cell.is_none())? = Some(card);
        }
        Some(position)
    }

    /// How many cells the table has.
    pub fn cell_count(&self) -> CellCount {
        self.rules.cell_count()
    }

    /// The rules under which it is played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The columns of the table, from the left.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone + use<> {
        self.rules.columns()
    }

    /// The columns then the cells: every pile that a card may leave.
    pub fn sources(&self) -> impl Iterator<Item = Pile> + Clone + use<> {
        self.columns()
            .map(Pile::Column)
            .chain(self.cell_count().cells().map(Pile::Cell))
    }

    /// The cards of a column or cell, buried card first. [`Pile::Home`] gives none back.
    pub fn cards(&self, pile: Pile) -> &[Card] {
        match pile {
            Pile::Column(column) => &self.columns[column],
            Pile::Cell(cell) => self.cells[cell.index()].as_slice(),
            Pile::Home => &[],
        }
    }

    /// The run that ends a pile: each card built on the one before, highest first.
    pub fn run(&self, pile: Pile) -> &[Card] {
        let cards = self.cards(pile);
        let last_break = cards
            .windows(2)
            .rposition(|pair| !self.rules.stacks(pair[1], pair[0]));
        &cards[last_break.map_or(0, |index| index + 1)..]
    }

    /// The top rank of a suit's foundation.
    pub fn foundation(&self, suit: Suit) -> Option<Rank> {
        Rank::new(self.home[suit.index()])
    }

    /// The card that a suit's foundation takes next, unless it is complete.
    pub fn needed(&self, suit: Suit) -> Option<Card> {
        Rank::new(self.home[suit.index()] + 1).map(|rank| Card::new(rank, suit))
    }

    /// The pile that holds a card, and its place there, 0 being the most buried.
    pub fn locate(&self, card: Card) -> (Pile, usize) {
        for pile in self.sources() {
            if let Some(index) = self.cards(pile).iter().position(|&other| other == card) {
                return (pile, index);
            }
        }
        (Pile::Home, usize::from(card.rank().value()) - 1)
    }

    /// What the card at this place of a pile lies on, 0 being the most buried. Past the end of
    /// the pile, it is what a card sent there would lie on.
    pub fn support(&self, pile: Pile, index: usize) -> Support {
        match pile {
            Pile::Home => Support::Home,
            Pile::Cell(_) => Support::Cell,
            Pile::Column(_) => {
                let beneath = self.cards(pile).iter().take(index).next_back();
                beneath.map_or(Support::Table, |&card| Support::Card(card))
            }
        }
    }

    /// The cells that hold no card, from the left.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cell_count()
            .cells()
            .filter(|cell| self.cells[cell.index()].is_none())
    }

    /// The columns that hold no card, from the left.
    pub fn empty_columns(&self) -> impl Iterator<Item = Column> + Clone {
        self.columns()
            .filter(|&column| self.columns[column].is_empty())
    }

    /// How many cards can move at once.
    pub fn limits(&self) -> Limits {
        let free_cells = self.free_cells().count();
        let empty_columns = self.empty_columns().count();
        let rule = self.rules.run_limit();
        let longest = |spare_columns: usize| match rule {
            RunLimit::Doubling => (1 + free_cells) << spare_columns,
            RunLimit::CellsOnly => 1 + free_cells,
            RunLimit::Unlimited => Rank::KING.value().into(),
        };
        Limits {
            free_cells,
            empty_columns,
            to_column: longest(empty_columns),
            to_empty: empty_columns.checked_sub(1).map(longest),
            rule,
        }
    }

    /// How many cards have yet to reach the foundations.
    pub fn cards_left(&self) -> usize {
        52 - usize::from(self.home.iter().sum::<u8>())
    }

    /// Whether all four foundations are complete.
    pub fn is_won(&self) -> bool {
        self.cards_left() == 0
    }
}

impl fmt::Display for Position {
    /// Writes the `Foundations:` and `Freecells:` lines where they hold a card, then the columns.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cards_left() < 52 {
            f.write_str("Foundations:")?;
            for suit in [Suit::Hearts, Suit::Clubs, Suit::Diamonds, Suit::Spades] {
                let top = self.foundation(suit).map_or('0', Rank::letter);
                write!(f, " {}-{top}", suit.letter())?;
            }
            writeln!(f)?;
        }
        if let Some(last) = self.cells.iter().rposition(Option::is_some) {
            f.write_str("Freecells:")?;
            // PySolFC's boards, which fc-solve reads, write out all eight cells of Eight Off.
            let last = if self.cell_count() > CellCount::MAX {
                Rules::MAX_CELLS - 1
            } else {
                last
            };
            for cell in &self.cells[..=last] {
                match cell {
                    Some(card) => write!(f, " {card}")?,
                    None => f.write_str(" -")?,
                }
            }
            writeln!(f)?;
        }
        for column in self.columns() {
            let Some((first, rest)) = self.columns[column].split_first() else {
                writeln!(f, ":")?;
                continue;
            };
            write!(f, "{first}")?;
            rest.iter().try_for_each(|card| write!(f, " {card}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
