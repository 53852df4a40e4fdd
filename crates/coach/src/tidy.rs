//! Making a win fit for a player to follow: autoplay written out after each move, no needless
//! move, and one goal at a time.

use freecell_rules::{Card, Move, Position, Support};

use crate::{
    goals::payoff,
    intent::{Intent, Supports, intents, play_all, replay, supports},
};

/// A win tidied, in no more moves. `None` if it is no win. No win is shorter than `lower_bound`.
pub(crate) fn tidy(start: &Position, win: &[Move], lower_bound: usize) -> Option<Vec<Move>> {
    let mut win = replay(start, &intents(start, win))?;
    loop {
        win = one_goal_at_a_time(start, &win, None);
        if win.len() <= lower_bound {
            return Some(win);
        }
        match shortcut(start, &win) {
            Some(shorter) => win = shorter,
            None => return Some(win),
        }
    }
}

/// A shorter win, if this one has a move that a player would see to be needless: one that can be
/// left out, a stop on the way to a place that was already open, or any move but to a foundation
/// once those alone would win.
fn shortcut(start: &Position, win: &[Move]) -> Option<Vec<Move>> {
    let intents = intents(start, win);
    let mut position = start.clone();
    let mut moves = position.autoplay();
    for (index, &intent) in intents.iter().enumerate() {
        if intent.onto != Support::Home {
            let rest = &intents[index + 1..];
            let next = rest.iter().find(|later| later.card == intent.card);
            let direct: Vec<Intent> = next.into_iter().chain(rest).copied().collect();
            let shorter = [&[], rest, &direct]
                .into_iter()
                .filter_map(|intents| replay(&position, intents))
                .find(|ending| moves.len() + ending.len() < win.len());
            if let Some(ending) = shorter {
                return Some([moves, ending].concat());
            }
        }
        moves.extend(play_all(&mut position, &[intent])?);
    }
    None
}

/// The same win, with each move put off until after any payoff that does not need it. A solver
/// interleaves its plans, and a hint would otherwise name a goal that its move does not serve.
/// With a `target`, the first payoff is to uncover it.
pub(crate) fn one_goal_at_a_time(
    start: &Position,
    win: &[Move],
    mut target: Option<Card>,
) -> Vec<Move> {
    let mut intents = intents(start, win);
    let mut position = start.clone();
    position.autoplay();
    let mut done = 0;
    while let Some(count) = hasten_payoff(&position, &mut intents[done..], target.take())
        && play_all(&mut position, &intents[done..done + count]).is_some()
    {
        done += count;
    }
    replay(start, &intents)
        .filter(|reordered| reordered.len() <= win.len())
        .unwrap_or_else(|| win.to_vec())
}

/// Reorders the intents that lead to the first payoff so that it comes as soon as it can, and
/// returns how many it then takes.
fn hasten_payoff(start: &Position, intents: &mut [Intent], target: Option<Card>) -> Option<usize> {
    let mut count = intents_to_payoff(start, intents, target)?;
    for index in (0..count - 1).rev() {
        if index + 1 >= count {
            continue;
        }
        let mut delayed = intents[..count].to_vec();
        delayed[index..].rotate_left(1);
        if let Some(sooner) = intents_to_payoff(start, &delayed[..count - 1], target)
            && supports_after(start, &delayed) == supports_after(start, &intents[..count])
        {
            intents[..count].copy_from_slice(&delayed);
            count = sooner;
        }
    }
    Some(count)
}

/// How many of these intents, with autoplay, it takes to reach a payoff.
fn intents_to_payoff(start: &Position, intents: &[Intent], target: Option<Card>) -> Option<usize> {
    let mut position = start.clone();
    for (index, intent) in intents.iter().enumerate() {
        if intent.is_done(&position) {
            continue;
        }
        let mut next = Some(intent.to_move(&position)?);
        while let Some(mv) = next {
            position.play(mv).ok()?;
            if payoff(start, mv, &position, target).is_some() {
                return Some(index + 1);
            }
            next = position.safe_move();
        }
    }
    None
}

/// What each card lies on after these intents.
fn supports_after(start: &Position, intents: &[Intent]) -> Option<Supports> {
    let mut position = start.clone();
    play_all(&mut position, intents)?;
    Some(supports(&position))
}

/// The same win with its first choice made before any safe card goes home, if it can be.
pub(crate) fn choice_first(start: &Position, win: &[Move]) -> Option<Vec<Move>> {
    let intents = intents(start, win);
    let (first, rest) = intents.split_first()?;
    let choice = first.to_move(start)?;
    let ending = replay(&start.after(&[choice]).ok()?, rest)?;
    Some([&[choice], &ending[..]].concat())
}

#[cfg(test)]
mod tests {
    use freecell_rules::{CellCount, DealNumber, text::read_board};
    use freecell_solver::{Options, Solver};

    use super::*;

    fn moves(text: &str) -> Vec<Move> {
        text.split(' ').map(|mv| mv.parse().unwrap()).collect()
    }

    /// Random moves with no autoplay make wins that park safe cards and build on them.
    #[test]
    fn any_win_replays_with_autoplay_in_no_more_moves() {
        let (mut rng, mut solver) = (fastrand::Rng::with_seed(3), Solver::new());
        let mut wins = 0;
        for number in (1..=300).filter_map(DealNumber::new) {
            let start = Position::deal(number, CellCount::new(rng.usize(4..=7)).unwrap());
            let mut win = Vec::new();
            let mut position = start.clone();
            let mut solve =
                |from: &Position| solver.solve(from, Options::default().budget(2_000)).verdict;
            if let Some(first) = solve(&start).solution() {
                win.extend(&first[..rng.usize(..first.len())]);
                position = start.after(&win).unwrap();
            }
            for _ in 0..rng.usize(..40) {
                win.extend(
                    rng.choice(position.legal_moves())
                        .filter(|&mv| position.play(mv).is_ok()),
                );
            }
            if let Some(rest) = solve(&position).solution() {
                win.extend(rest);
                let replayed = replay(&start, &intents(&start, &win)).unwrap();
                let line = tidy(&start, &win, 0).unwrap();
                assert!(line.len() <= replayed.len() && replayed.len() <= win.len());
                assert!(start.after(&line).unwrap().is_won());
                wins += 1;
            }
        }
        assert!(wins > 150, "{wins}");
    }

    #[test]
    fn needless_moves_are_left_out() {
        let board = "Foundations: H-K C-J D-K S-T\nJS KS\nQS\nKC QC\n:\n:\n:\n:\n:";
        let start = read_board(board, CellCount::STANDARD).unwrap();
        let wandering = moves("2d d4 3a 1c cb 1h 4h bh ah 3h");
        assert_eq!(
            tidy(&start, &wandering, 0),
            Some(moves("3h 3h 1a 1h 2h ah"))
        );
        assert_eq!(tidy(&start, &moves("2d d4"), 0), None);
    }
}
