//! One text that holds a board and then its moves.

use super::{json, read_board_for, read_deal_number, read_moves_for, spelling::Spelling};
use crate::Rules;

/// Moves are looked for from one of this many first lines, and by this many bytes of each.
const MOST_LINES: usize = 200;
const LINE_START: usize = 200;
/// How many lines of moves that all look like cards may come before the first that does not.
const MOST_DOUBTFUL: usize = 16;

/// Splits a text into what names a game, be it a board or a deal number, and the moves that
/// follow it, if any. The first part is empty if the text holds only moves.
///
/// A move such as `5c` looks like a card. It goes with the moves if the board is whole without it.
///
/// ```
/// use freecell_rules::{Rules, text::split_board_and_moves};
///
/// let parts = split_board_and_moves("Game 617\n7a 7b", Rules::FREECELL);
/// assert_eq!(parts, ("Game 617\n", Some("7a 7b")));
/// ```
pub fn split_board_and_moves(text: &str, rules: Rules) -> (&str, Option<&str>) {
    if json::is_object(text) {
        return (text, read_moves_for(text, rules).is_ok().then_some(text));
    }
    // Where each line starts that reads as moves, since the last that is surely the board's.
    let (mut doubtful, mut sure, mut start) = (Vec::new(), None, 0);
    for line in text.split_inclusive(['\n', '\r']).take(MOST_LINES) {
        let cut = line
            .match_indices([' ', '-', ','])
            .find(|(at, _)| *at > LINE_START);
        match read_moves_for(&line[..cut.map_or(line.len(), |(at, _)| at)], rules) {
            Ok(moves) if moves.iter().all(|written| is_card(&written.text)) => doubtful.push(start),
            Ok(_) => {
                sure = Some(start);
                break;
            }
            Err(_) if line.trim().is_empty() => {}
            Err(_) => doubtful.clear(),
        }
        start += line.len();
    }
    let mut starts = doubtful[doubtful.len().saturating_sub(MOST_DOUBTFUL)..]
        .iter()
        .copied();
    let names_game = |text: &str| {
        sure.is_some() && text.trim().is_empty()
            || read_deal_number(text).is_ok()
            || read_board_for(text, rules).is_ok()
    };
    match starts.find(|&start| names_game(&text[..start])).or(sure) {
        Some(start) => (&text[..start], Some(&text[start..])),
        None => (text, None),
    }
}

fn is_card(word: &str) -> bool {
    let mut spellings = Spelling::ALL.iter();
    spellings.any(|spelling| spelling.card(word).is_some_and(|(_, rest)| rest.is_empty()))
}
