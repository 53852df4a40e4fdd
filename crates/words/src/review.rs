//! What a move costs.

use crate::Words;

impl Words {
    /// What a move cost, as a clause: "costs 2 moves".
    pub fn cost(self, moves: usize, proved: bool) -> String {
        match (moves, proved) {
            (0, true) => self.perfect_move(),
            (0, false) => self.no_cost_found(),
            (_, true) => self.costs(moves),
            (_, false) => self.seems_to_cost(moves),
        }
    }

    /// "Move 12 costs 2 moves: 7 of hearts to a free cell."
    pub fn costly_move(self, number: usize, play: &str, moves: usize, proved: bool) -> String {
        if proved {
            self.move_costs(number, moves, play)
        } else {
            self.move_seems_to_cost(number, moves, play)
        }
    }
}
