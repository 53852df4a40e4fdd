//! A win that the table's own rules have replayed.

use freecell_protocol::{Goal, Solution};
use freecell_rules::{Move, Position};

/// A win, with each position along it, so that hints can stay on it.
#[derive(Clone, Debug)]
pub(crate) struct KnownWin {
    solution: Solution,
    positions: Vec<Position>,
}

/// What is left of a [`KnownWin`] from one of its positions.
#[derive(Clone, Copy)]
pub(crate) struct Rest<'a> {
    pub(crate) win: &'a KnownWin,
    index: usize,
}

impl KnownWin {
    /// The solution, if the rules agree that it wins.
    pub(crate) fn new(start: &Position, solution: Solution) -> Option<KnownWin> {
        let mut position = start.clone();
        let mut positions = Vec::with_capacity(solution.moves.len());
        for &mv in &solution.moves {
            positions.push(position.clone());
            position.play(mv).ok()?;
        }
        position.is_won().then_some(KnownWin {
            solution,
            positions,
        })
    }

    pub(crate) fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Whether the coach has said what its moves are for.
    pub(crate) fn has_goals(&self) -> bool {
        !self.solution.stages.is_empty()
    }

    /// What is left of it, if `position` is on it.
    pub(crate) fn rest_from(&self, position: &Position) -> Option<Rest<'_>> {
        // The last match, so that even a win that loops is followed without looping.
        let index = self.positions.iter().rposition(|known| known == position)?;
        Some(Rest { win: self, index })
    }
}

impl<'a> Rest<'a> {
    pub(crate) fn moves(self) -> &'a [Move] {
        &self.win.solution.moves[self.index..]
    }

    /// What the next move is for, and in how many moves of the player's that is reached.
    pub(crate) fn goal(self, autoplay: bool) -> Option<(Goal, usize)> {
        self.win.solution.goal_at(self.index, autoplay)
    }

    /// Whether the last move was made for a goal that is not reached yet.
    pub(crate) fn is_pursuing_a_goal(self) -> bool {
        let goal_at = |index| Some(self.win.solution.goal_at(index, false)?.0);
        let last = self.index.checked_sub(1).and_then(goal_at);
        last.is_some() && last == goal_at(self.index)
    }
}

#[cfg(test)]
mod tests {
    use freecell_rules::{CellCount, text};

    use super::*;

    fn moves(text: &str) -> Vec<Move> {
        text.split(' ').map(|mv| mv.parse().unwrap()).collect()
    }

    #[test]
    fn fault_a_win_is_kept_only_if_the_table_agrees_that_it_wins() {
        let board = "Foundations: H-K C-J D-K S-K\nQC KC\n:\n:\n:\n:\n:\n:\n:";
        let start = text::read_board(board, CellCount::STANDARD).unwrap();
        let known = |text| KnownWin::new(&start, Solution::plain(moves(text)));
        assert!(known("1a 1h").is_none());
        assert!(known("1h ah").is_none());

        let looping = known("1b b5 5b ba 1h ah").unwrap();
        let rest = |text| looping.rest_from(&start.after(&moves(text)).unwrap());
        assert_eq!(rest("1b").unwrap().moves(), moves("ba 1h ah"));
        assert!(rest("1c").is_none());
    }
}
