//! A beam search: the way to short wins.

use crate::{
    board::{Allowed, Board},
    features::Aim,
    judge::{Judge, Node},
    meter::{Meter, Stop},
    network::MOVE,
    queue::Queue,
    step::Line,
    tree::{Edge, Tree},
    tuned,
};

/// No beam is wider.
pub(crate) const MAX_WIDTH: u64 = 1 << 14;
/// A beam that has kept this many positions gives up.
const MAX_POSITIONS: u32 = 1 << 21;

#[derive(Default)]
pub(crate) struct Beam {
    tree: Tree,
    /// The newest positions of the tree, each with the cost of the line to it.
    level: Vec<(Node, u32)>,
    next: Vec<(Node, u32)>,
    queue: Queue<Edge>,
    /// Only wins that cost less are of interest.
    bound: u32,
    /// The cheapest win of the last run, even if that run was stopped.
    pub(crate) win: Option<Line>,
}

impl Beam {
    /// Looks for a win that costs less than `bound`, keeping the `width` best positions at each
    /// depth. Finding none proves nothing.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        judge: &mut Judge,
        root: &Board,
        width: u64,
        bound: u32,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        (self.bound, self.win) = (bound, None);
        self.tree.reset(root.key);
        self.level.clear();
        self.level.push((judge.node(root), 0));
        while let Some(&(_, cost)) = self.level.first() {
            self.score_level(judge, meter)?;
            // A beam cut short finds nothing, so it narrows as the budget runs out.
            let levels_left =
                u64::from(self.bound.saturating_sub(cost).min(40)) + tuned::SPARE_LEVELS;
            let width = width.min(meter.left() / levels_left).max(1) as u32;
            self.keep_best(judge, width.min(MAX_POSITIONS - self.tree.size()));
        }
        Ok(())
    }

    /// The number in the tree of the first position of the level.
    #[inline(always)]
    fn first(&self) -> u32 {
        self.tree.size() - self.level.len() as u32
    }

    /// Queues the moves of the level, by the estimated cost of a win through each.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn score_level(&mut self, judge: &mut Judge, meter: &mut Meter) -> Result<(), Stop> {
        self.queue.clear();
        for (parent, (node, cost)) in (self.first()..).zip(&self.level) {
            meter.tick()?;
            let allowed = Allowed::likely(&node.board.surface, node.just_moved);
            judge.score_steps(
                Aim::Short,
                node,
                allowed,
                #[inline(always)]
                |step, estimate, _| {
                    let score = estimate + MOVE * (cost + step.cost()) as i32;
                    self.queue.push(score, Edge { parent, step });
                },
            );
        }
        Ok(())
    }

    /// Makes the next level out of the best new positions of the queue, and notes any win.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn keep_best(&mut self, judge: &mut Judge, width: u32) {
        let first = self.first();
        self.next.clear();
        while self.next.len() < width as usize
            && let Some(edge) = self.queue.pop()
        {
            let (parent, cost) = &self.level[(edge.parent - first) as usize];
            let cost = cost + edge.step.cost();
            if cost >= self.bound || self.tree.contains(parent.board.key_after(edge.step)) {
                continue;
            }
            let mut node = *parent;
            judge.play(&mut node, edge.step);
            if node.board.is_won() {
                let mut line = self.tree.line(edge.parent);
                line.0.push(edge.step);
                (self.bound, self.win) = (cost, Some(line));
            } else if self.tree.insert(node.board.key, edge).is_some() {
                self.next.push((node, cost));
            }
        }
        std::mem::swap(&mut self.level, &mut self.next);
    }
}
