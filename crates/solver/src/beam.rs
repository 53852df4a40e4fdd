//! A beam search: the way to short wins.

use crate::{
    board::{Board, Line, Steps},
    judge::{Judge, Node},
    meter::{Meter, Stop},
    network::MOVE,
    queue::Queue,
    tree::{Edge, Tree},
};

#[derive(Default)]
pub(crate) struct Beam {
    tree: Tree,
    /// The newest positions of the tree, each with the cost of the line to it.
    level: Vec<(Node, u32)>,
    next: Vec<(Node, u32)>,
    queue: Queue<Edge>,
    steps: Steps,
}

impl Beam {
    /// Looks for a win that costs less than `bound`, keeping `width` positions at each depth.
    /// Finding none proves nothing.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        judge: &mut Judge,
        root: &Board,
        width: u64,
        mut bound: u32,
        meter: &mut Meter,
        best: &mut Option<Line>,
    ) -> Result<(), Stop> {
        self.tree.reset(root.key);
        self.level.clear();
        self.level.push((judge.node(root), 0));
        while !self.level.is_empty() {
            let first = self.tree.size() - self.level.len() as u32;
            self.queue.clear();
            for (parent, (node, cost)) in (first..).zip(&self.level) {
                if *cost >= bound {
                    continue;
                }
                meter.tick()?;
                for &step in node.board.steps(&mut self.steps) {
                    let cost = cost + step.cost();
                    if cost < bound {
                        let score = judge.score(node, step) + MOVE * cost as i32;
                        self.queue.push(score, Edge { parent, step });
                    }
                }
            }
            self.next.clear();
            while self.next.len() < width as usize
                && let Some(edge) = self.queue.pop()
            {
                let (parent, cost) = &self.level[(edge.parent - first) as usize];
                if self.tree.find(parent.board.key_after(edge.step)).is_ok() {
                    continue;
                }
                let (mut node, cost) = (*parent, cost + edge.step.cost());
                judge.play(&mut node, edge.step);
                if node.board.is_won() {
                    if cost < bound {
                        let mut line = self.tree.line(edge.parent);
                        line.0.push(edge.step);
                        (*best, bound) = (Some(line), cost);
                    }
                } else if self.tree.insert(node.board.key, edge).is_some() {
                    self.next.push((node, cost));
                }
            }
            std::mem::swap(&mut self.level, &mut self.next);
        }
        Ok(())
    }
}
