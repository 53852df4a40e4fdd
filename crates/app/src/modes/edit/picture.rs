//! From what the reader finds in a picture to a draft.

use freecell_protocol::picture::{Outcome, Reading, Seen};
use freecell_rules::{Rules, Variant};

use super::draft::{Draft, Entry, Foundations};

/// What the shell says of a picture. A new one ends the reading of the last.
#[derive(Clone, Debug)]
pub enum PictureEvent {
    /// The player has pasted, dropped or chosen a file, which shows at this address and is being read.
    Given(String),
    /// The reader has answered.
    Read(Outcome),
    /// The reader could not be started, or has stopped.
    Failed,
}

/// The board of a picture, in the game already chosen or, if the picture shows another table, in
/// the commonest game that has it.
pub(super) fn draft_of(reading: &Reading, chosen: Rules) -> Option<Draft> {
    let entry = |seen: &Seen| match seen.is_sure {
        true => Entry::Card(seen.card),
        false => Entry::Unsure(seen.card, seen.area),
    };
    let column = |cards: &Vec<Seen>| cards.iter().map(entry).collect();
    let columns = Vec::from_iter(reading.columns.iter().map(column));
    let cells = Vec::from_iter(reading.cells.iter().map(|it| it.as_ref().map(entry)));
    let tops = (reading.foundations).map(|top| top.map(|seen| seen.card.rank()));

    let as_seen = Rules::new(Variant::FreeCell, Some(columns.len()), Some(cells.len()));
    let games = [Ok(chosen), Ok(Variant::Seahaven.into()), as_seen];
    let games = games
        .into_iter()
        .flatten()
        .chain([Variant::EightOff.into()]);
    games
        .filter(|rules| rules.column_count() == columns.len())
        .find_map(|it| {
            Draft::laid_out(
                it,
                columns.clone(),
                cells.clone(),
                Foundations::Stated(tops),
            )
        })
}
