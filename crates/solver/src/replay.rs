//! Turns the solver's steps into moves that the rules have accepted.

use freecell_rules::{Move, Pile, Position};

use crate::{
    board::Board,
    cards::{CELL, FLOOR},
    step::Step,
};

/// The moves of a path that a search says is a win. `board` is `start`, packed.
///
/// If the rules disagree, the solver has a bug. That stops any test, while a release build only
/// goes without the win.
pub(crate) fn checked_win(start: &Position, board: Board, path: &[Step]) -> Option<Vec<Move>> {
    let moves = winning_moves(start, board, path);
    debug_assert!(moves.is_some(), "a win failed its replay from\n{start}");
    moves
}

/// The moves of a path and of its safe cards, if the rules agree that they win.
fn winning_moves(start: &Position, mut board: Board, path: &[Step]) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut moves = Vec::with_capacity(path.len() + 52);
    let mut steps = path.iter().copied();
    while let Some(step) = board.safe_step().or_else(|| steps.next()) {
        let mv = translate(&position, &board, step)?;
        position.play(mv).ok()?;
        board.shift(step);
        moves.push(mv);
    }
    position.is_won().then_some(moves)
}

/// A step as a move of the same position.
pub(crate) fn translate(position: &Position, board: &Board, step: Step) -> Option<Move> {
    let column = |pile: u8| position.rules().column(pile.into()).map(Pile::Column);
    let from = column(board.source(step.card)).or_else(|| {
        let mut cells = position.cell_count().cells().map(Pile::Cell);
        cells.find(
            |&cell| matches!(position.cards(cell), [card] if card.index() == step.card.into()),
        )
    })?;
    Some(match step.onto {
        CELL => Move::new(from, Pile::Cell(position.free_cells().next()?)),
        FLOOR => Move::run(
            from,
            column(board.destination(step))?,
            board.carried(step).count_ones() as u8,
        ),
        _ => Move::new(from, column(board.destination(step)).unwrap_or(Pile::Home)),
    })
}
