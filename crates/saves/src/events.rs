//! What the saves have to tell the page.

use freecell_game::Origin;

use crate::{games::LineId, text::Unreadable};

/// Something that happened in storage.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveEvent {
    /// Games have changed other than by [`save`](crate::Library::save): let the table
    /// [`follow`](crate::Library::follow).
    GamesChanged,
    /// The last [`look_up`](crate::Library::look_up) is answered, or has taken too long to wait for.
    LookedUp(Origin),
    /// A look-up that had taken too long has found this unfinished game. A table with no move
    /// follows it; a player who has begun again should be offered it.
    FoundLate(LineId),
    /// Another tab has changed the settings.
    SettingsChanged,
    /// Another tab or an import has changed the progress in lessons and puzzles.
    LearningChanged,
    /// What the player does now lasts only as long as the page. It is said once.
    CannotSave,
    /// Storage has taken everything after all.
    CanSaveAgain,
    /// A saved game or setting could not be read. Its text is kept.
    SetAside(Unreadable),
}
