//! Reading a board: its header lines, its card lines, and the check that they make a deck.

use super::{
    BoardError, MAX_BYTES, RepeatedCard, after_any,
    arrange::arrange,
    board_line::{
        Line, is_gap, is_padding, is_separator, leading_card, leading_rank, leading_suit,
    },
    excerpt, is_dash, is_invisible, lines,
};
use crate::{Card, CellCount, Position, Rank, Suit};

/// Longer spellings come first, since the first that matches is taken.
const CELLS: &[&str] = &[
    "freecells",
    "freecell",
    "free cells",
    "fc",
    "cells",
    "cellules",
    "cases libres",
    "cases",
];
const FOUNDATIONS: &[&str] = &[
    "foundations",
    "foundation",
    "founds",
    "found",
    "decks",
    "deck",
    "home",
    "fondations",
    "piles de base",
];

/// Reads a board for a table with this many cells.
///
/// It takes fc-solve's format, which is what a [`Position`] prints, and its looser forms: any
/// letter case, `10`, suit symbols (with which V, D and R are the French courts), any usual
/// separator, a title, numbered lines, and rows as seen on screen in place of columns.
pub fn read_board(text: &str, cell_count: CellCount) -> Result<Position, BoardError> {
    if text.len() > MAX_BYTES {
        return Err(BoardError::TooLarge);
    }
    let mut board = Board::default();
    for (number, line) in lines(text) {
        board.read_line(number, line)?;
    }
    board.finish(cell_count)
}

#[derive(Default)]
struct Board<'a> {
    cells: Option<Line<'a>>,
    home: Option<[u8; 4]>,
    /// The lines of cards and of empty columns.
    lines: Vec<Line<'a>>,
    /// For each of those, how many blank lines come just before it.
    blanks_before: Vec<usize>,
    /// How many blank lines have just gone by.
    blanks: usize,
    /// The cards met so far, in the order of [`Card::index`].
    seen: Vec<Option<RepeatedCard>>,
}

impl<'a> Board<'a> {
    fn read_line(&mut self, number: usize, text: &'a str) -> Result<(), BoardError> {
        if self.read_header(number, text)? {
            self.blanks = 0;
            return Ok(());
        }
        let line = Line::scan(number, text);
        if let Some(stray) = line.strays.first() {
            // A title can be skipped safely: any card lost with it is reported as missing.
            let is_title = line.is_prose() || line.cards.is_empty() && self.lines.is_empty();
            if !is_title || line.is_column {
                return Err(BoardError::NotACard {
                    line: number,
                    text: excerpt(stray),
                });
            }
            if self.lines.is_empty() {
                self.blanks = 0;
            }
        } else if line.cards.is_empty() && !line.is_empty_column() {
            self.blanks += usize::from(text.chars().all(is_separator));
        } else {
            match columns_on_one_line(&line, text) {
                Some(columns) => columns.into_iter().for_each(|column| self.push(column)),
                None => self.push(line),
            }
        }
        Ok(())
    }

    fn push(&mut self, line: Line<'a>) {
        line.cards
            .iter()
            .for_each(|placed| self.see(placed.card, line.number));
        self.blanks_before.push(std::mem::take(&mut self.blanks));
        self.lines.push(line);
    }

    fn see(&mut self, card: Card, line: usize) {
        self.seen.resize(52, None);
        let first = RepeatedCard {
            card,
            lines: [line; 2],
            times: 0,
        };
        let seen = self.seen[card.index()].get_or_insert(first);
        seen.times += 1;
        if seen.times == 2 {
            seen.lines[1] = line;
        }
    }

    /// Reads the line of the cells or of the foundations, and tells whether it was one.
    fn read_header(&mut self, number: usize, text: &'a str) -> Result<bool, BoardError> {
        let after = |names| {
            let rest = after_any(text.trim_start_matches(is_separator), names)?;
            let ends_word = rest.chars().next().is_none_or(is_separator);
            ends_word.then(|| rest.trim_start_matches(|c| c != '\t' && is_padding(c)))
        };
        let repeated = if let Some(rest) = after(CELLS) {
            // The delimiter that ends the header's own field opens no gap.
            let rest = rest.trim_start_matches([':', ' ', '"']);
            let line = Line::scan(
                number,
                rest.strip_prefix([',', ';', '|', '\t']).unwrap_or(rest),
            );
            // "FreeCell", alone or followed by words, is a title.
            match line.strays.first() {
                _ if line.cards.is_empty() && line.strays.is_empty() => return Ok(true),
                Some(_) if line.cards.is_empty() || line.is_prose() => return Ok(false),
                Some(stray) => {
                    return Err(BoardError::NotACard {
                        line: number,
                        text: excerpt(stray),
                    });
                }
                None => {}
            }
            line.cards
                .iter()
                .for_each(|placed| self.see(placed.card, number));
            self.cells.replace(line).is_some()
        } else if let Some(rest) = after(FOUNDATIONS) {
            let home = match read_foundations(rest) {
                Ok(home) => home,
                Err(_) if !rest.starts_with(':') => return Ok(false),
                Err(word) => {
                    return Err(BoardError::NotAFoundation {
                        line: number,
                        text: excerpt(word),
                    });
                }
            };
            Card::all()
                .filter(|card| card.rank().value() <= home[card.suit().index()])
                .for_each(|card| self.see(card, number));
            self.home.replace(home).is_some()
        } else {
            return Ok(false);
        };
        match repeated {
            true => Err(BoardError::RepeatedHeader { line: number }),
            false => Ok(true),
        }
    }

