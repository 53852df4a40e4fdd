//! The lines that give the cells and the foundations.

use super::{
    after_any,
    board_line::{Entry, Line, is_gap, is_padding, is_separator, width},
    is_dash, is_invisible, is_space,
    spelling::{Spelling, rank},
};
use crate::{Rank, Suit};

/// Longer spellings come first, since the first that matches is taken.
const CELLS: &[&str] = &[
    "freecells",
    "freecell",
    "free cells",
    "free cell",
    "fc",
    "cells",
    "cellules libres",
    "cellule libre",
    "cellules",
    "cases libres",
    "case libre",
    "cases",
];
const FOUNDATIONS: &[&str] = &[
    "foundations",
    "foundation",
    "founds",
    "found",
    "decks",
    "deck",
    "home",
    "fondations",
    "fondation",
    "piles de base",
    "pile de base",
    "bases",
    "base",
];

/// fc-solve gives each cell this many characters, and leaves an empty one blank.
const CELL_WIDTH: usize = 4;
/// Where the foundations start on the top line of fc-solve's default display.
const DISPLAY_FOUNDATIONS: usize = 24;

/// The top of each foundation, in the order of [`Suit::ALL`].
pub(super) type Foundations = [Option<Rank>; 4];

/// The cards of a `Freecells:` line, each with its cell as its field.
pub(super) fn cells(number: usize, text: &str, spelling: Spelling) -> Option<Line<'_>> {
    let rest = after_name(text, CELLS)?;
    // The delimiter that ends the header's own field opens no gap.
    let fields = rest.trim_start_matches([':', ' ', '"']);
    let fields = fields.strip_prefix([',', ';', '|', '\t']).unwrap_or(fields);
    let mut line = Line::scan(number, fields, spelling);
    if rest.starts_with(':') && !rest.contains([',', ';', '|', '\t']) {
        place_blank_cells(&mut line, rest.len() - fields.len() - 1);
    }
    // "FreeCell" followed by words is a title.
    let is_title = !line.strays.is_empty() && (line.card_count() == 0 || line.is_prose());
    (!is_title).then_some(line)
}

/// Gives each card the cell in which fc-solve would have printed it, if they all stand so.
/// `lead` is the number of characters between the start of the first cell and that of the line.
pub(super) fn place_blank_cells(line: &mut Line<'_>, lead: usize) {
    let mut ends = line.entries.iter().map(|entry| lead + entry.span[1]);
    let is_single = |entry: &Entry| entry.span[1] - entry.span[0] < CELL_WIDTH;
    if line.gaps == 0 && ends.all(|end| end % CELL_WIDTH == 0) && line.entries.iter().all(is_single)
    {
        for entry in &mut line.entries {
            entry.field = (lead + entry.span[1]) / CELL_WIDTH - 1;
        }
    }
}

/// The foundations of a `Foundations:` line, or the word on it that cannot be read.
pub(super) fn foundations(text: &str, spelling: Spelling) -> Option<Result<Foundations, &str>> {
    let rest = after_name(text, FOUNDATIONS)?;
    let foundations = read_foundations(rest, spelling);
    // With no colon, "Home" followed by words is a title.
    (foundations.is_ok() || rest.starts_with(':')).then_some(foundations)
}

/// Reads the top line of fc-solve's default display: cells, then foundations, with no names.
pub(super) fn display_top(number: usize, text: &str) -> Option<(Line<'_>, Foundations)> {
    let (cells, tops) = text.split_at(text.find("H-")?);
    if tops
        .split(is_space)
        .filter(|word| word.contains('-'))
        .count()
        != 4
    {
        return None;
    }
    let foundations = read_foundations(tops, Spelling::English).ok()?;
    let mut line = Line::scan(number, cells, Spelling::English);
    // Counting back from the foundations still works once the line has lost its leading spaces.
    place_blank_cells(
        &mut line,
        (DISPLAY_FOUNDATIONS + 1).saturating_sub(width(cells)),
    );
    line.strays.is_empty().then_some((line, foundations))
}

/// Whether a text starts with the name of the cells or of the foundations.
pub(super) fn is_named(text: &str) -> bool {
    after_name(text, CELLS)
        .or(after_name(text, FOUNDATIONS))
        .is_some()
}

fn after_name<'a>(text: &'a str, names: &[&str]) -> Option<&'a str> {
    let rest = after_any(text.trim_start_matches(is_separator), names)?;
    let ends_word = rest.chars().next().is_none_or(is_separator);
    ends_word.then(|| rest.trim_start_matches(|c| c != '\t' && is_padding(c)))
}

fn read_foundations(mut text: &str, spelling: Spelling) -> Result<Foundations, &str> {
    let is_break = |c| is_separator(c) && !is_invisible(c);
    let mut tops = [None; 4];
    loop {
        text = text.trim_start_matches(is_separator);
        if text.is_empty() {
            return Ok(tops.map(Option::flatten));
        }
        let (word, after) = text.split_at(text.find(is_break).unwrap_or(text.len()));
        text = match read_foundation(text, spelling) {
            _ if is_gap(word) => after,
            Some((suit, top, rest)) if tops[suit.index()].is_none() => {
                tops[suit.index()] = Some(top);
                rest
            }
            _ => return Err(word),
        };
    }
}

/// Reads the top card, `5H`, or a suit and a rank in either order: `H-5`, `5-H`, `H-0`.
fn read_foundation<'a>(text: &'a str, spelling: Spelling) -> Option<(Suit, Option<Rank>, &'a str)> {
    let is_link = |c| is_dash(c) || is_invisible(c) || c == '=';
    let top = |text: &'a str| match text.strip_prefix('0') {
        Some(rest) => Some((None, rest)),
        None => rank(text, true).map(|(rank, rest)| (Some(rank), rest)),
    };
    let card = spelling.card(text);
    let card = card.map(|(card, rest)| (card.suit(), Some(card.rank()), rest));
    let suit_first = spelling.suit(text).and_then(|(suit, rest)| {
        let (top, rest) = top(rest.trim_start_matches(is_link))?;
        Some((suit, top, rest))
    });
    let rank_first = top(text).and_then(|(top, rest)| {
        let (suit, rest) = spelling.suit(rest.trim_start_matches(is_link))?;
        Some((suit, top, rest))
    });
    let mut readings = [card, suit_first, rank_first].into_iter().flatten();
    readings.find(|(_, _, rest)| rest.chars().next().is_none_or(is_separator))
}
