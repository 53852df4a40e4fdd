//! A proven win, kept so that hints stay on it.

use freecell_rules::{Move, Position};

/// A win, with each position along it.
#[derive(Clone, Debug, Default)]
pub struct Line {
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Line {
    /// The line of these moves, if the table's rules agree that they win.
    pub fn new(start: &Position, moves: Vec<Move>) -> Option<Line> {
        let mut position = start.clone();
        let mut positions = Vec::with_capacity(moves.len());
        for &mv in &moves {
            positions.push(position.clone());
            position.play(mv).ok()?;
        }
        position.is_won().then_some(Line { positions, moves })
    }

    /// What is left of the line, if `position` is on it.
    pub fn rest_from(&self, position: &Position) -> Option<&[Move]> {
        // The last match, so that even a line that loops is followed without looping.
        let index = self.positions.iter().rposition(|known| known == position)?;
        Some(&self.moves[index..])
    }
}
