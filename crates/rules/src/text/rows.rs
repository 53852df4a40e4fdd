//! Reading lines as rows: which column each card stands in.

use super::board_line::{Entry, Line, Span};
use crate::Card;

/// Buried card first. `None` stands for a word that is not a card.
pub(super) type Columns = Vec<Vec<Option<Card>>>;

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

/// What the lines around rows show of where their columns stand.
#[derive(Clone, Copy)]
pub(super) struct Guides<'a> {
    /// The marks of a line of column numbers or of dashes, if there is one.
    pub ruler: &'a [Span],
    /// The text's indentation.
    pub margin: usize,
    /// The distance between two columns, if it is known.
    pub pitch: Option<usize>,
}

impl<'a> Guides<'a> {
    /// These guides, and those of a top line that marks its empty places.
    pub(super) fn with_top_line(self, line: &Line<'_>) -> Guides<'a> {
        let places = line.places();
        if line.gaps == 0 {
            return self;
        }
        // A ten is wider than the other cards, so either their starts or their ends line up.
        let pitch = |side: usize| {
            let mut steps = places.windows(2).map(|pair| pair[1][side] - pair[0][side]);
            steps
                .next()
                .filter(|&first| first >= LEAST_PITCH && steps.all(|step| step == first))
        };
        let are_as_wide_as_cards = line.marks.iter().all(|[start, end]| end - start == 2);
        Guides {
            margin: places[0][0],
            pitch: pitch(0).or(pitch(1)).filter(|_| are_as_wide_as_cards),
            ..self
        }
    }
}

/// Where the columns of rows stand, if they are evenly spaced.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// Where the first column would end, were the text indented by one more column.
    first_end: usize,
    pitch: usize,
}

impl Grid {
    /// The grid of a first row, from which these columns were read.
    pub(super) fn of(row: &Line<'_>, columns: &Columns) -> Option<Grid> {
        let used = (0..columns.len()).filter(|&index| !columns[index].is_empty());
        let mut ends = used.zip(row.entries.iter().map(|entry| entry.span[1]));
        let (first, last) = (ends.next()?, ends.last()?);
        let (steps, distance) = (last.0 - first.0, last.1 - first.1);
        let pitch = (distance + steps / 2) / steps;
        let first_end = (first.1 + pitch).checked_sub(first.0 * pitch)?;
        (pitch >= LEAST_PITCH).then_some(Grid { first_end, pitch })
    }

    /// The column over which a card stands, give or take the extra character of a ten.
    pub(super) fn column_of(self, entry: &Entry) -> usize {
        (entry.span[1] + self.pitch + 1).saturating_sub(self.first_end) / self.pitch
    }
}

