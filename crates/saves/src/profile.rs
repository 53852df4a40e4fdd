//! What a player has besides games: settings, progress in lessons, and this device's small values.
//! All of it is in `localStorage`.

use std::{collections::BTreeMap, mem};

use freecell_game::learning::{Attempt, Progress};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    events::SaveEvent,
    format2,
    settings::Settings,
    storage::{Outbox, StorageRequest},
    text::{Unreadable, from_json, to_json},
};

const SETTINGS: &str = "freecell.3.settings";
const LEARNING: &str = "freecell.3.learning";
/// With a name, a value that belongs to this device.
const VALUE: &str = "freecell.3.value.";
const EARLIER_SETTINGS: &str = "freecell.settings";
const EARLIER_LEARNING: &str = "freecell.2.learning";
const EARLIER_VALUE: &str = "freecell.2.value.";

/// The name of the value that holds the puzzle under way.
const PUZZLE: &str = "puzzle";

/// The player's settings and progress.
#[derive(Default)]
pub struct Profile {
    settings: Settings,
    /// Whether this format has any, so that those of earlier ones no longer count.
    has_own_settings: bool,
    learning: Progress,
    values: BTreeMap<String, String>,
    /// By key, the writes that have not been stored yet.
    unconfirmed: BTreeMap<String, Write>,
    pub(crate) out: Outbox,
}

struct Write {
    text: String,
    refused: bool,
    /// A key with the same text, to be removed once this is stored.
    moved_from: Option<String>,
}

impl Profile {
    /// The player's settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes the settings, in every tab.
    pub fn set_settings(&mut self, settings: Settings) {
        (self.settings, self.has_own_settings) = (settings, true);
        self.write(SETTINGS.into(), to_json(&settings.stored()), None);
    }

    /// The player's progress in lessons and puzzles, which travels in exports.
    pub fn learning(&self) -> &Progress {
        &self.learning
    }

    /// Merges progress into what is known, and stores it. Returns whether it added anything.
    pub fn save_learning(&mut self, progress: Progress) -> bool {
        let merged = progress.merge(self.learning.clone());
        let is_new = merged != self.learning;
        if is_new {
            self.write(LEARNING.into(), to_json(&merged), None);
            self.learning = merged;
        }
        is_new
    }

    /// The puzzle last played on this device.
    pub fn puzzle(&self) -> Option<Attempt> {
        self.note(PUZZLE)
    }

    /// Keeps the puzzle on the table, in place of the last.
    pub fn set_puzzle(&mut self, attempt: Option<&Attempt>) {
        self.set_note(PUZZLE, attempt);
    }

    /// A small text that belongs to this device, such as a draft or a tip already given.
    pub fn value(&self, name: &str) -> Option<&str> {
        let text = self.values.get(name).map(String::as_str);
        text.filter(|text| !text.is_empty())
    }

    /// Sets a [`value`](Profile::value). An empty text is none.
    pub fn set_value(&mut self, name: &str, text: &str) {
        if self.value(name).unwrap_or_default() != text {
            self.values.insert(name.to_owned(), text.to_owned());
            self.write(format!("{VALUE}{name}"), text.to_owned(), None);
        }
    }

    /// A [`value`](Profile::value) that is not plain text.
    pub fn note<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        from_json(self.value(name)?).ok()
    }

    /// Sets a [`note`](Profile::note), or removes it.
    pub fn set_note<T: Serialize>(&mut self, name: &str, note: Option<&T>) {
        self.set_value(name, &note.map(to_json).unwrap_or_default());
    }

    /// Takes in a key of `localStorage`, if it is the profile's.
    pub(crate) fn read_entry(&mut self, key: &str, text: &str) -> Result<(), Unreadable> {
        if key == SETTINGS || key == EARLIER_SETTINGS && !self.has_own_settings {
            self.has_own_settings |= key == SETTINGS;
            return self.read_settings(text);
        } else if key == LEARNING {
            // Whatever another tab's write has left out is written back.
            let stored = from_json::<Progress>(text)?.replayed();
            let own = mem::replace(&mut self.learning, stored);
            self.save_learning(own.clone());
            if self.learning != own {
                self.out.tell(SaveEvent::LearningChanged);
            }
        } else if key == EARLIER_LEARNING {
            self.import_learning(format2::read_progress(text));
        } else if let Some(name) = key.strip_prefix(VALUE) {
            self.values.insert(name.to_owned(), text.to_owned());
        } else if let Some(name) = key.strip_prefix(EARLIER_VALUE) {
            (self.values.entry(name.to_owned())).or_insert_with(|| text.to_owned());
        }
        Ok(())
    }

    fn read_settings(&mut self, text: &str) -> Result<(), Unreadable> {
        let before = self.settings;
        let outcome = self.settings.read(text);
        if self.settings != before {
            self.out.tell(SaveEvent::SettingsChanged);
        }
        // The text will be set aside, and the settings that could be read stay.
        outcome.inspect_err(|_| self.set_settings(self.settings))
    }

    /// Returns whether it added anything.
    pub(crate) fn import_learning(&mut self, progress: Progress) -> bool {
        let is_new = self.save_learning(progress);
        if is_new {
            self.out.tell(SaveEvent::LearningChanged);
        }
        is_new
    }

    /// Writes to `localStorage`, again and again until it is stored.
    pub(crate) fn write(&mut self, key: String, text: String, moved_from: Option<String>) {
        self.out.write_local(&key, text.clone());
        let refused = self.unconfirmed.get(&key).is_some_and(|it| it.refused);
        let write = Write {
            text,
            refused,
            moved_from,
        };
        self.unconfirmed.insert(key, write);
    }

    pub(crate) fn local_written(&mut self, key: &str, stored: bool) {
        if !stored {
            if let Some(write) = self.unconfirmed.get_mut(key) {
                write.refused = true;
            }
        } else if let Some(write) = self.unconfirmed.remove(key) {
            let text = write.text;
            let removal = (write.moved_from).map(|key| StorageRequest::RemoveLocal { key, text });
            self.out.requests.extend(removal);
        } else {
            // A game was written, so there may be room again.
            for (key, write) in self.unconfirmed.iter().filter(|(_, write)| write.refused) {
                self.out.write_local(key, write.text.clone());
            }
        }
    }

    pub(crate) fn cannot_save(&self) -> bool {
        self.unconfirmed.values().any(|write| write.refused)
    }
}
