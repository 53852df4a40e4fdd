//! A greedy best-first search: the quickest way to a first win.

use crate::{
    board::{Allowed, Board, Surface},
    evaluator::{Evaluator, Node},
    features::Aim,
    memory,
    meter::{Meter, Pause},
    network::MOVE,
    queue::Queue,
    step::{Path, Step},
    tree::{Edge, Tree},
    tuned,
};

const GROUPS: usize = 1024;

/// The search and its memory.
pub struct Greedy {
    /// The positions searched, and the one that is next.
    pub tree: Tree,
    /// Each position of the tree, and the sum of [`step_score`] on the way to it.
    pub nodes: Vec<(Node, i32)>,
    /// The moves seen and not yet played, by score.
    pub queue: Queue<Edge>,
    /// How many positions of each [`group`] were searched.
    visits: [u8; GROUPS],
}

impl Default for Greedy {
    fn default() -> Greedy {
        Greedy {
            tree: Tree::default(),
            nodes: Vec::new(),
            queue: Queue::default(),
            visits: [0; GROUPS],
        }
    }
}

/// What a step adds to the score of all that follows it.
#[inline(always)]
fn step_score(step: Step) -> i32 {
    MOVE * step.cost() as i32 - tuned::DEPTH_BONUS
}

/// A hash of the buried cards. Positions that share it differ only in how the other cards are
/// arranged, so searching many of them is seldom progress.
#[inline(always)]
fn group(surface: &Surface) -> usize {
    (surface.buried().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - GROUPS.ilog2())) as usize
}

impl Greedy {
    /// Goes on looking for a win, until it has searched `most` positions. Finding none proves nothing.
    #[inline(always)]
    pub(crate) fn resume(
        &mut self,
        evaluator: &mut Evaluator,
        most: u32,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Pause> {
        for newest in self.tree.size() - 1..most {
            if self.nodes[newest as usize].0.board.is_won() {
                return Ok(Some(self.tree.path(newest)));
            }
            meter.tick()?;
            if memory::reserve(&mut self.nodes, 1).is_err() || self.advance(evaluator).is_none() {
                break;
            }
        }
        Ok(None)
    }

    /// Begins anew from a board with no safe move.
    #[inline(always)]
    pub fn start(&mut self, evaluator: &mut Evaluator, root: &Board) {
        self.tree.reset(root.key);
        self.queue.clear();
        self.visits.fill(0);
        self.nodes.clear();
        self.nodes.push((evaluator.node(root), 0));
    }

    /// Queues the moves of the newest position, then builds the best new one, if any is left.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub fn advance(&mut self, evaluator: &mut Evaluator) -> Option<()> {
        let parent = self.tree.size() - 1;
        let (node, path_score) = &self.nodes[parent as usize];
        let visits = &mut self.visits[group(&node.board.surface)];
        *visits = visits.saturating_add(1);
        evaluator.score_steps(
            Aim::Quick,
            node,
            Allowed::likely(&node.board.surface, node.just_moved),
            #[inline(always)]
            |step, estimate, surface| {
                let penalty = tuned::REPEAT_PENALTY * i32::from(self.visits[group(surface)]);
                self.queue.push(
                    estimate + path_score + step_score(step) + penalty,
                    Edge { parent, step },
                );
            },
        );

        loop {
            let edge = self.queue.pop()?;
            let parent = edge.parent as usize;
            if self
                .tree
                .contains(self.nodes[parent].0.board.key_after(edge.step))
            {
                continue;
            }
            // A node is large, so it is built where it will stay.
            self.nodes.extend_from_within(parent..=parent);
            let (node, path_score) = self.nodes.last_mut()?;
            evaluator.play(node, edge.step);
            *path_score += step_score(edge.step);
            if self.tree.insert(node.board.key, edge).is_some() {
                return Some(());
            }
            self.nodes.pop();
        }
    }
}
