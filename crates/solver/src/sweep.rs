//! The complete search: the only one that may say that no win exists.
//!
//! It visits every position that can be reached, and consults no learned number. Its three
//! shortcuts each carry their proof: safe cards go home ([`crate::cards::safe`]), moves that only
//! reorder piles are left out ([`Board::for_each_step`]), and a position is visited once
//! ([`crate::key`]).

use crate::{
    board::{Allowed, Board, Surface},
    meter::{Meter, Stop},
    step::{Line, Step},
    tree::{Edge, Tree},
};

/// How many positions may be remembered, at 32 bytes each, and how many of them may be waiting, at
/// 272 more. With the widest beam, this stays under 256 MB in a browser and 1 GB elsewhere.
const CAPACITY: (u32, usize) = if cfg!(target_family = "wasm") {
    (1 << 21, 1 << 16)
} else {
    (1 << 24, 1 << 20)
};
/// More than the moves of any position.
const MAX_STEPS: u32 = 128;

/// How a stretch of the sweep ended.
pub(crate) enum Swept {
    Won(Line),
    Lost,
    /// It can be resumed.
    Paused,
    /// Its memory is full.
    Full,
}

#[derive(Default)]
pub(crate) struct Sweep {
    tree: Tree,
    waiting: Waiting,
    steps: Vec<Step>,
}

impl Sweep {
    /// Begins anew from a board that is not won and has no safe move.
    pub(crate) fn start(&mut self, root: &Board) {
        self.tree.reset(root.key);
        self.waiting.clear();
        self.waiting.push(root, 0);
    }

    /// Goes on for at most this many positions.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn resume(&mut self, positions: u64, meter: &mut Meter) -> Result<Swept, Stop> {
        for _ in 0..positions {
            if self.tree.size() + MAX_STEPS > CAPACITY.0
                || self.waiting.entries.len() + MAX_STEPS as usize > CAPACITY.1
            {
                return Ok(Swept::Full);
            }
            let Some((board, parent)) = self.waiting.pop() else {
                return Ok(Swept::Lost);
            };
            meter.tick()?;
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
                        return Ok(Swept::Won(self.tree.line(number)));
                    }
                    Some(number) => self.waiting.push(&child, number),
                    None => {}
                }
            }
        }
        Ok(Swept::Paused)
    }
}

/// A rough distance to a win, below 128. The order has no bearing on a proof, but finds wins early.
#[inline(always)]
fn disorder(surface: &Surface) -> usize {
    (2 * surface.buried().count_ones() + surface.cells.count_ones() + 8 - surface.empty) as usize
}

/// The positions whose moves are yet to be tried: least [`disorder`] first, then oldest first,
/// which keeps the lines short.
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
    fn pop(&mut self) -> Option<(Board, u32)> {
        let (oldest, newest) = self.ends.get_mut(self.filled.trailing_zeros() as usize)?;
        if oldest == newest {
            self.filled &= self.filled - 1;
        }
        let entry = &self.entries[*oldest as usize];
        self.spare.push(std::mem::replace(oldest, entry.next));
        Some((entry.board, entry.number))
    }
}
