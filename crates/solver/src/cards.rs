//! Cards as bytes and sets of cards as bits, numbered as [`freecell_rules::Card::index`] does.

use std::hint::select_unpredictable;

/// A set of cards. Each hexadecimal digit is a rank: clubs, diamonds, hearts, spades.
pub type Cards = u64;

/// All 52 cards.
pub const DECK: Cards = (1 << 52) - 1;
/// The thirteen clubs.
pub const CLUBS: Cards = DECK / 15;

/// The clubs and diamonds. No card has two parents among them, or two outside.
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
