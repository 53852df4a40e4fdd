//! Why a move lost the game: facts that hold on the table, and not for the win that it gave up.

use freecell_protocol::{Cause, Reason, Solution, Trapped};
use freecell_rules::{Card, Move, Pile, Position, Rank};
use freecell_solver::Options;

use crate::{
    context::Context,
    goals::{covering, first_payoff, stages},
    intent::is_safe,
    tidy,
    verdict::Win,
};

/// A card is low if its foundation needs it next, or next but one.
const LOW: u8 = 2;

/// The most moves that a player can see ahead to a goal.
const NEAR: usize = 8;

/// Why `losing`, a move that is proved to lose, does so. `win` is a win from the same position.
pub(crate) async fn reason(
    context: &Context,
    position: &Position,
    losing: Move,
    win: &[Move],
) -> Option<Reason> {
    let cause = cause(position, losing, win);
    // The most telling card is the one that the move has just buried, or else a low card that the
    // win soon uncovers.
    let remoteness = |card| {
        let is_buried = matches!(cause, Some(Cause::Buried { card: low, .. }) if low == card);
        let moves = first_payoff(position, win, Some(card)).map_or(win.len(), |(moves, _)| moves);
        (!is_buried, moves * usize::from(wait(position, card)))
    };
    let lost = position.after(&[losing]).ok()?;
    facts(context, &lost, cause.clone(), remoteness).await
}

/// Why a position that is proved lost is so, whichever move led to it.
pub(crate) async fn of_position(context: &Context, lost: &Position) -> Option<Reason> {
    facts(context, lost, None, |card| wait(lost, card)).await
}

/// What holds in a lost position. Any card that stays covered is a proof, and the least remote one
/// is named.
async fn facts<R: Ord>(
    context: &Context,
    lost: &Position,
    cause: Option<Cause>,
    remoteness: impl Fn(Card) -> R,
) -> Option<Reason> {
    let search = context.search(lost, Options::default()).await;
    let covered = search.never_uncovered().into_iter();
    let trapped = covered
        .min_by_key(|&card| remoteness(card))
        .map(|card| Trapped {
            card,
            covering: covering(lost, card).to_vec(),
        });
    let no_move_left = lost.legal_moves().is_empty();
    (cause.is_some() || trapped.is_some() || no_move_left).then_some(Reason {
        cause,
        trapped,
        no_move_left,
    })
}

/// A win as the alternative to a mistake. It begins with a real choice, not with a safe card that
/// could wait. It first uncovers the card that the mistake trapped, if that is near enough to see.
pub(crate) fn alternative(position: &Position, win: &Win, reason: Option<&Reason>) -> Solution {
    let explained = |moves: Vec<Move>, target| {
        let moves = tidy::choice_first(position, &moves).unwrap_or(moves);
        Solution {
            stages: stages(position, &moves, target),
            shortest: win.shortest,
            moves,
        }
    };
    let is_near = |win: &Solution| {
        win.goal_at(0, false)
            .is_some_and(|(_, moves)| moves <= NEAR)
    };
    reason
        .and_then(|reason| Some(reason.trapped.as_ref()?.card))
        .filter(|&card| !covering(position, card).is_empty())
        .map(|card| {
            explained(
                tidy::one_goal_at_a_time(position, &win.moves, Some(card)),
                Some(card),
            )
        })
        .filter(is_near)
        .unwrap_or_else(|| explained(win.moves.clone(), None))
}

/// How many cards of its suit have yet to go home, up to and including this one.
fn wait(position: &Position, card: Card) -> u8 {
    card.rank().value() - position.foundation(card.suit()).map_or(0, Rank::value)
}

/// What sets `losing` apart from `win`, a win from the same position, if anything does.
///
/// Each fact holds whether or not autoplay follows either move.
fn cause(position: &Position, losing: Move, win: &[Move]) -> Option<Cause> {
    let to = losing.to();
    let mut lost = position.after(&[losing]).ok()?;
    lost.autoplay();
    let kept = after_first_choice(position, win)?;

    let covered = position.cards(to);
    let laid = lost.cards(to).get(covered.len()..)?;
    let &lowest = laid.last()?;
    let (lost_room, kept_room) = (lost.limits(), kept.limits());
    match to {
        Pile::Cell(_) => (lost_room.free_cells == 0 && kept_room.free_cells > 0)
            .then_some(Cause::LastCell(lowest)),
        _ if covered.is_empty() => (lost_room.empty_columns == 0 && kept_room.empty_columns > 0)
            .then(|| Cause::LastColumn(laid.to_vec())),
        _ => {
            let card = covered[dug_to(position, win, to)?..]
                .iter()
                .filter(|card| card.rank() < lowest.rank() && wait(position, **card) <= LOW)
                .min_by_key(|card| (wait(position, **card), card.rank()))?;
            Some(Cause::Buried {
                card: *card,
                covering: laid.to_vec(),
            })
        }
    }
}

/// The position after the first move of a win that autoplay would not have made.
fn after_first_choice(position: &Position, win: &[Move]) -> Option<Position> {
    let mut position = position.clone();
    for &mv in win {
        let is_choice = !is_safe(&position, mv);
        position.play(mv).ok()?;
        if is_choice {
            return Some(position);
        }
    }
    None
}

/// How many cards a win leaves in a column before it first puts any there.
fn dug_to(position: &Position, win: &[Move], column: Pile) -> Option<usize> {
    let digging = win.iter().take_while(|mv| mv.to() != column).count();
    Some(position.after(&win[..digging]).ok()?.cards(column).len())
}

#[cfg(test)]
mod tests {
    use freecell_rules::{CellCount, text::read_board};

    use super::*;

    /// The reason against a move, when the win begins with `line`. Eights and below are home.
    fn why(board: &str, cells: usize, losing: &str, line: &str) -> Option<Cause> {
        let board = format!("Foundations: H-8 C-8 D-8 S-8\n{}", board.replace('/', "\n"));
        let position = read_board(&board, CellCount::new(cells).unwrap()).unwrap();
        let line: Vec<Move> = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
        let losing = losing.parse().unwrap();
        assert!(position.check(losing).is_ok() && position.after(&line).is_ok());
        cause(&position, losing, &line)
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
            Some(Cause::LastCell(cards("QS")[0]))
        );
        assert_eq!(why(FULL, 1, "1a", "2a"), None);
        assert_eq!(why(FULL, 2, "1a", "21"), None);
    }

    #[test]
    fn the_only_empty_column_is_a_reason_only_if_the_win_keeps_it() {
        assert_eq!(
            why(ONE_EMPTY, 1, "18", "21"),
            Some(Cause::LastColumn(cards("QS")))
        );
        assert_eq!(why(ONE_EMPTY, 1, "18", "28"), None);
    }

    #[test]
    fn a_buried_card_is_a_reason_only_if_the_win_digs_it_out_first() {
        let buried = Cause::Buried {
            card: cards("9C")[0],
            covering: cards("JH"),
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
            Some(Cause::LastCell(cards("JH")[0]))
        );
    }
}
