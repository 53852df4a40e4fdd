//! What the reader of pictures finds.
//!
//! The reader has a Web Worker of its own. The page posts it one file, as a `Blob`, and gets back
//! one message: the bytes of a [`Tagged`](crate::Tagged) [`Outcome`], whose id is 0.

use freecell_rules::{Card, DealNumber};
use serde::{Deserialize, Serialize};

/// A picture with more pixels than this is refused before it is decoded.
pub const MAX_PIXELS: u64 = 50_000_000;

/// The board in a picture, or why there is none.
pub type Outcome = Result<Reading, Unreadable>;

/// The most likely board in a picture. With the cards under the foundations' tops, it holds each
/// of the 52 cards exactly once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The picture's width, in the pixels that every [`Area`] counts.
    pub width: u32,
    /// Its height.
    pub height: u32,
    /// From 8 to 10 columns, from the left, buried card first.
    pub columns: Vec<Vec<Seen>>,
    /// Four cells, or as many more as the picture shows to be in use.
    pub cells: Vec<Option<Seen>>,
    /// The top card of each foundation, in the order of [`Suit::ALL`](freecell_rules::Suit::ALL).
    pub foundations: [Option<Seen>; 4],
    /// The numbered deal that the board comes from, if it was recognised.
    pub origin: Option<Origin>,
}

impl Reading {
    /// The cards of the cells, the foundations' tops, then the cards of the columns.
    pub fn cards(&self) -> impl Iterator<Item = &Seen> {
        let singles = self.cells.iter().chain(&self.foundations).flatten();
        singles.chain(self.columns.iter().flatten())
    }

    /// The cards that a person should check.
    pub fn unsure(&self) -> impl Iterator<Item = &Seen> {
        self.cards().filter(|seen| !seen.is_sure)
    }
}

/// One card of a [`Reading`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    /// The most likely card.
    pub card: Card,
    /// What shows of it in the picture. A card that was not found has none: its place is then a
    /// guess, and it is never sure.
    pub area: Option<Area>,
    /// Whether both the card and its place are beyond reasonable doubt.
    pub is_sure: bool,
}

/// A rectangle inside the picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    /// Its left edge.
    pub x: u32,
    /// Its top edge.
    pub y: u32,
    /// Its width.
    pub width: u32,
    /// Its height.
    pub height: u32,
}

/// How a board stands to a numbered deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// It is this deal, with no move played.
    Start(DealNumber),
    /// It is a game of this deal under way.
    UnderWay(DealNumber),
}

/// Why a file gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreadable {
    /// It is in no format of picture that can be decoded.
    NotAPicture,
    /// It begins as a picture, but is cut short or corrupt.
    Damaged,
    /// It has more than [`MAX_PIXELS`], or more bytes than such a picture needs.
    TooLarge,
    /// It shows no columns of cards.
    NoBoard,
}
