//! Reads the board in a screenshot of any FreeCell. `docs/pictures.md` tells how, and how well.
//!
//! Three small networks look at the picture: `piles` finds where cards lie and how wide they are,
//! `edges` finds the top edge of each, and `faces` reads it. `table` tells the columns from the
//! rest, `matching` chooses the most likely whole deck, and `deals` lets a numbered deal settle
//! what is left in doubt.

mod board;
mod deals;
#[cfg(feature = "decode")]
mod decode;
mod edges;
mod faces;
mod file;
mod matching;
mod network;
mod picture;
mod piles;
mod table;
#[cfg(test)]
mod tests;

use freecell_protocol::picture::{Outcome, Reading, Unreadable};

use crate::{matching::Slot, table::Table};

#[cfg(feature = "decode")]
pub use decode::decode;
pub use file::{MAX_BYTES, check, is_picture};
pub use picture::Picture;

/// The most likely board in a picture.
pub fn read(picture: &Picture) -> Outcome {
    let mut best: Option<Reading> = None;
    for step in piles::steps(picture) {
        let Some(reading) = read_at(picture, step) else {
            continue;
        };
        if reading.cards().all(|seen| seen.area.is_some()) {
            return Ok(reading);
        }
        let sure = |reading: &Reading| reading.cards().filter(|seen| seen.is_sure).count();
        best = best.into_iter().chain([reading]).max_by_key(sure);
    }
    best.ok_or(Unreadable::NoBoard)
}

/// The board whose cards are of about the size that this step of [`piles::steps`] looks for.
fn read_at(picture: &Picture, step: f32) -> Option<Reading> {
    let edges = edges::find(picture, piles::find(picture, step)?)?;
    let table = table::arrange(&edges, picture.width() as f32)?;
    settle(picture, &table, faces::read(picture, &table))
}

/// The likeliest board, given what each card looks like.
fn settle(picture: &Picture, table: &Table, mut slots: Vec<Slot>) -> Option<Reading> {
    let mut choice = matching::choose(&slots)?;
    let deal = deals::recognise(table, &slots, &choice);
    if let Some(deal) = deal
        && choice.has_doubts()
    {
        deals::favour(deal, &mut slots, &choice);
        choice = matching::choose(&slots)?;
    }
    Some(board::lay_out(picture, table, &slots, &choice, deal))
}

/// The middle one of some values.
fn median(values: impl IntoIterator<Item = f32>) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}

/// The item with the greatest score.
fn best_by<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    let best = scored.max_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, item)| item)
}
