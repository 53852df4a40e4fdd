//! What the library has to tell the page.

use freecell_game::Origin;

use crate::{games::LineId, settings::Settings, unreadable::Unreadable};

/// Something that happened in storage.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// Games have changed other than by [`save`](crate::Library::save): let the table
    /// [`follow`](crate::Library::follow).
    Games,
    /// The last [`look_up`](crate::Library::look_up) is answered, or has taken too long to wait for.
    LookedUp(Origin),
    /// A look-up that had taken too long has found this unfinished game. A table with no move
    /// follows it; a player who has begun again should be offered it.
    FoundLate(LineId),
    /// Another tab has changed the settings.
    Settings,
    /// Another tab or an import has changed the progress in lessons and puzzles.
    Learning,
    /// What the player does now lasts only as long as the page. It is said once.
    CannotSave,
    /// Storage has taken everything after all.
    CanSaveAgain,
    /// A saved game or setting could not be read. Its text is kept.
    SetAside(Unreadable),
}

/// Whether the games in memory are all that are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completeness {
    /// More are being read.
    Loading,
    /// Storage refuses or does not answer. Reading goes on when it does.
    Partial,
    /// They are.
    Complete,
}

/// How the last import or export stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    /// This many hundredths of an export are done.
    Exporting(u8),
    /// The file was handed to the browser.
    Exported(Exported),
    /// The browser would not make the file.
    ExportFailed,
    /// This many hundredths of an import are done.
    Importing(u8),
    /// The file was read.
    Imported(Imported),
    /// Nothing was imported.
    ImportFailed(ImportFailure),
}

/// What an export holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exported {
    /// How many games.
    pub games: usize,
    /// Whether those are all that are stored.
    pub complete: bool,
}

/// What an import changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// Games that this device did not have.
    pub added: usize,
    /// Games to which the file added something.
    pub updated: usize,
    /// Games that this device already had in full.
    pub unchanged: usize,
    /// Texts that were unreadable or held something impossible, and are kept as they were found.
    pub set_aside: usize,
    /// Whether the progress in lessons and puzzles changed.
    pub learning: bool,
    /// The file's settings, if they differ from this device's. They are not applied.
    pub settings: Option<Settings>,
    /// Whether storage took it all. If not, it may last only as long as the page.
    pub stored: bool,
}

/// Why a file was not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportFailure {
    /// It is more than [`MAX_IMPORT_BYTES`](crate::MAX_IMPORT_BYTES).
    TooLarge,
    /// The browser could not read it.
    NotRead,
    /// It is not an export that this version knows.
    Unreadable(Unreadable),
}
