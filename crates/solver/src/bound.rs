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
//! smallest such set. Room plays no part in this, so it holds with any number of cells.
//!
//! The idea is Paul and Helmert's (SoCS 2016), here extended to runs that move at once.

use crate::{
    board::Board,
    cards::{CLUBS, Cards, FLOOR, and_higher, bit, each, parents},
    feedback::Digraph,
    step::Step,
};

/// The arrows of a position, as two bits for each card: neither if it has no arrow, one for the
/// parent on which it lies, or both if it has lain on some other card since the search began.
///
/// In that last case nothing beneath it has changed, so within one search these bits determine the
/// arrows exactly.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Graph([Cards; 2]);

impl Graph {
    #[inline(always)]
    pub(crate) fn cards(self) -> Cards {
        self.0[0] | self.0[1]
    }

    /// The part of it that `cards` span.
    #[inline(always)]
    pub(crate) fn only(self, cards: Cards) -> Graph {
        Graph([self.0[0] & cards, self.0[1] & cards])
    }

    /// The graph after a step.
    #[inline(always)]
    pub(crate) fn after(self, Step { card, onto }: Step) -> Graph {
        let Graph([first, second]) = self.only(!bit(card));
        let stacked = u64::from(onto < FLOOR) << card;
        // The first parent is a club or a diamond, and the second a heart or a spade.
        match onto & 2 {
            0 => Graph([first | stacked, second]),
            _ => Graph([first, second | stacked]),
        }
    }
}

/// What is known of the smallest feedback vertex set of a graph. The whole graph is compared, so a
/// collision only makes the cache forget.
#[derive(Clone, Copy, Default)]
struct Known {
    graph: Graph,
    /// No set is smaller.
    size: u8,
    /// Whether there is a set of that size.
    is_exact: bool,
}

/// The bound for the positions that can be reached from one root.
pub(crate) struct Bound {
    /// The arrows of each card, by its two bits in a [`Graph`].
    arrows: [[Cards; 4]; 64],
    /// The root's cards that lie above a lower card of their suit, and not on a parent. Each is a
    /// cycle by itself, so they are counted apart and left out of every graph.
    pub(crate) forced: Cards,
    /// The graph of the root.
    pub(crate) root: Graph,
    cache: Vec<Known>,
}

impl Bound {
    /// The bound of a single board.
    pub(crate) fn of(board: &Board) -> u32 {
        let mut bound = Bound::new(board, 1 << 8);
        bound.forced.count_ones() + bound.heads(bound.root, 0, u32::MAX)
    }

    /// `cache_size` is a power of two. It changes the speed, never the results.
    pub(crate) fn new(root: &Board, cache_size: usize) -> Bound {
        let mut bound = Bound {
            arrows: [[0; 4]; 64],
            forced: 0,
            root: Graph::default(),
            cache: vec![Known::default(); cache_size],
        };
        root.for_each_card(|card, onto, beneath| {
            let parents = parents(bit(card));
            let [first, second] = [0b0011, 0b1100].map(|suits| parents & (CLUBS * suits));
            bound.arrows[usize::from(card)] = [0, first, second, beneath].map(and_higher);
            if onto >= FLOOR || parents & bit(onto) != 0 {
                bound.root = bound.root.after(Step { card, onto });
            } else if and_higher(beneath) & bit(card) != 0 {
                bound.forced |= bit(card);
            } else {
                bound.root = Graph(bound.root.0.map(|cards| cards | bit(card)));
            }
        });
        bound
    }

    #[inline(always)]
    fn arrows(&self, Graph([first, second]): Graph, card: u8) -> Cards {
        let kind = (first >> card & 1) + 2 * (second >> card & 1);
        self.arrows[usize::from(card & 63)][kind as usize]
    }

    /// The graph without the cards that no arrow enters or leaves, which are on no cycle.
    #[inline(always)]
    pub(crate) fn core(&self, graph: Graph) -> Graph {
        let mut cards = graph.cards();
        loop {
            let (before, mut entered) = (cards, 0);
            for card in each(before) {
                let targets = self.arrows(graph, card) & cards;
                entered |= targets;
                cards &= !(u64::from(targets == 0) << card);
            }
            cards &= entered;
            if cards == before {
                return graph.only(cards);
            }
        }
    }

    /// The size of the smallest feedback vertex set, which is known to be at least `least`; or
    /// some number above `most`, if it is above that.
    #[inline(always)]
    pub(crate) fn heads(&mut self, graph: Graph, least: u32, most: u32) -> u32 {
        let core = self.core(graph);
        let mixed = (core.0[0]
            .wrapping_mul(0xd6e8_feb8_6659_fd93)
            .rotate_left(32)
            ^ core.0[1])
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (mixed >> 40) as usize & (self.cache.len() - 1);
        let known = self.cache[slot];
        if known.graph == core && (known.is_exact || u32::from(known.size) > most) {
            return known.size.into();
        }
        let size = self.solve(core, least, most).min(most.saturating_add(1));
        self.cache[slot] = Known {
            graph: core,
            size: size as u8,
            is_exact: size <= most,
        };
        size
    }

    #[inline(never)]
    fn solve(&self, graph: Graph, least: u32, most: u32) -> u32 {
        let mut digraph = Digraph {
            vertices: graph.cards(),
            arrows: [0; 52],
        };
        for card in each(graph.cards()) {
            digraph.arrows[usize::from(card)] = self.arrows(graph, card);
        }
        digraph.smallest_set(least, most)
    }
}
