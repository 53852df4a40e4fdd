//! Cards laid out on a table, and the check that makes them a position.

use crate::{Card, CellCount, Column, Pile, Position, Rank, Rules, Suit};

/// Cards laid out on FreeCell's eight columns, not yet checked to be a whole deck.
///
/// Convert it with [`Position::try_from`]. For any game, see [`GameLayout`].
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

/// Cards laid out for any game of the family, not yet checked to be a whole deck.
///
/// Convert it with [`Position::try_from`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GameLayout {
    /// The game.
    pub rules: Rules,
    /// One entry for each column of the table, buried card first.
    pub columns: Vec<Vec<Card>>,
    /// One entry for each cell of the table.
    pub cells: Vec<Option<Card>>,
    /// The top of each foundation, in the order of [`Suit::ALL`].
    pub foundations: [Option<Rank>; 4],
}

impl GameLayout {
    /// The game's table, with no card on it.
    pub fn empty(rules: Rules) -> GameLayout {
        Position::bare(rules).into()
    }
}

/// Why a [`Layout`] or a [`GameLayout`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// It has this many cells, which is more than seven.
    #[error("{0} cells, but a table has at most 7")]
    TooManyCells(usize),
    /// Its columns or its cells are not as many as these rules, which are its own, say.
    #[error("not the table of {0}")]
    WrongTable(Rules),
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
        Position::try_from(GameLayout {
            rules: cell_count.into(),
            columns: layout.columns.into(),
            cells: layout.cells,
            foundations: layout.foundations,
        })
    }
}

impl TryFrom<GameLayout> for Position {
    type Error = LayoutError;

    fn try_from(layout: GameLayout) -> Result<Position, LayoutError> {
        let rules = layout.rules;
        if layout.columns.len() != rules.column_count()
            || layout.cells.len() != rules.cell_count().get()
        {
            return Err(LayoutError::WrongTable(rules));
        }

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

        let mut position = Position::bare(rules);
        for (column, cards) in rules.columns().zip(&layout.columns) {
            position.put(Pile::Column(column), cards);
        }
        position.cells[..layout.cells.len()].copy_from_slice(&layout.cells);
        position.home = layout.foundations.map(|top| top.map_or(0, Rank::value));
        Ok(position)
    }
}

impl From<Position> for GameLayout {
    fn from(position: Position) -> GameLayout {
        let cards = |column| position.columns[column].to_vec();
        GameLayout {
            rules: position.rules,
            columns: position.columns().map(cards).collect(),
            cells: position.cells[..position.cell_count().get()].to_vec(),
            foundations: Suit::ALL.map(|suit| position.foundation(suit)),
        }
    }
}

impl From<Position> for Layout {
    /// Leaves out the rules, and any column past the eighth.
    fn from(position: Position) -> Layout {
        let columns = std::array::from_fn(|index| position.columns[Column(index as u8)].to_vec());
        let GameLayout {
            cells, foundations, ..
        } = position.into();
        Layout {
            columns,
            cells,
            foundations,
        }
    }
}
