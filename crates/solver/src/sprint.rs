//! A greedy best-first search: the quickest way to a first win.

use crate::{
    board::{Allowed, Board, Surface},
    features::Aim,
    judge::{Judge, Node},
    meter::{Meter, Stop},
    network::MOVE,
    queue::Queue,
    step::{Line, Step},
    tree::{Edge, Tree},
    tuned,
};

const FAMILIES: usize = 1024;

/// The search and its memory.
pub struct Sprint {
    /// The positions searched, and the one that is next.
    pub tree: Tree,
    /// Each position of the tree, and the sum of [`toll`] on the way to it.
    pub nodes: Vec<(Node, i32)>,
    /// The moves seen and not yet played, by score.
    pub queue: Queue<Edge>,
    /// How many positions of each [`family`] were searched.
    visits: [u8; FAMILIES],
}

impl Default for Sprint {
    fn default() -> Sprint {
        Sprint {
            tree: Tree::default(),
            nodes: Vec::new(),
            queue: Queue::default(),
            visits: [0; FAMILIES],
        }
    }
}

/// What a step adds to the score of all that follows it.
#[inline(always)]
fn toll(step: Step) -> i32 {
    MOVE * step.cost() as i32 - tuned::HASTE
}

/// Positions with the same cards buried are one family: they differ by shuffling, not by digging.
#[inline(always)]
fn family(surface: &Surface) -> usize {
    (surface.buried().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FAMILIES.ilog2())) as usize
}

impl Sprint {
    /// Looks for a win among at most `positions`. Finding none proves nothing.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        judge: &mut Judge,
        root: &Board,
        positions: u32,
        meter: &mut Meter,
    ) -> Result<Option<Line>, Stop> {
        self.start(judge, root);
        for newest in 0..positions {
            if self.nodes[newest as usize].0.board.is_won() {
                return Ok(Some(self.tree.line(newest)));
            }
            meter.tick()?;
            if self.advance(judge).is_none() {
                break;
            }
        }
        Ok(None)
    }

    /// Begins anew from a board with no safe move.
    #[inline(always)]
    pub fn start(&mut self, judge: &mut Judge, root: &Board) {
        self.tree.reset(root.key);
        self.queue.clear();
        self.visits.fill(0);
        self.nodes.clear();
        self.nodes.push((judge.node(root), 0));
    }

    /// Queues the moves of the newest position, then builds the best new one, if any is left.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub fn advance(&mut self, judge: &mut Judge) -> Option<()> {
        let parent = self.tree.size() - 1;
        let (node, tolls) = &self.nodes[parent as usize];
        let visits = &mut self.visits[family(&node.board.surface)];
        *visits = visits.saturating_add(1);
        judge.score_steps(
            Aim::Quick,
            node,
            Allowed::likely(&node.board.surface, node.just_moved),
            #[inline(always)]
            |step, estimate, surface| {
                let boredom = tuned::BOREDOM * i32::from(self.visits[family(surface)]);
                self.queue.push(
                    estimate + tolls + toll(step) + boredom,
                    Edge { parent, step },
                );
            },
        );

        loop {
            let edge = self.queue.pop()?;
            let (parent, tolls) = &self.nodes[edge.parent as usize];
            if self.tree.contains(parent.board.key_after(edge.step)) {
                continue;
            }
            let mut node = *parent;
            judge.play(&mut node, edge.step);
            if self.tree.insert(node.board.key, edge).is_some() {
                self.nodes.push((node, tolls + toll(edge.step)));
                return Some(());
            }
        }
    }
}
