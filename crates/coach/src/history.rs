//! A game as the positions worth searching, and the search for where it was lost.

use std::ops::Range;

use freecell_rules::{IllegalMove, Move, Position};
use futures_lite::future::yield_now;

use crate::{
    budgets,
    context::Context,
    intent::{carry, is_safe},
    notebook::{Notebook, Spot},
    verdict::{Finding, Win, settle},
};

/// A position where the player made a choice, or where the game now stands. It also speaks for
/// the positions just before it, from which only safe cards went home: that changes no verdict.
pub(crate) struct Checkpoint {
    /// How many moves lead to it.
    pub(crate) played: usize,
    pub(crate) position: Position,
    /// What a search from this very position has shown.
    pub(crate) finding: Finding,
}

/// The checkpoints of a game, of which there is at least one.
pub(crate) fn checkpoints(
    start: &Position,
    moves: &[Move],
) -> Result<Vec<Checkpoint>, IllegalMove> {
    let checkpoint = |played, position| Checkpoint {
        played,
        position,
        finding: Finding::Unknown,
    };
    let end = start.after(moves)?;
    let mut checkpoints = Vec::new();
    let mut position = start.clone();
    for (played, &mv) in moves.iter().enumerate() {
        if !is_safe(&position, mv) {
            checkpoints.push(checkpoint(played, position.clone()));
        }
        position.play(mv).expect("the game has just been replayed");
    }
    checkpoints.push(checkpoint(moves.len(), end));
    Ok(checkpoints)
}

/// Gives the first checkpoints what earlier jobs have found of them.
pub(crate) async fn recall(checkpoints: &mut [Checkpoint], notebook: &Notebook) {
    let steps = checkpoints.chunks_mut(budgets::CARRIES_A_STEP);
    for some in steps.take(budgets::RECALLING_STEPS) {
        for checkpoint in &mut *some {
            checkpoint.finding = notebook.finding(&Spot::new(checkpoint.position.clone()));
        }
        if some.iter().any(|at| matches!(at.finding, Finding::Won(_))) {
            yield_now().await;
        }
    }
}

/// Narrows down where a game was lost, and returns the checkpoints that stay in doubt. The one just
/// before them has a win, and the one just after them is proved lost.
///
/// One search speaks for many checkpoints: all those before a winnable one are winnable, and all those
/// after a lost one are lost. An unknown one says nothing of either side. Each round
/// is a budget, and how many unknown checkpoints to put up with before going on to the next.
pub(crate) async fn doubtful(
    context: &Context,
    checkpoints: &mut [Checkpoint],
    moves: &[Move],
    rounds: &[(u64, usize)],
) -> Range<usize> {
    let mut doubt = 0..checkpoints.len();
    for (index, checkpoint) in checkpoints.iter().enumerate() {
        narrow(&mut doubt, index, &checkpoint.finding);
    }
    for (round, &(budget, patience)) in rounds.iter().enumerate() {
        let mut unknown = Vec::new();
        for probe in 0.. {
            let Some(first) = doubt.clone().find(|index| !unknown.contains(index)) else {
                break;
            };
            // The checkpoint after the last winnable one is tried however many were unknown.
            if unknown.len() >= patience && first > doubt.start {
                break;
            }
            let untried = (first..doubt.end).take_while(|index| !unknown.contains(index));
            let index = match (round, probe % 2) {
                // A game that is still winnable needs no other search.
                (0, _) if probe == 0 => doubt.end - 1,
                // What a small budget left in doubt is most often lost from its first checkpoint.
                (1.., 0) => first,
                _ => first + untried.count() / 2,
            };
            let checkpoint = &mut checkpoints[index];
            checkpoint.finding = settle(context, &checkpoint.position, budget).await;
            narrow(&mut doubt, index, &checkpoint.finding);
            if checkpoint.finding == Finding::Unknown {
                unknown.push(index);
            } else if round > 0 {
                carry_forward(checkpoints, moves, &mut doubt);
            }
        }
    }
    doubt
}

/// Adapts the last win to the doubtful checkpoints after it, for as long as that works. A win that
/// was hard to find would be as hard to find again one move later.
fn carry_forward(checkpoints: &mut [Checkpoint], moves: &[Move], doubt: &mut Range<usize>) {
    for index in doubt.clone().take(budgets::CARRIES_A_STEP) {
        if let [.., before, here] = &mut checkpoints[..=index]
            && let Finding::Won(win) = &before.finding
            && let Some(moves) = carry(
                &before.position,
                &win.moves,
                moves[before.played],
                &here.position,
            )
            && let Some(win) = Win::tidied(&here.position, &moves)
        {
            here.finding = Finding::Won(win);
            doubt.start = index + 1;
        } else {
            break;
        }
    }
}

fn narrow(doubt: &mut Range<usize>, index: usize, finding: &Finding) {
    match finding {
        Finding::Won(_) => doubt.start = doubt.start.max(index + 1),
        Finding::Lost => doubt.end = doubt.end.min(index),
        Finding::Unknown => {}
    }
}
