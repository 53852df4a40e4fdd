//! A beam search: the way to short wins.

use crate::{
    board::{Allowed, Board, MAX_STEPS},
    evaluator::{Evaluator, Node},
    features::Aim,
    memory::{self, BEAM_LEVELS, OutOfMemory},
    meter::{Meter, Pause},
    network::MOVE,
    queue::Queue,
    step::Path,
    tree::{Edge, Tree},
    tuned,
};

#[derive(Default)]
pub(crate) struct Beam {
    tree: Tree,
    /// The newest positions of the tree, each with the cost of the path to it.
    level: Vec<(Node, u32)>,
    next: Vec<(Node, u32)>,
    queue: Queue<Edge>,
    /// How many positions of the level have had their moves queued.
    scored: usize,
    width: u64,
    /// Only wins that cost less are of interest.
    bound: u32,
    /// The cheapest win so far.
    pub(crate) win: Option<Path>,
}

impl Beam {
    /// Begins to look for a win that costs less than `bound`, keeping the `width` best positions
    /// at each depth.
    #[inline(always)]
    pub(crate) fn start(
        &mut self,
        evaluator: &mut Evaluator,
        root: &Board,
        width: u64,
        bound: u32,
    ) {
        (self.width, self.bound, self.win, self.scored) = (width, bound, None, 0);
        self.tree.reset(root.key);
        self.queue.clear();
        self.level.clear();
        self.level.push((evaluator.node(root), 0));
    }

    /// Goes on until no position is left, or no memory. Finding no win proves nothing.
    #[inline(always)]
    pub(crate) fn resume(
        &mut self,
        evaluator: &mut Evaluator,
        meter: &mut Meter,
        max_width: u64,
    ) -> Result<(), Pause> {
        let most = (max_width * BEAM_LEVELS) as usize;
        while let Some(&(_, cost)) = self.level.first() {
            self.score_level(evaluator, meter)?;
            // A beam cut short finds nothing, so it narrows as the budget runs out.
            let levels_left =
                u64::from(self.bound.saturating_sub(cost).min(40)) + tuned::SPARE_LEVELS;
            let width = self.width.min(meter.left() / levels_left).max(1) as usize;
            if self.keep_best(evaluator, width, most).is_err() {
                break;
            }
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
    fn score_level(&mut self, evaluator: &mut Evaluator, meter: &mut Meter) -> Result<(), Pause> {
        let first = self.first() + self.scored as u32;
        for (parent, (node, cost)) in (first..).zip(&self.level[self.scored..]) {
            if self.queue.reserve(MAX_STEPS).is_err() {
                break;
            }
            meter.tick()?;
            self.scored += 1;
            let allowed = Allowed::likely(&node.board.surface, node.just_moved);
            evaluator.score_steps(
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
    fn keep_best(
        &mut self,
        evaluator: &mut Evaluator,
        width: usize,
        most: usize,
    ) -> Result<(), OutOfMemory> {
        let first = self.first();
        self.next.clear();
        memory::reserve(&mut self.next, width)?;
        self.tree.reserve(width, most)?;
        while self.next.len() < width
            && let Some(edge) = self.queue.pop()
        {
            let (parent, cost) = &self.level[(edge.parent - first) as usize];
            let cost = cost + edge.step.cost();
            if cost >= self.bound || self.tree.contains(parent.board.key_after(edge.step)) {
                continue;
            }
            let mut node = *parent;
            evaluator.play(&mut node, edge.step);
            if node.board.is_won() {
                let mut path = self.tree.path(edge.parent);
                path.0.push(edge.step);
                (self.bound, self.win) = (cost, Some(path));
            } else if self.tree.insert(node.board.key, edge).is_some() {
                self.next.push((node, cost));
            }
        }
        std::mem::swap(&mut self.level, &mut self.next);
        self.queue.clear();
        self.scored = 0;
        Ok(())
    }
}
