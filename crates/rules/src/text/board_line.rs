//! The cards on one line of a board, and where they stand on it.

use super::{is_dash, is_invisible, is_number, is_one_of, is_space, is_wrapping};
use crate::{Card, Rank, Suit};

/// Words that may number a line, as in `Column 3:`.
const LABELS: &[&str] = &[
    "col", "column", "colonne", "cascade", "stack", "pile", "row", "ligne", "rangée",
];

/// A card and its place on a line.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub card: Card,
    /// Its field, counting those that are empty or hold a dash.
    pub field: usize,
    /// The characters before it and up to its end: what aligns it on a screen.
    pub span: [usize; 2],
}

/// One line, split into cards and the rest.
#[derive(Default)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub cards: Vec<Placed>,
    /// What is neither a card, a gap nor the line's label.
    pub strays: Vec<&'a str>,
    /// How many gaps are written out, as `-` or the like.
    pub gaps: usize,
    /// It starts with `:` or a label, so it counts even with no card.
    pub labelled: bool,
    /// It starts with `:`, as only a column does.
    pub is_column: bool,
}

impl<'a> Line<'a> {
    pub(super) fn scan(number: usize, text: &'a str) -> Line<'a> {
        let is_column = text.trim_start_matches(is_padding).starts_with(':');
        let mut line = Line {
            number,
            is_column,
            labelled: is_column,
            ..Line::default()
        };
        let (mut rest, mut offset) = (text, 0);
        let (mut field, mut filled, mut label_ended) = (0, false, false);
        while let Some(first) = rest.chars().next() {
            let word_end = rest.find(is_separator).unwrap_or(rest.len());
            let (mut piece, mut after) = rest.split_at(word_end);
            let mut card = None;
            let opens_line = line.cards.is_empty() && line.strays.is_empty() && !label_ended;
            if piece.is_empty() {
                (piece, after) = rest.split_at(first.len_utf8());
                if is_delimiter(first) {
                    field += usize::from(!filled);
                    filled = false;
                }
            } else if let Some((found, tail)) = leading_cards(rest) {
                // Cards that touch are placed together, since no gap can lie between them.
                (piece, after) = rest.split_at(rest.len() - tail.len());
                card = Some(found);
            } else if is_gap(piece) {
                line.gaps += 1;
                (field, filled) = (field + 1, true);
            } else if opens_line && let Some((length, is_number)) = label(piece) {
                (piece, after) = rest.split_at(length);
                label_ended = is_number || line.labelled;
                line.labelled = true;
                (field, filled) = (0, true);
            } else if !is_rule(piece) {
                line.strays.push(piece);
            }
            let end = offset + piece.chars().filter(|&c| !is_invisible(c)).count();
            for card in card.into_iter().flatten() {
                line.cards.push(Placed {
                    card,
                    field,
                    span: [offset, end],
                });
                (field, filled) = (field + 1, true);
            }
            (rest, offset) = (after, end);
        }
        line
    }

    /// Whether it is prose, which may hold the odd word that spells a card, such as "as".
    pub(super) fn is_prose(&self) -> bool {
        let is_word = |stray: &&str| stray.bytes().filter(u8::is_ascii_alphabetic).count() >= 3;
        self.strays.len() > self.cards.len() && self.strays.iter().any(is_word)
    }

    /// Whether it stands for a column with no card: `:`, `3:` or `-`.
    pub(super) fn is_empty_column(&self) -> bool {
        self.cards.is_empty() && (self.labelled || self.gaps == 1)
    }
}

pub(super) fn is_padding(c: char) -> bool {
    is_space(c) || is_wrapping(c)
}

/// What ends a field of a table, so that two in a row leave a gap.
fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '\t' | '|')
}

pub(super) fn is_separator(c: char) -> bool {
    is_padding(c) || is_delimiter(c) || matches!(c, ':' | '/' | '>')
}

fn is_filler(c: char) -> bool {
    is_dash(c) || "._*·•=+~".contains(c)
}

/// Whether a word marks a place with no card.
pub(super) fn is_gap(word: &str) -> bool {
    is_rule(word) && word.chars().count() <= 2 || is_one_of(word, &["empty", "vide"])
}

fn is_rule(word: &str) -> bool {
    word.chars().all(is_filler)
}

/// The length of the label that starts a word, and whether it ends with the line's number.
fn label(word: &str) -> Option<(usize, bool)> {
    let length = word.find('.').map_or(word.len(), |dot| dot + 1);
    let label = word[..length].trim_end_matches('.');
    let (name, digits) = label.split_at(label.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let numbered = is_number(digits) && digits.len() <= 2;
    (is_one_of(name, LABELS) || numbered && is_one_of(name, &["", "#", "c"]))
        .then_some((length, numbered))
}

/// The cards that make up the first word, as in `7D` or `7D-TD`, and the text after them.
fn leading_cards(mut text: &str) -> Option<(Vec<Card>, &str)> {
    let mut cards = Vec::new();
    text = text.trim_start_matches(is_filler);
    loop {
        let (card, rest) = leading_card(text)?;
        cards.push(card);
        text = rest.trim_start_matches(|c| is_invisible(c) || is_filler(c));
        if text.chars().next().is_none_or(is_separator) {
            return Some((cards, text));
        }
    }
}

/// The card that starts a text, and what follows it.
pub(super) fn leading_card(text: &str) -> Option<(Card, &str)> {
    if let Some((suit, rest)) = leading_symbol(text) {
        let (rank, rest) = leading_rank(rest.trim_start_matches(is_invisible), true)?;
        return Some((Card::new(rank, suit), rest));
    }
    // French ranks need a symbol: with letters, `DC` could be the queen of clubs or of hearts.
    let with_symbol = leading_rank(text, true).and_then(|(rank, rest)| {
        let (suit, rest) = leading_symbol(rest.strip_prefix(is_space).unwrap_or(rest))?;
        Some((Card::new(rank, suit), rest))
    });
    with_symbol.or_else(|| {
        let (rank, rest) = leading_rank(text, false)?;
        let (suit, rest) = leading_suit(rest)?;
        Some((Card::new(rank, suit), rest))
    })
}

pub(super) fn leading_rank(text: &str, french: bool) -> Option<(Rank, &str)> {
    let mut chars = text.chars();
    let letter = match chars.next()?.to_ascii_uppercase() {
        '1' if chars.as_str().starts_with('0') => chars.next().map(|_| 'T')?,
        '1' if french => 'A',
        'V' if french => 'J',
        'D' if french => 'Q',
        'R' if french => 'K',
        letter => letter,
    };
    Some((Rank::from_letter(letter)?, chars.as_str()))
}

pub(super) fn leading_suit(text: &str) -> Option<(Suit, &str)> {
    let mut chars = text.chars();
    let suit = Suit::from_letter(chars.next()?.to_ascii_uppercase());
    suit.map(|suit| (suit, chars.as_str()))
        .or_else(|| leading_symbol(text))
}

fn leading_symbol(text: &str) -> Option<(Suit, &str)> {
    let mut chars = text.chars();
    let suit = match chars.next()? {
        '♣' | '♧' => Suit::Clubs,
        '♦' | '♢' => Suit::Diamonds,
        '♥' | '♡' | '❤' => Suit::Hearts,
        '♠' | '♤' => Suit::Spades,
        _ => return None,
    };
    Some((suit, chars.as_str()))
}
