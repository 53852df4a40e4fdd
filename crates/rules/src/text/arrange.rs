//! Whether the lines of a board are its columns or its rows, and which columns are empty.

use super::{
    BoardError,
    board_line::Line,
    rows::{Columns, Guides, Rows, has_holes, has_wide_space, packed, read_rows},
    shape::{
        deal_out, dealt_count, dealt_heights, follows_its_deal, is_dealt, is_playable,
        numbered_deal,
    },
    sheet::Sheet,
};
use crate::{Card, Rules};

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
    /// The text is written as on screen. If its top line has kept its spaces, so have its rows.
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

/// What the layout of lines, and the game, say that they are.
enum Finding {
    Rows(Columns),
    /// They can only be columns, though they may be too many or too few. With them, the nearest
    /// that they come to rows.
    Columns(Option<Columns>),
    /// They may be these rows, and the error says why that is not sure.
    Doubt(Columns, BoardError),
}

impl Direction {
    pub(super) fn giving(self, columns: Columns) -> Arrangement {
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

    pub(super) fn lengths(&self) -> impl Iterator<Item = usize> + Clone {
        self.lines.iter().map(|line| line.entries.len())
    }

    /// The numbers of the first line and of the last.
    fn extent(&self) -> (usize, usize) {
        (
            self.lines[0].number,
            self.lines[self.lines.len() - 1].number,
        )
    }

    /// Takes the lines as rows, or as these columns, or as the nearest to either with an error.
    fn rows_or_columns(&self, columns: Option<Columns>) -> Arrangement {
        let (transposed, error) = match self.examine(columns.as_ref()) {
            Finding::Rows(rows) => return Direction::Rows.giving(rows),
            Finding::Columns(rows) => (rows.filter(|_| columns.is_none()), None),
            Finding::Doubt(rows, error) => (Some(rows), Some(error)),
        };
        let arrangement = columns.map_or_else(
            || self.miscounted(),
            |columns| Direction::Columns.giving(columns),
        );
        Arrangement {
            transposed,
            error: error.or(arrangement.error),
            ..arrangement
        }
    }

    fn examine(&self, columns: Option<&Columns>) -> Finding {
        let (lines, width) = (self.lines, self.rules.column_count());
        let are_playable = columns.is_some_and(|columns| is_playable(columns, self.rules));
        // Blank lines between some short lines only are empty columns.
        let between = &self.blanks[1..lines.len()];
        let is_uneven = between.iter().any(|&count| count != between[0]);
        if self.lengths().eq(dealt_heights(self.rules))
            || is_uneven && columns.is_some() && lines[0].entries.len() < width
        {
            return Finding::Columns(None);
        }
        let rows = read_rows(lines, self.guides, width);
        if lines.iter().any(|line| line.has_colon) {
            let may_be_rows = !are_playable && lines.iter().all(|line| line.has_colon);
            return self.examine_under_colons(rows.filter(|_| may_be_rows), columns.is_some());
        }
        match rows {
            Some(Rows::Indented(rows)) if lines.len() == width && !self.is_on_screen() => {
                let line = lines[1].number;
                Finding::Doubt(rows, BoardError::RowsOrColumns { line })
            }
            // A ruler of single spaces fits squeezed rows as well.
            Some(Rows::Certain(rows))
                if self.may_be_squeezed(&rows)
                    && follows_its_deal(&rows, self.rules) == Some(false) =>
            {
                self.unclear(rows)
            }
            Some(Rows::Certain(rows) | Rows::Indented(rows)) => Finding::Rows(rows),
            Some(Rows::Packed(rows)) => self.examine_packed(rows, columns),
            Some(Rows::Unclear) => self.unclear(packed(lines, width)),
            // Columns that no game has, with gaps among their cards, are rows under something else.
            None if columns.is_some() && !are_playable && has_wide_space(lines) => {
                self.unclear(packed(lines, width))
            }
            None => Finding::Columns(None),
        }
    }

    /// A colon marks a column, unless the lines cannot be those, or have the gaps of rows.
    fn examine_under_colons(&self, rows: Option<Rows>, may_be_columns: bool) -> Finding {
        match rows {
            Some(Rows::Certain(rows)) if !may_be_columns || has_holes(&rows) => Finding::Rows(rows),
            _ if self.lines.len() == self.rules.column_count() => Finding::Columns(None),
            Some(Rows::Indented(rows)) => Finding::Rows(rows),
            Some(Rows::Packed(rows)) if self.look_dealt() => self.examine_packed(rows, None),
            _ => Finding::Columns(None),
        }
    }

    /// Lines that show no gap may be columns, rows, or rows whose spaces were squeezed out.
    fn examine_packed(&self, rows: Columns, columns: Option<&Columns>) -> Finding {
        // Under a top line, rows are too likely for play alone to rule them out.
        let is_either =
            self.is_on_screen() && columns.is_some_and(|columns| is_playable(columns, self.rules));
        if !is_either && !self.fit_as_rows(&rows, columns) {
            return match self.is_on_screen() && columns.is_none() && self.lines[0].has_wide_space()
            {
                true => self.unclear(rows),
                false => Finding::Columns(Some(rows)),
            };
        }
        let are_as_many = self.lines.len() == self.rules.column_count();
        if columns.is_some_and(|columns| is_playable(columns, self.rules))
            || are_as_many && !self.keeps_gaps()
        {
            let (first_line, last_line) = self.extent();
            return Finding::Doubt(
                rows,
                BoardError::EitherWay {
                    first_line,
                    last_line,
                },
            );
        }
        let is_start = self.place == Place::WhereDealt && is_dealt(&rows, self.rules);
        // On screen, few games under way have no gap, so something must vouch for one.
        let is_vouched = || follows_its_deal(&rows, self.rules).unwrap_or(!self.is_on_screen());
        match is_start || self.keeps_gaps() || self.lines[0].is_spaced() || is_vouched() {
            true => Finding::Rows(rows),
            false => self.unclear(rows),
        }
    }

    fn may_be_squeezed(&self, rows: &Columns) -> bool {
        let shows_gaps = |line: &Line<'_>| line.gaps > 0 || line.is_spaced();
        !has_holes(rows) && !is_dealt(rows, self.rules) && !self.lines.iter().any(shows_gaps)
    }

    fn unclear(&self, rows: Columns) -> Finding {
        let (first_line, last_line) = self.extent();
        Finding::Doubt(
            rows,
            BoardError::UnclearGaps {
                first_line,
                last_line,
            },
        )
    }

    /// The lines as columns, when there are too many or too few.
    fn miscounted(&self) -> Arrangement {
        let ((first_line, last_line), found) = (self.extent(), self.lines.len());
        let expected = self.rules.column_count();
        let mut columns: Columns = self
            .lines
            .iter()
            .map(|line| line.cards().collect())
            .collect();
        let left_over = columns.split_off(expected.min(found));
        columns.resize(expected, Vec::new());
        Arrangement {
            left_over: left_over.into_iter().flatten().flatten().collect(),
            error: Some(match expected == Rules::FREECELL.column_count() {
                true => BoardError::ColumnCount {
                    found,
                    first_line,
                    last_line,
                },
                false => BoardError::WrongColumnCount {
                    found,
                    expected,
                    first_line,
                    last_line,
                },
            }),
            ..Direction::Columns.giving(columns)
        }
    }

    fn is_on_screen(&self) -> bool {
        matches!(self.place, Place::UnderTopLine { .. })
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
            let is_under_top = most > 0 && self.is_on_screen();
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
