//! The last position of a game that could be won, and the move that lost it.

use freecell_protocol::WayBack;
use freecell_rules::{IllegalMove, Move, Position};

use crate::{
    context::Context,
    history::{self, Checkpoint},
    reason::{alternative, reason},
    verdict::{self, Finding},
};

/// Where this game was lost, as far as these rounds of [`history::doubtful`] can prove.
pub(crate) async fn way_back(
    context: &Context,
    start: &Position,
    moves: &[Move],
    rounds: &[(u64, usize)],
) -> Result<WayBack, IllegalMove> {
    let mut checkpoints = history::checkpoints(start, moves)?;
    history::recall(&mut checkpoints, &context.notebook(start)).await;
    let doubt = history::doubtful(context, &mut checkpoints, moves, rounds).await;
    let proved = doubt.is_empty() && doubt.end < checkpoints.len();
    checkpoints.truncate(doubt.start);
    let Some(Checkpoint {
        played,
        position,
        finding: Finding::Won(mut win),
    }) = checkpoints.pop()
    else {
        return Ok(if proved {
            WayBack::LostFromStart
        } else {
            WayBack::Unknown
        });
    };
    verdict::shorten_for_hint(context, &position, &mut win).await;
    let reason = match moves.get(played) {
        Some(&losing) if proved => reason(context, &position, losing, &win.moves).await,
        _ => None,
    };
    Ok(WayBack::Found {
        played,
        solution: alternative(&position, &win, reason.as_ref()),
        proved,
        reason,
    })
}

#[cfg(test)]
mod tests {
    use freecell_rules::{CellCount, DealNumber};
    use freecell_solver::{Options, Solver, Verdict};
    use futures_lite::future::block_on;

    use super::*;

    fn verdict(position: &Position, options: Options) -> Verdict {
        Solver::new().solve(position, options).verdict
    }

    /// With budgets this small, unknown positions fall on both sides of the losing move.
    #[test]
    fn unknown_positions_are_never_taken_for_won_or_lost() {
        let mut rng = fastrand::Rng::with_seed(9);
        let (mut proofs, mut doubts, mut nothing) = (0, 0, 0);
        for game in 0..90 {
            let number = DealNumber::new(rng.u64(1..=1_000_000)).unwrap();
            let mut positions = vec![Position::deal(number, CellCount::STANDARD)];
            let mut moves = Vec::new();
            while moves.len() < 20
                && let Some(mv) = rng.choice(positions[moves.len()].legal_moves())
            {
                positions.push(positions[moves.len()].after(&[mv]).unwrap());
                moves.push(mv);
            }
            let budget = [5, 60, 150][game % 3];
            let (context, rounds) = (Context::default(), [(budget / 2, 2), (budget, usize::MAX)]);
            let found = block_on(way_back(&context, &positions[0], &moves, &rounds)).unwrap();

            let within_budget = |position| verdict(position, Options::default().budget(budget));
            let last_won = positions
                .iter()
                .rposition(|p| within_budget(p).solution().is_some());
            let WayBack::Found {
                played,
                solution,
                proved,
                reason,
            } = found
            else {
                assert_eq!((found, last_won), (WayBack::Unknown, None));
                nothing += 1;
                continue;
            };
            assert!(positions[played].after(&solution.moves).unwrap().is_won());
            assert!(Some(played) >= last_won);
            if proved {
                let next = verdict(&positions[played + 1], Options::default());
                assert_eq!(next, Verdict::Unsolvable);
                proofs += 1;
            } else {
                assert_eq!(reason, None);
                doubts += usize::from(played < moves.len());
            }
        }
        assert!(
            proofs > 0 && doubts > 0 && nothing > 0,
            "{proofs} {doubts} {nothing}"
        );
    }
}
