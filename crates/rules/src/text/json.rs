//! Boards and solutions written as JSON.
//!
//! It is parsed by `hifijson`, because `serde_json` lets integers be compared with its values,
//! which breaks type inference in programs that use this crate.

use std::borrow::Cow;

use hifijson::{SliceLexer, token::Lex, value};

use super::{header, is_one_of, is_space, lines};
use crate::{Rank, Suit};

type Value<'a> = value::Value<&'a str, Cow<'a, str>>;

/// No board or solution lies deeper.
const MOST_DEPTH: usize = 8;
/// Keys whose lists are columns, and cannot be rows.
const COLUMN_KEYS: &[&str] = &[
    "columns", "cols", "cascades", "tableau", "stacks", "piles", "colonnes",
];
/// Keys that may spell cards, and are no part of a board.
const OTHER_KEYS: &[&str] = &["moves", "solution", "unsure"];
/// A list this long is the deck on one line.
const LONG_LIST: usize = 27;

fn parse<'a>(first: u8, lexer: &mut SliceLexer<'a>) -> Result<Value<'a>, hifijson::Error> {
    value::parse_bounded(MOST_DEPTH, first, lexer)
}

/// The text's value, if all of it is one.
fn only_value(text: &str) -> Option<Value<'_>> {
    let mut lexer = SliceLexer::new(text.trim_matches(is_space).as_bytes());
    lexer.exactly_one(Lex::ws_peek, parse).ok()
}

/// An object may stand in a fence of Markdown, or under a comment.
fn inner_object(text: &str) -> Option<Value<'_>> {
    only_value(text.get(text.find('{')?..=text.rfind('}')?)?)
}

/// Whether a text begins as an object does, and holds none.
pub(super) fn is_damaged(text: &str) -> bool {
    let start = text.chars().filter(|&c| !is_space(c)).take(2);
    start.eq(['{', '"']) && inner_object(text).is_none()
}

pub(super) fn is_object(text: &str) -> bool {
    matches!(only_value(text), Some(Value::Object(_)))
}

/// The moves under `solution` in each of the objects that follow one another in a text.
pub(super) fn solutions(text: &str) -> impl Iterator<Item = String> {
    let mut lexer = SliceLexer::new(&text.as_bytes()[text.find('{').unwrap_or(text.len())..]);
    let objects = std::iter::from_fn(move || parse(lexer.ws_peek()?, &mut lexer).ok());
    objects.filter_map(|object| match object {
        Value::Object(fields) => {
            (fields.iter().find(|(key, _)| key == "solution")).map(|(_, moves)| words(moves))
        }
        _ => None,
    })
}

/// The lines of the board that a text holds, if it is JSON with one.
pub(super) fn board(text: &str) -> Option<Vec<(usize, String)>> {
    let mut found = Found::default();
    found.gather("", &only_value(text).or_else(|| inner_object(text))?);
    let [tableau] = <[_; 1]>::try_from(found.tableaux).ok()?;
    // A line stands where its first card is first written or, with none, by the line before it.
    let mut number = 1;
    let place = |line: String| {
        let first = line.split([' ', ':']).find(|word| word.len() > 1);
        let written = first.and_then(|first| lines(text).find(|(_, line)| line.contains(first)));
        number = written.map_or(number, |(number, _)| number);
        (number, line)
    };
    Some(
        found
            .headers
            .into_iter()
            .chain(tableau)
            .map(place)
            .collect(),
    )
}

/// The headers in a value, and each thing in it that may be the columns or the rows.
#[derive(Default)]
struct Found {
    headers: Vec<String>,
    tableaux: Vec<Vec<String>>,
}

impl Found {
    fn gather(&mut self, key: &str, value: &Value<'_>) {
        let name = key.replace(['_', '-'], " ");
        let is_header = header::is_named(&name) && !is_one_of(key, &["deck", "freecell"]);
        match value {
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
            _ if is_one_of(key, OTHER_KEYS) => {}
            _ if is_header => self.headers.push(format!("{name}: {}", places(value))),
            Value::Object(fields) => fields
                .iter()
                .for_each(|(key, value)| self.gather(key, value)),
            Value::String(board) if is_one_of(key, &["board"]) => {
                self.tableaux
                    .push(lines(board).map(|(_, line)| line.to_owned()).collect());
            }
            Value::Array(cards) if cards.len() >= LONG_LIST => {
                self.tableaux.push(vec![words(value)])
            }
            Value::Array(items) if !items.is_empty() => {
                let line = |item| match words(item) {
                    cards if cards.is_empty() || is_one_of(key, COLUMN_KEYS) => {
                        format!(": {cards}")
                    }
                    cards => cards,
                };
                self.tableaux.push(items.iter().map(line).collect());
            }
            Value::String(_) | Value::Array(_) => {}
        }
    }
}

/// The cells or the foundations, each as its top card, or as its suit and rank.
fn places(value: &Value<'_>) -> String {
    let place = |suit: char, value: &Value<'_>| {
        let top = match value {
            Value::Array(pile) => pile.last().map_or("-".to_owned(), words),
            _ => words(value),
        };
        match top.parse().ok().and_then(Rank::new) {
            Some(rank) => format!("{suit}-{}", rank.letter()),
            None if top.len() == 1 && top != "-" => format!("{suit}-{top}"),
            None => top,
        }
    };
    let places: Vec<String> = match value {
        // Bare ranks are in the order of the foundations.
        Value::Array(items) => (Suit::ALL.iter().cycle().zip(items))
            .map(|(suit, item)| place(suit.letter(), item))
            .collect(),
        Value::Object(suits) => (suits.iter())
            .map(|(suit, item)| place(suit.chars().next().unwrap_or('?'), item))
            .collect(),
        _ => vec![words(value)],
    };
    places.join(" ")
}

/// The cards or moves of a value as on a line, with a dash for each gap.
fn words(value: &Value<'_>) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::String(text) if text.is_empty() => "-".to_owned(),
        Value::String(text) => text.to_string(),
        Value::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(" "),
        _ => value.to_string(),
    }
}
