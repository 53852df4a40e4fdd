//! The one file that holds everything a player has.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    Record, Settings, Unreadable,
    versioned::{self, Version},
};

/// The largest file that an import reads.
pub const MAX_IMPORT_BYTES: usize = 50_000_000;

/// An export. While it is being read, its games are not yet records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive<G = Record> {
    version: Version,
    /// The player's preferences.
    pub settings: Settings,
    /// Every game, finished or not.
    pub games: Vec<G>,
    /// Stored text that could not be read, as it was found.
    pub set_aside: Vec<String>,
}

impl Archive {
    /// An export of these.
    pub fn new(settings: Settings, games: Vec<Record>, set_aside: Vec<String>) -> Archive {
        Archive {
            version: Version,
            settings,
            games,
            set_aside,
        }
    }

    /// Reads a file, in any encoding that an editor may have saved it in.
    ///
    /// A game that cannot be read or replayed joins `set_aside`, and spoils none of the others.
    pub fn read(bytes: &[u8]) -> Result<Archive, Unreadable> {
        let json = decode(bytes).ok_or(Unreadable::Damaged)?;
        let unread: Archive<&RawValue> = versioned::read(json.trim_start_matches('\u{feff}'))?;
        let mut archive = Archive::new(unread.settings, Vec::new(), unread.set_aside);
        for game in unread.games {
            match Record::from_json(game.get()) {
                Ok(record) if record.replay().is_ok() => archive.games.push(record),
                _ => archive.set_aside.push(game.get().to_owned()),
            }
        }
        Ok(archive)
    }

    /// The file's text.
    pub fn to_json(&self) -> String {
        versioned::write(self)
    }
}

/// UTF-8, or UTF-16 with its mark. The board reader's decoder stops at 1 MB, a few months of play.
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(Cow::from),
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units)
        .collect::<Result<_, _>>()
        .ok()
        .map(Cow::Owned)
}
