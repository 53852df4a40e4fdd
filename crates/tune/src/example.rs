//! A training example: boards to rank, stored as the rows by which they differ from one board.

use freecell_solver::internals::{
    Aim, Board, Cards, HOME, cell_count_row, place_rows, surface_rows,
};

/// A board that a search could go on from.
pub(crate) struct Choice {
    pub(crate) board: Board,
    /// What the line to it adds to its score, in moves.
    pub(crate) cost: f32,
    /// Whether it lies on the way to the win.
    pub(crate) good: bool,
}

/// One choice of an example.
pub(crate) struct Entry {
    /// How many rows it has that the base has not.
    pub(crate) added: u16,
    /// How many rows of the base it lacks.
    pub(crate) removed: u16,
    /// Its row of output weights.
    pub(crate) output: u16,
    pub(crate) cost: f32,
    pub(crate) good: bool,
}

pub(crate) struct Example {
    /// The `shared` rows of the base, then the rows that each entry adds and removes.
    pub(crate) rows: Box<[u16]>,
    pub(crate) shared: usize,
    pub(crate) entries: Box<[Entry]>,
}

/// What each card lies on, and the cards beneath it.
fn places(board: &Board) -> [(u8, Cards); 52] {
    let mut places = [(HOME, 0); 52];
    board.for_each_card(|card, support, beneath| places[usize::from(card)] = (support, beneath));
    places
}

impl Example {
    /// An example from choices of which at least one is good. Any base will do; a near one is faster.
    pub(crate) fn new(aim: Aim, base: &Board, choices: &[Choice]) -> Example {
        let rules = base.surface.rules;
        let mut rows = Vec::with_capacity(2048);
        rows.push(cell_count_row(&base.surface) as u16);
        base.for_each_card(|card, support, beneath| {
            place_rows(rules, card, support, beneath, |row| rows.push(row as u16))
        });
        let shared = rows.len();
        let before = places(base);
        let mut removed = Vec::with_capacity(256);
        let entry = |&Choice {
                         ref board,
                         cost,
                         good,
                     }: &Choice| {
            let start = rows.len();
            let (row, output) = surface_rows(aim, &board.surface);
            rows.push(row as u16);
            removed.clear();
            for (card, (old, new)) in (0..).zip(before.iter().zip(&places(board))) {
                if old != new {
                    place_rows(rules, card, new.0, new.1, |row| rows.push(row as u16));
                    place_rows(rules, card, old.0, old.1, |row| removed.push(row as u16));
                }
            }
            let added = (rows.len() - start) as u16;
            rows.extend(&removed);
            Entry {
                added,
                removed: removed.len() as u16,
                output: output as u16,
                cost,
                good,
            }
        };
        let entries = choices.iter().map(entry).collect();
        Example {
            rows: rows[..].into(),
            shared,
            entries,
        }
    }
}
