//! Runs the solver's greedy search, and notes at each turn which position it should have taken.
//!
//! The beam's examples only compare positions of one depth. These compare the dead ends that the
//! greedy search tried with the shallower position from which it went on to win.

use fastrand::Rng;
use freecell_solver::internals::{Aim, Board, Edge, Evaluator, Greedy, Step};

use crate::example::{Choice, Example};

/// A greedy search that takes longer is given up.
pub(crate) const MAX_POSITIONS: usize = 1500;
const RUNNERS_UP: usize = 3;

#[derive(Default)]
pub(crate) struct GreedyExamples {
    search: Greedy,
    /// For each position searched, the edges that came next in the queue.
    runners_up: Vec<Vec<Edge>>,
}

/// What a step adds to a score, in moves. The greedy search itself adds less, and so goes deeper
/// than these examples teach, because many positions off the winning line would win too.
fn step_score(step: Step) -> f32 {
    step.cost() as f32 - 0.35
}

impl GreedyExamples {
    /// Searches from `root`, and returns how many turns the win took.
    pub(crate) fn search(&mut self, evaluator: &mut Evaluator, root: &Board) -> Option<usize> {
        self.search.start(evaluator, root);
        self.runners_up.clear();
        for turn in 0..MAX_POSITIONS {
            self.runners_up
                .push(self.search.queue.iter().take(RUNNERS_UP).collect());
            if self.search.nodes[turn].0.board.is_won() {
                return Some(turn);
            }
            self.search.advance(evaluator)?;
        }
        None
    }

    /// Examples from some turns of the last search, which was won.
    pub(crate) fn examples(&self, rng: &mut Rng, examples: &mut Vec<Example>) {
        let Greedy { tree, nodes, .. } = &self.search;
        let won = nodes.len() - 1;
        let mut on_line = vec![false; won + 1];
        for (number, _) in tree.ancestry(won as u32) {
            on_line[number as usize] = true;
        }
        let searched = |number: usize| Choice {
            board: nodes[number].0.board,
            cost: tree
                .ancestry(number as u32)
                .map(|(_, step)| step_score(step))
                .sum(),
            good: on_line[number],
        };
        // Long searches give more examples, but not in proportion.
        let share = (won as f32).cbrt().recip();

        let mut right = won;
        for turn in (1..won).rev() {
            if on_line[turn] {
                right = turn;
            }
            if right == won || rng.f32() > share {
                continue;
            }
            let mut choices = vec![searched(right)];
            choices.extend((turn != right).then(|| searched(turn)));
            for &Edge { parent, step } in &self.runners_up[turn] {
                let Choice {
                    mut board, cost, ..
                } = searched(parent as usize);
                board.play(step);
                let number = tree.number(board.key).map(|number| number as usize);
                let is_new = choices.iter().all(|choice| choice.board.key != board.key);
                if is_new && number.is_none_or(|number| number > turn) {
                    let good = number.is_some_and(|number| on_line[number]);
                    choices.push(Choice {
                        board,
                        cost: cost + step_score(step),
                        good,
                    });
                }
            }
            if choices.len() > 1 {
                examples.push(Example::new(Aim::Quick, &choices[0].board, &choices));
            }
        }
    }
}
