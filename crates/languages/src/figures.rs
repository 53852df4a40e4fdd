//! The help's illustrations, which every language shares.

use anyhow::{Context, Result};

/// Each figure's name, its height in covered cards, and its piles from left to right. `>` puts an
/// arrow between two piles and `|` nothing; `/` follows a free cell drawn above them; `-` is an
/// empty place.
const FIGURES: [(&str, usize, &str); 8] = [
    ("to-cell", 1, "KS > -"),
    ("to-column", 1, "JC > KC QH"),
    ("to-foundation", 1, "2D > AD"),
    ("run-1", 2, "- / 9H 8S | TC"),
    ("run-2", 2, "8S / - | TC 9H"),
    ("run-3", 2, "- / - | TC 9H 8S"),
    ("limit-to-column", 5, "TD 9S 8H 7C 6D 5C > JS"),
    ("limit-to-empty", 5, "7C 6D 5C > -"),
];

const RANKS: &str = "A23456789TJQK";
const WIDTH: usize = 50;
const HEIGHT: usize = 70;
const GAP: usize = 10;
const ARROW: usize = 30;
/// How much of a covered card shows.
const STRIP: usize = 21;

/// The figure as SVG. `description` is HTML, and `rank_letters` run from ace to king.
pub(crate) fn draw(name: &str, description: &str, rank_letters: &str) -> Result<String> {
    let figure = FIGURES.iter().find(|figure| figure.0 == name);
    let (_, covered, piles) = figure.with_context(|| format!("no figure is named {name}"))?;
    let pile = |cards, x, y| pile(cards, x, y, rank_letters);

    let (mut svg, top, piles) = match piles.split_once('/') {
        Some((cell, piles)) => (pile(cell, 0, 0)?, HEIGHT + GAP, piles),
        None => (String::new(), 0, *piles),
    };
    let (left, right) = piles.split_once(['>', '|']).context("it needs two piles")?;
    let mut x = WIDTH + GAP;
    if piles.contains('>') {
        let (from, y) = (WIDTH + 7, top + HEIGHT / 2);
        svg += &format!(r#"<path class="help-arrow" d="M{from} {y}h16m-6-6 6 6-6 6"/>"#);
        x = WIDTH + ARROW;
    }
    svg += &(pile(left, 0, top)? + &pile(right, x, top)?);

    // A margin of one leaves room for the cards' outlines.
    let (width, height) = (x + WIDTH + 2, top + covered * STRIP + HEIGHT + 2);
    Ok(format!(
        r#"<svg viewBox="-1 -1 {width} {height}" width="{width}" height="{height}" role="img" aria-label="{description}">{svg}</svg>"#
    ))
}

fn pile(cards: &str, x: usize, top: usize, rank_letters: &str) -> Result<String> {
    let shape = format!(r#"width="{WIDTH}" height="{HEIGHT}" rx="5""#);
    let cards: Vec<&str> = cards.split_whitespace().collect();
    if cards == ["-"] {
        return Ok(format!(
            r#"<rect class="help-slot" x="{x}" y="{top}" {shape}/>"#
        ));
    }
    let place = |symbol: String, [x, y, width, height]: [u8; 4]| {
        format!(r##"<use href="#{symbol}" x="{x}" y="{y}" width="{width}" height="{height}"/>"##)
    };
    let mut svg = String::new();
    for (index, card) in cards.iter().enumerate() {
        let (rank, suit) = card.split_at(1);
        let letter = RANKS.find(rank).and_then(|at| rank_letters.chars().nth(at));
        let letter = letter.context("rank-letters must have thirteen letters")?;
        let y = top + index * STRIP;
        svg += &format!(r#"<g class="suit-{suit}" transform="translate({x} {y})"><rect {shape}/>"#);
        svg += &place(format!("rank-{letter}"), [4, 4, 16, 14]);
        svg += &place(format!("suit-{suit}"), [32, 4, 14, 14]);
        if index + 1 == cards.len() {
            svg += &match rank {
                "J" | "Q" | "K" => place(format!("court-{card}"), [3, 20, 44, 47]),
                _ => place(format!("suit-{suit}"), [11, 30, 28, 28]),
            };
        }
        svg += "</g>";
    }
    Ok(svg)
}
