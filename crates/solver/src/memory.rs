//! How a cap on memory is shared among the searches.

/// The cap when the caller sets none, in bytes.
pub(crate) const DEFAULT_CAP: usize = if cfg!(target_family = "wasm") {
    256 << 20
} else {
    1 << 30
};

/// A search has reached its share of the cap, or the system has refused it more memory.
pub(crate) struct OutOfMemory;

/// How much each search may hold.
#[derive(Clone, Copy)]
pub(crate) struct Shares {
    /// The widest beam, at about 1,250 bytes for each position of a level.
    pub(crate) beam_width: u64,
    /// The positions that the exhaustive search remembers, at 32 bytes each.
    pub(crate) visited: usize,
    /// How many of those may be waiting, at 272 bytes more.
    pub(crate) waiting: usize,
    /// The bytes of the optimal search's table, which is made once the exhaustive search is dropped.
    pub(crate) table_bytes: usize,
}

/// The positions that a beam may remember for each unit of its width, at 32 bytes each.
pub(crate) const BEAM_LEVELS: u64 = 128;
const MAX_BEAM_WIDTH: usize = 1 << 14;

impl Shares {
    /// The beam takes at most a third of the cap, the visited positions or the table the largest
    /// power of two that fits, and the waiting positions two thirds of what is left. The last third
    /// covers the holes that growing leaves.
    pub(crate) fn new(cap: usize) -> Shares {
        let round_down = |count: usize| 1 << count.max(1).ilog2();
        let beam_width: usize = round_down((cap >> 14).clamp(64, MAX_BEAM_WIDTH));
        let rest = cap.saturating_sub(beam_width * (1250 + 32 * BEAM_LEVELS as usize));
        let visited = round_down(rest / 3 * 2 / 32);
        Shares {
            beam_width: beam_width as u64,
            visited,
            waiting: rest.saturating_sub(visited * 32) / 3 * 2 / 272,
            table_bytes: round_down(rest / 8 * 7),
        }
    }
}

/// Makes room for `more` items, so that pushing them cannot abort the program.
#[inline(always)]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    let capacity = (items.len() + more).next_power_of_two();
    items
        .try_reserve_exact(capacity - items.len())
        .or(Err(OutOfMemory))
}
