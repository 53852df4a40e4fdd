//! Reading a board, in five stages:
//!
//! 1. [`unfold`] turns JSON, or a board on one line, into lines;
//! 2. [`Sheet`] splits each line into cards, and sorts the lines into headers, cards and prose;
//! 3. `arrange` puts the cards in columns, with and without a top line;
//! 4. each such [`Reading`] is checked to hold the deck once;
//! 5. [`weigh`] takes the one that remains, or asks.

use super::{
    BoardError, MAX_BYTES, json,
    reading::{Reading, weigh},
    sheet::Sheet,
    spelling::Spelling,
    unfold::unfold,
};
use crate::{Card, CellCount, GameLayout, Position, Rank, Rules};

/// The most characters, other than spaces and delimiters, among which a board is looked for.
const MOST_WRITTEN: usize = 1 << 15;

/// Reads a board of FreeCell, for a table with this many cells.
///
/// It takes fc-solve's formats, one of which is what a [`Position`] prints, and their looser
/// forms: any letter case, `10`, suit symbols, French cards, any usual separator, a title,
/// numbered lines, JSON, and rows as seen on screen, under the cells and foundations.
pub fn read_board(text: &str, cell_count: CellCount) -> Result<Position, BoardError> {
    read_board_for(text, cell_count.into())
}

/// [`read_board`] for any game.
pub fn read_board_for(text: &str, rules: Rules) -> Result<Position, BoardError> {
    let board = read_written_game(text, rules);
    if let Some(error) = board.error {
        return Err(error);
    }
    let cards = |column: Vec<Option<Card>>| column.into_iter().flatten().collect();
    let layout = GameLayout {
        rules,
        columns: board.columns.into_iter().map(cards).collect(),
        cells: board.cells,
        foundations: board.foundations,
    };
    Ok(Position::try_from(layout).expect("a reading with no error holds the deck once"))
}

/// The cards of a text where they were written, whether or not they make a position.
///
/// With an error, their places are only the likeliest guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenGame {
    /// The table's columns, buried card first. `None` stands for a word that is not a card, or
    /// for a card left out of a deal's row.
    pub columns: Vec<Vec<Option<Card>>>,
    /// The columns with rows and columns exchanged, if the text does not rule that out.
    pub transposed: Option<Vec<Vec<Option<Card>>>>,
    /// The table's cells, from the left.
    pub cells: Vec<Option<Card>>,
    /// The top of each foundation, in the order of [`Suit::ALL`](crate::Suit::ALL).
    pub foundations: [Option<Rank>; 4],
    /// The cards for which the table has no place: past its last column, or its last cell.
    pub left_over: Vec<Card>,
    /// Why [`read_board_for`] refuses the text, if it does.
    pub error: Option<BoardError>,
}

/// Reads as much of a board as it can, so that its mistakes can be shown and mended.
pub fn read_written_game(text: &str, rules: Rules) -> WrittenGame {
    let is_written = |byte: &u8| !byte.is_ascii_whitespace() && !b",;".contains(byte);
    let too_long = if text.len() > MAX_BYTES {
        Some(BoardError::TooLarge)
    } else {
        let past_the_limit = text.bytes().filter(is_written).nth(MOST_WRITTEN);
        past_the_limit.map(|_| BoardError::TooMuchText)
    };
    let lines = match too_long {
        Some(_) => Vec::new(),
        None => unfold(text, rules),
    };
    let mut sheet = Sheet::read(&lines, Spelling::English, rules);
    for spelling in Spelling::ALL.into_iter().skip(1) {
        if sheet.tally.distinct() < 52 {
            let other = Sheet::read(&lines, spelling, rules);
            if other.tally.distinct() > sheet.tally.distinct() {
                sheet = other;
            }
        }
    }
    let board = weigh(Reading::plain(&sheet), Reading::under_top_line(&sheet));
    let fault = board.error.map(|error| match error {
        BoardError::NotACard { .. } if json::is_damaged(text) => BoardError::DamagedJson,
        _ => error,
    });
    WrittenGame {
        error: too_long.or(fault),
        ..board
    }
}

/// A [`WrittenGame`] of FreeCell on eight columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenBoard {
    /// The columns, buried card first. `None` stands for a word that is not a card.
    pub columns: [Vec<Option<Card>>; 8],
    /// The columns with rows and columns exchanged, if the text does not rule that out.
    pub transposed: Option<[Vec<Option<Card>>; 8]>,
    /// The cells, from the left.
    pub cells: [Option<Card>; CellCount::MAX.get()],
    /// The top of each foundation, in the order of [`Suit::ALL`](crate::Suit::ALL).
    pub foundations: [Option<Rank>; 4],
    /// Why [`read_board`] refuses the text, if it does.
    pub error: Option<BoardError>,
}

/// [`read_written_game`] for FreeCell on eight columns, with this many cells.
pub fn read_written_board(text: &str, cell_count: CellCount) -> WrittenBoard {
    let game = read_written_game(text, cell_count.into());
    let eight = |columns: Vec<_>| columns.try_into().unwrap_or_default();
    WrittenBoard {
        columns: eight(game.columns),
        transposed: game.transposed.map(eight),
        cells: std::array::from_fn(|index| game.cells.get(index).copied().flatten()),
        foundations: game.foundations,
        error: game.error,
    }
}
