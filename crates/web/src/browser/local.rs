//! `localStorage`, which may be blocked or full. It holds only what must be written at once.

use leptos::prelude::window;
use web_sys::Storage;

/// The player's settings.
pub(crate) const SETTINGS: &str = "freecell.settings";
/// The query of the game last on the table.
pub(crate) const LAST_GAME: &str = "freecell.last";
/// With a record's id, that record until the database has it.
pub(crate) const JOURNAL: &str = "freecell.journal.";
/// With a random id, text that could not be read.
pub(crate) const ASIDE: &str = "freecell.aside.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(crate) fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Returns whether it was stored.
pub(crate) fn set(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

pub(crate) fn remove(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(key);
    }
}

/// Every key with this prefix, and its value.
pub(crate) fn entries(prefix: &str) -> Vec<(String, String)> {
    let Some(storage) = storage() else {
        return Vec::new();
    };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter(|key| key.starts_with(prefix))
        .filter_map(|key| Some((key.clone(), get(&key)?)))
        .collect()
}

/// Moves unreadable text out of harm's way. Returns whether its key is now free to write.
pub(crate) fn set_aside(key: &str, text: &str) -> bool {
    let moved = set(&format!("{ASIDE}{}", super::unique_id()), text);
    if moved {
        remove(key);
    }
    moved
}
