//! The editor's controls.

use freecell_rules::Card;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::draft::Place;

/// A control of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EditControl {
    /// Moves the cursor.
    SelectPlace(Place),
    /// Puts a card at the cursor.
    PlaceCard(Card),
    /// Takes away the card at the cursor.
    RemoveCard,
    /// Makes room for a card at the cursor.
    InsertBlank,
    /// Empties the draft.
    ClearDraft,
    /// Makes the position that was on the table the draft.
    CopyTable,
    /// Reads the pasted board with rows and columns exchanged.
    Transpose,
    /// Takes the cards that a pasted board lacks to be on the foundations.
    MissingAreHome,
    /// Plays the board that has been entered.
    PlayDraft,
}

impl EditControl {
    /// The cards of the grid stay where they are, so a quick tap on a neighbour is meant.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, EditControl::PlaceCard(_))
    }
}
