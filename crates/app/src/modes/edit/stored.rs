//! The drafts that stay on the device.

use freecell_rules::{Card, CellCount, Rank, Rules, Suit};
use freecell_saves::Profile;

use super::{
    draft::{Draft, Entry, Foundations},
    editor::{Editor, Snapshot},
};

const DRAFTS: &str = "drafts";
/// Where format 2 has them, one a line.
const FORMAT_2_DRAFTS: &str = "draft";

pub(super) fn load(profile: &Profile, rules: Rules) -> Editor {
    let earlier = || {
        let lines = profile.value(FORMAT_2_DRAFTS).unwrap_or_default().lines();
        lines.filter_map(read_format_2).map(Snapshot::of).collect()
    };
    Editor::new(profile.note(DRAFTS).unwrap_or_else(earlier), rules)
}

pub(super) fn save(editor: &Editor, profile: &mut Profile) {
    profile.set_note(DRAFTS, Some(&editor.to_store()));
}

/// Reads the highest card that each foundation may hold, then each of FreeCell's columns and cells
/// after a slash, with `?` for a blank.
fn read_format_2(line: &str) -> Option<Draft> {
    let entries = |list: &str| {
        let words = list.split_whitespace();
        Vec::from_iter(words.map(|word| Entry::from(word.parse::<Card>().ok())))
    };
    let (ceilings, piles) = line.split_once('/')?;
    let (ceilings, piles) = (
        entries(ceilings),
        Vec::from_iter(piles.split('/').map(entries)),
    );
    let (columns, cells) = piles.split_at_checked(Rules::FREECELL.column_count())?;
    let rules = CellCount::new(cells.len())?.into();
    let cells = Vec::from_iter(cells.iter().map(|cell| cell.first().copied()));
    let lay_out = |known| Draft::laid_out(rules, columns.to_vec(), cells.clone(), known);

    let deduced = lay_out(Foundations::Deduced)?;
    let ceiling = |suit| {
        let mut cards = ceilings.iter().filter_map(|entry| entry.card());
        cards.find(|card| card.suit() == suit).map(Card::rank)
    };
    if Suit::ALL.map(ceiling) == [Some(Rank::KING); 4] {
        return Some(deduced);
    }
    let tops = Suit::ALL.map(|suit| deduced.foundation(suit).min(ceiling(suit)));
    lay_out(Foundations::Stated(tops))
}
