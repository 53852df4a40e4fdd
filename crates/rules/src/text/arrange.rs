//! Whether the lines of a board are its columns or its rows, and which columns are empty.

use super::{
    BoardError,
    board_line::Line,
    rows::{Columns, Guides, Rows, has_holes, packed, read_rows},
    shape::{deal_out, dealt_count, dealt_heights, is_playable, numbered_deal},
    sheet::Sheet,
};
use crate::{Card, DealNumber, Pile, Rules};

/// The lines that give the columns, and what around them shows how they are laid out.
pub(super) struct Tableau<'a> {
    pub rules: Rules,
    /// The lines of cards and of empty columns.
    pub lines: &'a [Line<'a>],
    /// How many blank lines come before each of those, and then after the last.
    pub blanks: &'a [usize],
    pub guides: Guides<'a>,
    pub place: Place,
}

/// What the rest of the text says of a tableau.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// It gives as many other cards as a deal leaves out of the columns.
    WhereDealt,
    UnderWay,
    /// The text is written as on screen. If its top line keeps its gaps, so do its rows.
    UnderTopLine {
        is_spaced: bool,
    },
}

/// What each line was taken for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Columns,
    Rows,
}

/// The columns that lines describe or, with an error, the nearest to them.
pub(super) struct Arrangement {
    pub columns: Columns,
    pub direction: Direction,
    pub transposed: Option<Columns>,
    /// The cards of the lines past the last column.
    pub left_over: Vec<Card>,
    pub error: Option<BoardError>,
}

impl Direction {
    fn giving(self, columns: Columns) -> Arrangement {
        Arrangement {
            columns,
            direction: self,
            transposed: None,
            left_over: Vec::new(),
            error: None,
        }
    }
}

pub(super) fn arrange(tableau: &Tableau<'_>) -> Arrangement {
    let &Tableau { rules, lines, .. } = tableau;
    match lines {
        [] => Direction::Columns.giving(vec![Vec::new(); rules.column_count()]),
        [line] if line.entries.len() == dealt_count(rules) => whole_deal(line, rules),
        _ => {
            let columns = tableau.as_columns();
            let arrangement = tableau.rows_or_columns(columns.clone());
            let is_sound = columns.is_some_and(|columns| is_playable(&columns, rules));
            match is_sound {
                true => arrangement,
                false => tableau.as_damaged_rows(&arrangement).unwrap_or(arrangement),
            }
        }
    }
}

