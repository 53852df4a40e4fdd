//! Cards as bytes and sets of cards as bits, numbered as [`freecell_rules::Card::index`] does.

use std::hint::select_unpredictable;

/// A set of cards. Each hexadecimal digit is a rank: clubs, diamonds, hearts, spades.
pub type Cards = u64;

/// All 52 cards.
pub const DECK: Cards = (1 << 52) - 1;
/// The thirteen clubs.
pub const CLUBS: Cards = DECK / 15;

/// The clubs and diamonds. Each card has one parent among them, its first, and one outside.
pub const FIRST_PARENTS: Cards = CLUBS * 0b0011;

/// What the most buried card of a column lies on.
pub const FLOOR: u8 = 52;
/// What a card in a cell lies on.
pub const CELL: u8 = 53;
/// What a card on a foundation lies on.
pub const HOME: u8 = 54;

/// The set of one card. It is outside [`DECK`] for the three supports that are not cards.
#[inline(always)]
pub const fn bit(card: u8) -> Cards {
    1 << (card & 63)
}

/// The cards of the same rank as one of `cards`, and of the other colour.
#[inline(always)]
pub const fn opposites(cards: Cards) -> Cards {
    let black = (cards | cards >> 3) & CLUBS;
    let red = (cards >> 1 | cards >> 2) & CLUBS;
    (black * 0b0110) | (red * 0b1001)
}

/// The cards that may lie on one of `cards`.
#[inline(always)]
pub const fn children(cards: Cards) -> Cards {
    opposites(cards) >> 4
}

/// The cards on which one of `cards` may lie.
#[inline(always)]
pub const fn parents(cards: Cards) -> Cards {
    opposites(cards << 4)
}

/// The cards that the foundations take next, when `left` are still in play.
#[inline(always)]
pub const fn needed(left: Cards) -> Cards {
    left & !(left << 4)
}

/// `cards`, and the higher cards of their suits.
#[inline(always)]
pub const fn and_higher(mut cards: Cards) -> Cards {
    cards |= cards << 4;
    cards |= cards << 8;
    cards |= cards << 16;
    (cards | cards << 32) & DECK
}

/// `cards`, and the lower cards of their suits.
#[inline(always)]
pub const fn and_lower(mut cards: Cards) -> Cards {
    cards |= cards >> 4;
    cards |= cards >> 8;
    cards |= cards >> 16;
    cards | cards >> 32
}

/// The needed cards that can go home without losing or lengthening any win, by Raymond's rule.
///
/// Take any series of moves, and copy it with such a card, of rank N, sent home first. The card
/// mattered only as a support for an N−1 of the other colour. If both of those are home, nothing
/// changes. Otherwise the rule asks that both N−2 of the other colour be home, and both N−3 of its
/// own. Then nothing can lie on an N−2 of its own colour, and both that card and the N−1 can go
/// home whenever they are uncovered. So where the original puts one of them on a card that is
/// gone, the copy sends it home, after the card that it carries, if any.
///
/// Each position of the copy is the original's, less some cards at the ends of columns or in
/// cells. It has at least as much room and no longer runs, so every other move stays legal or is
/// dropped. Each card still goes home once, and no other move is added: the copy is no longer.
#[inline(always)]
pub const fn safe(left: Cards) -> Cards {
    let other_colour = opposites(left);
    let same_colour = opposites(other_colour);
    needed(left) & !(other_colour << 4 & (other_colour << 8 | same_colour << 12))
}

/// `cards` if the condition holds, and otherwise none, without a branch.
#[inline(always)]
pub fn only_if(condition: bool, cards: Cards) -> Cards {
    select_unpredictable(condition, cards, 0)
}

/// The cards of a set, lowest first.
#[inline(always)]
pub fn each(mut cards: Cards) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (cards != 0).then(|| {
            let card = cards.trailing_zeros() as u8;
            cards &= cards - 1;
            card
        })
    })
}
