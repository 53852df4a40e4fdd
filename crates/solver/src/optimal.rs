//! The search that proves a win the shortest: iterative-deepening A*.
//!
//! A pass looks depth first for a win within a limit on its cost. It follows a move only if the cost
//! so far plus the lower bound ([`crate::bound`]) is within the limit, so a pass that fails proves
//! that every win costs more. Its shortcuts each keep some shortest win: safe cards go home
//! ([`crate::rules::PackedRules::safe`]), cards go to cells as late as they can ([`crate::compound`]), and a
//! position is not searched again with no more moves to spend than before ([`crate::table`]).
//! Nothing learned is consulted.
//!
//! No limit is above the cost of a shortest win. So a win within it through a position that a pass
//! has left would be a shortest one, and the pass would have ended there or sooner (see
//! [`crate::sleep`]). What the table says of such a position is therefore true at once, whatever
//! the root, and only the positions of the current path are noted ahead of their proof.

use crate::{
    board::Board,
    bound::{Bound, Bounds, Cache},
    compound::{self, Compound},
    meter::{Meter, Pause},
    precedent::Precedent,
    sleep::SleepSet,
    step::Path,
    table::Table,
};

/// The cache of bounds grows with the table, between these sizes.
const BOUND_CACHE_SIZE: usize = 1 << 15;
const MAX_BOUND_CACHE_SIZE: usize = 1 << 18;

/// What the passes have proved.
pub(crate) struct Memory {
    pub(crate) table: Table,
    cache: Cache,
}

impl Memory {
    /// The cache of bounds comes on top of the table's bytes, and is at most 3/16 of them.
    pub(crate) fn new(table_bytes: usize) -> Memory {
        Memory {
            table: Table::new(table_bytes),
            cache: Cache::new(BOUND_CACHE_SIZE),
        }
    }

    /// The same, with the cache within the bytes.
    pub(crate) fn within(bytes: usize) -> Memory {
        let cache = (MAX_BOUND_CACHE_SIZE * Cache::ENTRY_BYTES).min(bytes / 4);
        let smallest_cache = BOUND_CACHE_SIZE * Cache::ENTRY_BYTES;
        let rest = bytes.saturating_sub(cache.max(smallest_cache));
        Memory::new(1 << rest.max(1).ilog2())
    }

    /// Lets the cache catch up with the table.
    pub(crate) fn grow_cache(&mut self) {
        self.cache
            .grow(MAX_BOUND_CACHE_SIZE.min(self.table.capacity() / 8));
    }
}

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
    precedent: Precedent,
    frames: Vec<Frame>,
    /// The untried moves of each frame in turn, the most promising last.
    children: Vec<Child>,
    /// Whether the moves of the last frame are in `children`.
    is_expanded: bool,
    moves: Vec<Compound>,
}

impl Optimal {
    /// A search from a board that has no safe move.
    pub(crate) fn new(root: &Board) -> Optimal {
        let bounds = Bounds::new(root);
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
            precedent: Precedent::NONE,
            frames: Vec::new(),
            children: Vec::new(),
            is_expanded: false,
            moves: Vec::new(),
        }
    }

    /// Begins a pass. `limit` is at least the root's bound, and no win costs less.
    pub(crate) fn start_pass(&mut self, limit: u32, precedent: Precedent) {
        self.precedent = precedent;
        self.root.allowance = limit;
        self.frames.push(self.root);
        self.is_expanded = false;
    }

    /// Takes back what the table says ahead of its proof, so that other searches may read it. What
    /// is left is true: a cheaper win from the path would cost less than the limit.
    pub(crate) fn withdraw_path(&self, table: &mut Table) {
        for Frame {
            board, allowance, ..
        } in self.frames.iter().skip(1)
        {
            table.replace(board.key, allowance + 1, *allowance);
        }
    }

    /// Undoes [`Optimal::withdraw_path`], so that the pass does not go round in circles.
    pub(crate) fn restore_path(&self, table: &mut Table) {
        for Frame {
            board, allowance, ..
        } in self.frames.iter().skip(1)
        {
            table.replace(board.key, *allowance, allowance + 1);
        }
    }

    /// Goes on with the pass. `None` proves that no win is within its limit.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn resume(
        &mut self,
        memory: &mut Memory,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Pause> {
        while let Some(frame) = self.frames.last() {
            if !self.is_expanded {
                if frame.board.is_won() {
                    return Ok(Some(self.path()));
                }
                meter.tick()?;
                self.expand(memory);
                self.is_expanded = true;
            } else if self.children.len() > frame.first_child {
                self.enter_next_child(&mut memory.table);
            } else {
                self.frames.pop();
            }
        }
        Ok(None)
    }

    /// Lists the moves of the last frame that are awake and keep within the limit.
    #[inline(always)]
    fn expand(&mut self, Memory { table, cache }: &mut Memory) {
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
                    cache,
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
            let priority = 100 * i32::from(self.precedent.contains(compound.step))
                - 4 * (compound.cost() + bound.cost()) as i32
                - compound.parked.count_ones() as i32;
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
            table.prefetch(child.board.key);
        }
    }

    #[inline(always)]
    fn enter_next_child(&mut self, table: &mut Table) {
        let (Some(parent), Some(child)) = (self.frames.last_mut(), self.children.last()) else {
            return;
        };
        let (compound, board, first_child) =
            (child.compound, &child.board, self.children.len() - 1);
        let allowance = parent.allowance - compound.cost();
        let is_new = table.raise(board.key, allowance + 1);
        let asleep = is_new.then(|| parent.asleep.after(compound, &parent.board, board));
        parent.asleep.insert(compound);
        if let Some(asleep) = asleep {
            let mut bound = child.bound;
            self.bounds.complete(&mut bound, &parent.bound);
            self.frames.push(Frame {
                board: *board,
                arrival: Some(compound),
                bound,
                asleep,
                allowance,
                first_child,
            });
            self.is_expanded = false;
        }
        self.children.truncate(first_child);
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