    fn finish(mut self, cell_count: CellCount) -> Result<Position, BoardError> {
        if self.seen.is_empty() {
            return Err(BoardError::NoCards);
        }
        self.blanks_before.push(self.blanks);
        let columns = arrange(&self.lines, &self.blanks_before);

        let repeated: Vec<_> = self
            .seen
            .iter()
            .flatten()
            .filter(|seen| seen.times > 1)
            .copied()
            .collect();
        let missing: Vec<_> = Card::all()
            .filter(|card| self.seen[card.index()].is_none())
            .collect();
        // A column left out, or a board pasted twice, is better told by the count of columns.
        if (1..6).contains(&(repeated.len() + missing.len()))
            || columns.is_ok() && repeated.len() + missing.len() > 0
            || self.lines.is_empty() && !missing.is_empty()
        {
            return Err(BoardError::NotADeck { repeated, missing });
        }
        Ok(Position {
            columns: columns?,
            cells: fill_cells(&self.cells.unwrap_or_default(), cell_count)?,
            cell_count,
            home: self.home.unwrap_or_default(),
        })
    }
}

/// Splits a whole board that was written on one line, as in `7D TD / AD 7S / …` or in JSON.
fn columns_on_one_line<'a>(line: &Line<'a>, text: &'a str) -> Option<Vec<Line<'a>>> {
    ['/', '|', ';', ']', ':']
        .into_iter()
        .filter(|_| line.cards.len() > 8)
        .find_map(|separator| {
            let columns: Vec<Line<'a>> = text
                .split(separator)
                .map(|piece| Line {
                    is_column: true,
                    ..Line::scan(line.number, piece)
                })
                .filter(|column| !column.cards.is_empty())
                .take(9)
                .collect();
            let cards: usize = columns.iter().map(|column| column.cards.len()).sum();
            (columns.len() == 8 && cards == line.cards.len()).then_some(columns)
        })
}

/// How many cards each foundation holds, or the word that cannot be read.
fn read_foundations(text: &str) -> Result<[u8; 4], &str> {
    let mut home = [None; 4];
    let is_break = |c| is_separator(c) && !is_invisible(c);
    for word in text.split(is_break).filter(|word| !is_gap(word)) {
        let (suit, count) = read_foundation(word).ok_or(word)?;
        if home[suit.index()].replace(count).is_some() {
            return Err(word);
        }
    }
    Ok(home.map(Option::unwrap_or_default))
}

/// Reads `H-5`, `H-0`, or the top card, `5H`.
fn read_foundation(word: &str) -> Option<(Suit, u8)> {
    let word = word.trim_matches(is_invisible);
    if let Some((card, "")) = leading_card(word) {
        return Some((card.suit(), card.rank().value()));
    }
    let (suit, rest) = leading_suit(word)?;
    match rest.trim_start_matches(|c| is_dash(c) || is_invisible(c) || c == '=') {
        "0" => Some((suit, 0)),
        rank => match leading_rank(rank, true)? {
            (rank, "") => Some((suit, Rank::value(rank))),
            _ => None,
        },
    }
}

/// Each card goes to the cell where it is written or, if the table lacks that one, a free one.
fn fill_cells(
    line: &Line<'_>,
    cell_count: CellCount,
) -> Result<[Option<Card>; CellCount::MAX.get()], BoardError> {
    let mut cells = [None; CellCount::MAX.get()];
    let table = &mut cells[..cell_count.get()];
    for placed in &line.cards {
        let cell = match placed.field < table.len() {
            true => table.get_mut(placed.field),
            false => table.iter_mut().find(|cell| cell.is_none()),
        };
        *cell.ok_or(BoardError::TooManyInCells {
            line: line.number,
            cards: line.cards.len(),
            cells: cell_count,
        })? = Some(placed.card);
    }
    Ok(cells)
}
