//! A lower bound on the cost of a win: the moves that do not go to a foundation.
//!
//! Each such move has one *head*: the card that leaves what it lay on. The cards that it carries
//! keep their supports. Take any win, and any card that is never a head in it.
//!
//! - If the card lies on one of its parents, it stays on that parent until it goes home. So it goes
//!   home before the parent.
//! - If it lies on any other card, no run can carry it, so nothing beneath it moves until it goes
//!   home. So it goes home before every card beneath it.
//! - Going home before a card means going before the higher cards of that suit too.
//!
//! Draw an arrow from each card to those that it would have to precede. The cards that are never
//! heads go home in an order that follows their arrows, so they form no cycle: the heads are a
//! feedback vertex set. Different heads need different moves, so no win costs less than the
//! smallest such set. Room plays no part in this, nor what an empty column takes, so it holds in
//! every game, with that game's parents.
//!
//! The idea is Paul and Helmert's (SoCS 2016), here extended to runs that move at once.

use crate::{
    board::Board,
    cards::{Cards, DECK, FLOOR, bit, each},
    compound::Compound,
    graph::{Arrows, Graph},
};

/// The bound of one position, with what makes those of the next positions quick to find.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bound {
    graph: Graph,
    /// The cards of [`Arrows::forced`] that have not moved.
    forced: Cards,
    /// A smallest feedback vertex set of the graph.
    heads: Cards,
    /// No other card is in any such set.
    useful: Cards,
    /// No other card is on a cycle.
    cyclic: Cards,
    /// Whether each of its smallest sets, with the cards of cycles that have just moved, was one
    /// for the position before.
    inherits: bool,
}

impl Bound {
    /// The bound of a single board.
    pub(crate) fn of(board: &Board) -> u32 {
        Bounds::new(board).root().cost()
    }

    /// No win costs less.
    #[inline(always)]
    pub(crate) fn cost(&self) -> u32 {
        (self.forced | self.heads).count_ones()
    }

    /// The cards whose move may lower the bound: at once, or else after at least one wasted move.
    #[inline(always)]
    pub(crate) fn helpful(&self, can_waste: bool) -> Cards {
        self.forced | if can_waste { self.cyclic } else { self.useful }
    }

    /// The least that the bound can be once some cards have moved. Each lowers it by one at most,
    /// and they all do only if they are all in one smallest set.
    #[inline(always)]
    pub(crate) fn least_after(&self, moved: Cards) -> u32 {
        (self.forced & !moved).count_ones() + self.least_heads_after(moved)
    }

    #[inline(always)]
    fn least_heads_after(&self, moved: Cards) -> u32 {
        let removed = moved & self.cyclic;
        let wasted = u32::from(removed & !self.useful != 0);
        (self.heads.count_ones() + wasted).saturating_sub(removed.count_ones())
    }
}

/// A graph, and a smallest feedback vertex set of it or, under [`ABOVE`], a size that every set
/// is above. The whole graph is compared, so a collision only makes the cache forget.
type Cached = (Graph, u64);
const ABOVE: u64 = 1 << 63;

/// The sets that were found lately. Its size is a power of two.
pub(crate) struct Cache(Vec<Cached>);

impl Cache {
    pub(crate) const ENTRY_BYTES: usize = size_of::<Cached>();

    pub(crate) fn new(size: usize) -> Cache {
        Cache(vec![Cached::default(); size])
    }

    /// Enlarges it, if the system grants the memory.
    pub(crate) fn grow(&mut self, size: usize) {
        let more = size.saturating_sub(self.0.len());
        if more > 0 && self.0.try_reserve_exact(more).is_ok() {
            self.0.resize(size, Cached::default());
        }
    }
}

/// Finds the bounds of the positions that can be reached from one root.
pub(crate) struct Bounds {
    arrows: Box<Arrows>,
}

impl Bounds {
    pub(crate) fn new(root: &Board) -> Bounds {
        Bounds {
            arrows: Arrows::new(root),
        }
    }

