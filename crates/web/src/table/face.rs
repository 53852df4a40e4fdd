//! The face of a card, as SVG made of the symbols in `assets/parts/cards.svg`.

use freecell_rules::{Card, Rank, Suit};
use freecell_words::Words;

/// The height of the index, in hundredths of a card's width, on large cards and on small ones.
const LARGE_INDEX: i32 = 23;
const SMALL_INDEX: i32 = 35;
/// The margin above and below the index, in the same unit.
const MARGIN: i32 = 6;

/// How tall a strip must be to show the index at full size, in hundredths of a card's width.
pub(super) fn index_strip(large: bool) -> i32 {
    (if large { LARGE_INDEX } else { SMALL_INDEX }) + MARGIN + MARGIN / 2
}

/// A whole face, 100 wide and 140 high.
pub(super) fn face(card: Card, words: Words, large: bool) -> String {
    let suit = format!("suit-{}", card.suit().letter());
    let size = if large { LARGE_INDEX } else { SMALL_INDEX };
    let rank = place(
        &format!("rank-{}", words.index(card.rank())),
        MARGIN + 1,
        MARGIN,
        size * 11 / 10,
        size,
    );
    let suit_left = match (large, card.rank().value()) {
        (false, _) => 100 - MARGIN - size,
        (true, 10) => 35,
        (true, _) => 30,
    };
    let corner = place(&suit, suit_left, MARGIN, size, size);

    let centred = |id: &str, size: i32| place(id, 50 - size / 2, 85 - size / 2, size, size);
    let body = match card.rank().value() {
        _ if !large => place(&suit, 18, 67, 64, 64),
        1 => centred("ace-ring", 88) + &centred(&suit, 42),
        11.. => place(&format!("court-{card}"), 6, 36, 88, 98),
        _ => pips(card.rank())
            .map(|(x, y)| pip(&suit, x, y, card.rank()))
            .collect(),
    };
    format!(
        r#"<svg viewBox="0 0 100 140" aria-hidden="true"><g class="index">{rank}{corner}</g>{body}</svg>"#
    )
}

/// A suit's shape alone.
pub(crate) fn suit(suit: Suit) -> String {
    format!(
        r##"<svg viewBox="0 0 1 1"><use href="#suit-{}"/></svg>"##,
        suit.letter()
    )
}

/// A card's index alone, to stand in a line of text.
pub(crate) fn chip(card: Card, words: Words) -> String {
    let suit = format!("suit-{}", card.suit().letter());
    let indent = if card.rank().value() == 10 { 0 } else { 2 };
    let rank = place(
        &format!("rank-{}", words.index(card.rank())),
        indent,
        0,
        11,
        10,
    );
    format!(
        r#"<svg class="chip {suit}" viewBox="0 0 23 10">{rank}{}</svg>"#,
        place(&suit, 13, 0, 10, 10)
    )
}

/// The centres of the pips of a card from two to ten, in the traditional layouts.
fn pips(rank: Rank) -> impl Iterator<Item = (i32, i32)> {
    let (sides, middle): (&[i32], &[i32]) = match rank.value() {
        2 => (&[], &[54, 116]),
        3 => (&[], &[52, 85, 118]),
        4 => (&[54, 116], &[]),
        5 => (&[54, 116], &[85]),
        6 => (&[52, 85, 118], &[]),
        7 => (&[52, 85, 118], &[68]),
        8 => (&[52, 85, 118], &[68, 102]),
        9 => (&[49, 73, 97, 121], &[85]),
        _ => (&[49, 73, 97, 121], &[61, 109]),
    };
    sides
        .iter()
        .flat_map(|&y| [(26, y), (74, y)])
        .chain(middle.iter().map(|&y| (50, y)))
}

/// A pip, upside down in the lower half.
fn pip(suit: &str, x: i32, y: i32, rank: Rank) -> String {
    let size = if rank.value() > 8 { 22 } else { 26 };
    let pip = place(suit, x - size / 2, y - size / 2, size, size);
    if y > 85 {
        format!(r#"<g transform="rotate(180 {x} {y})">{pip}</g>"#)
    } else {
        pip
    }
}

fn place(symbol: &str, x: i32, y: i32, width: i32, height: i32) -> String {
    format!(r##"<use href="#{symbol}" x="{x}" y="{y}" width="{width}" height="{height}"/>"##)
}
