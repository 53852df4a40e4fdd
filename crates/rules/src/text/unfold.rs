//! Boards that are not written as lines: JSON, and a whole board on one line.

use std::borrow::Cow;

use super::{header, is_space, json, lines, shape::dealt_count};
use crate::Rules;

/// The lines of a board, each with the number of the text's line on which it stands.
pub(super) fn unfold(text: &str, rules: Rules) -> Vec<(usize, Cow<'_, str>)> {
    match json::board(text).or_else(|| from_one_line(text, rules)) {
        Some(lines) => lines
            .into_iter()
            .map(|(number, line)| (number, line.into()))
            .collect(),
        None => lines(text)
            .map(|(number, line)| (number, line.into()))
            .collect(),
    }
}

/// Splits `Freecells: KS / 7D TD / : / …`, where a separator stands for each end of line.
fn from_one_line(text: &str, rules: Rules) -> Option<Vec<(usize, String)>> {
    let mut written = lines(text).filter(|(_, line)| !line.chars().all(is_space));
    let (Some((number, line)), None) = (written.next(), written.next()) else {
        return None;
    };
    // A deal's rows may be fewer than its columns, and two headers and an end may join those.
    let (width, dealt) = (rules.column_count(), dealt_count(rules));
    let counts = width.min(dealt.div_ceil(width))..=width.max(dealt.div_ceil(width)) + 3;
    let mut splits = ["\\n", "/", "|", ";"]
        .into_iter()
        .map(|separator| line.split(separator));
    let pieces = splits.find(|pieces| counts.contains(&pieces.clone().count()))?;
    Some(pieces.map(|piece| (number, as_column(piece))).collect())
}

/// Marks a piece as a column, unless it is blank or a header.
fn as_column(piece: &str) -> String {
    match piece.chars().all(is_space) || header::is_named(piece) {
        true => piece.to_owned(),
        false => format!(": {piece}"),
    }
}
