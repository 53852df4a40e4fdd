//! The places where cards lie.

use std::fmt;

/// One of the eight columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The column at this index, if it is from 0 to 7.
    pub const fn new(index: usize) -> Option<Column> {
        if index < 8 {
            Some(Column(index as u8))
        } else {
            None
        }
    }

    /// The columns, from the left.
    pub fn all() -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..8).map(Column)
    }

    /// 0 for the leftmost column, which is written `1`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of the seven cells that a table may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at this index, if it is from 0 to 6.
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

/// How many cells a table has, from 0 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellCount(u8);

impl CellCount {
    /// Four cells.
    pub const STANDARD: CellCount = CellCount(4);
    /// Seven cells, since the notation gives the eighth letter to the foundations.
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
    /// A column, written `1` to `8`.
    Column(Column),
    /// A cell, written `a` to `g`.
    Cell(Cell),
    /// The foundations, written `h`. A card's suit tells which one it goes to.
    Home,
}

impl Pile {
    /// The pile written with this character.
    pub fn from_char(name: char) -> Option<Pile> {
        match name {
            '1'..='8' => Some(Pile::Column(Column(name as u8 - b'1'))),
            'a'..='g' => Some(Pile::Cell(Cell(name as u8 - b'a'))),
            'h' => Some(Pile::Home),
            _ => None,
        }
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Pile::Column(column) => b'1' + column.0,
            Pile::Cell(cell) => b'a' + cell.0,
            Pile::Home => b'h',
        };
        fmt::Write::write_char(f, name.into())
    }
}
