//! The places where cards lie.

use std::{fmt, str::FromStr};

use crate::Rules;

/// A column of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub(crate) u8);

impl Column {
    /// The column at this index, if it is from 0 to 7. For any table, see
    /// [`Rules::column`](crate::Rules::column).
    pub const fn new(index: usize) -> Option<Column> {
        if index < 8 {
            Some(Column(index as u8))
        } else {
            None
        }
    }

    /// FreeCell's eight columns, from the left. For any table, see
    /// [`Rules::columns`](crate::Rules::columns).
    pub fn all() -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..8).map(Column)
    }

    /// 0 for the leftmost column, which is written `1`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A cell of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell at this index, if it is from 0 to 6. For any table, see
    /// [`Rules::cell`](crate::Rules::cell).
    pub const fn new(index: usize) -> Option<Cell> {
        if index < CellCount::MAX.get() {
            Some(Cell(index as u8))
        } else {
            None
        }
    }

    /// 0 for the leftmost cell, which is written `a`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How many cells a table has: from 0 to 7, or Eight Off's eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellCount(pub(crate) u8);

impl CellCount {
    /// Four cells.
    pub const STANDARD: CellCount = CellCount(4);
    /// Seven cells, the most that can be asked for.
    pub const MAX: CellCount = CellCount(7);

    /// This many cells, if it is from 0 to 7.
    pub const fn new(count: usize) -> Option<CellCount> {
        if count <= CellCount::MAX.get() {
            Some(CellCount(count as u8))
        } else {
            None
        }
    }

    /// The number.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The cells of such a table, from the left.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.0).map(Cell)
    }
}

impl Default for CellCount {
    fn default() -> CellCount {
        CellCount::STANDARD
    }
}

impl fmt::Display for CellCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where a move starts or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pile {
    /// A column, written `1` to `10`.
    Column(Column),
    /// A cell, written `a` to `g`, then `k`, since `h` is taken.
    Cell(Cell),
    /// The foundations, written `h`. A card's suit tells which one it goes to.
    Home,
}

const COLUMN_NAMES: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
const CELL_NAMES: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "k"];

impl Pile {
    /// The pile of FreeCell that is written with this character. For any table, use `parse`.
    pub fn from_char(name: char) -> Option<Pile> {
        let pile = name.encode_utf8(&mut [0; 4]).parse().ok();
        pile.filter(|&pile| Rules::from(CellCount::MAX).has(pile))
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Pile::Column(column) => COLUMN_NAMES[column.index()],
            Pile::Cell(cell) => CELL_NAMES[cell.index()],
            Pile::Home => "h",
        })
    }
}

/// Text that is not a pile.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a pile is a column (1-10), a cell (a-g, k) or the foundations (h)")]
#[non_exhaustive]
pub struct ParsePileError;

impl FromStr for Pile {
    type Err = ParsePileError;

    fn from_str(text: &str) -> Result<Pile, ParsePileError> {
        let among = |names: &[&str]| {
            (0..)
                .zip(names)
                .find(|(_, name)| **name == text)
                .map(|(index, _)| index)
        };
        (among(&COLUMN_NAMES).map(|index| Pile::Column(Column(index))))
            .or_else(|| among(&CELL_NAMES).map(|index| Pile::Cell(Cell(index))))
            .or((text == "h").then_some(Pile::Home))
            .ok_or(ParsePileError)
    }
}
