//! The face of a card, as SVG made of the symbols in `assets/parts/cards.svg` and `pictures.svg`.
//!
//! Lengths are in hundredths of a card's width.

use freecell_game::Geometry;
use freecell_rules::{Card, Rank, Suit};
use freecell_words::Words;
use maud::{Markup, html};

/// The margin above the index and to its left.
const MARGIN: i32 = 6;
/// The height of the shortest card, on which pictures are laid out.
const HEIGHT: i32 = 140;

/// All that decides how the faces look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck {
    /// The language of the indices.
    pub words: Words,
    /// Whether there is room for pips and whole court figures.
    pub is_large: bool,
    height: i32,
}

impl Deck {
    /// The deck for cards of this size.
    pub fn new(words: Words, geometry: &Geometry) -> Deck {
        Deck {
            words,
            is_large: geometry.has_large_cards(),
            height: geometry.card_height * 100 / geometry.card_width,
        }
    }

    /// The deck of a phone's table, whose indices are the largest.
    pub(crate) fn small(words: Words) -> Deck {
        Deck {
            words,
            is_large: false,
            height: HEIGHT,
        }
    }

    /// The deck of a large table.
    pub(crate) fn large(words: Words) -> Deck {
        Deck {
            is_large: true,
            ..Deck::small(words)
        }
    }

    /// The percentage to which an index shrinks, where only this much of its card shows.
    pub fn index_scale(self, geometry: &Geometry, visible: i32) -> i32 {
        let needed = geometry.card_width * (self.rank_height() + MARGIN + MARGIN / 2);
        (visible * 10_000 / needed).min(100)
    }

    /// The width and height of the corner that such an index takes, in pixels.
    pub(crate) fn index_size(self, geometry: &Geometry, visible: i32) -> (i32, i32) {
        let scale = |length: i32| {
            length * geometry.card_width * self.index_scale(geometry, visible) / 10_000
        };
        (
            scale(MARGIN + self.rank_height() * 21 / 10 + 2),
            scale(self.rank_height() + MARGIN + MARGIN / 2),
        )
    }

    /// A card's face. A covered card shows none of its picture, which can wait.
    pub fn face(self, card: Card, with_picture: bool) -> Markup {
        html! {
            svg.face viewBox={ "0 0 100 " (self.height) } aria-hidden="true" {
                g.index { (self.index(card)) }
                @if with_picture { (self.picture(card)) }
            }
        }
    }

    /// What goes at the end of a face that was drawn without its picture.
    pub fn picture(self, card: Card) -> Markup {
        html! { g transform={ "translate(0 " (self.height - HEIGHT) ")" } { (self.shapes(card)) } }
    }

    /// A whole card for a larger drawing, on paper of this colour, with its corner at the origin.
    pub(crate) fn on_paper(self, card: Card, paper: &str) -> Markup {
        html! {
            rect x=".6" y=".6" width="98.8" height=(self.height - 1) rx="8" fill=(paper) stroke="#3c463f" stroke-width="1" {}
            (self.index(card))
            (self.picture(card))
        }
    }

    /// A card's height.
    pub(crate) fn height(self) -> i32 {
        self.height
    }

    fn rank_height(self) -> i32 {
        // A taller card has a taller strip to fill.
        if self.is_large {
            23 + (self.height - HEIGHT).max(0) / 2
        } else {
            39
        }
    }

    /// The rank, with the suit close beside it and far from the next column's.
    fn index(self, card: Card) -> Markup {
        let height = self.rank_height();
        let is_ten = card.rank().value() == 10;
        // Ranks are drawn in a box of 110 by 100, which only the ten fills.
        let (left, ink) = if is_ten {
            (MARGIN - 2, 110)
        } else {
            (MARGIN, 86)
        };
        let suit_size = if self.is_large { height } else { height - 3 };
        html! {
            (place(&rank_symbol(self.words, card), left, MARGIN, height * 11 / 10, height))
            (place(&suit_symbol(card.suit()), left + height * ink / 100 + 2, MARGIN + (height - suit_size) / 2, suit_size, suit_size))
        }
    }

