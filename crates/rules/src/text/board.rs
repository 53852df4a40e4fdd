//! Reading a board, in four stages: split each line into cards ([`Line`]), sort the lines into
//! headers, cards and prose, arrange the cards in columns ([`arrange`]), and check the deck.

use super::{
    BoardError, MAX_BYTES, RepeatedCard,
    arrange::{Tableau, arrange},
    board_line::{Line, is_separator},
    excerpt,
    header::{self, Foundations},
    lines,
    spelling::Spelling,
};
use crate::{Card, CellCount, Position, Rank, columns::PackedColumns};

/// Reads a board for a table with this many cells.
///
/// It takes fc-solve's formats, one of which is what a [`Position`] prints, and their looser
/// forms: any letter case, `10`, suit symbols, French cards, any usual separator, a title,
/// numbered lines, and rows as seen on screen in place of columns.
pub fn read_board(text: &str, cell_count: CellCount) -> Result<Position, BoardError> {
    let board = read_written_board(text, cell_count);
    match board.error {
        Some(error) => Err(error),
        None => Ok(Position {
            columns: PackedColumns::of_written(&board.columns),
            cells: std::array::from_fn(|index| board.cells.get(index).copied().flatten()),
            rules: cell_count.into(),
            home: board.foundations.map(|top| top.map_or(0, Rank::value)),
        }),
    }
}

/// [`read_board`] for any game.
pub fn read_board_for(text: &str, rules: crate::Rules) -> Result<Position, BoardError> {
    let position = read_board(text, rules.cell_count())?;
    match rules.column_count() {
        8 => Ok(Position { rules, ..position }),
        _ => Err(BoardError::NoCards),
    }
}

/// The cards of a text where they were written, whether or not they make a position.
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

/// Reads as much of a board as it can, so that its mistakes can be shown and mended.
pub fn read_written_board(text: &str, cell_count: CellCount) -> WrittenBoard {
    if text.len() > MAX_BYTES {
        return WrittenBoard {
            error: Some(BoardError::TooLarge),
            ..WrittenBoard::default()
        };
    }
    let mut sheet = Sheet::read(text, Spelling::English);
    for spelling in [Spelling::SuitFirst, Spelling::French] {
        if sheet.distinct_cards() < 52 {
            let other = Sheet::read(text, spelling);
            if other.distinct_cards() > sheet.distinct_cards() {
                sheet = other;
            }
        }
    }
    sheet.into_board(cell_count)
}

/// The lines of a text, sorted by what they give.
#[derive(Default)]
struct Sheet<'a> {
    cells: Option<Line<'a>>,
    foundations: Option<Foundations>,
    tableau: Tableau<'a>,
    /// How many blank lines have just gone by.
    blanks: usize,
    /// Whether the text is fc-solve's default display.
    is_display: bool,
    /// The cards met so far, in the order in which they were first met.
    seen: Vec<RepeatedCard>,
    /// The first fault of a single line.
    error: Option<BoardError>,
}

