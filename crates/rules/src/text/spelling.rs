//! The ways in which a card is written.

use super::{after_any, is_dash, is_invisible, is_space};
use crate::{Card, Rank, Suit};

/// How the cards of one board are written in letters. Suit symbols are read in all of them.
///
/// They cannot be mixed: `KC` is the king of clubs in English, and of hearts (*cœur*) in French.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// `7D`, `10H`, `KC`.
    English,
    /// `D7`, `H10`, `CK`.
    SuitFirst,
    /// `7K`, `10Co`, `roi de trèfle`.
    French,
}

/// In the order of [`Suit::ALL`]. Longer names come first, since the first that matches is taken.
const FRENCH_SUITS: [&[&str]; 4] = [
    &["trèfle", "trÈfle", "tre\u{300}fle", "trefle", "tr"],
    &["carreau", "car", "ca"],
    &["cœur", "cŒur", "coeur", "co"],
    &["pique", "pi"],
];
const FRENCH_LETTERS: [char; 4] = ['T', 'K', 'C', 'P'];
const FRENCH_RANKS: [(&str, u8); 4] = [("as", 1), ("valet", 11), ("dame", 12), ("roi", 13)];

impl Spelling {
    pub(super) const ALL: [Spelling; 3] =
        [Spelling::English, Spelling::SuitFirst, Spelling::French];

    /// The card that starts a text, and what follows it.
    pub(super) fn card(self, text: &str) -> Option<(Card, &str)> {
        let suit_first = match self {
            Spelling::SuitFirst => self.suit(text),
            _ => symbol(text),
        };
        if let Some((suit, rest)) = suit_first {
            let rest = rest.trim_start_matches(is_invisible);
            let (rank, rest) = rank(rest, symbol(text).is_some())?;
            return Some((Card::new(rank, suit), rest));
        }
        let with_symbol = rank(text, true).and_then(|(rank, rest)| {
            let (suit, rest) = symbol(rest.strip_prefix(is_space).unwrap_or(rest))?;
            Some((Card::new(rank, suit), rest))
        });
        with_symbol.or_else(|| {
            let (rank, rest) = rank(text, self == Spelling::French)?;
            let (suit, rest) = match self {
                Spelling::English => self.suit(rest)?,
                Spelling::SuitFirst => return None,
                Spelling::French => french_word(rest).or_else(|| self.suit(rest))?,
            };
            Some((Card::new(rank, suit), rest))
        })
    }

    /// The suit that starts a text, and what follows it.
    pub(super) fn suit(self, text: &str) -> Option<(Suit, &str)> {
        let mut chars = text.chars();
        let letter = chars.next()?.to_ascii_uppercase();
        let (word, suit) = match self {
            Spelling::French => {
                let index = FRENCH_LETTERS.iter().position(|&other| other == letter);
                (french_word(text), index.map(|index| Suit::ALL[index]))
            }
            _ => (None, Suit::from_letter(letter)),
        };
        word.or(suit.map(|suit| (suit, chars.as_str())))
            .or(symbol(text))
    }
}

/// The rank that starts a text, and what follows it.
pub(super) fn rank(text: &str, french: bool) -> Option<(Rank, &str)> {
    for (name, value) in FRENCH_RANKS {
        if french && let Some(rest) = after_any(text, &[name]) {
            return Some((Rank::new(value)?, rest));
        }
    }
    let mut chars = text.chars();
    let letter = match chars.next()?.to_ascii_uppercase() {
        '1' if chars.as_str().starts_with('0') => chars.next().map(|_| 'T')?,
        '1' if french => 'A',
        'V' if french => 'J',
        'D' if french => 'Q',
        'R' if french => 'K',
        letter => letter,
    };
    Some((Rank::from_letter(letter)?, chars.as_str()))
}

/// Reads a suit's French name, which may follow a space, a dash or *de*.
fn french_word(text: &str) -> Option<(Suit, &str)> {
    let text = after_any(text, &[" de "])
        .or(text.strip_prefix(|c| is_space(c) || is_dash(c)))
        .unwrap_or(text);
    Suit::ALL.into_iter().find_map(|suit| {
        let rest = after_any(text, FRENCH_SUITS[suit.index()])?;
        Some((suit, after_any(rest, &["s", "x"]).unwrap_or(rest)))
    })
}

fn symbol(text: &str) -> Option<(Suit, &str)> {
    let mut chars = text.chars();
    let suit = match chars.next()? {
        '♣' | '♧' => Suit::Clubs,
        '♦' | '♢' => Suit::Diamonds,
        '♥' | '♡' | '❤' => Suit::Hearts,
        '♠' | '♤' => Suit::Spades,
        _ => return None,
    };
    Some((suit, chars.as_str()))
}
