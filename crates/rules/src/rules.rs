//! The rules of one game of the family, as a value.

use std::{fmt, ops::RangeInclusive};

use crate::{Card, Cell, CellCount, Column, Pile, Rank, Refusal, Variant};

/// A game of the family, and the size of its table.
///
/// ```
/// use freecell_rules::{DealNumber, Rules, Variant};
///
/// let rules = Rules::new(Variant::Bakers, Some(10), None)?;
/// let position = rules.deal(DealNumber::new(617).unwrap());
/// assert_eq!(position.columns().count(), 10);
/// assert!(position.rules().stacks("5H".parse()?, "6H".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    variant: Variant,
    columns: u8,
    cells: CellCount,
}

/// Which card one rank lower a column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Building {
    /// Either card of the other colour.
    AlternateColours,
    /// The card of the same suit.
    BySuit,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EmptyColumn {
    /// Any card, with its run.
    AnyCard,
    /// A king, with its run.
    KingsOnly,
}

/// How long a run may move at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RunLimit {
    /// One more than the free cells, doubled for each empty column other than the destination.
    Doubling,
    /// One more than the free cells, whatever the destination.
    CellsOnly,
    /// Any run moves.
    Unlimited,
}

/// Why a game cannot be played on a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this many columns.
    #[error("a table has from 6 to 10 columns, not {0}")]
    Columns(usize),
    /// The game cannot have this many cells.
    #[error("a table has from 0 to 7 cells, not {0}")]
    Cells(usize),
    /// The game has only its own table.
    #[error(
        "{} is played only with {} columns and {} cells",
        .0.title(), Rules::of(*.0).columns, Rules::of(*.0).cells
    )]
    FixedTable(Variant),
}

impl Rules {
    /// FreeCell, with eight columns and four cells.
    pub const FREECELL: Rules = Rules::of(Variant::FreeCell);
    /// The most columns of any game.
    pub const MAX_COLUMNS: usize = 10;
    /// The most cells of any game.
    pub const MAX_CELLS: usize = 8;
    /// The numbers of columns open to a game whose table is not fixed.
    pub const COLUMN_COUNTS: RangeInclusive<usize> = 6..=Rules::MAX_COLUMNS;

    /// A game on its own table.
    pub const fn of(variant: Variant) -> Rules {
        let (columns, cells) = match variant {
            Variant::EightOff => (8, CellCount(8)),
            Variant::Seahaven => (10, CellCount::STANDARD),
            _ => (8, CellCount::STANDARD),
        };
        Rules {
            variant,
            columns,
            cells,
        }
    }

    /// A game with this many columns and cells. `None` stands for the game's own number.
    pub fn new(
        variant: Variant,
        columns: Option<usize>,
        cells: Option<usize>,
    ) -> Result<Rules, RulesError> {
        let own = Rules::of(variant);
        let columns = columns.unwrap_or(own.column_count());
        let cells = cells.unwrap_or(own.cells.get());
        if (columns, cells) == (own.column_count(), own.cells.get()) {
            Ok(own)
        } else if variant.has_fixed_table() {
            Err(RulesError::FixedTable(variant))
        } else if !Rules::COLUMN_COUNTS.contains(&columns) {
            Err(RulesError::Columns(columns))
        } else {
            Ok(Rules {
                variant,
                columns: columns as u8,
                cells: CellCount::new(cells).ok_or(RulesError::Cells(cells))?,
            })
        }
    }

    /// The same game with another number of cells, if it can be played so.
    pub fn with_cells(self, cells: CellCount) -> Option<Rules> {
        Rules::new(self.variant, Some(self.column_count()), Some(cells.get())).ok()
    }

    /// The game's name.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// How many columns the table has.
    pub const fn column_count(self) -> usize {
        self.columns as usize
    }

