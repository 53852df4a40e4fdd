//! The cards on one line of a board, and where they stand on it.

use super::{
    is_dash, is_invisible, is_number, is_one_of, is_space, is_wrapping, spelling::Spelling,
};
use crate::Card;

/// Words that may number a line, as in `Column 3:`.
const LABELS: &[&str] = &[
    "col", "column", "colonne", "cascade", "stack", "pile", "row", "ligne", "rangée",
];

/// How many characters of its line come before a word, and before its end.
pub(super) type Span = [usize; 2];

/// A card, or a word that stands where one should, and its place on a line.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub card: Option<Card>,
    /// Its field, counting those that are empty or hold a dash.
    pub field: usize,
    pub span: Span,
}

/// One line, split into cards and the rest.
#[derive(Default)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub entries: Vec<Entry>,
    /// The text of the entries that are not cards.
    pub strays: Vec<&'a str>,
    /// How many gaps are written out, as `-`, `XX` or the like.
    pub gaps: usize,
    /// How many fields it has, empty ones included.
    pub fields: usize,
    /// Its gaps and numbers. One for each column, on a line with no card, shows where they stand.
    pub marks: Vec<Span>,
    /// Where its label or leading `:` ends, if it has one. It then counts even with no card.
    pub label_end: Option<usize>,
    /// It starts with `:`, which is how fc-solve marks a column.
    pub has_colon: bool,
    /// How many bars it has. Where they frame it, as in Markdown, its outer fields count for nothing.
    pub bars: usize,
}

impl<'a> Line<'a> {
    pub(super) fn scan(number: usize, text: &'a str, spelling: Spelling) -> Line<'a> {
        let has_colon = text.trim_start_matches(is_padding).starts_with(':');
        let mut line = Line {
            number,
            has_colon,
            bars: text.matches('|').count(),
            label_end: has_colon.then_some(0),
            ..Line::default()
        };
        let (mut rest, mut offset) = (text, 0);
        let (mut filled, mut label_ended) = (false, false);
        while let Some(first) = rest.chars().next() {
            let word = &rest[..rest.find(is_separator).unwrap_or(rest.len())];
            let opens_line = line.entries.is_empty() && !label_ended;
            let (token, length) = if word.is_empty() {
                (Token::Separator, first.len_utf8())
            } else if let Some((cards, after)) = touching_cards(rest, spelling) {
                (Token::Cards(cards), rest.len() - after.len())
            } else if is_gap(word) {
                (Token::Gap, word.len())
            } else if opens_line && let Some((length, numbered)) = label(word) {
                label_ended = numbered || line.label_end.is_some();
                (Token::Label, length)
            } else if is_rule(word) {
                (Token::Rule, word.len())
            } else {
                (Token::Stray, word.len())
            };

            let (piece, after) = rest.split_at(length);
            let span = [offset, offset + width(piece)];
            if is_number(piece) || matches!(token, Token::Gap) {
                line.marks.push(span);
            }
            let fills_field = !matches!(token, Token::Separator | Token::Rule);
            match token {
                Token::Separator if is_delimiter(first) => {
                    line.fields += usize::from(!filled);
                    filled = false;
                }
                Token::Separator | Token::Rule => {}
                Token::Cards(cards) => {
                    for card in cards {
                        line.add(Some(card), span);
                    }
                }
                Token::Gap => (line.gaps, line.fields) = (line.gaps + 1, line.fields + 1),
                Token::Label => (line.label_end, line.fields) = (Some(span[1]), 0),
                Token::Stray => {
                    line.strays.push(piece);
                    line.add(None, span);
                }
            }
            filled |= fills_field;
            // After "3: " the first field has begun, so a delimiter there leaves it empty.
            if line.label_end.is_some() && line.fields == 0 && piece.ends_with([':', '.']) {
                filled &= !after.starts_with(' ');
            }
            (rest, offset) = (after, span[1]);
        }
        line.fields += usize::from(!filled);
        line
    }

    fn add(&mut self, card: Option<Card>, span: Span) {
        let field = self.fields;
        self.entries.push(Entry { card, field, span });
        self.fields += 1;
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = Option<Card>> + use<'_> {
        self.entries.iter().map(|entry| entry.card)
    }

    /// Where each of its marks starts.
    pub(super) fn gap_starts(&self) -> impl Iterator<Item = usize> + use<'_> {
        self.marks.iter().map(|mark| mark[0])
    }

    /// Where its cards and its marks stand, from the left.
    pub(super) fn places(&self) -> Vec<Span> {
        let mut places: Vec<Span> = self.entries.iter().map(|entry| entry.span).collect();
        places.extend(&self.marks);
        places.sort_unstable();
        places
    }

    /// Whether it has spaces or empty fields that a chat or a web page would have squeezed out.
    pub(super) fn is_spaced(&self) -> bool {
        let places = self.places();
        self.fields > places.len()
            || self.label_end.is_none() && places.first().is_some_and(|first| first[0] > 0)
            || places.windows(2).any(|pair| pair[1][0] > pair[0][1] + 1)
    }

    /// Whether there is room for a card before one of its cards.
    pub(super) fn has_wide_space(&self) -> bool {
        let next_starts = self.entries.iter().map(|entry| entry.span[1] + 1);
        let mut pairs = [0].into_iter().chain(next_starts).zip(&self.entries);
        pairs.any(|(start, entry)| entry.span[0] >= start + 3)
    }

    pub(super) fn card_count(&self) -> usize {
        self.entries.len() - self.strays.len()
    }

    /// Whether it is prose, which may hold the odd word that spells a card, such as "as".
    pub(super) fn is_prose(&self) -> bool {
        self.strays.len() > self.card_count() && self.has_words()
    }

    /// Whether it holds a word too long to be a mistyped card.
    pub(super) fn has_words(&self) -> bool {
        let is_word = |stray: &&str| stray.bytes().filter(u8::is_ascii_alphabetic).count() >= 3;
        self.strays.iter().any(is_word)
    }

    /// Whether it stands for a column with no card: `:`, `3:` or `-`.
    pub(super) fn is_empty_column(&self) -> bool {
        self.entries.is_empty() && (self.label_end.is_some() || self.gaps == 1)
    }
}

enum Token {
    Separator,
    /// Cards that touch, as in `7D-TD`. They share a span, since no gap can lie between them.
    Cards(Vec<Card>),
    Gap,
    Label,
    /// A line of dashes or the like.
    Rule,
    Stray,
}

/// How many characters of a text take room.
pub(super) fn width(text: &str) -> usize {
    text.chars().filter(|&c| !is_invisible(c)).count()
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
    is_rule(word) && word.chars().count() <= 2 || is_one_of(word, &["xx", "empty", "vide"])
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
fn touching_cards(mut text: &str, spelling: Spelling) -> Option<(Vec<Card>, &str)> {
    let mut cards = Vec::new();
    text = text.trim_start_matches(is_filler);
    loop {
        let (card, rest) = spelling.card(text)?;
        cards.push(card);
        text = rest.trim_start_matches(|c| is_invisible(c) || is_filler(c));
        if text.chars().next().is_none_or(is_separator) {
            return Some((cards, text));
        }
    }
}