/// Reads lines as rows, unless their lengths rule that out.
pub(super) fn read_rows(lines: &[Line<'_>], guides: Guides<'_>, width: usize) -> Option<Rows> {
    let mut above = width;
    for line in lines {
        if !(1..=above).contains(&line.entries.len()) {
            return None;
        }
        above = line.entries.len();
    }
    let by_fields = by_fields(lines, width);
    if let Some(Rows::Certain(_) | Rows::Indented(_)) = by_fields {
        return by_fields;
    }
    let is_spread = |pair: &[Span]| pair[1][0] - pair[0][0] >= LEAST_PITCH;
    if guides.ruler.windows(2).all(is_spread)
        && let Some(columns) = under(lines, guides.ruler, width)
    {
        return Some(Rows::Certain(columns));
    }
    match (by_spacing(lines, guides, width), by_fields) {
        (Some(rows), _) => Some(rows),
        (None, Some(packed)) if lines.len() <= width && !has_wide_space(lines) => Some(packed),
        (None, _) => Some(Rows::Unclear),
    }
}

/// Each row's cards in the leftmost columns, whatever their spacing.
pub(super) fn packed(lines: &[Line<'_>], width: usize) -> Columns {
    let mut columns = vec![Vec::new(); width];
    for line in lines {
        for (column, entry) in columns.iter_mut().zip(&line.entries) {
            column.push(entry.card);
        }
    }
    columns
}

/// Counts fields, which works where each gap is a dash or an empty field.
fn by_fields(lines: &[Line<'_>], width: usize) -> Option<Rows> {
    let top = &lines.first()?.entries;
    // Fields that every line leaves empty are empty columns, unless the table is too wide for that.
    let is_too_wide = top[top.len() - 1].field >= width;
    let frame = usize::from(lines[0].bars == width + 1);
    let shift = if is_too_wide && frame == 0 {
        top[0].field
    } else {
        frame
    };
    let columns = stack(lines, width, &|entry| entry.field.checked_sub(shift))?;

    let has_marks = lines[1..].iter().any(|line| line.gaps > lines[0].gaps);
    // A spreadsheet fills its lines to the same length, be they rows or columns.
    let is_table = lines.iter().all(|line| line.fields == width + 2 * frame)
        && lines.iter().any(|line| line.entries.len() < width)
        && lines.len() != width;
    let is_filled = lines
        .iter()
        .all(|line| line.gaps + line.entries.len() == width)
        && lines.iter().any(|line| line.gaps > 0);
    Some(match classify(columns) {
        Rows::Indented(columns) if has_marks => Rows::Certain(columns),
        Rows::Packed(columns) if is_filled || is_table => Rows::Certain(columns),
        rows => rows,
    })
}

/// Measures spaces: under a full top row, or else on a regular grid that starts at the margin.
fn by_spacing(lines: &[Line<'_>], guides: Guides<'_>, width: usize) -> Option<Rows> {
    let top = &lines.first()?.entries;
    if top.len() == width {
        let is_aligned = |entry: &Entry, above: &Entry| {
            entry.span[0] == above.span[0] || entry.span[1] == above.span[1]
        };
        let column_of = |entry: &Entry| top.iter().position(|above| is_aligned(entry, above));
        return stack(lines, width, &column_of).map(classify);
    }
    let margin = lines[0].label_end.map_or(guides.margin, |end| end + 2);
    // A ten is wider than the other cards, so either their starts or their ends line up.
    let mut found: Option<Columns> = None;
    for side in [0, 1] {
        let first = top[0].span[side];
        let indent = first.saturating_sub(margin + 2 * side);
        for pitch in guides.pitch.map_or(LEAST_PITCH..=16, |pitch| pitch..=pitch) {
            let steps = |entry: &Entry| {
                let distance = entry.span[side].checked_sub(first)?;
                (distance % pitch == 0).then_some(distance / pitch)
            };
            // Rows that reach from the first column to the last leave no doubt about the margin.
            let shift = match steps(&top[top.len() - 1]) {
                Some(last) if last == width - 1 => 0,
                _ => indent / pitch,
            };
            match (
                stack(lines, width, &|entry| Some(steps(entry)? + shift)),
                &found,
            ) {
                (Some(columns), Some(other)) if columns != *other => return None,
                (Some(columns), _) => found = Some(columns),
                (None, _) => {}
            }
        }
    }
    found.map(classify)
}

/// Puts each card in the column whose mark it stands under or over.
fn under(lines: &[Line<'_>], ruler: &[Span], width: usize) -> Option<Columns> {
    stack(lines, width, &|entry| {
        let overlaps = |mark: &Span| mark[0] < entry.span[1] && entry.span[0] < mark[1];
        ruler.iter().position(overlaps)
    })
}

/// Stacks each row's cards in their columns, unless one would hang below a gap.
fn stack(
    rows: &[Line<'_>],
    width: usize,
    column_of: &dyn Fn(&Entry) -> Option<usize>,
) -> Option<Columns> {
    let mut columns = vec![Vec::new(); width];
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

/// Whether a row has a gap before a card, other than an empty column at the left.
pub(super) fn has_holes(columns: &Columns) -> bool {
    let heights = columns
        .iter()
        .map(Vec::len)
        .skip_while(|&height| height == 0);
    !heights.is_sorted_by(|left, right| left >= right)
}

/// A row has a gap wherever a column is shorter than the next.
fn classify(columns: Columns) -> Rows {
    let heights: Vec<usize> = columns.iter().map(Vec::len).collect();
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
pub(super) fn has_wide_space(lines: &[Line<'_>]) -> bool {
    let differ = |spaces: &mut dyn Iterator<Item = usize>| {
        let (least, most) = spaces.fold((usize::MAX, 0), |(least, most), space| {
            (least.min(space), most.max(space))
        });
        most.saturating_sub(least) >= LEAST_PITCH
    };
    let pairs = lines.iter().flat_map(|line| line.entries.windows(2));
    differ(&mut pairs.map(|pair| pair[1].span[0].saturating_sub(pair[0].span[1])))
        || differ(
            &mut lines
                .iter()
                .filter_map(|line| Some(line.entries.first()?.span[0])),
        )
}
