//! Suits, ranks and cards.

use std::{fmt, str::FromStr};

/// A suit, in the order of the foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// Clubs, black.
    Clubs,
    /// Diamonds, red.
    Diamonds,
    /// Hearts, red.
    Hearts,
    /// Spades, black.
    Spades,
}

impl Suit {
    /// The four suits, in the order of the foundations.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// Its place in [`Suit::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether it is diamonds or hearts.
    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    /// `C`, `D`, `H` or `S`.
    pub const fn letter(self) -> char {
        b"CDHS"[self.index()] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Suit> {
        Suit::ALL.into_iter().find(|suit| suit.letter() == letter)
    }
}

/// A rank, from ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Rank = Rank(1);
    /// The highest rank.
    pub const KING: Rank = Rank(13);

    /// The rank of this value, if it is from 1 to 13.
    pub const fn new(value: u8) -> Option<Rank> {
        match value {
            1..=13 => Some(Rank(value)),
            _ => None,
        }
    }

    /// Every rank, ace first.
    pub fn all() -> impl DoubleEndedIterator<Item = Rank> + Clone {
        (1..=13).map(Rank)
    }

    /// 1 for the ace, up to 13 for the king.
    pub const fn value(self) -> u8 {
        self.0
    }

    /// One of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self.0 as usize - 1] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Rank> {
        Rank::all().find(|rank| rank.letter() == letter)
    }
}

/// One of the 52 cards, written as a rank and a suit: `TD` is the ten of diamonds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The whole deck, in the order of [`Card::index`].
    pub(crate) const DECK: [Card; 52] = {
        let (mut deck, mut index) = ([Card(0); 52], 0);
        while index < 52 {
            deck[index] = Card(index as u8);
            index += 1;
        }
        deck
    };

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card((rank.0 - 1) * 4 + suit as u8)
    }

    /// The whole deck, in the order of [`Card::index`].
    pub fn all() -> impl DoubleEndedIterator<Item = Card> + Clone {
        (0..52).map(Card)
    }

    /// Its place in Microsoft's deck, from 0 to 51: `AC AD AH AS 2C`, and so on.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4 + 1)
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// Whether it may lie on `base` in FreeCell: one rank lower, and of the other colour. For any
    /// game, see [`Rules::stacks`](crate::Rules::stacks).
    pub const fn stacks_on(self, base: Card) -> bool {
        self.rank().0 + 1 == base.rank().0 && self.suit().is_red() != base.suit().is_red()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a card is a rank (A23456789TJQK) followed by a suit (CDHS)")]
#[non_exhaustive]
pub struct ParseCardError;

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        let &[rank, suit] = text.as_bytes() else {
            return Err(ParseCardError);
        };
        Rank::from_letter(rank.into())
            .zip(Suit::from_letter(suit.into()))
            .map(|(rank, suit)| Card::new(rank, suit))
            .ok_or(ParseCardError)
    }
}