    fn shapes(self, card: Card) -> Markup {
        let suit = suit_symbol(card.suit());
        let centred = |id: &str, size: i32| place(id, 50 - size / 2, 85 - size / 2, size, size);
        html! {
            @match card.rank().value() {
                11.. if !self.is_large => (portrait(card)),
                _ if !self.is_large => (place(&suit, 18, 67, 64, 64)),
                1 => { (centred("ace-ring", 88)) (centred(&suit, 42)) }
                11.. => (place(&format!("court-{card}"), 6, 37, 88, 98)),
                _ => (pips(&suit, card.rank())),
            }
        }
    }
}

/// A suit's shape alone.
pub(crate) fn suit(suit: Suit) -> Markup {
    html! { svg viewBox="0 0 1 1" { (place(&suit_symbol(suit), 0, 0, 1, 1)) } }
}

/// A rank's letter alone.
pub(crate) fn rank(words: Words, rank: Rank) -> Markup {
    html! { svg viewBox="0 0 9 10" { (place(&format!("rank-{}", words.index(rank)), 0, 0, 11, 10)) } }
}

/// A card's index alone, to stand in a line of text.
pub(crate) fn chip(words: Words, card: Card) -> Markup {
    let indent = if card.rank().value() == 10 { 0 } else { 2 };
    html! {
        svg class={ "chip " (suit_symbol(card.suit())) } viewBox="0 0 23 10" {
            (place(&rank_symbol(words, card), indent, 0, 11, 10))
            (place(&suit_symbol(card.suit()), 13, 0, 10, 10))
        }
    }
}

/// A card's rank over its suit, for a narrow button.
pub(crate) fn key(words: Words, card: Card) -> Markup {
    let indent = if card.rank().value() == 10 { 0 } else { 1 };
    html! {
        svg viewBox="0 0 12 21" aria-hidden="true" {
            (place(&rank_symbol(words, card), indent, 0, 12, 11))
            (place(&suit_symbol(card.suit()), 1, 12, 10, 9))
        }
    }
}

/// The id of a suit's symbol, which is also the class that gives its colour.
pub(crate) fn suit_symbol(suit: Suit) -> String {
    format!("suit-{}", suit.letter())
}

fn rank_symbol(words: Words, card: Card) -> String {
    format!("rank-{}", words.index(card.rank()))
}

/// A court figure's head and shoulders, which is all that fits under a small card's index.
fn portrait(card: Card) -> Markup {
    html! {
        svg x="6" y="67" width="88" height="67" viewBox="0 2 88 67" { (place(&format!("court-{card}"), 0, 0, 88, 98)) }
        rect x="6.6" y="67" width="86.8" height="67" rx="2" fill="none" stroke="currentColor" stroke-width="1.5" {}
    }
}

/// The pips of a card from two to ten, in the traditional layouts, upside down in the lower half.
fn pips(suit: &str, rank: Rank) -> Markup {
    let (size, sides, middle): (i32, &[i32], &[i32]) = match rank.value() {
        2 => (26, &[], &[54, 116]),
        3 => (26, &[], &[52, 85, 118]),
        4 => (26, &[54, 116], &[]),
        5 => (24, &[54, 116], &[85]),
        6 => (24, &[52, 85, 118], &[]),
        7 => (21, &[50, 85, 120], &[67]),
        8 => (21, &[50, 85, 120], &[67, 103]),
        9 => (18, &[47, 72, 98, 123], &[85]),
        _ => (18, &[47, 72, 98, 123], &[60, 110]),
    };
    html! {
        @for (x, rows) in [(23, sides), (50, middle), (77, sides)] {
            @for &y in rows {
                @let pip = place(suit, x - size / 2, y - size / 2, size, size);
                @if y > 85 { g transform={ "rotate(180 " (x) " " (y) ")" } { (pip) } } @else { (pip) }
            }
        }
    }
}

fn place(symbol: &str, x: i32, y: i32, width: i32, height: i32) -> Markup {
    html! { use href={ "#" (symbol) } x=(x) y=(y) width=(width) height=(height) {} }
}
