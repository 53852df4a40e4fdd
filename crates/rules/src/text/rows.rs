//! Reading lines as rows: which column each card stands in.

use super::board_line::{Entry, Line, Span};
use crate::Card;

/// Buried card first. `None` stands for a word that is not a card.
pub(super) type Columns = [Vec<Option<Card>>; 8];

/// The least distance between two columns: a card and a space.
const LEAST_PITCH: usize = 3;

/// What the spacing of lines says, if they are rows.
pub(super) enum Rows {
    /// They have gaps that only rows have, or stand under a ruler.
    Certain(Columns),
    /// The only sign is that every line after the first is indented alike, which also happens to
    /// columns whose first line lost its indentation.
    Indented(Columns),
    /// Each row starts in the same column and has no gap, so columns would look the same.
    Packed(Columns),
    /// They have gaps, but those do not put each card in one column.
    Unclear,
}

/// Reads lines as rows, unless their lengths rule that out.
///
/// `ruler` holds the marks of a line that shows the columns, and `margin` is the text's indentation.
pub(super) fn read_rows(lines: &[Line<'_>], ruler: &[Span], margin: usize) -> Option<Rows> {
    let mut above = 8;
    for line in lines {
        if line.is_column || !(1..=above).contains(&line.entries.len()) {
            return None;
        }
        above = line.entries.len();
    }
    let by_fields = by_fields(lines);
    if let Some(Rows::Certain(_) | Rows::Indented(_)) = by_fields {
        return by_fields;
    }
    let is_spread = |pair: &[Span]| pair[1][0] - pair[0][0] >= LEAST_PITCH;
    if ruler.windows(2).all(is_spread)
        && let Some(columns) = under(lines, ruler)
    {
        return Some(Rows::Certain(columns));
    }
    match (by_spacing(lines, margin), by_fields) {
        (Some(rows), _) => Some(rows),
        (None, Some(packed)) if lines.len() <= 8 && !has_wide_space(lines) => Some(packed),
        (None, _) => Some(Rows::Unclear),
    }
}

/// Each row's cards in the leftmost columns, whatever their spacing.
pub(super) fn packed(lines: &[Line<'_>]) -> Columns {
    let mut columns = Columns::default();
    for line in lines {
        for (column, entry) in columns.iter_mut().zip(&line.entries) {
            column.push(entry.card);
        }
    }
    columns
}

/// Counts fields, which works where each gap is a dash or an empty field.
fn by_fields(lines: &[Line<'_>]) -> Option<Rows> {
    let top = &lines.first()?.entries;
    // Fields that every line leaves empty are empty columns, unless the table is too wide for that.
    let is_too_wide = top[top.len() - 1].field >= 8;
    let frame = usize::from(lines[0].is_framed);
    let shift = if is_too_wide && frame == 0 {
        top[0].field
    } else {
        frame
    };
    let columns = stack(lines, &|entry| entry.field.checked_sub(shift))?;

    let has_marks = lines[1..].iter().any(|line| line.gaps > lines[0].gaps);
    // A spreadsheet fills its lines to the same length, be they rows or columns.
    let is_table = lines.iter().all(|line| line.fields == 8 + 2 * frame)
        && lines.iter().any(|line| line.entries.len() < 8)
        && lines.len() != 8;
    let is_filled = lines.iter().all(|line| line.gaps + line.entries.len() == 8)
        && lines.iter().any(|line| line.gaps > 0);
    Some(match classify(columns) {
        Rows::Indented(columns) if has_marks => Rows::Certain(columns),
        Rows::Packed(columns) if is_filled || is_table => Rows::Certain(columns),
        rows => rows,
    })
}

/// Measures spaces: under a full top row, or else on a regular grid that starts at the margin.
fn by_spacing(lines: &[Line<'_>], margin: usize) -> Option<Rows> {
    let top = &lines.first()?.entries;
    if top.len() == 8 {
        let is_aligned = |entry: &Entry, above: &Entry| {
            entry.span[0] == above.span[0] || entry.span[1] == above.span[1]
        };
        let column_of = |entry: &Entry| top.iter().position(|above| is_aligned(entry, above));
        return stack(lines, &column_of).map(classify);
    }
    let margin = lines[0].label_end.map_or(margin, |end| end + 2);
    // A ten is wider than the other cards, so either their starts or their ends line up.
    let mut found: Option<Columns> = None;
    for side in [0, 1] {
        let first = top[0].span[side];
        let indent = first.saturating_sub(margin + 2 * side);
        for pitch in LEAST_PITCH..=16 {
            let steps = |entry: &Entry| {
                let distance = entry.span[side].checked_sub(first)?;
                (distance % pitch == 0).then_some(distance / pitch)
            };
            // Rows that reach from the first column to the last leave no doubt about the margin.
            let shift = match steps(&top[top.len() - 1]) {
                Some(7) => 0,
                _ => indent / pitch,
            };
            match (stack(lines, &|entry| Some(steps(entry)? + shift)), &found) {
                (Some(columns), Some(other)) if columns != *other => return None,
                (Some(columns), _) => found = Some(columns),
                (None, _) => {}
            }
        }
    }
    found.map(classify)
}

/// Puts each card in the column whose mark it stands under or over.
fn under(lines: &[Line<'_>], ruler: &[Span]) -> Option<Columns> {
    stack(lines, &|entry| {
        let overlaps = |mark: &Span| mark[0] < entry.span[1] && entry.span[0] < mark[1];
        ruler.iter().position(overlaps)
    })
}

/// Stacks each row's cards in their columns, unless one would hang below a gap.
fn stack(rows: &[Line<'_>], column_of: &dyn Fn(&Entry) -> Option<usize>) -> Option<Columns> {
    let mut columns = Columns::default();
    for (depth, row) in rows.iter().enumerate() {
        for entry in &row.entries {
            let column = columns.get_mut(column_of(entry)?)?;
            if column.len() != depth {
                return None;
            }
            column.push(entry.card);
        }
    }
    Some(columns)
}

/// A row has a gap wherever a column is shorter than the next.
fn classify(columns: Columns) -> Rows {
    let heights = columns.each_ref().map(Vec::len);
    let margin = heights.iter().take_while(|&&height| height == 0).count();
    let singles = heights[margin..]
        .iter()
        .take_while(|&&height| height == 1)
        .count();
    let descends = |from: usize| heights[from..].windows(2).all(|pair| pair[0] >= pair[1]);
    if descends(margin) {
        Rows::Packed(columns)
    } else if descends(margin + singles) {
        Rows::Indented(columns)
    } else {
        Rows::Certain(columns)
    }
}

/// Whether some space is wider than another by the room for a card, between cards or before them.
fn has_wide_space(lines: &[Line<'_>]) -> bool {
    let differ = |spaces: &mut dyn Iterator<Item = usize>| {
        let (least, most) = spaces.fold((usize::MAX, 0), |(least, most), space| {
            (least.min(space), most.max(space))
        });
        most.saturating_sub(least) >= LEAST_PITCH
    };
    let pairs = lines.iter().flat_map(|line| line.entries.windows(2));
    differ(&mut pairs.map(|pair| pair[1].span[0].saturating_sub(pair[0].span[1])))
        || differ(&mut lines.iter().map(|line| line.entries[0].span[0]))
}
