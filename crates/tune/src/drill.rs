//! Runs the solver's sprint, and notes at each turn which position it should have taken.
//!
//! The teacher only compares positions of one depth. These lessons compare the dead ends into which
//! the sprint wandered with the shallower position from which it went on to win.

use fastrand::Rng;
use freecell_solver::internals::{Aim, Board, Edge, Judge, Sprint, Step};

use crate::lesson::{Choice, Lesson};

/// A sprint that takes longer is given up.
pub(crate) const MAX_TURNS: usize = 1500;
const RUNNERS_UP: usize = 3;

#[derive(Default)]
pub(crate) struct Drill {
    sprint: Sprint,
    /// For each position searched, the edges that came next in the queue.
    runners_up: Vec<Vec<Edge>>,
}

/// What a step adds to a score, in moves. It is more than in the sprint itself, which therefore
/// goes deeper than the bare odds advise: many a position off the winning line would win too.
fn toll(step: Step) -> f32 {
    step.cost() as f32 - 0.35
}

impl Drill {
    /// Searches from `root`, and returns how many turns the win took.
    pub(crate) fn search(&mut self, judge: &mut Judge, root: &Board) -> Option<usize> {
        self.sprint.start(judge, root);
        self.runners_up.clear();
        for turn in 0..MAX_TURNS {
            self.runners_up
                .push(self.sprint.queue.iter().take(RUNNERS_UP).collect());
            if self.sprint.nodes[turn].0.board.is_won() {
                return Some(turn);
            }
            self.sprint.advance(judge)?;
        }
        None
    }

    /// Lessons from some turns of the last search, which was won.
    pub(crate) fn lessons(&self, rng: &mut Rng, lessons: &mut Vec<Lesson>) {
        let Sprint { tree, nodes, .. } = &self.sprint;
        let won = nodes.len() - 1;
        let mut on_line = vec![false; won + 1];
        for (number, _) in tree.ancestry(won as u32) {
            on_line[number as usize] = true;
        }
        let searched = |number: usize| Choice {
            board: nodes[number].0.board,
            cost: tree
                .ancestry(number as u32)
                .map(|(_, step)| toll(step))
                .sum(),
            good: on_line[number],
        };
        // Long searches give more lessons, but not in proportion.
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
                        cost: cost + toll(step),
                        good,
                    });
                }
            }
            if choices.len() > 1 {
                lessons.push(Lesson::new(Aim::Quick, &choices[0].board, &choices));
            }
        }
    }
}
