//! The lines of a board, sorted into headers, cards and prose.

use std::borrow::Cow;

use super::{
    BoardError,
    board_line::{Line, Span, is_separator},
    excerpt,
    header::{self, Foundations},
    spelling::Spelling,
    tally::Tally,
};
use crate::{Card, Rules, Suit};

/// The lines of a text, sorted by what they give.
pub(super) struct Sheet<'a> {
    pub rules: Rules,
    /// The cards in cells, each with its cell as its field.
    pub cells: Option<Line<'a>>,
    pub foundations: Option<Foundations>,
    /// The lines of cards and of empty columns.
    pub lines: Vec<Line<'a>>,
    /// How many blank lines come before each of those, and then after the last.
    pub blanks: Vec<usize>,
    /// The marks of a line of column numbers or of dashes, if there is one.
    pub ruler: Vec<Span>,
    /// The indentation of the headers.
    pub margin: usize,
    pub tally: Tally,
    /// The first fault of a single line.
    pub error: Option<BoardError>,
    /// How many blank lines have just gone by.
    recent_blanks: usize,
    /// Whether the text is fc-solve's default display.
    is_display: bool,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(
        lines: &'a [(usize, Cow<'_, str>)],
        spelling: Spelling,
        rules: Rules,
    ) -> Sheet<'a> {
        let mut sheet = Sheet {
            rules,
            cells: None,
            foundations: None,
            lines: Vec::new(),
            blanks: Vec::new(),
            ruler: Vec::new(),
            margin: 0,
            tally: Tally::EMPTY,
            error: None,
            recent_blanks: 0,
            is_display: false,
        };
        let mut lines = lines.iter().peekable();
        while let Some(&(number, ref text)) = lines.next() {
            let is_underlined = lines.peek().is_some_and(|next| next.1.starts_with("---"));
            if text.chars().all(|c| is_separator(c) && c != ':') {
                sheet.recent_blanks += 1;
            } else if sheet.is_display && is_underlined && sheet.lines.is_empty() {
                sheet.add_lower_cells(Line::scan(number, text, spelling));
            } else if sheet.read_header(number, text, spelling) {
                sheet.recent_blanks = 0;
            } else {
                sheet.read_line(number, text, spelling);
            }
        }
        sheet.blanks.push(sheet.recent_blanks);
        sheet.deal_to_cells();
        sheet
    }

    /// How many cards the headers give.
    pub(super) fn cards_in_headers(&self) -> usize {
        let at_home = self.foundations.iter().flatten().flatten();
        let in_cells = self.cells.as_ref().map_or(0, |line| line.entries.len());
        in_cells + at_home.map(|top| usize::from(top.value())).sum::<usize>()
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
        self.margin = text.chars().take_while(|&c| is_separator(c)).count();
        true
    }

    fn read_line(&mut self, number: usize, text: &'a str, spelling: Spelling) {
        let line = Line::scan(number, text, spelling);
        let (is_first, width) = (self.lines.is_empty(), self.rules.column_count());
        let has_no_card = line.card_count() == 0;
        let is_ruler = has_no_card && line.marks.len() == width;
        // A title or a note can be skipped safely: any card lost with it is reported as missing.
        let is_remark = !line.strays.is_empty()
            && !line.has_colon
            && (line.is_prose()
                || is_first && has_no_card
                || self.tally.distinct() == 52 && (has_no_card || line.has_words()));
        if is_ruler || is_remark {
            if is_ruler && self.ruler.is_empty() {
                self.ruler = line.marks;
            }
            if is_first {
                self.recent_blanks = 0;
            }
        } else if !line.entries.is_empty() || line.is_empty_column() {
            self.see_line(&line);
            for line in
                columns_on_one_line(&line, text, spelling, width).unwrap_or_else(|| vec![line])
            {
                self.blanks.push(std::mem::take(&mut self.recent_blanks));
                self.lines.push(line);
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

    /// Of a whole deck on one line, the last cards go to the cells that the game deals to.
    fn deal_to_cells(&mut self) {
        let dealt_to = self.rules.dealt_to();
        if let ([line], None) = (&mut self.lines[..], &self.cells)
            && line.entries.len() == 52
        {
            let cells = self.cells.insert(Line::default());
            cells.entries = line.entries.split_off(52 - dealt_to.len());
            for (entry, cell) in cells.entries.iter_mut().zip(dealt_to) {
                entry.field = cell.index();
            }
        }
    }

    fn set_foundations(&mut self, foundations: Foundations, line: usize) {
        if self.foundations.is_some() {
            return self.fail(BoardError::RepeatedHeader { line });
        }
        self.foundations = Some(foundations);
        self.tally.see_beneath(foundations, line);
        for (suit, top) in Suit::ALL.into_iter().zip(foundations) {
            if let Some(top) = top {
                self.tally.see(Card::new(top, suit), line);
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
        for card in line.cards().flatten() {
            self.tally.see(card, line.number);
        }
    }

    fn fail(&mut self, error: BoardError) {
        self.error.get_or_insert(error);
    }
}

/// Splits a line that holds every column, as in `7D TD / AD 7S / …`, among other lines.
fn columns_on_one_line<'a>(
    line: &Line<'a>,
    text: &'a str,
    spelling: Spelling,
    width: usize,
) -> Option<Vec<Line<'a>>> {
    if line.entries.len() <= width {
        return None;
    }
    ['/', '|', ';', ']', ':'].into_iter().find_map(|separator| {
        let columns: Vec<Line<'a>> = text
            .split(separator)
            .map(|piece| Line {
                has_colon: true,
                ..Line::scan(line.number, piece, spelling)
            })
            .filter(|column| column.card_count() > 0)
            .take(width + 1)
            .collect();
        let cards: usize = columns.iter().map(Line::card_count).sum();
        (columns.len() == width && cards == line.card_count()).then_some(columns)
    })
}
