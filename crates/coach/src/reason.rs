//! Facts about a losing move that hold on the table, and do not hold for the win it gave up.

use freecell_protocol::Reason;
use freecell_rules::{Card, Move, Pile, Position, Rank};

use crate::history::is_safe;

/// A card is low if its foundation needs it next, or next but one.
const LOW: u8 = 2;

/// What sets `losing` apart from `line`, a win from the same position, if anything does.
///
/// Each fact holds whether or not autoplay follows either move.
pub(crate) fn reason(position: &Position, losing: Move, line: &[Move]) -> Option<Reason> {
    let to = losing.to();
    let mut lost = position.after(&[losing]).ok()?;
    lost.autoplay();
    let kept = after_first_choice(position, line)?;

    let covered = position.cards(to);
    let laid = lost.cards(to).get(covered.len()..)?;
    let &lowest = laid.last()?;
    let (lost_room, kept_room) = (lost.limits(), kept.limits());
    match to {
        Pile::Cell(_) => (lost_room.free_cells == 0 && kept_room.free_cells > 0)
            .then_some(Reason::LastCell(lowest)),
        _ if covered.is_empty() => (lost_room.empty_columns == 0 && kept_room.empty_columns > 0)
            .then(|| Reason::LastColumn(laid.to_vec())),
        _ => {
            let wait = |card: &Card| {
                card.rank().value() - position.foundation(card.suit()).map_or(0, Rank::value)
            };
            let card = covered[dug_to(position, line, to)?..]
                .iter()
                .filter(|card| card.rank() < lowest.rank() && wait(card) <= LOW)
                .min_by_key(|card| (wait(card), card.rank()))?;
            Some(Reason::Buried {
                card: *card,
                under: laid.to_vec(),
            })
        }
    }
}

/// The position after the first move of a line that autoplay would not have made.
fn after_first_choice(position: &Position, line: &[Move]) -> Option<Position> {
    let mut position = position.clone();
    for &mv in line {
        let is_choice = !is_safe(&position, mv);
        position.play(mv).ok()?;
        if is_choice {
            return Some(position);
        }
    }
    None
}

/// How many cards a line leaves in a column before it first puts any there.
fn dug_to(position: &Position, line: &[Move], column: Pile) -> Option<usize> {
    let digging = line.iter().take_while(|mv| mv.to() != column).count();
    Some(position.after(&line[..digging]).ok()?.cards(column).len())
}

#[cfg(test)]
mod tests {
    use freecell_rules::{CellCount, text::read_board};

    use super::*;

    /// The reason against a move, when the win begins with `line`. Eights and below are home.
    fn why(board: &str, cells: usize, losing: &str, line: &str) -> Option<Reason> {
        let board = format!("Foundations: H-8 C-8 D-8 S-8\n{}", board.replace('/', "\n"));
        let position = read_board(&board, CellCount::new(cells).unwrap()).unwrap();
        let line: Vec<Move> = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
        let losing = losing.parse().unwrap();
        assert!(position.check(losing).is_ok() && position.after(&line).is_ok());
        reason(&position, losing, &line)
    }

    fn cards(text: &str) -> Vec<Card> {
        text.split(' ').map(|card| card.parse().unwrap()).collect()
    }

    const FULL: &str = "9C KH QS/9D KD JH/9H KC QC/9S KS JD/TC QH/TD JS/TH QD/TS JC";
    const ONE_EMPTY: &str = "9C KH QS/9D KD JH/9H KC QC/9S KS JD/TC QH/TD JS/TH QD TS JC/:";

    #[test]
    fn the_last_cell_is_a_reason_only_if_the_win_keeps_it() {
        assert_eq!(
            why(FULL, 1, "1a", "21"),
            Some(Reason::LastCell(cards("QS")[0]))
        );
        assert_eq!(why(FULL, 1, "1a", "2a"), None);
        assert_eq!(why(FULL, 2, "1a", "21"), None);
    }

    #[test]
    fn the_only_empty_column_is_a_reason_only_if_the_win_keeps_it() {
        assert_eq!(
            why(ONE_EMPTY, 1, "18", "21"),
            Some(Reason::LastColumn(cards("QS")))
        );
        assert_eq!(why(ONE_EMPTY, 1, "18", "28"), None);
    }

    #[test]
    fn a_buried_card_is_a_reason_only_if_the_win_digs_it_out_first() {
        let buried = Reason::Buried {
            card: cards("9C")[0],
            under: cards("JH"),
        };
        assert_eq!(why(FULL, 2, "21", "1a 1b 1h"), Some(buried));
        assert_eq!(why(FULL, 2, "21", "41"), None);
        assert_eq!(why(FULL, 2, "21", "1a a1"), None);
    }

    #[test]
    fn what_autoplay_would_undo_is_no_reason() {
        // The nine goes home from the cell at once; the queen's move lets a nine empty its column.
        let board = "KH QS 9C/9D QC/9H KC KD JH/9S KS JD/TC QH/TD JS/TH QD TS JC/:";
        assert_eq!(why(board, 1, "1a", "42"), None);
        assert_eq!(why(board, 1, "28", "42"), None);
    }

    #[test]
    fn a_safe_move_is_not_what_the_win_is_judged_by() {
        let board = "KH QS 9C/9D KD JH/9H KC QC/9S KS JD/TC QH/TD JS/TH QD/TS JC";
        assert_eq!(why(board, 1, "2a", "1h 4a"), None);
        assert_eq!(
            why(board, 1, "2a", "1h 41"),
            Some(Reason::LastCell(cards("JH")[0]))
        );
    }
}
