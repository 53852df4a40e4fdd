//! Which edges make the columns, and which lie loose: in a cell or on a foundation.

use freecell_rules::Rules;

use crate::{
    best_by,
    edges::{Edge, Edges},
    matching::Place,
    median,
};

/// In card widths, no covered card shows as much as this, and no card is shorter.
const LONGEST_STRIP: f32 = 1.05;
const USUAL_COLUMNS: usize = 8;

pub(crate) struct Table {
    pub card_width: f32,
    pub grid: Grid,
    /// The height at which the columns begin.
    pub top: f32,
    pub columns: Vec<Vec<Edge>>,
    pub loose: Vec<Edge>,
}

impl Table {
    /// Each edge, with how much of its card shows and where it lies: the columns from the left and
    /// from the top, then the loose ones.
    pub(crate) fn spots(&self) -> impl Iterator<Item = (Edge, f32, Place)> {
        let whole = 1.3 * self.card_width;
        let in_columns = self
            .columns
            .iter()
            .enumerate()
            .flat_map(move |(index, column)| {
                column.iter().enumerate().map(move |(row, &edge)| {
                    let covering = column[row + 1..].iter().find(|next| next.is_clear());
                    (
                        edge,
                        covering.map_or(whole, |next| next.y - edge.y),
                        Place::Column(index),
                    )
                })
            });
        let side = |x: f32| {
            if self.grid.off_centre(x) < 0.0 {
                Place::Left
            } else {
                Place::Right
            }
        };
        in_columns.chain(
            self.loose
                .iter()
                .map(move |&edge| (edge, whole, side(edge.centre))),
        )
    }
}

/// Evenly spaced columns.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// The middle of the first.
    first: f32,
    pitch: f32,
    count: usize,
}

impl Grid {
    /// Where something stands, in columns from the first.
    pub(crate) fn place(self, x: f32) -> f32 {
        (x - self.first) / self.pitch
    }

    /// The same, from the middle of the table.
    pub(crate) fn off_centre(self, x: f32) -> f32 {
        self.place(x) - (self.count - 1) as f32 / 2.0
    }

    /// How many columns' room lies between something and the nearest column.
    pub(crate) fn beyond(self, x: f32) -> f32 {
        (self.off_centre(x).abs() - (self.count - 1) as f32 / 2.0).max(0.0)
    }

    fn column(self, x: f32) -> Option<usize> {
        let place = self.place(x);
        let is_on_one = (place - place.round()).abs() < 0.13 && self.beyond(x) < 0.5;
        is_on_one.then_some(place.round() as usize)
    }
}

/// Clear edges, each covering the last.
struct Pile {
    centre: f32,
    top: f32,
    /// The height of its last edge.
    last: f32,
    length: usize,
}

pub(crate) fn arrange(found: &Edges, picture_width: f32) -> Option<Table> {
    let card_width = found.card_width;
    let piles = piles(found);
    let level_with =
        |top: f32| (piles.iter()).filter(move |pile| (pile.top - top).abs() < 0.3 * card_width);
    // The columns are where cards cover one another; failing that, they are the lower row.
    let top = best_by(piles.iter().map(|pile| pile.top), |&top| {
        let covered: usize = level_with(top).map(|pile| pile.length - 1).sum();
        covered as f32 + (top - piles[0].top).min(2.0 * card_width) / card_width / 4.0
    })?;
    let row = Vec::from_iter(level_with(top));
    let above = piles
        .iter()
        .filter(|pile| (1.0..2.6).contains(&((top - pile.top) / card_width)));
    let above = Vec::from_iter(above.map(|pile| pile.centre));
    let grid = best_by(grids(&row, card_width), |&grid| {
        fit(grid, &row, &above, picture_width)
    })?;
    let top = median(row.iter().map(|pile| pile.top))?;

    let mut table = Table {
        card_width,
        grid,
        top,
        columns: vec![Vec::new(); grid.count],
        loose: Vec::new(),
    };
    for &edge in &found.edges {
        let depth = (edge.y - top) / card_width;
        match grid
            .column(edge.centre)
            .map(|index| &mut table.columns[index])
        {
            Some(column) if depth > -0.3 && continues(column, edge, top, card_width) => {
                let pile = row
                    .iter()
                    .find(|pile| (pile.centre - edge.centre).abs() < 0.2 * card_width);
                let centre = pile.map_or(edge.centre, |pile| pile.centre);
                column.push(Edge { centre, ..edge });
            }
            _ if grid.beyond(edge.centre) < 6.0 && depth > -5.0 => table.loose.push(edge),
            _ => {}
        }
    }
    Some(table)
}

/// Whether an edge may be the next of a column. One card before it may have been missed.
fn continues(column: &[Edge], edge: Edge, top: f32, card_width: f32) -> bool {
    edge.y - column.last().map_or(top, |last| last.y) < 1.3 * card_width
}

/// From the top of the picture down.
fn piles(found: &Edges) -> Vec<Pile> {
    let mut piles: Vec<Pile> = Vec::new();
    for edge in found.edges.iter().filter(|edge| edge.is_clear()) {
        let is_under = |pile: &&mut Pile| {
            (pile.centre - edge.centre).abs() < 0.2 * found.card_width
                && edge.y - pile.last < LONGEST_STRIP * found.card_width
        };
        match piles.iter_mut().find(is_under) {
            Some(pile) => {
                pile.length += 1;
                pile.centre += (edge.centre - pile.centre) / pile.length as f32;
                pile.last = edge.y;
            }
            None => piles.push(Pile {
                centre: edge.centre,
                top: edge.y,
                last: edge.y,
                length: 1,
            }),
        }
    }
    piles
}

/// Every grid that runs through two piles of a row, or through one with a usual gap.
fn grids(row: &[&Pile], card_width: f32) -> Vec<Grid> {
    let mut grids = Vec::new();
    for left in row {
        let spans = row.iter().map(|right| right.centre - left.centre);
        let pitches =
            spans.flat_map(|span| (1..Rules::MAX_COLUMNS).map(move |steps| span / steps as f32));
        let pitches = pitches.filter(|pitch| (0.94..2.3).contains(&(pitch / card_width)));
        for pitch in pitches.chain([1.12 * card_width]) {
            for count in USUAL_COLUMNS..=Rules::MAX_COLUMNS {
                grids.extend((0..count).map(|index| Grid {
                    first: left.centre - index as f32 * pitch,
                    pitch,
                    count,
                }));
            }
        }
    }
    grids
}

/// How well a grid explains a row of piles. Empty outer columns do not show, so the grid is also
/// drawn to lie under the top row, inside the picture, and in its middle.
fn fit(grid: Grid, row: &[&Pile], above: &[f32], picture_width: f32) -> f32 {
    let worth = |pile: &&Pile| {
        let index = grid.column(pile.centre)?;
        let error = (grid.place(pile.centre) - index as f32).abs();
        Some(pile.length.min(3) as f32 * 4.0 - error * 4.0)
    };
    let overhang: f32 = above
        .iter()
        .map(|&x| (grid.beyond(x) - 0.6).clamp(0.0, 1.0))
        .sum();
    let last = (grid.count - 1) as f32;
    let outside =
        (grid.place(0.0) + 0.3).max(0.0) + (last + 0.3 - grid.place(picture_width)).max(0.0);
    let off_centre = grid.off_centre(picture_width / 2.0).abs();
    let extra_columns = (grid.count - USUAL_COLUMNS) as f32;
    row.iter().filter_map(worth).sum::<f32>()
        - overhang
        - outside
        - 0.2 * off_centre
        - 5.0 * extra_columns
}
