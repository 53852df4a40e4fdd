//! Moves and their notation.

use std::{fmt, num::NonZeroU8, str::FromStr};

use crate::Pile;

/// A move as fc-solve writes it: source then destination, as in `3a`, `5h` or `37v3`.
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
#[error("a move is a source (1-8, a-g) and a destination (1-8, a-g, h), as in 3a, 5h or 37v3")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let pile =
            |name: u8| Pile::from_char(name.to_ascii_lowercase().into()).ok_or(ParseMoveError);
        match *text.as_bytes() {
            [from, to] => Ok(Move::new(pile(from)?, pile(to)?)),
            [from, to, b'v' | b'V', length] => match char::from(length).to_digit(16) {
                Some(length @ 1..=13) => Ok(Move {
                    from: pile(from)?,
                    to: pile(to)?,
                    run: NonZeroU8::new(length as u8),
                }),
                _ => Err(ParseMoveError),
            },
            _ => Err(ParseMoveError),
        }
    }
}
