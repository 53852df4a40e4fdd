//! A game as the positions worth searching, and the search for where it was lost.

use std::ops::Range;

use freecell_protocol::Standing;
use freecell_rules::{IllegalMove, Move, Pile, Position};

use crate::{desk::Desk, judge::settle};

/// A position where the player made a choice, or where the game now stands. It also speaks for
/// the positions just before it, from which only safe cards went home: that changes no verdict.
pub(crate) struct Stage {
    /// How many moves lead to it.
    pub(crate) played: usize,
    pub(crate) position: Position,
    /// What a search from this very position has shown.
    pub(crate) standing: Standing,
}

/// Whether a move sends home a card that autoplay would.
pub(crate) fn is_safe(position: &Position, mv: Move) -> bool {
    mv.to() == Pile::Home
        && position
            .check(mv)
            .is_ok_and(|cards| position.is_safe(cards[0]))
}

/// The stages of a game, of which there is at least one.
pub(crate) fn stages(start: &Position, moves: &[Move]) -> Result<Vec<Stage>, IllegalMove> {
    let stage = |played, position| Stage {
        played,
        position,
        standing: Standing::Unknown,
    };
    let end = start.after(moves)?;
    let mut stages = Vec::new();
    let mut position = start.clone();
    for (played, &mv) in moves.iter().enumerate() {
        if !is_safe(&position, mv) {
            stages.push(stage(played, position.clone()));
        }
        position.play(mv).expect("the game has just been replayed");
    }
    stages.push(stage(moves.len(), end));
    Ok(stages)
}

/// Narrows down where a game was lost, and returns the stages that stay in doubt. The one just
/// before them has a line, and the one just after them is proved lost.
///
/// One search speaks for many stages: all those before a winnable one are winnable, and all those
/// after a lost one are lost. An unknown one says nothing of either side. Each rung of the ladder
/// is a budget, and how many unknown stages to put up with before going on to the next.
pub(crate) async fn doubtful(
    desk: &Desk,
    stages: &mut [Stage],
    ladder: &[(u64, usize)],
) -> Range<usize> {
    let mut doubt = 0..stages.len();
    for (index, stage) in stages.iter().enumerate() {
        narrow(&mut doubt, index, &stage.standing);
    }
    for (rung, &(budget, patience)) in ladder.iter().enumerate() {
        let mut unknown = Vec::new();
        for probe in 0.. {
            let Some(first) = doubt.clone().find(|index| !unknown.contains(index)) else {
                break;
            };
            // The stage after the last winnable one is tried however many were unknown.
            if unknown.len() >= patience && first > doubt.start {
                break;
            }
            let untried = (first..doubt.end).take_while(|index| !unknown.contains(index));
            let index = match (rung, probe % 2) {
                // A game that is still winnable needs no other search.
                (0, _) if probe == 0 => doubt.end - 1,
                // What a small budget left in doubt is most often lost from its first stage.
                (1.., 0) => first,
                _ => first + untried.count() / 2,
            };
            let stage = &mut stages[index];
            stage.standing = settle(desk, &stage.position, &[budget]).await;
            narrow(&mut doubt, index, &stage.standing);
            if stage.standing == Standing::Unknown {
                unknown.push(index);
            }
        }
    }
    doubt
}

fn narrow(doubt: &mut Range<usize>, index: usize, standing: &Standing) {
    match standing {
        Standing::Winnable(_) => doubt.start = doubt.start.max(index + 1),
        Standing::Lost => doubt.end = doubt.end.min(index),
        Standing::Unknown => {}
    }
}
