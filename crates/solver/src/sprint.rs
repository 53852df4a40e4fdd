//! A greedy best-first search: the quickest way to a first win.

use crate::{
    board::{Board, Line, Steps},
    judge::{Judge, Node},
    meter::{Meter, Stop},
    queue::Queue,
    tree::{Edge, Tree},
};

#[derive(Default)]
pub(crate) struct Sprint {
    tree: Tree,
    /// Each position of the tree, and the cost of the line to it.
    nodes: Vec<(Node, u32)>,
    queue: Queue<Edge>,
    steps: Steps,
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
        self.tree.reset(root.key);
        self.queue.clear();
        self.nodes.clear();
        self.nodes.push((judge.node(root), 0));
        for parent in 0..positions {
            let (node, cost) = &self.nodes[parent as usize];
            if node.board.is_won() {
                return Ok(Some(self.tree.line(parent)));
            }
            meter.tick()?;
            for &step in node.board.steps(&mut self.steps) {
                let score = judge.score(node, step) + 6 * (cost + step.cost()) as i32;
                self.queue.push(score, Edge { parent, step });
            }
            if self.build_best(judge).is_none() {
                break;
            }
        }
        Ok(None)
    }

    /// Builds the best position of the queue that is not in the tree yet.
    #[inline(always)]
    fn build_best(&mut self, judge: &mut Judge) -> Option<()> {
        loop {
            let edge = self.queue.pop()?;
            let (parent, cost) = &self.nodes[edge.parent as usize];
            if self.tree.find(parent.board.key_after(edge.step)).is_ok() {
                continue;
            }
            let mut node = *parent;
            judge.play(&mut node, edge.step);
            if self.tree.insert(node.board.key, edge).is_some() {
                self.nodes.push((node, cost + edge.step.cost()));
                return Some(());
            }
        }
    }
}
