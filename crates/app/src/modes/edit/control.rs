//! The editor's controls.

use freecell_rules::{Card, Rules};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::draft::Place;

/// A control of the editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EditControl {
    /// Moves the cursor.
    SelectPlace(Place),
    /// Ends the column, and moves the cursor to the next pile.
    NextPile,
    /// Puts a card at the cursor.
    PlaceCard(Card),
    /// Confirms the unsure card at the cursor.
    KeepCard,
    /// Takes away the card at the cursor.
    RemoveCard,
    /// Makes room for a card at the cursor.
    InsertBlank,
    /// Empties the draft.
    ClearDraft,
    /// Makes the position that was on the table the draft.
    CopyTable,
    /// Fills in the rest of the deal that the cards so far belong to.
    FillDeal,
    /// Opens a tray, or closes it if it is open.
    ToggleTray(Tray),
    /// Changes the game, or its table.
    SetRules(Rules),
    /// Reads a board, moves, or a board and its moves.
    Paste(String),
    /// Reads the pasted board with rows and columns exchanged.
    Transpose,
    /// Takes the cards that the board lacks to be on the foundations.
    MissingAreHome,
    /// Puts the picture away.
    ClosePicture,
    /// Plays the board.
    PlayDraft,
    /// Opens the board's solution, or the moves that were pasted with it.
    SolveDraft,
}

/// What can be opened over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tray {
    /// The box that takes text.
    Paste,
    /// The choice of the game.
    Game,
}

impl EditControl {
    /// These buttons stay where they are, so a quick tap on the same or a neighbour is meant.
    pub(crate) fn repeats(&self) -> bool {
        matches!(self, EditControl::PlaceCard(_) | EditControl::NextPile)
    }
}
