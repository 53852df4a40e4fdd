//! The search that proves a win the shortest: iterative-deepening A*.
//!
//! A pass looks depth first for a win within a limit on its cost. It follows a move only if the cost
//! so far plus the lower bound ([`crate::bound`]) is within the limit, so a pass that fails proves
//! that every win costs more. Its shortcuts each keep some shortest win: safe cards go home
//! ([`crate::rules::PackedRules::safe`]), cards go to cells as late as they can ([`crate::compound`]), and a
//! position is not searched again with no more moves to spend than before ([`crate::table`]).
//! Nothing learned is consulted.

use crate::{
    board::Board,
    bound::{Bound, Bounds},
    compound::{self, Compound},
    meter::{Meter, Pause},
    sleep::SleepSet,
    step::Path,
    table::Table,
};

/// The cache of bounds grows with the table, between these sizes.
const BOUND_CACHE_SIZE: usize = 1 << 15;
const MAX_BOUND_CACHE_SIZE: usize = 1 << 18;

/// A position of the path being searched.
#[derive(Clone, Copy)]
struct Frame {
    board: Board,
    /// The move that led to it.
    arrival: Option<Compound>,
    bound: Bound,
    asleep: SleepSet,
    /// What a win from it may still cost.
    allowance: u32,
    /// Where its untried moves begin in the list.
    first_child: usize,
}

/// A move that keeps within the limit.
#[derive(Clone, Copy)]
struct Child {
    compound: Compound,
    /// The position that it leads to.
    board: Board,
    bound: Bound,
    priority: i32,
}

pub(crate) struct Optimal {
    root: Frame,
    bounds: Bounds,
    table: Table,
    frames: Vec<Frame>,
    /// The untried moves of each frame in turn, the most promising last.
    children: Vec<Child>,
    /// Whether the moves of the last frame are in `children`.
    is_expanded: bool,
    moves: Vec<Compound>,
}

impl Optimal {
    /// A search from a board that has no safe move.
    pub(crate) fn new(root: &Board, table_bytes: usize) -> Optimal {
        let bounds = Bounds::new(root, BOUND_CACHE_SIZE);
        Optimal {
            root: Frame {
                board: *root,
                arrival: None,
                bound: bounds.root(),
                asleep: SleepSet::default(),
                allowance: 0,
                first_child: 0,
            },
            bounds,
            table: Table::new(table_bytes),
            frames: Vec::new(),
            children: Vec::new(),
            is_expanded: false,
            moves: Vec::new(),
        }
    }

    /// Begins a pass. `limit` is at least the root's bound, and every earlier pass has failed.
    pub(crate) fn start_pass(&mut self, limit: u32) {
        self.bounds
            .grow_cache(MAX_BOUND_CACHE_SIZE.min(self.table.capacity() / 8));
        self.root.allowance = limit;
        self.frames.push(self.root);
        self.is_expanded = false;
    }

    /// Goes on with the pass. `None` proves that no win is within its limit.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn resume(&mut self, meter: &mut Meter) -> Result<Option<Path>, Pause> {
        while let Some(frame) = self.frames.last() {
            if !self.is_expanded {
                if frame.board.is_won() {
                    return Ok(Some(self.path()));
                }
                meter.tick()?;
                self.expand();
                self.is_expanded = true;
            } else if self.children.len() > frame.first_child {
                self.enter_next_child();
            } else {
                self.frames.pop();
            }
        }
        Ok(None)
    }

    /// Lists the moves of the last frame that are awake and keep within the limit.
    #[inline(always)]
    fn expand(&mut self) {
        let Some(frame) = self.frames.last_mut() else {
            return;
        };
        let spare = frame.allowance - frame.bound.cost();
        self.moves.clear();
        compound::list(
            &frame.board,
            frame.bound.helpful(spare > 0),
            spare,
            &mut self.moves,
        );
        let asleep = std::mem::take(&mut frame.asleep);
        for &compound in &self.moves {
            let least = compound.cost() + frame.bound.least_after(compound.heads());
            let bound = match asleep.contains(compound) || least > frame.allowance {
                true => None,
                false => self.bounds.after(
                    &mut frame.bound,
                    compound,
                    frame.allowance - compound.cost(),
                ),
            };
            let Some(bound) = bound else {
                frame.asleep.insert(compound);
                continue;
            };
            let mut board = frame.board;
            compound.play(&mut board, |_| {});
            let priority =
                -4 * (compound.cost() + bound.cost()) as i32 - compound.parked.count_ones() as i32;
            let mut index = self.children.len();
            self.children.push(Child {
                compound,
                board,
                bound,
                priority,
            });
            while index > frame.first_child && self.children[index - 1].priority > priority {
                self.children.swap(index - 1, index);
                index -= 1;
            }
        }
        // Asked for together, their waits for memory overlap.
        for child in &self.children[frame.first_child..] {
            self.table.prefetch(child.board.key);
        }
    }

    #[inline(always)]
    fn enter_next_child(&mut self) {
        let (Some(parent), Some(child)) = (self.frames.last_mut(), self.children.pop()) else {
            return;
        };
        let Child {
            compound,
            board,
            mut bound,
            ..
        } = child;
        let allowance = parent.allowance - compound.cost();
        let is_new = self.table.raise(board.key, allowance + 1);
        let asleep = parent.asleep.after(compound, &parent.board, &board);
        parent.asleep.insert(compound);
        if is_new {
            self.bounds.complete(&mut bound, &parent.bound);
            self.frames.push(Frame {
                board,
                arrival: Some(compound),
                bound,
                asleep,
                allowance,
                first_child: self.children.len(),
            });
            self.is_expanded = false;
        }
    }

    #[cold]
    fn path(&self) -> Path {
        let (mut board, mut steps) = (self.root.board, Vec::new());
        for compound in self.frames.iter().filter_map(|frame| frame.arrival) {
            compound.play(&mut board, |step| steps.push(step));
        }
        Path(steps)
    }
}
