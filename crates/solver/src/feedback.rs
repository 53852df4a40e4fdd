//! The smallest feedback vertex set of a small directed graph: the fewest vertices whose removal
//! leaves no cycle. The method is branching, with Levy and Low's reductions.

use crate::{
    cards::{bit, each},
    cpu::accelerated,
};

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

    /// PackedRules that a vertex stays out of the set: each path through it becomes an arrow.
    #[inline(always)]
    pub(crate) fn bypass(&mut self, vertex: u8) {
        let targets = self.targets(vertex);
        self.vertices &= !bit(vertex);
        // A loop of fixed length becomes vector instructions, and has no branch to guess wrong.
        for arrows in &mut self.arrows {
            *arrows |= targets & (*arrows >> (vertex & 63) & 1).wrapping_neg();
        }
    }

    /// Settles the vertices that need no choice, and returns those of them that are in the set.
    ///
    /// A vertex with an arrow to itself is in every set. If at most one arrow leaves a vertex, or
    /// at most one enters it, every cycle through it goes through that neighbour, which can take
    /// its place in any set.
    #[inline(always)]
    fn reduce(&mut self) -> u64 {
        let mut taken = 0;
        loop {
            let before = self.vertices;
            let (mut entered, mut entered_twice) = (0, 0);
            for vertex in each(before) {
                let targets = self.targets(vertex);
                if targets & bit(vertex) != 0 {
                    taken |= bit(vertex);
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

    /// A size that no set goes below. Where every two vertices of a group have arrows to each other,
    /// a set holds all of that group but one.
    #[inline(always)]
    fn needed_by_cliques(&self, sources: &[u64; 64]) -> u32 {
        let (mut left, mut needed) = (self.vertices, 0);
        while left != 0 {
            let (mut candidates, mut members) = (left, 0);
            while let Some(vertex) = each(candidates).next() {
                left &= !bit(vertex);
                candidates &= left & self.targets(vertex) & sources[usize::from(vertex & 63)];
                members += 1;
            }
            needed += members - 1;
        }
        needed
    }

    /// A smallest set, unless it has more than `most` vertices. The caller knows that none has
    /// fewer than `least`.
    pub(crate) fn smallest_set(mut self, least: u32, most: u32) -> Option<u64> {
        // It calls itself, so it cannot be inlined into a search.
        accelerated(
            true,
            &mut self,
            &mut (),
            #[inline(always)]
            |graph, ()| graph.branch(least, most),
        )
    }

    #[inline(always)]
    fn branch(&mut self, least: u32, most: u32) -> Option<u64> {
        let taken = self.reduce();
        let count = taken.count_ones();
        let (least, most) = (least.saturating_sub(count), most.checked_sub(count)?);
        if self.vertices == 0 {
            return Some(taken);
        }
        // Two arrows still leave every vertex, so there is a cycle without any one of them.
        if most < 2 {
            return None;
        }
        let mut sources = [0u64; 64];
        for vertex in each(self.vertices) {
            for target in each(self.targets(vertex)) {
                sources[usize::from(target & 63)] |= bit(vertex);
            }
        }
        if self.needed_by_cliques(&sources) > most {
            return None;
        }
        let paths = |&vertex: &u8| {
            sources[usize::from(vertex & 63)].count_ones() * self.targets(vertex).count_ones()
        };
        let vertex = each(self.vertices).max_by_key(paths).unwrap_or(0);

        let mut without = *self;
        without.vertices &= !bit(vertex);
        let with_it = without
            .smallest_set(least.saturating_sub(1), most - 1)
            .map(|set| set | bit(vertex));
        let size = with_it.map_or(most + 1, u64::count_ones);
        if size <= least {
            return with_it.map(|set| set | taken);
        }
        self.bypass(vertex);
        Some(self.smallest_set(least, size - 1).or(with_it)? | taken)
    }
}
