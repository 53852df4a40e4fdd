//! Cards laid out on a table, and the check that makes them a position.

use crate::{Card, CellCount, Column, Position, Rank, Suit, columns::PackedColumns};

/// Cards laid out on a table, not yet checked to be a whole deck.
///
/// Convert it with [`Position::try_from`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layout {
    /// The columns, buried card first.
    pub columns: [Vec<Card>; 8],
    /// One entry for each cell of the table.
    pub cells: Vec<Option<Card>>,
    /// The top of each foundation, in the order of [`Suit::ALL`].
    pub foundations: [Option<Rank>; 4],
}

/// Why a [`Layout`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// It has this many cells, which is more than seven.
    #[error("{0} cells, but a table has at most 7")]
    TooManyCells(usize),
    /// It does not hold each card exactly once.
    #[error("not a whole deck: repeated {repeated:?}, missing {missing:?}")]
    NotADeck {
        /// The cards that appear more than once.
        repeated: Vec<Card>,
        /// The cards that do not appear.
        missing: Vec<Card>,
    },
}

impl TryFrom<Layout> for Position {
    type Error = LayoutError;

    fn try_from(layout: Layout) -> Result<Position, LayoutError> {
        let cell_count = CellCount::new(layout.cells.len())
            .ok_or(LayoutError::TooManyCells(layout.cells.len()))?;

        let mut seen = [0usize; 52];
        let at_home =
            Card::all().filter(|card| Some(card.rank()) <= layout.foundations[card.suit().index()]);
        let in_play = layout
            .columns
            .iter()
            .flatten()
            .chain(layout.cells.iter().flatten());
        for card in in_play.copied().chain(at_home) {
            seen[card.index()] += 1;
        }
        if seen != [1; 52] {
            return Err(LayoutError::NotADeck {
                repeated: Card::all().filter(|card| seen[card.index()] > 1).collect(),
                missing: Card::all().filter(|card| seen[card.index()] == 0).collect(),
            });
        }

        let mut columns = PackedColumns::EMPTY;
        for column in Column::all() {
            columns.add(column, &layout.columns[column.index()]);
        }
        Ok(Position {
            columns,
            cells: std::array::from_fn(|index| layout.cells.get(index).copied().flatten()),
            cell_count,
            home: layout.foundations.map(|top| top.map_or(0, Rank::value)),
        })
    }
}

impl From<Position> for Layout {
    fn from(position: Position) -> Layout {
        let mut columns: [Vec<Card>; 8] = Default::default();
        for column in Column::all() {
            columns[column.index()].extend_from_slice(&position.columns[column]);
        }
        Layout {
            cells: position.cells[..position.cell_count.get()].to_vec(),
            foundations: Suit::ALL.map(|suit| position.foundation(suit)),
            columns,
        }
    }
}
