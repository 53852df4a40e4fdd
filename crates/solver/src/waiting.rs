//! The positions that the exhaustive search has reached and not yet searched.

use crate::{
    board::{Board, MAX_COLUMNS, Surface},
    memory::{self, OutOfMemory},
};

/// A rough distance to a win, below 128. The order has no bearing on a proof, but finds wins early.
#[inline(always)]
fn disorder(surface: &Surface) -> usize {
    let cards = 2 * surface.buried().count_ones() + surface.cells.count_ones();
    cards as usize + MAX_COLUMNS - usize::from(surface.empty)
}

/// The positions whose moves are yet to be tried: least [`disorder`] first, then oldest first,
/// which keeps the paths short.
pub(crate) struct Waiting {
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
    pub(crate) fn clear(&mut self) {
        for chunk in &mut self.chunks {
            chunk.clear();
        }
        self.used = 0;
        self.spare.clear();
        self.filled = 0;
    }

    /// Makes room for `more` pushes and a pop, unless it would then hold more than `most`.
    #[inline(always)]
    pub(crate) fn reserve(&mut self, more: usize, most: usize) -> Result<(), OutOfMemory> {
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
    pub(crate) fn push(&mut self, board: &Board, number: u32) {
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
    pub(crate) fn is_empty(&self) -> bool {
        self.filled == 0
    }

    /// Takes the next position, of which there must be one.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> (Board, u32) {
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
