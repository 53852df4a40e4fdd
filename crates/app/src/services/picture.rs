//! The picture that the player last gave. It lasts as long as the page, so that it is still there
//! when they come back to the editor from a solution.

use freecell_game::Millis;
use freecell_protocol::picture::Reading;

/// A screenshot, and what has come of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Where the page can show it from.
    pub url: String,
    /// What has come of it.
    pub state: PictureState,
}

/// What has come of a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum PictureState {
    /// The reader has until this time to answer.
    Awaited(Millis),
    /// This is its board.
    Read(Box<Reading>),
    /// No board could be read in it, but its cards can be copied by hand.
    Unread,
}
