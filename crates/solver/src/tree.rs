//! The positions that a search has reached, and how.

use crate::{
    key::Key,
    memory::OutOfMemory,
    step::{Path, Step},
};

/// A step from a position of the tree.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// The number of that position.
    pub parent: u32,
    /// The step.
    pub step: Step,
}

const FIRST_SLOTS: usize = 1024;
/// A slot holds a position's number plus one, under a few bits of its hash.
const NUMBER: u32 = (1 << 26) - 1;

pub(crate) const FOLD: u64 = 0xd6e8_feb8_6659_fd93;

#[inline(always)]
pub(crate) fn hash(key: Key) -> u64 {
    let folded = (key as u64) ^ ((key >> 64) as u64).wrapping_mul(FOLD);
    (folded ^ folded >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A set of keys, numbered in order of arrival from the root, which is 0.
#[derive(Default)]
pub struct Tree {
    slots: Vec<u32>,
    keys: Vec<Key>,
    edges: Vec<Edge>,
}

impl Tree {
    /// Forgets everything but a new root.
    pub fn reset(&mut self, root: Key) {
        self.slots.clear();
        self.slots.resize(FIRST_SLOTS, 0);
        self.keys.clear();
        self.edges.clear();
        self.insert(root, Edge::default());
    }

    /// How many positions it holds.
    #[inline(always)]
    pub fn size(&self) -> u32 {
        self.keys.len() as u32
    }

    /// The number of a key or, if it is absent, the slot where it belongs and its tag.
    #[inline(always)]
    fn find(&self, key: Key) -> Result<u32, (usize, u32)> {
        let hash = hash(key);
        let tag = hash as u32 & !NUMBER;
        let mut slot = (hash >> 36) as usize;
        loop {
            slot &= self.slots.len() - 1;
            let entry = self.slots[slot];
            if entry == 0 {
                return Err((slot, tag));
            }
            // The hash only says where to look: whole keys are compared.
            let number = (entry & NUMBER) - 1;
            if entry & !NUMBER == tag && self.keys[number as usize] == key {
                return Ok(number);
            }
            slot += 1;
        }
    }

    /// The number of a position, if it holds it.
    #[inline(always)]
    pub fn number(&self, key: Key) -> Option<u32> {
        self.find(key).ok()
    }

    /// Whether it holds a position.
    #[inline(always)]
    pub fn contains(&self, key: Key) -> bool {
        self.number(key).is_some()
    }

    /// Adds a position and returns its number, unless it is there already.
    #[inline(always)]
    pub fn insert(&mut self, key: Key, edge: Edge) -> Option<u32> {
        let (slot, tag) = self.find(key).err()?;
        self.keys.push(key);
        self.edges.push(edge);
        self.slots[slot] = tag | self.size();
        if self.keys.len() * 2 > self.slots.len() {
            self.grow(self.slots.len() * 4);
        }
        Some(self.size() - 1)
    }

    /// Makes room for `more` positions, so that inserting them cannot abort the program, unless
    /// the tree would then hold more than `most`, a power of two.
    #[inline(always)]
    pub(crate) fn reserve(&mut self, more: usize, most: usize) -> Result<(), OutOfMemory> {
        let needed = self.keys.len() + more;
        if needed > most {
            Err(OutOfMemory)
        } else if needed * 2 > self.slots.len() {
            self.try_grow(needed, most)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn try_grow(&mut self, needed: usize, most: usize) -> Result<(), OutOfMemory> {
        // Few, large steps leave few holes in WebAssembly's memory, which never shrinks.
        let factor = if needed < 1 << 21 { 2 } else { 1 };
        let positions = (needed.next_power_of_two() * factor).min(most);
        let more = positions - self.keys.len();
        self.keys
            .try_reserve_exact(more)
            .and_then(|()| self.edges.try_reserve_exact(more))
            .and_then(|()| {
                self.slots
                    .try_reserve_exact(2 * positions - self.slots.len())
            })
            .or(Err(OutOfMemory))?;
        self.grow(2 * positions);
        Ok(())
    }

    #[cold]
    fn grow(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, 0);
        for (number, &key) in (1..).zip(&self.keys) {
            if let Err((slot, tag)) = self.find(key) {
                self.slots[slot] = tag | number;
            }
        }
    }

    /// A position and its ancestors, short of the root, each with the step that made it.
    pub fn ancestry(&self, mut number: u32) -> impl Iterator<Item = (u32, Step)> {
        std::iter::from_fn(move || {
            let Edge { parent, step } = self.edges[number as usize];
            (number != 0).then(|| (std::mem::replace(&mut number, parent), step))
        })
    }

    /// The steps from the root to a position.
    pub fn path(&self, number: u32) -> Path {
        let mut steps = Vec::with_capacity(64);
        steps.extend(self.ancestry(number).map(|(_, step)| step));
        steps.reverse();
        Path(steps)
    }
}
