//! The complete search: the only one that may say that no win exists.
//!
//! It visits every position that can be reached, and consults no learned number. Its three
//! shortcuts each carry their proof: safe cards go home ([`crate::cards::safe`]), moves that only
//! reorder piles are left out ([`Board::for_each_step`]), and a position is visited once
//! ([`crate::key`]).

use crate::{
    board::{Allowed, Board, MAX_STEPS, Surface},
    cards::Cards,
    memory::{self, OutOfMemory, Shares},
    meter::{Meter, Pause},
    step::{Path, Step},
    tree::{Edge, Tree},
};

/// How a turn of the search ended.
pub(crate) enum Outcome {
    Won(Path),
    Lost,
    /// It can have another turn.
    Undecided,
    OutOfMemory,
}

#[derive(Default)]
pub(crate) struct Exhaustive {
    tree: Tree,
    waiting: Waiting,
    steps: Vec<Step>,
    /// The cards that have another on them in every position searched so far.
    ///
    /// Once the game is proved lost, they are exactly those that no legal moves can uncover. Any
    /// series of moves can be copied with safe cards sent home (see [`crate::cards::safe`]), and
    /// a card that is uncovered in the original is uncovered or home in the copy.
    pub(crate) always_covered: Cards,
}

impl Exhaustive {
    /// Begins anew from a board that is not won and has no safe move.
    pub(crate) fn start(&mut self, root: &Board) {
        self.tree.reset(root.key);
        self.waiting.clear();
        self.waiting.push(root, 0);
        self.always_covered = root.surface.left;
    }

    #[inline(always)]
    fn reserve(&mut self, shares: Shares) -> Result<(), OutOfMemory> {
        if self.waiting.entries.len() + MAX_STEPS > shares.waiting {
            return Err(OutOfMemory);
        }
        memory::reserve(&mut self.waiting.entries, MAX_STEPS)?;
        memory::reserve(&mut self.waiting.spare, 1)?;
        self.tree.reserve(MAX_STEPS, shares.visited)
    }

    /// Goes on until the meter reads `turn_end`.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn resume(
        &mut self,
        turn_end: u64,
        shares: Shares,
        meter: &mut Meter,
    ) -> Result<Outcome, Pause> {
        while meter.positions() < turn_end {
            if self.waiting.is_empty() {
                return Ok(Outcome::Lost);
            }
            if self.reserve(shares).is_err() {
                return Ok(Outcome::OutOfMemory);
            }
            meter.tick()?;
            let (board, parent) = self.waiting.pop();
            self.always_covered &= board.surface.left & !board.surface.tops & !board.surface.cells;
            // Most steps lead to a known position, which the key tells without playing them.
            self.steps.clear();
            board.for_each_step(
                Allowed::ALL,
                #[inline(always)]
                |step| {
                    if !self.tree.contains(board.key_after(step)) {
                        self.steps.push(step);
                    }
                },
            );
            for &step in &self.steps {
                let mut child = board;
                child.play(step);
                match self.tree.insert(child.key, Edge { parent, step }) {
                    Some(number) if child.is_won() => {
                        return Ok(Outcome::Won(self.tree.path(number)));
                    }
                    Some(number) => self.waiting.push(&child, number),
                    None => {}
                }
            }
        }
        Ok(Outcome::Undecided)
    }
}

/// A rough distance to a win, below 128. The order has no bearing on a proof, but finds wins early.
#[inline(always)]
fn disorder(surface: &Surface) -> usize {
    (2 * surface.buried().count_ones() + surface.cells.count_ones() + 8 - surface.empty) as usize
}

/// The positions whose moves are yet to be tried: least [`disorder`] first, then oldest first,
/// which keeps the paths short.
struct Waiting {
    entries: Vec<Entry>,
    /// The entries that can be used again.
    spare: Vec<u32>,
    /// The oldest and newest entry of each disorder whose bit is set in `filled`.
    ends: [(u32, u32); 128],
    filled: u128,
}

struct Entry {
    board: Board,
    number: u32,
    next: u32,
}

impl Default for Waiting {
    fn default() -> Waiting {
        Waiting {
            entries: Vec::new(),
            spare: Vec::new(),
            ends: [(0, 0); 128],
            filled: 0,
        }
    }
}

impl Waiting {
    fn clear(&mut self) {
        self.entries.clear();
        self.spare.clear();
        self.filled = 0;
    }

    #[inline(always)]
    fn push(&mut self, board: &Board, number: u32) {
        let entry = Entry {
            board: *board,
            number,
            next: 0,
        };
        let index = if let Some(index) = self.spare.pop() {
            self.entries[index as usize] = entry;
            index
        } else {
            self.entries.push(entry);
            self.entries.len() as u32 - 1
        };
        let disorder = disorder(&board.surface);
        let (oldest, newest) = &mut self.ends[disorder];
        if self.filled >> disorder & 1 == 0 {
            *oldest = index;
        } else {
            self.entries[*newest as usize].next = index;
        }
        *newest = index;
        self.filled |= 1 << disorder;
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.filled == 0
    }

    /// Takes the next position, of which there must be one.
    #[inline(always)]
    fn pop(&mut self) -> (Board, u32) {
        let (oldest, newest) = &mut self.ends[self.filled.trailing_zeros() as usize];
        if oldest == newest {
            self.filled &= self.filled - 1;
        }
        let entry = &self.entries[*oldest as usize];
        self.spare.push(std::mem::replace(oldest, entry.next));
        (entry.board, entry.number)
    }
}
