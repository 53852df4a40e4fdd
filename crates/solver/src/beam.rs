//! A beam search: the way to short wins.

use crate::{
    board::{Allowed, Board, MAX_STEPS},
    bound::{Bound, Bounds, Cache},
    compound::Compound,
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

const BOUND_CACHE_SIZE: usize = 1 << 12;

/// What one run of the beam is to do.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    /// How many positions to keep at each depth.
    pub(crate) width: u64,
    /// Only wins that cost less are of interest.
    pub(crate) cost_to_beat: u32,
    /// Whether to consult the lower bound as well as the network. Each position then takes
    /// longer, and the wins are shorter.
    pub(crate) uses_bound: bool,
}

/// A position of a level.
struct Kept {
    node: Node,
    /// The cost of the path to it.
    cost: u32,
    /// Zero, unless the run uses the bound.
    bound: Bound,
}

#[derive(Default)]
pub(crate) struct Beam {
    settings: Settings,
    bounds: Option<(Bounds, Cache)>,
    tree: Tree,
    /// The newest positions of the tree.
    level: Vec<Kept>,
    next: Vec<Kept>,
    queue: Queue<Edge>,
    /// How many positions of the level have had their moves queued.
    scored: usize,
    /// The cheapest win so far.
    pub(crate) win: Option<Path>,
}

impl Beam {
    /// Begins anew from a board with no safe move.
    #[inline(always)]
    pub(crate) fn start(&mut self, evaluator: &mut Evaluator, root: &Board, settings: Settings) {
        (self.settings, self.win, self.scored) = (settings, None, 0);
        self.bounds = settings
            .uses_bound
            .then(|| (Bounds::new(root), Cache::new(BOUND_CACHE_SIZE)));
        self.tree.reset(root.key);
        self.queue.clear();
        self.level.clear();
        self.level.push(Kept {
            node: evaluator.node(root),
            cost: 0,
            bound: self
                .bounds
                .as_ref()
                .map(|(bounds, _)| bounds.root())
                .unwrap_or_default(),
        });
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
        while let Some(&Kept { cost, .. }) = self.level.first() {
            self.score_level(evaluator, meter)?;
            // A beam cut short finds nothing, so it narrows as the budget runs out.
            let cost_left = self.settings.cost_to_beat.saturating_sub(cost);
            let levels_left = u64::from(cost_left.min(40)) + tuned::SPARE_LEVELS;
            let width = self.settings.width.min(meter.left() / levels_left).max(1);
            if self.keep_best(evaluator, width as usize, most).is_err() {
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
        let Settings {
            cost_to_beat,
            uses_bound,
            ..
        } = self.settings;
        let first = self.first() + self.scored as u32;
        for (parent, Kept { node, cost, bound }) in (first..).zip(&self.level[self.scored..]) {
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
                    let cost = cost + step.cost();
                    let mut score = estimate + MOVE * cost as i32;
                    if uses_bound {
                        let least = cost + bound.least_after(Compound::from(step).heads());
                        if least >= cost_to_beat {
                            return;
                        }
                        score += tuned::BOUND_WEIGHT * least as i32;
                    }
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
            let parent = &mut self.level[(edge.parent - first) as usize];
            let (cost, cost_to_beat) = (parent.cost + edge.step.cost(), self.settings.cost_to_beat);
            if cost >= cost_to_beat || self.tree.contains(parent.node.board.key_after(edge.step)) {
                continue;
            }
            // The exact bound is slow to find, so only the moves that are kept get it.
            let mut bound = Bound::default();
            if let Some((bounds, cache)) = &mut self.bounds {
                let most = cost_to_beat - 1 - cost;
                let Some(exact) = bounds.after(cache, &mut parent.bound, edge.step.into(), most)
                else {
                    continue;
                };
                bound = exact;
                bounds.complete(&mut bound, &parent.bound);
            }

            let mut node = parent.node.copy();
            evaluator.play(&mut node, edge.step);
            if node.board.is_won() {
                let mut path = self.tree.path(edge.parent);
                path.0.push(edge.step);
                (self.settings.cost_to_beat, self.win) = (cost, Some(path));
            } else if self.tree.insert(node.board.key, edge).is_some() {
                self.next.push(Kept { node, cost, bound });
            }
        }
        std::mem::swap(&mut self.level, &mut self.next);
        self.queue.clear();
        self.scored = 0;
        Ok(())
    }
}