    pub(crate) fn root(&self) -> Bound {
        let graph = self.arrows.root;
        Bound {
            graph,
            forced: self.arrows.forced,
            heads: self.solve(graph, 0, 0, 52).unwrap_or(0),
            useful: DECK,
            cyclic: DECK,
            inherits: false,
        }
    }

    /// Finds which cards of a new bound are worth moving, so that fewer of the next moves need a
    /// closer look. `before` is the bound that it came from.
    #[inline(always)]
    pub(crate) fn complete(&self, bound: &mut Bound, before: &Bound) {
        bound.cyclic = self.arrows.core(bound.graph).cards();
        bound.useful &= bound.cyclic & if bound.inherits { before.useful } else { DECK };
    }

    /// The bound after a move, unless its cost is above `most`. `before` learns from it.
    ///
    /// Cards that go home are left in the graph, where they are on no cycle: no card in play has
    /// an arrow to them, and they went home in the order of their own arrows.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn after(
        &self,
        cache: &mut Cache,
        before: &mut Bound,
        compound: Compound,
        most: u32,
    ) -> Option<Bound> {
        let (Compound { parked, step }, moved) = (compound, compound.heads());
        let forced = before.forced & !moved;
        let most = most.checked_sub(forced.count_ones())?;
        let graph = before.graph.only(!parked).after(self.arrows.rules, step);

        // The cards that move lose their arrows. What is left of the old set still breaks every
        // cycle, but a smaller one may do.
        let mut heads = before.heads & !moved;
        let (least, removed) = (before.least_heads_after(moved), moved & before.cyclic);
        if heads.count_ones() > least && least <= most {
            let smaller = self.smallest_set(
                cache,
                graph.only(!moved),
                0,
                least,
                most.min(heads.count_ones() - 1),
            );
            heads = smaller.unwrap_or(heads);
            if smaller.is_none() && removed.is_power_of_two() {
                before.useful &= !removed;
            }
        }
        let size = heads.count_ones();
        if size > most {
            return None;
        }
        let mut inherits = size + removed.count_ones() == before.heads.count_ones();

        // A card put on a parent gains arrows. If they close a cycle, either another set of the
        // same size breaks it too, or that card must move again.
        if step.onto < FLOOR && self.arrows.is_on_cycle(graph.only(!heads), step.card) {
            let other = self.smallest_set(cache, graph, bit(step.card), size, size);
            heads = other.unwrap_or(heads | bit(step.card));
            inherits &= other.is_some();
        }
        (heads.count_ones() <= most).then_some(Bound {
            graph,
            forced,
            heads,
            useful: if inherits { !moved } else { DECK },
            cyclic: DECK,
            inherits,
        })
    }

    /// A smallest feedback vertex set, unless it has more than `most` cards. The caller knows that
    /// none has fewer than `least`, and that none within `most` holds a card of `excluded`.
    #[inline(always)]
    fn smallest_set(
        &self,
        Cache(cache): &mut Cache,
        graph: Graph,
        excluded: Cards,
        least: u32,
        most: u32,
    ) -> Option<Cards> {
        let core = self.arrows.core(graph);
        let slot = core.hash() & (cache.len() - 1);
        let (cached, set) = cache[slot];
        if cached == core && set & ABOVE == 0 {
            return (set.count_ones() <= most).then_some(set);
        } else if cached == core && set as u32 >= most {
            return None;
        }
        let set = self.solve(core, excluded, least, most);
        cache[slot] = (core, set.unwrap_or(ABOVE | u64::from(most)));
        set
    }

    #[inline(always)]
    fn solve(&self, graph: Graph, excluded: Cards, least: u32, most: u32) -> Option<Cards> {
        let mut digraph = self.arrows.digraph(graph);
        for card in each(excluded) {
            digraph.bypass(card);
        }
        digraph.smallest_set(least, most)
    }
}