impl<'a> Sheet<'a> {
    fn read(text: &'a str, spelling: Spelling) -> Sheet<'a> {
        let mut sheet = Sheet::default();
        let mut lines = lines(text).peekable();
        while let Some((number, text)) = lines.next() {
            let is_underlined = lines.peek().is_some_and(|next| next.1.starts_with("---"));
            if sheet.is_display && is_underlined && sheet.tableau.lines.is_empty() {
                sheet.add_lower_cells(Line::scan(number, text, spelling));
            } else if sheet.read_header(number, text, spelling) {
                sheet.blanks = 0;
            } else {
                sheet.read_line(number, text, spelling);
            }
        }
        sheet.tableau.blanks.push(sheet.blanks);
        sheet
    }

    /// Reads a line that gives the cells or the foundations, and tells whether it was one.
    fn read_header(&mut self, number: usize, text: &'a str, spelling: Spelling) -> bool {
        if let Some(cells) = header::cells(number, text, spelling) {
            self.set_cells(cells);
        } else if let Some(foundations) = header::foundations(text, spelling) {
            match foundations {
                Ok(foundations) => self.set_foundations(foundations, number),
                Err(word) => self.fail(BoardError::NotAFoundation {
                    line: number,
                    text: excerpt(word),
                }),
            }
        } else if let Some((cells, foundations)) = header::display_top(number, text) {
            self.set_cells(cells);
            self.set_foundations(foundations, number);
            self.is_display = true;
            return true;
        } else {
            return false;
        }
        self.tableau.margin = text.chars().take_while(|&c| is_separator(c)).count();
        true
    }

    fn read_line(&mut self, number: usize, text: &'a str, spelling: Spelling) {
        let line = Line::scan(number, text, spelling);
        let is_first = self.tableau.lines.is_empty();
        let is_ruler = line.card_count() == 0 && line.marks.len() == 8;
        // A title or a note can be skipped safely: any card lost with it is reported as missing.
        let is_remark = !line.strays.is_empty()
            && !line.is_column
            && (line.is_prose()
                || is_first && line.card_count() == 0
                || self.distinct_cards() == 52);
        if is_ruler || is_remark {
            if is_ruler && self.tableau.ruler.is_empty() {
                self.tableau.ruler = line.marks;
            }
            if is_first {
                self.blanks = 0;
            }
        } else if line.entries.is_empty() && !line.is_empty_column() {
            self.blanks += usize::from(text.chars().all(is_separator));
        } else {
            self.see_line(&line);
            for line in columns_on_one_line(&line, text, spelling).unwrap_or_else(|| vec![line]) {
                self.tableau.blanks.push(std::mem::take(&mut self.blanks));
                self.tableau.lines.push(line);
            }
        }
    }

    fn set_cells(&mut self, line: Line<'a>) {
        self.see_line(&line);
        if line.entries.is_empty() {
            return;
        }
        if self.cells.is_some() {
            self.fail(BoardError::RepeatedHeader { line: line.number });
        }
        self.cells.get_or_insert(line);
    }

    /// fc-solve's display puts the cells past the fourth on a line of their own.
    fn add_lower_cells(&mut self, mut line: Line<'a>) {
        self.see_line(&line);
        header::place_blank_cells(&mut line, 1);
        let cells = self.cells.get_or_insert_default();
        cells.number = line.number;
        for mut entry in line.entries {
            entry.field += 4;
            cells.entries.push(entry);
        }
    }

    fn set_foundations(&mut self, foundations: Foundations, line: usize) {
        if self.foundations.is_some() {
            return self.fail(BoardError::RepeatedHeader { line });
        }
        self.foundations = Some(foundations);
        for card in Card::all() {
            if Some(card.rank()) <= foundations[card.suit().index()] {
                self.see(card, line);
            }
        }
    }

    fn see_line(&mut self, line: &Line<'_>) {
        if let Some(stray) = line.strays.first() {
            self.fail(BoardError::NotACard {
                line: line.number,
                text: excerpt(stray),
            });
        }
        for card in line.entries.iter().filter_map(|entry| entry.card) {
            self.see(card, line.number);
        }
    }

    fn see(&mut self, card: Card, line: usize) {
        let Some(seen) = self.seen.iter_mut().find(|seen| seen.card == card) else {
            return self.seen.push(RepeatedCard {
                card,
                lines: [line; 2],
                times: 1,
            });
        };
        seen.times += 1;
        if seen.times == 2 {
            seen.lines[1] = line;
        }
    }

    fn distinct_cards(&self) -> usize {
        self.seen.len()
    }

    fn fail(&mut self, error: BoardError) {
        self.error.get_or_insert(error);
    }

    fn into_board(mut self, cell_count: CellCount) -> WrittenBoard {
        let arrangement = arrange(&self.tableau);
        let (mut repeated, mut missing) = (Vec::new(), Vec::new());
        for card in Card::all() {
            match self.seen.iter().find(|seen| seen.card == card) {
                Some(seen) if seen.times > 1 => repeated.push(*seen),
                Some(_) => {}
                None => missing.push(card),
            }
        }
        // A column left out, or a board pasted twice, is better told by the count of columns.
        match (repeated.len() + missing.len(), arrangement.error) {
            _ if self.seen.is_empty() => self.fail(BoardError::NoCards),
            (0 | 6.., Some(error)) => self.fail(error),
            (0, None) => {}
            _ => self.fail(BoardError::NotADeck { repeated, missing }),
        }
        WrittenBoard {
            columns: arrangement.columns,
            transposed: arrangement.transposed,
            cells: self.fill_cells(cell_count),
            foundations: self.foundations.unwrap_or_default(),
            error: self.error,
        }
    }

    /// Each card goes to the cell where it is written or, if the table lacks that one, a free one.
    fn fill_cells(&mut self, cell_count: CellCount) -> [Option<Card>; CellCount::MAX.get()] {
        let line = self.cells.take().unwrap_or_default();
        let mut cells = [None; CellCount::MAX.get()];
        let table = &mut cells[..cell_count.min(CellCount::MAX).get()];
        for entry in &line.entries {
            let index = match table.get(entry.field) {
                Some(None) => Some(entry.field),
                _ => table.iter().position(Option::is_none),
            };
            match index {
                Some(index) => table[index] = entry.card,
                None => self.fail(BoardError::TooManyInCells {
                    line: line.number,
                    cards: line.entries.len(),
                    cells: cell_count,
                }),
            }
        }
        cells
    }
}

/// Splits a whole board that was written on one line, as in `7D TD / AD 7S / …` or in JSON.
fn columns_on_one_line<'a>(
    line: &Line<'a>,
    text: &'a str,
    spelling: Spelling,
) -> Option<Vec<Line<'a>>> {
    if line.entries.len() <= 8 {
        return None;
    }
    ['/', '|', ';', ']', ':'].into_iter().find_map(|separator| {
        let columns: Vec<Line<'a>> = text
            .split(separator)
            .map(|piece| Line {
                is_column: true,
                ..Line::scan(line.number, piece, spelling)
            })
            .filter(|column| column.card_count() > 0)
            .take(9)
            .collect();
        let cards: usize = columns.iter().map(Line::card_count).sum();
        (columns.len() == 8 && cards == line.card_count()).then_some(columns)
    })
}
