//! The graph of [`crate::bound`]: which card must go home before which, unless it moves first.

use crate::{
    board::Board,
    cards::{CLUBS, Cards, FIRST_PARENTS, FLOOR, and_higher, and_lower, bit, each},
    feedback::Digraph,
    rules::PackedRules,
    step::Step,
};

/// The rules under which a card on its parent has arrows. By suit it needs none: they would lead
/// to the higher cards of its own suit, where every arrow to that card leads already.
const BY_COLOUR: PackedRules = PackedRules::FREECELL;

/// The arrows of a position, as two bits for each card: neither if it has no arrow, one for the
/// parent on which it lies, or both if it is *unstacked*: on some other card.
///
/// No move leaves a card unstacked, so such a card has not moved since the search began, and nor
/// has anything beneath it. Within one search these bits therefore determine the arrows exactly.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Graph([Cards; 2]);

impl Graph {
    #[inline(always)]
    pub(crate) fn cards(self) -> Cards {
        self.0[0] | self.0[1]
    }

    #[inline(always)]
    fn unstacked(self) -> Cards {
        self.0[0] & self.0[1]
    }

    /// The part of it that `cards` span.
    #[inline(always)]
    pub(crate) fn only(self, cards: Cards) -> Graph {
        Graph([self.0[0] & cards, self.0[1] & cards])
    }

    /// The graph after a step.
    #[inline(always)]
    pub(crate) fn after(self, rules: PackedRules, Step { card, onto }: Step) -> Graph {
        let Graph([first, second]) = self.only(!bit(card));
        let stacked = u64::from(onto < FLOOR && !rules.by_suit) << card;
        let on_first = stacked * (FIRST_PARENTS >> (onto & 63) & 1);
        Graph([first | on_first, second | (stacked ^ on_first)])
    }

    #[inline(always)]
    pub(crate) fn hash(self) -> usize {
        let mixed = self.0[0]
            .wrapping_mul(0xd6e8_feb8_6659_fd93)
            .rotate_left(32)
            ^ self.0[1];
        (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
    }
}

/// Where the arrows lead, in the graphs of the positions that can be reached from one root.
pub(crate) struct Arrows {
    pub(crate) rules: PackedRules,
    /// The root's cards that are unstacked above a lower card of their suit. Each is a cycle by
    /// itself, so they are counted apart and left out of every graph.
    pub(crate) forced: Cards,
    /// The graph of the root.
    pub(crate) root: Graph,
    /// The arrows of each card, by its two bits in a [`Graph`].
    by_card: [[Cards; 4]; 64],
    /// For each byte of a set of unstacked cards, the arrows of those cards.
    by_byte: [[Cards; 256]; 7],
    /// For each card's number plus one, the unstacked cards that have an arrow to it.
    sources: [Cards; 65],
}

impl Arrows {
    pub(crate) fn new(root: &Board) -> Box<Arrows> {
        let mut arrows = Box::new(Arrows {
            rules: root.surface.rules,
            forced: 0,
            root: Graph::default(),
            by_card: [[0; 4]; 64],
            by_byte: [[0; 256]; 7],
            sources: [0; 65],
        });
        root.for_each_card(|card, onto, beneath| arrows.add(card, onto, beneath));
        for (row, cards) in arrows.by_byte.iter_mut().zip(arrows.by_card.chunks(8)) {
            for byte in 1..256 {
                row[byte] = row[byte & (byte - 1)] | cards[byte.trailing_zeros() as usize][3];
            }
        }
        arrows
    }

    fn add(&mut self, card: u8, onto: u8, beneath: Cards) {
        let parents = self.rules.parents_of(card);
        let by_kind = [
            0,
            parents & FIRST_PARENTS,
            parents & !FIRST_PARENTS,
            beneath,
        ]
        .map(and_higher);
        self.by_card[usize::from(card)] = by_kind;
        if onto >= FLOOR || parents & bit(onto) != 0 {
            self.root = self.root.after(self.rules, Step { card, onto });
        } else if by_kind[3] & bit(card) != 0 {
            self.forced |= bit(card);
        } else {
            self.root = Graph(self.root.0.map(|cards| cards | bit(card)));
            for target in each(by_kind[3]) {
                self.sources[usize::from(target) + 1] |= bit(card);
            }
        }
    }

    #[inline(always)]
    fn of_card(&self, Graph([first, second]): Graph, card: u8) -> Cards {
        let kind = (first >> card & 1) + 2 * (second >> card & 1);
        self.by_card[usize::from(card & 63)][kind as usize]
    }

    /// Where all the arrows of a graph lead.
    #[inline(always)]
    fn targets(&self, graph: Graph) -> Cards {
        let [on_first, on_second] = graph.only(!graph.unstacked()).0;
        let supports = BY_COLOUR.parents(on_first) & FIRST_PARENTS
            | BY_COLOUR.parents(on_second) & !FIRST_PARENTS;
        let mut targets = and_higher(supports);
        for (row, byte) in self.by_byte.iter().zip(graph.unstacked().to_le_bytes()) {
            targets |= row[usize::from(byte)];
        }
        targets
    }

    /// The cards of a graph that have an arrow to one of `cards`.
    #[inline(always)]
    fn sources(&self, graph: Graph, cards: Cards) -> Cards {
        // An arrow to any card of a suit implies one to the highest.
        let mut unstacked = 0;
        for suit in 0..4 {
            unstacked |= self.sources[64 - (cards & CLUBS << suit).leading_zeros() as usize];
        }
        let [on_first, on_second] = graph.only(!graph.unstacked()).0;
        let supports = and_lower(cards);
        unstacked & graph.unstacked()
            | BY_COLOUR.children(supports & FIRST_PARENTS) & on_first
            | BY_COLOUR.children(supports & !FIRST_PARENTS) & on_second
    }

    /// Whether a card is on a cycle.
    #[inline(always)]
    pub(crate) fn is_on_cycle(&self, graph: Graph, card: u8) -> bool {
        let mut reached = self.of_card(graph, card);
        loop {
            let more = reached | self.targets(graph.only(reached));
            if more == reached || more & bit(card) != 0 {
                return more & bit(card) != 0;
            }
            reached = more;
        }
    }

    /// The graph without the cards that no arrow enters or leaves, which are on no cycle.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn core(&self, graph: Graph) -> Graph {
        let mut cards = graph.cards();
        loop {
            let before = cards;
            cards &= self.targets(graph.only(cards));
            cards &= self.sources(graph, cards);
            if cards == before {
                return graph.only(cards);
            }
        }
    }

    /// The graph with its arrows written out.
    #[inline(always)]
    pub(crate) fn digraph(&self, graph: Graph) -> Digraph {
        let mut arrows = [0; 52];
        for card in each(graph.cards()) {
            arrows[usize::from(card)] = self.of_card(graph, card);
        }
        Digraph {
            vertices: graph.cards(),
            arrows,
        }
    }
}
