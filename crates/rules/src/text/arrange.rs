//! Whether the lines of a board are its columns or its rows, and which columns are empty.

use super::{
    BoardError,
    board_line::{Line, Placed},
};
use crate::Card;

type Columns = [Vec<Card>; 8];

/// A way to tell which column a card of a row belongs to.
type ColumnOf<'a> = &'a dyn Fn(&Placed) -> Option<usize>;

/// The columns that these lines describe.
///
/// `blanks` counts the blank lines before each line, and then those after the last.
pub(super) fn arrange(lines: &[Line<'_>], blanks: &[usize]) -> Result<Columns, BoardError> {
    let lengths = || lines.iter().map(|line| line.cards.len());
    let may_be_rows = !lines
        .iter()
        .any(|line| line.is_column || line.cards.is_empty())
        && !lengths().eq([7, 7, 7, 7, 6, 6, 6, 6]);
    if may_be_rows && let Some(columns) = from_rows(lines)? {
        return Ok(columns);
    }
    from_columns(lines, blanks).ok_or_else(|| BoardError::ColumnCount {
        found: lines.len(),
        first_line: lines.first().map_or(1, |line| line.number),
        last_line: lines.last().map_or(1, |line| line.number),
    })
}

/// Reads one column a line. Blank lines are empty columns only where some are lacking, and only
/// if that can be done in one way.
fn from_columns(lines: &[Line<'_>], blanks: &[usize]) -> Option<Columns> {
    let mut columns = Columns::default();
    let [before, between @ .., after] = blanks else {
        return Some(columns);
    };
    let lacking = 8usize.checked_sub(lines.len())?;
    let mut index = 0;
    if lacking > 0 {
        let at_the_ends = lacking.checked_sub(between.iter().sum())?;
        let is_whole_deck = lines.iter().map(|line| line.cards.len()).sum::<usize>() >= 52;
        // The number of empty columns that come first lies between these two.
        let (fewest, most) = (at_the_ends.saturating_sub(*after), at_the_ends.min(*before));
        if fewest != most || is_whole_deck && at_the_ends > 0 {
            return None;
        }
        index = most;
    }
    for (line, blanks_after) in lines.iter().zip(&blanks[1..]) {
        columns[index] = line.cards.iter().map(|placed| placed.card).collect();
        index += 1 + if lacking > 0 { *blanks_after } else { 0 };
    }
    Some(columns)
}

/// Reads the lines as rows, if gaps or their shape show that they are.
fn from_rows(lines: &[Line<'_>]) -> Result<Option<Columns>, BoardError> {
    let Some((last, upper)) = lines.split_last() else {
        return Ok(None);
    };
    let top = &lines[0].cards;
    let fields = lines
        .iter()
        .flat_map(|line| &line.cards)
        .map(|placed| placed.field);
    let (margin, widest) = (fields.clone().min().unwrap_or(0), fields.max().unwrap_or(0));
    // Fields that every line leaves empty are empty columns, unless the table is too wide for that.
    let shift = if widest < 8 { 0 } else { margin };
    let by_field = |placed: &Placed| Some(placed.field - shift);
    let by_alignment = |placed: &Placed| {
        let aligned = |above: &Placed| (0..2).any(|side| above.span[side] == placed.span[side]);
        top.iter()
            .take(8)
            .position(aligned)
            .filter(|_| top.len() == 8)
    };

    let readings: [(ColumnOf<'_>, usize); 2] = [(&by_field, margin - shift), (&by_alignment, 0)];
    for (column_of, first) in readings {
        let Some(columns) = stack(lines, column_of) else {
            continue;
        };
        let start = |line: &Line<'_>| line.cards.first().and_then(column_of).unwrap_or(0);
        let has_gap = |line: &Line<'_>| {
            let end = line.cards.last().and_then(column_of).unwrap_or(0);
            end >= start(line) + line.cards.len() || start(line) > first && line.gaps > 0
        };
        match lines.iter().find(|line| start(line) > first) {
            _ if lines.iter().any(has_gap) => return Ok(Some(columns)),
            Some(line) if lines.len() == 8 => {
                return Err(BoardError::RowsOrColumns { line: line.number });
            }
            Some(_) => return Ok(Some(columns)),
            None if lines.len() != 8
                && lines.iter().all(|line| line.gaps + line.cards.len() == 8) =>
            {
                return Ok(Some(columns));
            }
            None => {}
        }
    }

    let is_full = !upper.is_empty() && upper.iter().all(|line| line.cards.len() == 8);
    Ok(
        (is_full && last.cards.len() <= 8 && lines.len() < 8).then(|| {
            let mut columns = Columns::default();
            for line in lines {
                columns
                    .iter_mut()
                    .zip(&line.cards)
                    .for_each(|(column, placed)| column.push(placed.card));
            }
            columns
        }),
    )
}

/// Stacks each row's cards in their columns, unless one would hang below a gap.
fn stack(rows: &[Line<'_>], column_of: ColumnOf<'_>) -> Option<Columns> {
    let mut columns = Columns::default();
    for (depth, row) in rows.iter().enumerate() {
        for placed in &row.cards {
            let column = columns.get_mut(column_of(placed)?)?;
            if column.len() != depth {
                return None;
            }
            column.push(placed.card);
        }
    }
    Some(columns)
}
