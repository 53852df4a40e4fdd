//! A run's journey, one card at a time.

use freecell_rules::{EmptyColumn, Move, Pile, Position};

/// The single-card moves that a legal move stands for, through free cells and empty columns.
///
/// Where a run of any length moves, one that the room cannot carry stays one move.
pub fn carry(position: &Position, mv: Move) -> Vec<Move> {
    let Ok(cards) = position.check(mv) else {
        return Vec::new();
    };
    let cells: Vec<Pile> = position.free_cells().map(Pile::Cell).collect();
    let takes_any = position.rules().empty_column() == EmptyColumn::AnyCard;
    let columns: Vec<Pile> = position
        .empty_columns()
        .map(Pile::Column)
        .filter(|&pile| takes_any && pile != mv.to())
        .collect();
    if cards.len() > (1 + cells.len()) << columns.len() {
        return vec![mv];
    }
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

/// A line of moves with each run [carried](carry) one card at a time, as far as the line is legal.
pub fn single_cards(start: &Position, moves: &[Move]) -> Vec<Move> {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    for &mv in moves {
        steps.extend(carry(&position, mv));
        if position.play(mv).is_err() {
            break;
        }
    }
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