impl<'a> Tableau<'a> {
    pub(super) fn of(sheet: &'a Sheet<'a>, place: Place) -> Tableau<'a> {
        Tableau {
            rules: sheet.rules,
            lines: &sheet.lines,
            blanks: &sheet.blanks,
            guides: Guides {
                ruler: &sheet.ruler,
                margin: sheet.margin,
                pitch: None,
            },
            place,
        }
    }

    fn lengths(&self) -> impl Iterator<Item = usize> + Clone {
        self.lines.iter().map(|line| line.entries.len())
    }

    fn rows_or_columns(&self, columns: Option<Columns>) -> Arrangement {
        let (lines, width) = (self.lines, self.rules.column_count());
        let (first_line, last_line) = (lines[0].number, lines[lines.len() - 1].number);
        let is_playable = |columns: &Columns| is_playable(columns, self.rules);
        let are_columns_playable = columns.as_ref().is_some_and(is_playable);
        let has_colons = lines.iter().any(|line| line.has_colon);
        // Blank lines between some short lines only are empty columns.
        let between = &self.blanks[1..lines.len()];
        let is_uneven = between.iter().any(|&count| count != between[0]);
        let are_columns = self.lengths().eq(dealt_heights(self.rules))
            || is_uneven && columns.is_some() && lines[0].entries.len() < width
            || has_colons && (are_columns_playable || !lines.iter().all(|line| line.has_colon));
        let rows = (!are_columns).then(|| read_rows(lines, self.guides, width));
        let is_on_screen = matches!(self.place, Place::UnderTopLine { .. });

        let (rows, error) = match rows.flatten() {
            // A colon marks a column, unless the lines cannot be those or have the gaps of rows.
            Some(Rows::Certain(rows)) if has_colons && columns.is_some() && !has_holes(&rows) => {
                (None, None)
            }
            Some(Rows::Packed(_) | Rows::Indented(_) | Rows::Unclear)
                if has_colons && lines.len() == width =>
            {
                (None, None)
            }
            Some(Rows::Packed(rows)) if has_colons && !self.look_dealt() => (Some(rows), None),
            Some(Rows::Indented(rows)) if lines.len() == width && !is_on_screen => {
                let line = lines[1].number;
                (Some(rows), Some(BoardError::RowsOrColumns { line }))
            }
            Some(Rows::Certain(rows) | Rows::Indented(rows)) => {
                return Direction::Rows.giving(rows);
            }
            Some(Rows::Packed(rows)) if self.fit_as_rows(&rows, columns.as_ref()) => {
                // Rows as many as the columns may have lost their gaps, and nothing would show it.
                if !are_columns_playable && (lines.len() != width || self.keeps_gaps()) {
                    return Direction::Rows.giving(rows);
                }
                (
                    Some(rows),
                    Some(BoardError::EitherWay {
                        first_line,
                        last_line,
                    }),
                )
            }
            Some(Rows::Packed(rows))
                if is_on_screen && columns.is_none() && lines[0].has_wide_space() =>
            {
                (
                    Some(rows),
                    Some(BoardError::UnclearGaps {
                        first_line,
                        last_line,
                    }),
                )
            }
            Some(Rows::Packed(rows)) => (Some(rows), None),
            Some(Rows::Unclear) if !has_colons => (
                Some(packed(lines, width)),
                Some(BoardError::UnclearGaps {
                    first_line,
                    last_line,
                }),
            ),
            Some(Rows::Unclear) | None => (None, None),
        };
        match (columns, error) {
            (Some(columns), None) => Direction::Columns.giving(columns),
            (Some(columns), error) => Arrangement {
                transposed: rows,
                error,
                ..Direction::Columns.giving(columns)
            },
            (None, error) => {
                let found = lines.len();
                let count = match width {
                    8 => BoardError::ColumnCount {
                        found,
                        first_line,
                        last_line,
                    },
                    expected => BoardError::WrongColumnCount {
                        found,
                        expected,
                        first_line,
                        last_line,
                    },
                };
                let mut columns: Columns =
                    lines.iter().map(|line| line.cards().collect()).collect();
                let left_over = columns.split_off(width.min(found));
                columns.resize(width, Vec::new());
                Arrangement {
                    transposed: rows,
                    left_over: left_over.into_iter().flatten().flatten().collect(),
                    error: error.or(Some(count)),
                    ..Direction::Columns.giving(columns)
                }
            }
        }
    }

    /// Whether rows would show their gaps: the top line does, and their first has no space so wide
    /// that it could be one.
    fn keeps_gaps(&self) -> bool {
        self.place == Place::UnderTopLine { is_spaced: true }
            && (self.guides.pitch.is_some() || !self.lines[0].has_wide_space())
    }

    /// Whether the lines are no more than a deal's rows, and all but the last are full.
    fn look_dealt(&self) -> bool {
        let (upper, width) = (self.lines.len() - 1, self.rules.column_count());
        (1..dealt_count(self.rules).div_ceil(width)).contains(&upper)
            && self.lengths().take(upper).all(|length| length == width)
    }

    /// Whether lines that show no gap may well be rows. Spacing cannot tell, so the game does: rows
    /// that no play leads to are not considered.
    fn fit_as_rows(&self, rows: &Columns, columns: Option<&Columns>) -> bool {
        let (count, width) = (self.lines.len(), self.rules.column_count());
        let is_playable = |columns: &Columns| is_playable(columns, self.rules);
        let starts_full = self.lines[0].entries.len() == width;
        if count == width {
            // A full top line that cannot be a column is what rows that lost their gaps start with.
            return is_playable(rows) || starts_full && !columns.is_some_and(is_playable);
        }
        // A few short lines are as likely to be columns whose empty neighbours were left out.
        let are_many = starts_full || rows[0].is_empty() || count > width;
        // One or two blank lines around them may be empty columns, or nothing.
        let are_padded = columns.is_some() && count + 2 >= width;
        self.look_dealt() || (are_many || are_padded || self.keeps_gaps()) && is_playable(rows)
    }

    /// Reads one column a line. Blank lines are empty columns only where some are lacking, and only
    /// if that can be done in one way.
    fn as_columns(&self) -> Option<Columns> {
        let width = self.rules.column_count();
        let [before, between @ .., after] = self.blanks else {
            return None;
        };
        let lacking = width.checked_sub(self.lines.len())?;
        let mut index = 0;
        if lacking > 0 {
            let at_the_ends = lacking.checked_sub(between.iter().sum())?;
            let is_whole_deal = self.lengths().sum::<usize>() >= 52;
            // The number of empty columns that come first lies between these two.
            let (fewest, most) = (at_the_ends.saturating_sub(*after), at_the_ends.min(*before));
            // A blank line under the top of the table may only set that apart.
            let is_under_top = most > 0 && matches!(self.place, Place::UnderTopLine { .. });
            if fewest != most || is_whole_deal && at_the_ends > 0 || is_under_top {
                return None;
            }
            index = most;
        }
        let mut columns = vec![Vec::new(); width];
        for (line, blanks_after) in self.lines.iter().zip(&self.blanks[1..]) {
            columns[index] = line.cards().collect();
            index += 1 + if lacking > 0 { *blanks_after } else { 0 };
        }
        Some(columns)
    }

    /// Reads the rows of a deal of which some were joined, split or cut short, if that explains the
    /// lines better than `other` does. Only a numbered deal is mended without asking.
    fn as_damaged_rows(&self, other: &Arrangement) -> Option<Arrangement> {
        let (rules, width) = (self.rules, self.rules.column_count());
        let (total, dealt) = (self.lengths().sum::<usize>(), dealt_count(rules));
        let ends = self.lengths().scan(0, |end, length| {
            *end += length;
            Some(*end)
        });
        let breaks = ends.filter(|&end| end % width == 0 && end < total).count();
        let are_joined_or_split = breaks + 1 >= self.lines.len().min(dealt.div_ceil(width));
        let full = self.lengths().filter(|&length| length == width).count();
        let are_marked = self.lines.len() == width
            && self
                .lines
                .iter()
                .any(|line| line.has_colon || line.entries.is_empty());
        let is_explained =
            other.error.is_none() && (other.direction == Direction::Rows || !are_joined_or_split);
        if self.place != Place::WhereDealt
            || are_marked
            || total.abs_diff(dealt) > 2
            || 2 * full <= self.lines.len()
            || total == dealt && is_explained
        {
            return None;
        }

        let upper = &self.lines[..self.lines.len() - 1];
        let uneven = upper
            .iter()
            .find(|line| line.entries.len() != width)
            .or(self.lines.last())?;
        let mut lacking = dealt.saturating_sub(total);
        let cards = self.lines.iter().flat_map(|line| {
            let gaps = lacking.min(line.entries.len().next_multiple_of(width) - line.entries.len());
            lacking -= gaps;
            line.cards().chain(std::iter::repeat_n(None, gaps))
        });
        let mut arrangement = Direction::Rows.giving(deal_out(cards, rules));
        let found = numbered_deal(
            &arrangement.columns,
            if total < dealt { width } else { 0 },
            rules,
        );
        match found.filter(|_| total <= dealt) {
            Some(found) => {
                arrangement.columns = as_dealt(found.number, &arrangement.columns, rules)
                    .unwrap_or(arrangement.columns)
            }
            None if total == dealt && !are_joined_or_split => return None,
            None => {
                arrangement.error = Some(BoardError::UnevenRow {
                    line: uneven.number,
                    found: uneven.entries.len(),
                    expected: width,
                });
            }
        }
        Some(arrangement)
    }
}

