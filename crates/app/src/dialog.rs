//! The dialogs, and what each remembers while it is open.

use freecell_game::{Day, LinkError, Origin, PasteError};
use freecell_rules::CellCount;

/// A dialog. At most one is open.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Everything that is not on the bar.
    Menu,
    /// The help, which is part of the HTML.
    Help,
    /// Opening a game by its number or its board.
    Choose(Choice),
    /// The daily deals of the month that begins on this day.
    Calendar(Day),
    /// The unfinished games.
    Games,
    /// The statistics, the history, export and import.
    Statistics,
    /// Links and texts to share.
    Share(Sharing),
    /// The lessons, and the way to the puzzles.
    Learn,
    /// The settings.
    Settings,
    /// The list of keys.
    Keys,
    /// How the limits are worked out.
    Limits,
}

/// The state of [`Dialog::Choose`].
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The cells that the game will have.
    pub cells: CellCount,
    /// What is wrong with the number, or with the board.
    pub problem: Option<LinkError>,
    /// The game that pasted moves are played in, if there is one.
    pub game: Option<Origin>,
    /// What is wrong with the moves.
    pub moves_problem: Option<PasteError>,
}

/// The state of [`Dialog::Share`].
#[derive(Clone, Debug, PartialEq)]
pub struct Sharing {
    /// What can be shared, the most useful first.
    pub texts: Vec<Shared>,
    /// The id of the text last copied, and whether that worked, once it is known.
    pub copied: Option<(&'static str, Option<bool>)>,
}

/// A text to share.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    /// `result`, `deal-link`, `replay-link`, `position-text` or `moves-text`.
    pub id: &'static str,
    /// What it is.
    pub label: String,
    /// The text.
    pub text: String,
    /// Whether it holds a link, which makes it worth handing to another app.
    pub has_link: bool,
}
