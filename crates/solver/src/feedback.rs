//! The smallest feedback vertex set of a small directed graph: the fewest vertices whose removal
//! leaves no cycle. The method is branching, with Levy and Low's reductions.

use crate::cards::{bit, each};

/// A directed graph on at most 52 vertices, with sets of them as bits.
#[derive(Clone, Copy)]
pub(crate) struct Digraph {
    pub(crate) vertices: u64,
    /// Where the arrows of each vertex lead. Bits outside `vertices` mean nothing.
    pub(crate) arrows: [u64; 52],
}

impl Digraph {
    #[inline(always)]
    fn targets(&self, vertex: u8) -> u64 {
        self.arrows[usize::from(vertex)] & self.vertices
    }

    /// Rules that a vertex stays out of the set: each path through it becomes an arrow.
    #[inline(always)]
    fn bypass(&mut self, vertex: u8) {
        let targets = self.targets(vertex);
        self.vertices &= !bit(vertex);
        for other in each(self.vertices) {
            let arrows = &mut self.arrows[usize::from(other)];
            *arrows |= targets * (*arrows >> vertex & 1);
        }
    }

    /// Settles the vertices that need no choice, and returns how many of them are in the set.
    ///
    /// A vertex with an arrow to itself is in every set. If at most one arrow leaves a vertex, or
    /// at most one enters it, every cycle through it goes through that neighbour, which can take
    /// its place in any set.
    #[inline(always)]
    fn reduce(&mut self) -> u32 {
        let mut taken = 0;
        loop {
            let before = self.vertices;
            let (mut entered, mut entered_twice) = (0, 0);
            for vertex in each(before) {
                let targets = self.targets(vertex);
                if targets & bit(vertex) != 0 {
                    taken += 1;
                    self.vertices &= !bit(vertex);
                } else if targets == 0 {
                    self.vertices &= !bit(vertex);
                } else if targets & (targets - 1) == 0 {
                    self.bypass(vertex);
                }
                entered_twice |= entered & targets;
                entered |= targets;
            }
            if self.vertices == before {
                self.vertices &= entered;
                if self.vertices == before {
                    match each(before & !entered_twice).next() {
                        Some(vertex) => self.bypass(vertex),
                        None => return taken,
                    }
                }
            }
        }
    }

    /// The size of the smallest set, or some number above `most` if it is above that. A set of
    /// `enough` vertices or fewer is taken for the smallest.
    pub(crate) fn smallest_set(mut self, enough: u32, most: u32) -> u32 {
        let taken = self.reduce();
        if self.vertices == 0 {
            return taken;
        }
        // Two arrows still leave every vertex, so there is a cycle without any one of them.
        if taken + 2 > most {
            return taken + 2;
        }
        let (enough, most) = (enough.saturating_sub(taken), most - taken);
        let mut sources = [0u8; 64];
        for vertex in each(self.vertices) {
            for target in each(self.targets(vertex)) {
                sources[usize::from(target & 63)] += 1;
            }
        }
        let paths = |&vertex: &u8| {
            u32::from(sources[usize::from(vertex & 63)]) * self.targets(vertex).count_ones()
        };
        let vertex = each(self.vertices).max_by_key(paths).unwrap_or(0);

        let mut without = self;
        without.vertices &= !bit(vertex);
        let with_it = 1 + without.smallest_set(enough.saturating_sub(1), most - 1);
        if with_it <= enough {
            return taken + with_it;
        }
        self.bypass(vertex);
        taken + with_it.min(self.smallest_set(enough, most.min(with_it - 1)))
    }
}
