//! Moves and their notation.

use std::{fmt, num::NonZeroU8, str::FromStr};

use crate::Pile;

/// A move as fc-solve writes it: source then destination, as in `3a`, `5h`, `37v3` or `105`.
///
/// A move need not be legal; [`Position::play`](crate::Position::play) decides.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    from: Pile,
    to: Pile,
    run: Option<NonZeroU8>,
}

impl Move {
    /// A move of one card or, onto an occupied column, of the run that fits there.
    pub const fn new(from: Pile, to: Pile) -> Move {
        Move {
            from,
            to,
            run: None,
        }
    }

    /// A move of `length` cards to an empty column. Below two, this is [`Move::new`].
    pub const fn run(from: Pile, to: Pile, length: u8) -> Move {
        let run = if length > 1 {
            NonZeroU8::new(length)
        } else {
            None
        };
        Move { from, to, run }
    }

    /// Where the cards come from.
    pub const fn from(self) -> Pile {
        self.from
    }

    /// Where they go.
    pub const fn to(self) -> Pile {
        self.to
    }

    /// The number of cards, if the move states it.
    pub(crate) fn stated_length(self) -> Option<usize> {
        self.run.map(|length| length.get().into())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.from.fmt(f)?;
        self.to.fmt(f)?;
        self.run.map_or(Ok(()), |length| write!(f, "v{length:x}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is a source (1-10, a-g, k) and a destination (those, or h), as in 3a, 5h or 37v3")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        // None is longer than "1010vd".
        if text.len() > 6 {
            return Err(ParseMoveError);
        }
        let text = text.to_ascii_lowercase();
        let (piles, run) = match text.split_once('v') {
            None => (text.as_str(), None),
            Some((piles, length)) => match (length.len(), u8::from_str_radix(length, 16)) {
                (1, Ok(length @ 1..=13)) => (piles, NonZeroU8::new(length)),
                _ => return Err(ParseMoveError),
            },
        };
        let source_length = if piles.starts_with("10") { 2 } else { 1 };
        let (from, to) = piles
            .split_at_checked(source_length)
            .ok_or(ParseMoveError)?;
        match (from.parse(), to.parse()) {
            (Ok(from), Ok(to)) => Ok(Move { from, to, run }),
            _ => Err(ParseMoveError),
        }
    }
}
