//! Deal numbers as they are typed.

use super::{after_any, is_dash, is_number, is_space, is_wrapping};
use crate::DealNumber;

/// Why text is not a deal number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealNumberError {
    /// It is not a whole number.
    #[error("a deal is a whole number from 1 to {}", DealNumber::MAX)]
    NotANumber,
    /// It is a whole number, but no deal has it.
    #[error("deals are numbered from 1 to {}", DealNumber::MAX)]
    OutOfRange,
}

/// Reads a deal number such as `617`, `#617`, `n° 617`, `Game 617`, `11 982`, `11,982` or
/// PySolFC's `ms617`.
///
/// Separators must mark thousands, so `6,17` is refused, not read as 617.
pub fn read_deal_number(text: &str) -> Result<DealNumber, DealNumberError> {
    let text: String = text.chars().map(narrow).collect();
    let mut text = text.trim_matches(|c| is_space(c) || is_wrapping(c));
    let words: &[&str] = &["game", "deal", "partie", "donne"];
    let signs: &[&str] = &["#", "№", "n°", "nº", "no.", "no", "ms"];
    for prefixes in [words, signs] {
        text = after_any(text, prefixes)
            .unwrap_or(text)
            .trim_start_matches(is_space);
    }
    let unsigned = text.strip_prefix(is_dash);
    let digits = unsigned.unwrap_or(text);

    let is_separator = |c| is_space(c) || ",.'’_".contains(c);
    let grouped = digits.contains(is_separator);
    let mut number = 0u64;
    for (index, group) in digits.split(is_separator).enumerate() {
        let shortest = if index == 0 { 1 } else { 3 };
        if !is_number(group) || grouped && !(shortest..=3).contains(&group.len()) {
            return Err(DealNumberError::NotANumber);
        }
        for digit in group.bytes() {
            number = number
                .saturating_mul(10)
                .saturating_add((digit - b'0').into());
        }
    }
    DealNumber::new(number)
        .filter(|_| unsigned.is_none())
        .ok_or(DealNumberError::OutOfRange)
}

/// The ASCII character that a Japanese keyboard types in full width.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        _ => character,
    }
}