/// The columns of a deal with blanks for the cards that are not written, if it has the others in
/// their order. This puts a blank where a card was left out of its row.
fn as_dealt(number: DealNumber, written: &Columns, rules: Rules) -> Option<Columns> {
    let rows = 0..written[0].len();
    let in_order =
        rows.flat_map(|row| written.iter().filter_map(move |column| *column.get(row)?));
    let (deal, mut written) = (rules.deal(number), in_order.peekable());
    let places = rules
        .places()
        .filter(|(pile, _)| matches!(pile, Pile::Column(_)));
    let columns = deal_out(
        places.map(|(pile, row)| written.next_if_eq(&deal.cards(pile)[row])),
        rules,
    );
    written.next().is_none().then_some(columns)
}

/// Reads a deal's cards in the order dealt, unless column after column they make a numbered deal.
fn whole_deal(line: &Line<'_>, rules: Rules) -> Arrangement {
    let mut cards = line.cards();
    let by_column: Columns = dealt_heights(rules)
        .map(|height| cards.by_ref().take(height).collect())
        .collect();
    match numbered_deal(&by_column, 0, rules) {
        Some(_) => Direction::Columns.giving(by_column),
        None => Arrangement {
            transposed: Some(by_column),
            ..Direction::Rows.giving(deal_out(line.cards(), rules))
        },
    }
}
