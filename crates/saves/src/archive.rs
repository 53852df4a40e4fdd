//! The outline of an export, which is written a few games at a time.

use crate::json;

/// Adds an item to the list that the text has begun, each on a line of its own.
pub(crate) fn push_item(text: &mut String, index: usize, json: &str) {
    text.push_str(if index == 0 { "\n" } else { ",\n" });
    text.push_str(json);
}

/// The start of an export, up to the opening of its list of games.
pub(crate) fn head(settings: &str) -> String {
    let format = json::FORMAT;
    format!("{{\"version\":{format},\n\"settings\":{settings},\n\"games\":[")
}

/// What comes between the games and the texts that were set aside.
pub(crate) fn middle(learning: &str) -> String {
    format!("\n],\n\"learning\":{learning},\n\"set_aside\":[")
}

/// What follows the last list of an export.
pub(crate) const TAIL: &str = "\n]}\n";
