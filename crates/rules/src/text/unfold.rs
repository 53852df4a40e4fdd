//! Boards that are not written as lines: JSON, and a whole board on one line.

use std::borrow::Cow;

use serde_json::Value;

use super::{header, is_one_of, is_space, lines, shape::dealt_count};
use crate::{Rules, Suit};

/// Keys whose lists are columns, and cannot be rows.
const COLUMN_KEYS: &[&str] = &[
    "columns", "cols", "cascades", "tableau", "stacks", "piles", "colonnes",
];

/// The lines of a board, each with the number of the text's line on which it stands.
pub(super) fn unfold(text: &str, rules: Rules) -> Vec<(usize, Cow<'_, str>)> {
    let as_written = lines(text).map(|(number, line)| (number, line.into()));
    (from_json(text).or_else(|| from_one_line(text, rules))).unwrap_or_else(|| as_written.collect())
}

/// The text's value, if it is a JSON object or list.
pub(super) fn json(text: &str) -> Option<Value> {
    let text = text.trim_matches(is_space);
    text.starts_with(['{', '['])
        .then(|| serde_json::from_str(text).ok())?
}

/// Splits `Freecells: KS / 7D TD / : / …`, where a separator stands for each end of line.
fn from_one_line(text: &str, rules: Rules) -> Option<Vec<(usize, Cow<'_, str>)>> {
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
    Some(
        pieces
            .map(|piece| (number, as_column(piece).into()))
            .collect(),
    )
}

/// Marks a piece as a column, unless it is blank or a header.
fn as_column(piece: &str) -> String {
    match piece.chars().all(is_space) || header::is_named(piece) {
        true => piece.to_owned(),
        false => format!(": {piece}"),
    }
}

fn from_json(text: &str) -> Option<Vec<(usize, Cow<'_, str>)>> {
    let (mut headers, mut tableaux) = (Vec::new(), Vec::new());
    gather("", &json(text)?, &mut headers, &mut tableaux);
    let [tableau] = <[_; 1]>::try_from(tableaux).ok()?;
    // A line stands where its first card is first written or, with none, where the one before it does.
    let mut number = 1;
    let place = |line: String| {
        let first = line
            .split([' ', ':'])
            .find(|word| word.len() > 1)
            .unwrap_or("\n");
        let found = lines(text).find(|(_, written)| written.contains(first));
        number = found.map_or(number, |(number, _)| number);
        (number, line.into())
    };
    Some(headers.into_iter().chain(tableau).map(place).collect())
}

/// Finds the headers under `key`, and whatever may be the columns or the rows.
fn gather(key: &str, value: &Value, headers: &mut Vec<String>, tableaux: &mut Vec<Vec<String>>) {
    let name = key.replace(['_', '-'], " ");
    match value {
        _ if is_one_of(key, &["moves", "solution", "unsure"]) => {}
        Value::Array(_) | Value::Object(_) | Value::String(_)
            if header::is_named(&name) && !is_one_of(key, &["deck", "freecell"]) =>
        {
            headers.push(format!("{name}: {}", places(value)));
        }
        Value::Object(fields) => {
            for (key, value) in fields {
                gather(key, value, headers, tableaux);
            }
        }
        Value::String(board) if is_one_of(key, &["board"]) => {
            tableaux.push(lines(board).map(|(_, line)| line.to_owned()).collect());
        }
        // A list of the 52 cards is one line.
        Value::Array(cards) if cards.len() > 26 => tableaux.push(vec![words_of(value)]),
        Value::Array(items) if !items.is_empty() => {
            let line = |item| match words_of(item) {
                cards if cards.is_empty() || is_one_of(key, COLUMN_KEYS) => format!(": {cards}"),
                cards => cards,
            };
            tableaux.push(items.iter().map(line).collect());
        }
        _ => {}
    }
}

/// The cells or the foundations, with the top card of each.
fn places(value: &Value) -> String {
    let top = |value: &Value| match value {
        Value::Array(pile) => pile.last().map_or("-".to_owned(), words_of),
        Value::Number(rank) => (rank
            .as_u64()
            .and_then(|rank| b"0A23456789TJQK".get(usize::try_from(rank).ok()?)))
        .map_or(rank.to_string(), |&letter| char::from(letter).into()),
        _ => words_of(value),
    };
    let of_suit = |suit: char, value: &Value| match value.is_number()
        || value
            .as_str()
            .is_some_and(|rank| rank.len() == 1 || rank == "10")
    {
        true => format!("{suit}-{}", top(value)),
        false => top(value),
    };
    let tops: Vec<String> = match value {
        // Bare ranks are in the order of the foundations.
        Value::Array(items) => (items.iter().zip(Suit::ALL.iter().cycle()))
            .map(|(item, suit)| {
                if item.is_number() {
                    of_suit(suit.letter(), item)
                } else {
                    top(item)
                }
            })
            .collect(),
        Value::Object(suits) => (suits.iter())
            .map(|(suit, item)| of_suit(suit.chars().next().unwrap_or('?'), item))
            .collect(),
        _ => vec![words_of(value)],
    };
    tops.join(" ")
}

/// The cards or moves of a value as on a line, with a dash for each gap.
pub(super) fn words_of(value: &Value) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::String(text) if text.is_empty() => "-".to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(words_of).collect::<Vec<_>>().join(" "),
        _ => value.to_string(),
    }
}
