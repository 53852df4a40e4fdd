//! Finds short wins with a beam, and notes at each depth which positions led to them.
//!
//! Unlike the solver's beam, it keeps every level and every transposition, because moves commute:
//! many positions of a level lie on some best win, and none of those may be labelled as wrong.

use fastrand::Rng;
use freecell_solver::internals::{Aim, Allowed, Board, Edge, Evaluator, MOVE, Node, Queue, Tree};

use crate::example::{Choice, Example};

const MAX_COST: u32 = 90;
/// How many positions of a level are drawn into its example, beside the children of a good one.
const NEGATIVES: usize = 8;

/// A position that the beam kept.
struct Kept {
    node: Node,
    cost: u32,
    depth: u32,
    /// The cost of the cheapest win found from it.
    to_win: Option<u32>,
}

#[derive(Default)]
pub(crate) struct BeamExamples {
    tree: Tree,
    queue: Queue<Edge>,
    kept: Vec<Kept>,
    /// Every step seen between kept positions, with the number of the one that it leads to.
    links: Vec<(Edge, u32)>,
}

impl BeamExamples {
    /// Searches from `root`, and returns the cost of the best win.
    pub(crate) fn search(
        &mut self,
        evaluator: &mut Evaluator,
        root: &Board,
        width: usize,
    ) -> Option<u32> {
        self.tree.reset(root.key);
        self.links.clear();
        self.kept.clear();
        self.kept.push(Kept {
            node: evaluator.node(root),
            cost: 0,
            depth: 0,
            to_win: None,
        });
        let (mut first, mut bound) = (0, MAX_COST);
        while first < self.kept.len() {
            self.queue.clear();
            let level = (first as u32..).zip(&self.kept[first..]);
            for (parent, Kept { node, cost, .. }) in level.filter(|(_, kept)| kept.cost <= bound) {
                let allowed = Allowed::likely(&node.board.surface, 0);
                evaluator.score_steps(Aim::Short, node, allowed, |step, estimate, _| {
                    self.queue.push(
                        estimate + MOVE * (cost + step.cost()) as i32,
                        Edge { parent, step },
                    );
                });
            }
            first = self.kept.len();
            while self.kept.len() < first + width
                && let Some(edge) = self.queue.pop()
            {
                bound = self
                    .follow(evaluator, edge)
                    .map_or(bound, |cost| cost.min(bound));
            }
        }
        for &(edge, child) in self.links.iter().rev() {
            let through = self.kept[child as usize]
                .to_win
                .map(|cost| cost + edge.step.cost());
            let parent = &mut self.kept[edge.parent as usize];
            parent.to_win = parent.to_win.into_iter().chain(through).min();
        }
        self.kept[0].to_win
    }

    /// Keeps the position that an edge leads to. If that is a win, returns its cost.
    fn follow(&mut self, evaluator: &mut Evaluator, edge: Edge) -> Option<u32> {
        let parent = &mut self.kept[edge.parent as usize];
        let (mut node, cost, depth) = (
            parent.node,
            parent.cost + edge.step.cost(),
            parent.depth + 1,
        );
        evaluator.play(&mut node, edge.step);
        if node.board.is_won() {
            parent.to_win = parent.to_win.or(Some(edge.step.cost()));
            return Some(cost);
        }
        if self.tree.insert(node.board.key, edge).is_some() {
            self.kept.push(Kept {
                node,
                cost,
                depth,
                to_win: None,
            });
        }
        self.links
            .extend(self.tree.number(node.board.key).map(|child| (edge, child)));
        None
    }

    /// One example for each depth of the last search, whose best win cost `best`.
    pub(crate) fn examples(&self, best: u32, rng: &mut Rng, examples: &mut Vec<Example>) {
        let is_best = |kept: &Kept, cost: u32| kept.to_win.is_some_and(|rest| cost + rest <= best);
        let levels: Vec<&[Kept]> = self.kept.chunk_by(|a, b| a.depth == b.depth).collect();
        for (level, next) in levels.iter().zip(&levels[1..]) {
            let good: Vec<&Kept> = level
                .iter()
                .filter(|kept| is_best(kept, kept.cost))
                .collect();
            let Some(parent) = rng.choice(good) else {
                break;
            };
            let base = &parent.node.board;

            let mut choices = Vec::with_capacity(32);
            base.for_each_step(Allowed::likely(&base.surface, 0), |step| {
                let (mut board, cost) = (*base, parent.cost + step.cost());
                board.play(step);
                let kept = self
                    .tree
                    .number(board.key)
                    .map(|number| &self.kept[number as usize]);
                if !board.is_won() && kept.is_none_or(|kept| kept.depth > parent.depth) {
                    let good = kept.is_some_and(|kept| is_best(kept, cost));
                    choices.push(Choice {
                        board,
                        cost: cost as f32,
                        good,
                    });
                }
            });
            for _ in 0..NEGATIVES {
                // The square favours the head of the level, where mistakes matter most.
                let negative = &next[(rng.f32().powi(2) * next.len() as f32) as usize];
                let board = negative.node.board;
                if !is_best(negative, negative.cost)
                    && choices.iter().all(|choice| choice.board.key != board.key)
                {
                    choices.push(Choice {
                        board,
                        cost: negative.cost as f32,
                        good: false,
                    });
                }
            }
            if choices.iter().any(|choice| choice.good) {
                let aim = if rng.bool() { Aim::Short } else { Aim::Quick };
                examples.push(Example::new(aim, base, &choices));
            }
        }
    }

    /// A position from the first half of the last search, most likely off its best line.
    pub(crate) fn sample(&self, rng: &mut Rng) -> Board {
        self.kept[rng.usize(..self.kept.len().div_ceil(2))]
            .node
            .board
    }
}
