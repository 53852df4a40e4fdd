//! The verdict on one position, and short lines from it.

use freecell_protocol::Standing;
use freecell_rules::{Move, Position};
use freecell_solver::{Options, Verdict};

use crate::{budgets, dealing, desk::Desk, line};

/// Whether a position can be won, with the first line found.
pub(crate) async fn settle(desk: &Desk, position: &Position, ladder: &[u64]) -> Standing {
    if let Some(line) = line::finish(position) {
        return Standing::Winnable(line);
    }
    match desk.climb(position, Options::default(), ladder).await {
        Verdict::Unsolvable => Standing::Lost,
        verdict => line_of(position, &verdict).map_or(Standing::Unknown, Standing::Winnable),
    }
}

/// The line that a search for short wins gives within this budget.
pub(crate) async fn short_line(desk: &Desk, position: &Position, budget: u64) -> Option<Vec<Move>> {
    let options = Options::default().short().budget(budget);
    line_of(position, &desk.search(position, options).await)
}

/// The budget for a short line: the usual one, or more where finding any win would use it up.
pub(crate) async fn allowance(desk: &Desk, position: &Position, usual: u64) -> u64 {
    let probe = Options::default().budget(budgets::TIGHT_MOST / budgets::TIGHT_FACTOR);
    let first_win = desk.report(position, probe).await.positions;
    usual.max(first_win * budgets::TIGHT_FACTOR)
}

/// Replaces a line by a shorter one, if the [`allowance`] for this budget finds one. Returns the
/// budget that it searched with.
pub(crate) async fn shorten(
    desk: &Desk,
    position: &Position,
    line: &mut Vec<Move>,
    usual: u64,
) -> u64 {
    if line.len() <= position.cards_left() {
        return 0;
    }
    let budget = allowance(desk, position, usual).await;
    keep_shorter(line, short_line(desk, position, budget).await);
    budget
}

/// The verdict on a position, with a line that is short if the player is to follow it.
pub(crate) async fn judge(desk: &Desk, position: &Position, short: bool) -> Standing {
    let mut standing = settle(desk, position, budgets::VERDICT).await;
    if short && let Standing::Winnable(line) = &mut standing {
        shorten(desk, position, line, budgets::HINT).await;
    }
    standing
}

/// The verdict on a game's start, with a line no longer than its vetting's or its first hint's.
pub(crate) async fn par(desk: &Desk, start: &Position) -> Standing {
    let mut standing = settle(desk, start, budgets::VERDICT).await;
    if let Standing::Winnable(line) = &mut standing {
        let searched = shorten(desk, start, line, budgets::HINT).await;
        keep_shorter(line, dealing::vet(desk, start, budgets::VETTING).await);
        // In a tight position, the hint's search was already the par's.
        if searched < budgets::PAR {
            shorten(desk, start, line, budgets::PAR).await;
        }
    }
    standing
}

/// The solver's win, if it has one, as a line.
pub(crate) fn line_of(position: &Position, verdict: &Verdict) -> Option<Vec<Move>> {
    line::normalise(position, verdict.solution()?)
}

fn keep_shorter(line: &mut Vec<Move>, other: Option<Vec<Move>>) {
    if let Some(shorter) = other.filter(|other| other.len() < line.len()) {
        *line = shorter;
    }
}