    /// The columns, from the left.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        (0..self.columns).map(Column)
    }

    /// The column at this index, if the table has it.
    pub fn column(self, index: usize) -> Option<Column> {
        (index < self.column_count()).then_some(Column(index as u8))
    }

    /// How many cells the table has. Eight Off's is the one count above [`CellCount::MAX`].
    pub const fn cell_count(self) -> CellCount {
        self.cells
    }

    /// The cell at this index, if the table has it.
    pub fn cell(self, index: usize) -> Option<Cell> {
        self.cells.cells().nth(index)
    }

    /// Whether the table has this pile.
    pub const fn has(self, pile: Pile) -> bool {
        match pile {
            Pile::Column(column) => column.index() < self.column_count(),
            Pile::Cell(cell) => cell.index() < self.cells.get(),
            Pile::Home => true,
        }
    }

    /// How columns build down.
    pub const fn building(self) -> Building {
        match self.variant {
            Variant::FreeCell | Variant::Relaxed | Variant::ForeCell => Building::AlternateColours,
            Variant::Bakers | Variant::EightOff | Variant::Seahaven => Building::BySuit,
        }
    }

    /// What an empty column takes.
    pub const fn empty_column(self) -> EmptyColumn {
        match self.variant {
            Variant::FreeCell | Variant::Relaxed | Variant::Bakers => EmptyColumn::AnyCard,
            Variant::ForeCell | Variant::EightOff | Variant::Seahaven => EmptyColumn::KingsOnly,
        }
    }

    /// How long a run may move at once.
    pub const fn run_limit(self) -> RunLimit {
        match (self.variant, self.empty_column()) {
            (Variant::Relaxed, _) => RunLimit::Unlimited,
            (_, EmptyColumn::AnyCard) => RunLimit::Doubling,
            (_, EmptyColumn::KingsOnly) => RunLimit::CellsOnly,
        }
    }

    /// The cells that take the last cards of a deal, in the order of dealing.
    pub const fn dealt_to(self) -> &'static [Cell] {
        match self.variant {
            Variant::FreeCell | Variant::Relaxed | Variant::Bakers => &[],
            Variant::ForeCell => &[Cell(0), Cell(1), Cell(2), Cell(3)],
            Variant::EightOff => &[Cell(0), Cell(2), Cell(4), Cell(6)],
            Variant::Seahaven => &[Cell(1), Cell(2)],
        }
    }

    /// Whether `card` may lie on `base` in a column.
    pub const fn stacks(self, card: Card, base: Card) -> bool {
        match self.building() {
            Building::AlternateColours => card.stacks_on(base),
            Building::BySuit => card.index() + 4 == base.index(),
        }
    }

    /// Whether `card` may go to an empty column.
    pub const fn starts_column(self, card: Card) -> bool {
        match self.empty_column() {
            EmptyColumn::AnyCard => true,
            EmptyColumn::KingsOnly => card.rank().value() == Rank::KING.value(),
        }
    }
}

impl Building {
    /// The refusal of cards that are taken together and are not built this way.
    pub const fn not_a_run(self) -> Refusal {
        match self {
            Building::AlternateColours => Refusal::NotARun,
            Building::BySuit => Refusal::NotARunInSuit,
        }
    }

    /// The refusal of a card that is sent onto one on which it is not built this way.
    pub const fn does_not_fit(self, card: Card, onto: Card) -> Refusal {
        match self {
            Building::AlternateColours => Refusal::DoesNotFit { card, onto },
            Building::BySuit => Refusal::DoesNotFitSuit { card, onto },
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::FREECELL
    }
}

impl From<Variant> for Rules {
    /// The game on its own table.
    fn from(variant: Variant) -> Rules {
        Rules::of(variant)
    }
}

impl From<CellCount> for Rules {
    /// FreeCell with this many cells, up to [`CellCount::MAX`].
    fn from(cells: CellCount) -> Rules {
        Rules {
            cells: cells.min(CellCount::MAX),
            ..Rules::FREECELL
        }
    }
}

impl fmt::Display for Rules {
    /// Writes the game's title, and how the table differs from its own: "FreeCell with 3 cells".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = Rules::of(self.variant);
        let mut link = "with";
        f.write_str(self.variant.title())?;
        if self.columns != own.columns {
            write!(f, " with {} columns", self.columns)?;
            link = "and";
        }
        match self.cells.get() {
            _ if self.cells == own.cells => Ok(()),
            1 => write!(f, " {link} 1 cell"),
            cells => write!(f, " {link} {cells} cells"),
        }
    }
}
