//! Whether the lines of a board are its columns or its rows, and which columns are empty.

use super::{
    BoardError,
    board_line::{Entry, Line, Span},
    rows::{Columns, Rows, packed, read_rows},
};
use crate::{Card, columns::PackedColumns};

/// How many cards each column is dealt.
const DEALT: [usize; 8] = [7, 7, 7, 7, 6, 6, 6, 6];

/// The lines that give the columns, and what around them shows how they are laid out.
#[derive(Default)]
pub(super) struct Tableau<'a> {
    /// The lines of cards and of empty columns.
    pub lines: Vec<Line<'a>>,
    /// How many blank lines come before each of those, and then after the last.
    pub blanks: Vec<usize>,
    /// The eight marks of a line of column numbers or of dashes, if there is one.
    pub ruler: Vec<Span>,
    /// The indentation of the headers.
    pub margin: usize,
}

/// The columns that lines describe or, with an error, the nearest to them.
pub(super) struct Arrangement {
    pub columns: Columns,
    pub transposed: Option<Columns>,
    pub error: Option<BoardError>,
}

impl From<Columns> for Arrangement {
    fn from(columns: Columns) -> Arrangement {
        Arrangement {
            columns,
            transposed: None,
            error: None,
        }
    }
}

pub(super) fn arrange(tableau: &Tableau<'_>) -> Arrangement {
    let Tableau { lines, blanks, .. } = tableau;
    let (top, bottom) = match &lines[..] {
        [] => return Columns::default().into(),
        [line] if line.entries.len() == 52 => return whole_deal(&line.entries),
        [top, ..] => (top, &lines[lines.len() - 1]),
    };
    let (first_line, last_line) = (top.number, bottom.number);
    let columns = from_columns(lines, blanks);
    // Blank lines between some short lines only are empty columns.
    let between = &blanks[1..lines.len()];
    let is_uneven = between.iter().any(|&count| count != between[0]);
    let are_columns = lines.iter().map(|line| line.entries.len()).eq(DEALT)
        || is_uneven && columns.is_some() && top.entries.len() < 8;
    let rows = match are_columns {
        true => None,
        false => read_rows(lines, &tableau.ruler, tableau.margin),
    };

    let (rows, error) = match rows {
        Some(Rows::Indented(rows)) if lines.len() == 8 => {
            let line = lines[1].number;
            (Some(rows), Some(BoardError::RowsOrColumns { line }))
        }
        Some(Rows::Certain(rows) | Rows::Indented(rows)) => return rows.into(),
        Some(Rows::Packed(rows)) if fit_as_rows(lines, &rows, columns.as_ref()) => {
            if lines.len() != 8 && !columns.as_ref().is_some_and(is_playable) {
                return rows.into();
            }
            (
                Some(rows),
                Some(BoardError::EitherWay {
                    first_line,
                    last_line,
                }),
            )
        }
        Some(Rows::Packed(rows)) => (Some(rows), None),
        Some(Rows::Unclear) => (
            Some(packed(lines)),
            Some(BoardError::UnclearGaps {
                first_line,
                last_line,
            }),
        ),
        None => (None, None),
    };
    match (columns, error) {
        (Some(columns), None) => columns.into(),
        (columns, error) => Arrangement {
            columns: columns.unwrap_or_else(|| first_eight(lines)),
            transposed: rows,
            error: error.or(Some(BoardError::ColumnCount {
                found: lines.len(),
                first_line,
                last_line,
            })),
        },
    }
}

/// Whether lines that show no gap may well be rows. Spacing cannot tell, so the game does: rows
/// that no play leads to are not considered.
fn fit_as_rows(lines: &[Line<'_>], rows: &Columns, columns: Option<&Columns>) -> bool {
    let is_full = |line: &Line<'_>| line.entries.len() == 8;
    if lines.len() == 8 {
        // A full top line that cannot be a column is what rows that lost their gaps start with.
        return is_playable(rows) || is_full(&lines[0]) && !columns.is_some_and(is_playable);
    }
    let upper = &lines[..lines.len() - 1];
    let look_dealt = (1..7).contains(&upper.len()) && upper.iter().all(is_full);
    // A few short lines are as likely to be columns whose empty neighbours were left out.
    let are_many = is_full(&lines[0]) || rows[0].is_empty() || lines.len() > 8;
    // One or two blank lines around them may be empty columns, or nothing.
    let are_padded = columns.is_some() && lines.len() >= 6;
    look_dealt || (are_many || are_padded) && is_playable(rows)
}

/// The first eight lines as columns, for a board that has more or fewer.
fn first_eight(lines: &[Line<'_>]) -> Columns {
    let mut columns = Columns::default();
    for (column, line) in columns.iter_mut().zip(lines) {
        *column = cards(&line.entries);
    }
    columns
}

/// Whether columns could arise from a deal: each card past those dealt goes on the one before it.
fn is_playable(columns: &Columns) -> bool {
    columns.iter().zip(DEALT).all(|(column, dealt)| {
        column.windows(2).skip(dealt - 1).all(|pair| match *pair {
            [Some(base), Some(card)] => card.stacks_on(base),
            _ => true,
        })
    })
}

/// Reads one column a line. Blank lines are empty columns only where some are lacking, and only
/// if that can be done in one way.
fn from_columns(lines: &[Line<'_>], blanks: &[usize]) -> Option<Columns> {
    let mut columns = Columns::default();
    let [before, between @ .., after] = blanks else {
        return None;
    };
    let lacking = 8usize.checked_sub(lines.len())?;
    let mut index = 0;
    if lacking > 0 {
        let at_the_ends = lacking.checked_sub(between.iter().sum())?;
        let is_whole_deck = lines.iter().map(Line::card_count).sum::<usize>() >= 52;
        // The number of empty columns that come first lies between these two.
        let (fewest, most) = (at_the_ends.saturating_sub(*after), at_the_ends.min(*before));
        if fewest != most || is_whole_deck && at_the_ends > 0 {
            return None;
        }
        index = most;
    }
    for (line, blanks_after) in lines.iter().zip(&blanks[1..]) {
        columns[index] = cards(&line.entries);
        index += 1 + if lacking > 0 { *blanks_after } else { 0 };
    }
    Some(columns)
}

/// Reads 52 cards in the order dealt, unless column after column they make a numbered deal.
fn whole_deal(entries: &[Entry]) -> Arrangement {
    let (mut dealt, mut by_column, mut rest) = (Columns::default(), Columns::default(), entries);
    for (index, entry) in entries.iter().enumerate() {
        dealt[index % 8].push(entry.card);
    }
    for (column, length) in by_column.iter_mut().zip(DEALT) {
        *column = cards(&rest[..length]);
        rest = &rest[length..];
    }
    match (crate::Position {
        columns: PackedColumns::of_written(&by_column),
        ..crate::Position::bare(crate::Rules::FREECELL)
    })
    .deal_number()
    {
        Some(_) => by_column.into(),
        None => Arrangement {
            transposed: Some(by_column),
            ..dealt.into()
        },
    }
}

fn cards(entries: &[Entry]) -> Vec<Option<Card>> {
    entries.iter().map(|entry| entry.card).collect()
}
