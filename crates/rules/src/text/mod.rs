//! Boards, moves and deal numbers, read as people and other programs really write them.
//!
//! ```
//! use freecell_rules::{CellCount, Position, text};
//!
//! let deal = Position::deal(text::read_deal_number("n° 617")?, CellCount::STANDARD);
//! let typed = format!("My game\n\n{}", deal.to_string().replace('T', "10").replace(' ', ", "));
//! assert_eq!(text::read_board(&typed, CellCount::STANDARD)?, deal);
//!
//! let moves = text::read_moves("Game #617\n1. 7A\n2. 7B")?;
//! assert_eq!((moves[1].text.as_str(), moves[1].line), ("7B", 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Lines are numbered from 1. Text quoted in an error is cut short and holds no control character.

mod arrange;
mod board;
mod board_error;
mod board_line;
mod damaged_rows;
mod encoding;
mod header;
mod json;
mod moves;
mod number;
mod paste;
mod reading;
mod rows;
mod shape;
mod sheet;
mod spelling;
mod tally;
mod top_line;
mod unfold;

pub use board::{
    WrittenBoard, WrittenGame, read_board, read_board_for, read_written_board, read_written_game,
};
pub use board_error::{BoardError, RepeatedCard};
pub use encoding::{DecodeError, decode};
pub use moves::{MovesError, WrittenMove, read_moves, read_moves_for};
pub use number::{DealNumberError, read_deal_number};
pub use paste::split_board_and_moves;

/// The most text that is read as a board or as moves: 1 MB.
pub const MAX_BYTES: usize = 1 << 20;

/// The lines of a text and their numbers, whichever way they end.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split_terminator('\n').flat_map(|line| {
        line.trim_end_matches('\r')
            .split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])
    });
    (1..).zip(lines)
}

/// Characters that take no room: joiners, direction marks, emoji selectors, the byte-order mark
/// and the end-of-file mark of DOS.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{1a}' | '\u{ad}' | '\u{200b}'
            ..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}

fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}')
        || is_invisible(c)
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

/// Quotes and brackets, which mean nothing around a card or a move.
fn is_wrapping(c: char) -> bool {
    "\"'`‘’“”„«»()[]{}".contains(c)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` is one of `choices`, in any letter case.
fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices
        .iter()
        .any(|choice| word.eq_ignore_ascii_case(choice))
}

/// What follows the first of `prefixes` that `text` starts with, in any letter case.
fn after_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| {
        let (head, rest) = text.split_at_checked(prefix.len())?;
        head.eq_ignore_ascii_case(prefix).then_some(rest)
    })
}

/// A piece of the input that is safe to quote in a message.
fn excerpt(text: &str) -> String {
    let mut chars = text.chars().map(|c| match c {
        '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' => '\u{fffd}',
        _ => c,
    });
    let mut excerpt: String = chars.by_ref().take(24).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
