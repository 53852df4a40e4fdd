//! The positions that a search has reached, and how.

use crate::{
    board::{Line, Step},
    key::Key,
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
    pub fn find(&self, key: Key) -> Result<u32, (usize, u32)> {
        let folded = (key as u64) ^ ((key >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let hash = (folded ^ folded >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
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

    /// Adds a position and returns its number, unless it is there already.
    #[inline(always)]
    pub fn insert(&mut self, key: Key, edge: Edge) -> Option<u32> {
        let (slot, tag) = self.find(key).err()?;
        self.keys.push(key);
        self.edges.push(edge);
        self.slots[slot] = tag | self.size();
        if self.keys.len() * 2 > self.slots.len() {
            self.grow();
        }
        Some(self.size() - 1)
    }

    #[cold]
    fn grow(&mut self) {
        let slots = self.slots.len() * if self.slots.len() < 1 << 20 { 4 } else { 2 };
        self.slots.clear();
        self.slots.resize(slots, 0);
        for (number, &key) in (1..).zip(&self.keys) {
            if let Err((slot, tag)) = self.find(key) {
                self.slots[slot] = tag | number;
            }
        }
    }

    /// The steps from the root to a position.
    pub fn line(&self, mut number: u32) -> Line {
        let mut line = Vec::with_capacity(64);
        while number != 0 {
            let edge = self.edges[number as usize];
            line.push(edge.step);
            number = edge.parent;
        }
        line.reverse();
        Line(line)
    }
}
