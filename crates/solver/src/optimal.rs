//! The search that proves a win the shortest: iterative-deepening A*.
//!
//! A pass looks depth first for a win within a limit on its cost. It follows a move only if the cost
//! so far plus the lower bound ([`crate::bound`]) is within the limit, so a pass that fails proves
//! that every win costs more. Its shortcuts each keep some shortest win: safe cards go home
//! ([`crate::cards::safe`]), cards go to cells as late as they can ([`crate::compound`]), and a
//! position is not searched again with no more moves to spend than before ([`crate::table`]).
//! Nothing learned is consulted.

use crate::{
    board::Board,
    bound::{Bound, Graph},
    cards::Cards,
    compound::{self, Compound},
    meter::{Meter, Pause},
    step::Path,
    table::Table,
};

const BOUND_CACHE_SIZE: usize = 1 << 14;

/// A position of the path being searched.
#[derive(Clone, Copy)]
struct Frame {
    board: Board,
    /// The move that led to it.
    arrival: Option<Compound>,
    graph: Graph,
    /// The cards of [`Bound::forced`] that have not moved.
    forced: Cards,
    /// The size of the graph's smallest feedback vertex set.
    heads: u32,
    /// What a win from it may still cost.
    allowance: u32,
    /// Where its untried moves begin in the list.
    first_child: usize,
}

/// A move that keeps within the limit.
#[derive(Clone, Copy)]
struct Child {
    compound: Compound,
    heads: u32,
    priority: i32,
}

pub(crate) struct Optimal {
    root: Frame,
    bound: Bound,
    table: Table,
    frames: Vec<Frame>,
    /// The untried moves of each frame in turn, the most promising last.
    children: Vec<Child>,
    /// Whether the moves of the last frame are in `children`.
    is_expanded: bool,
}

impl Optimal {
    /// A search from a board that is not won and has no safe move.
    pub(crate) fn new(root: &Board, table_bytes: usize) -> Optimal {
        let mut bound = Bound::new(root, BOUND_CACHE_SIZE);
        Optimal {
            root: Frame {
                board: *root,
                arrival: None,
                graph: bound.root,
                forced: bound.forced,
                heads: bound.heads(bound.root, 0, u32::MAX),
                allowance: 0,
                first_child: 0,
            },
            bound,
            table: Table::new(table_bytes),
            frames: Vec::new(),
            children: Vec::new(),
            is_expanded: false,
        }
    }

    /// Begins a pass. `limit` is at least the root's bound, and every earlier pass has failed.
    pub(crate) fn start_pass(&mut self, limit: u32) {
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

    #[inline(always)]
    fn expand(&mut self) {
        let frame = &self.frames[self.frames.len() - 1];
        let slack = frame.allowance - frame.forced.count_ones() - frame.heads;
        let core = self.bound.core(frame.graph).cards();
        compound::for_each(
            &frame.board,
            frame.forced | core,
            slack,
            #[inline(always)]
            |compound| {
                let Compound { parked, step } = compound;
                let moved = parked | crate::cards::bit(step.card);
                let spent = compound.cost() + (frame.forced & !moved).count_ones();
                let least = frame.heads.saturating_sub((moved & core).count_ones());
                let Some(most) = frame.allowance.checked_sub(spent) else {
                    return;
                };
                if least > most {
                    return;
                }
                let heads = if moved & core == 0 && step.onto >= crate::cards::FLOOR {
                    least
                } else {
                    self.bound
                        .heads(frame.graph.only(!parked).after(step), least, most)
                };
                if heads <= most {
                    let priority = (most - heads) as i32 * 4 - parked.count_ones() as i32;
                    let mut index = self.children.len();
                    self.children.push(Child {
                        compound,
                        heads,
                        priority,
                    });
                    while index > frame.first_child && self.children[index - 1].priority > priority
                    {
                        self.children.swap(index - 1, index);
                        index -= 1;
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn enter_next_child(&mut self) {
        let (Some(parent), Some(child)) = (self.frames.last(), self.children.pop()) else {
            return;
        };
        let Compound { parked, step } = child.compound;
        let mut board = parent.board;
        child.compound.play(&mut board, |_| {});
        let allowance = parent.allowance - child.compound.cost();
        if self.table.raise(board.key, allowance + 1) {
            self.frames.push(Frame {
                board,
                arrival: Some(child.compound),
                graph: parent.graph.only(!parked & board.surface.left).after(step),
                forced: parent.forced & !parked & !crate::cards::bit(step.card),
                heads: child.heads,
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
