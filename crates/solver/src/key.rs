//! An exact 128-bit key for each position of one search.
//!
//! A position is what each card lies on, whatever the order of its columns and cells. A card lies
//! on a foundation, on the floor, in a cell, on one of its parents, or else on the very card it
//! lay on when the search began, since no move can put it on any other. That is one digit in base
//! six, since no game gives a card more than two parents. Which cards those are depends on how the
//! columns build, so each way has its own digits. A king has no parents, and in every game an ace
//! goes home as soon as it can move, so the whole number is below 6^44 × 4^4 × 2^4 < 2^126. It is
//! not a hash: two positions never share a key.

use crate::{
    cards::{CELL, FLOOR, HOME, bit},
    rules::PackedRules,
};

/// The sum of [`term`] over the 52 cards.
pub type Key = u128;

/// What `card` adds to the key while it lies on `support`.
#[inline(always)]
pub fn term(rules: PackedRules, card: u8, support: u8) -> Key {
    let card = usize::from(card & 63);
    let digit = DIGITS[usize::from(rules.by_suit)][card][usize::from(support & 63)];
    TERMS[card][usize::from(digit & 7)]
}

static DIGITS: [[[u8; 64]; 64]; 2] = [digits(false), digits(true)];

/// The digit of each card on each support.
const fn digits(by_suit: bool) -> [[u8; 64]; 64] {
    let rules = PackedRules {
        by_suit,
        ..PackedRules::FREECELL
    };
    let mut digits = [[0; 64]; 64];
    let mut card = 0;
    while card < 52 {
        digits[card][HOME as usize] = 1;
        if card >= 4 {
            digits[card][FLOOR as usize] = 2;
            digits[card][CELL as usize] = 3;
        }
        if card >= 4 && card < 48 {
            let parents = rules.parents(bit(card as u8));
            digits[card][parents.trailing_zeros() as usize] = 4;
            digits[card][parents.ilog2() as usize] = 5;
        }
        card += 1;
    }
    digits
}

static TERMS: [[Key; 8]; 64] = {
    let mut terms = [[0; 8]; 64];
    let (mut card, mut unit) = (0, 1);
    while card < 52 {
        let base = match card / 4 {
            0 => 2,
            12 => 4,
            _ => 6,
        };
        let mut digit = 0;
        while digit < base {
            terms[card][digit] = unit * digit as Key;
            digit += 1;
        }
        // An overflow here would stop the compilation.
        unit *= base as Key;
        card += 1;
    }
    terms
};
