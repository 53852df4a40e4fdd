//! The complete search: the only one that may say that no win exists.
//!
//! It visits every position that can be reached, and consults no learned number. Its three
//! shortcuts each carry their proof: safe cards go home ([`crate::rules::PackedRules::safe`]), moves that only
//! reorder piles are left out ([`Board::for_each_step`]), and a position is visited once
//! ([`crate::key`]).

use crate::{
    board::{Allowed, Board, MAX_COLUMNS, MAX_STEPS, Surface},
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
    /// series of moves can be copied with safe cards sent home (see [`crate::rules::PackedRules::safe`]), and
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
        self.waiting.reserve(MAX_STEPS, shares.waiting)?;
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
    let cards = 2 * surface.buried().count_ones() + surface.cells.count_ones();
    cards as usize + MAX_COLUMNS - usize::from(surface.empty)
}

/// The positions whose moves are yet to be tried: least [`disorder`] first, then oldest first,
/// which keeps the paths short.
struct Waiting {
    /// The entries come in chunks, because a vector that doubles would leave large holes in
    /// WebAssembly's memory. Only the first, which small searches do not fill, grows by itself.
    chunks: Vec<Vec<Entry>>,
    /// How many entries have been used.
    used: usize,
    /// The entries that can be used again.
    spare: Vec<u32>,
    /// The oldest and newest entry of each disorder whose bit is set in `filled`.
    ends: [(u32, u32); 128],
    filled: u128,
}

const CHUNK_ENTRIES: usize = 1 << 10;

struct Entry {
    board: Board,
    number: u32,
    next: u32,
}

impl Default for Waiting {
    fn default() -> Waiting {
        Waiting {
            chunks: vec![Vec::new()],
            used: 0,
            spare: Vec::new(),
            ends: [(0, 0); 128],
            filled: 0,
        }
    }
}

impl Waiting {
    fn clear(&mut self) {
        for chunk in &mut self.chunks {
            chunk.clear();
        }
        self.used = 0;
        self.spare.clear();
        self.filled = 0;
    }

    /// Makes room for `more` pushes and a pop, unless it would then hold more than `most`.
    #[inline(always)]
    fn reserve(&mut self, more: usize, most: usize) -> Result<(), OutOfMemory> {
        if self.used + more > most {
            return Err(OutOfMemory);
        }
        if self.used + more > self.chunks.len() * CHUNK_ENTRIES {
            let mut chunk = Vec::new();
            memory::reserve(&mut chunk, CHUNK_ENTRIES)?;
            memory::reserve(&mut self.chunks, 1)?;
            self.chunks.push(chunk);
        }
        memory::reserve(&mut self.spare, 1)
    }

    #[inline(always)]
    fn entry(&mut self, index: u32) -> &mut Entry {
        &mut self.chunks[index as usize / CHUNK_ENTRIES][index as usize % CHUNK_ENTRIES]
    }

    #[inline(always)]
    fn push(&mut self, board: &Board, number: u32) {
        let entry = Entry {
            board: *board,
            number,
            next: 0,
        };
        let index = if let Some(index) = self.spare.pop() {
            *self.entry(index) = entry;
            index
        } else {
            self.chunks[self.used / CHUNK_ENTRIES].push(entry);
            self.used += 1;
            self.used as u32 - 1
        };
        let disorder = disorder(&board.surface);
        let (oldest, newest) = self.ends[disorder];
        if self.filled >> disorder & 1 == 0 {
            self.ends[disorder] = (index, index);
        } else {
            self.entry(newest).next = index;
            self.ends[disorder] = (oldest, index);
        }
        self.filled |= 1 << disorder;
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.filled == 0
    }

    /// Takes the next position, of which there must be one.
    #[inline(always)]
    fn pop(&mut self) -> (Board, u32) {
        let disorder = self.filled.trailing_zeros() as usize;
        let (oldest, newest) = self.ends[disorder];
        if oldest == newest {
            self.filled &= self.filled - 1;
        }
        let Entry {
            board,
            number,
            next,
        } = *self.entry(oldest);
        self.spare.push(oldest);
        self.ends[disorder].0 = next;
        (board, number)
    }
}
