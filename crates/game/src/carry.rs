//! A run's journey, one card at a time.

use freecell_rules::{Move, Pile, Position};

/// The single-card moves that a legal move stands for, through free cells and empty columns.
pub fn carry(position: &Position, mv: Move) -> Vec<Move> {
    let Ok(cards) = position.check(mv) else {
        return Vec::new();
    };
    let cells: Vec<Pile> = position.free_cells().map(Pile::Cell).collect();
    let columns: Vec<Pile> = position
        .empty_columns()
        .map(Pile::Column)
        .filter(|&pile| pile != mv.to())
        .collect();
    let mut steps = Vec::new();
    shift(
        cards.len(),
        mv.from(),
        mv.to(),
        &cells,
        &columns,
        &mut steps,
    );
    steps
}

fn shift(
    count: usize,
    from: Pile,
    to: Pile,
    cells: &[Pile],
    columns: &[Pile],
    steps: &mut Vec<Move>,
) {
    // With a stop for each card but the last, every card moves at most twice.
    if count <= 1 + cells.len() + columns.len() {
        let stops: Vec<Pile> = cells
            .iter()
            .chain(columns)
            .copied()
            .take(count - 1)
            .collect();
        steps.extend(stops.iter().map(|&stop| Move::new(from, stop)));
        steps.push(Move::new(from, to));
        steps.extend(stops.iter().rev().map(|&stop| Move::new(stop, to)));
    } else if let Some((&stop, others)) = columns.split_first() {
        let parked = count / 2;
        shift(parked, from, stop, cells, others, steps);
        shift(count - parked, from, to, cells, others, steps);
        shift(parked, stop, to, cells, others, steps);
    }
}
