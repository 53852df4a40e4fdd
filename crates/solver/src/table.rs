//! The transposition table of the optimal search: for each position, a cost that no win from it
//! goes below.
//!
//! It may forget a position, which only costs time. It never takes one for another: an entry holds
//! all but the lowest six bits of the key, and given the rest, those six bits and the number of the
//! entry's bucket determine each other.

use crate::{cpu, key::Key, tree::hash};

const IMPLIED_BITS: u32 = 6;
/// The table grows by whole chunks, so that it never holds an old and a new copy at once.
const CHUNK_BUCKETS: usize = 1 << 10;
const WAYS: usize = 4;

/// One cache line of entries. Each is the stored part of a key, then a cost in the lowest byte;
/// an unused one is zero.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([u128; WAYS]);

pub(crate) struct Table {
    /// Their number is a power of two.
    chunks: Vec<Vec<Bucket>>,
    max_chunks: usize,
    entries: usize,
}

#[inline(always)]
fn spread(stored: Key) -> usize {
    (hash(stored) >> 32) as usize
}

#[inline(always)]
fn entry(key: Key, cost: u32) -> u128 {
    key >> IMPLIED_BITS << 8 | u128::from(cost.min(255))
}

impl Table {
    /// An empty table, which grows to at most `bytes`.
    pub(crate) fn new(bytes: usize) -> Table {
        Table {
            chunks: vec![vec![Bucket::default(); CHUNK_BUCKETS]],
            max_chunks: bytes / (CHUNK_BUCKETS * size_of::<Bucket>()),
            entries: 0,
        }
    }

    /// How many positions it has room for, a power of two.
    pub(crate) fn capacity(&self) -> usize {
        self.buckets() * WAYS
    }

    #[inline(always)]
    fn buckets(&self) -> usize {
        self.chunks.len() * CHUNK_BUCKETS
    }

    /// The chunk of a position's bucket, and its place there.
    #[inline(always)]
    fn place(&self, key: Key) -> (usize, usize) {
        let implied = key as usize % (1 << IMPLIED_BITS);
        let index = (spread(key >> IMPLIED_BITS) ^ implied) & (self.buckets() - 1);
        (index / CHUNK_BUCKETS, index % CHUNK_BUCKETS)
    }

    /// Starts fetching a position's bucket, which is seldom in the processor's cache.
    #[inline(always)]
    pub(crate) fn prefetch(&self, key: Key) {
        let (chunk, bucket) = self.place(key);
        cpu::prefetch(&self.chunks[chunk][bucket]);
    }

    /// The cost noted for a position, or zero.
    pub(crate) fn get(&self, key: Key) -> u32 {
        let (chunk, bucket) = self.place(key);
        let mut ways = self.chunks[chunk][bucket].0.into_iter();
        let entry = ways.find(|entry| entry >> 8 == key >> IMPLIED_BITS);
        entry.map_or(0, |entry| u32::from(entry as u8))
    }

    /// Changes the cost noted for a position, if it is `old`.
    pub(crate) fn replace(&mut self, key: Key, old: u32, new: u32) {
        let (chunk, bucket) = self.place(key);
        for way in &mut self.chunks[chunk][bucket].0 {
            if *way == entry(key, old) {
                *way = entry(key, new);
            }
        }
    }

    /// Notes that no win from a position costs less than `cost`, which is not zero. Returns
    /// whether that is more than was known.
    #[inline(always)]
    pub(crate) fn raise(&mut self, key: Key, cost: u32) -> bool {
        let ((chunk, bucket), stored) = (self.place(key), key >> IMPLIED_BITS);
        let Bucket(ways) = &mut self.chunks[chunk][bucket];
        let new = entry(key, cost);

        if let Some(entry) = ways.iter_mut().find(|entry| **entry >> 8 == stored) {
            let is_higher = cost > u32::from(*entry as u8);
            *entry = new.max(*entry);
            return is_higher;
        }
        // The position nearest to the end of the game is the cheapest to search again.
        let cheapest = (0..WAYS).min_by_key(|&way| ways[way] as u8).unwrap_or(0);
        self.entries += usize::from(ways[cheapest] == 0);
        ways[cheapest] = new;
        if self.entries > self.capacity() / 2 && self.chunks.len() < self.max_chunks {
            self.double();
        }
        true
    }

    /// Splits each bucket in two. If the system refuses the memory, the table keeps its size.
    #[cold]
    fn double(&mut self) {
        let count = self.chunks.len();
        for _ in 0..count {
            let mut chunk = Vec::new();
            let reserved = chunk.try_reserve_exact(CHUNK_BUCKETS);
            if reserved.and(self.chunks.try_reserve(1)).is_err() {
                self.chunks.truncate(count);
                self.max_chunks = count;
                return;
            }
            chunk.resize(CHUNK_BUCKETS, Bucket::default());
            self.chunks.push(chunk);
        }
        let (old, new) = self.chunks.split_at_mut(count);
        for (old, new) in old.iter_mut().flatten().zip(new.iter_mut().flatten()) {
            for (old, new) in old.0.iter_mut().zip(&mut new.0) {
                if spread(*old >> 8) & (count * CHUNK_BUCKETS) != 0 {
                    std::mem::swap(old, new);
                }
            }
        }
    }
}
