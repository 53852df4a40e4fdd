//! Difficulty: the fewest cells with which a game can be won.
//!
//! A win stays a win with more cells, so a rating is settled by a win with some number of cells
//! and a proved loss with one fewer.

use freecell_protocol::{Difficulty, Rating, Standing};
use freecell_rules::{CellCount, Position};
use freecell_solver::{Options, Verdict};

use crate::{budgets, context::Context};

/// The rating of three deals in five, and so the place to start.
const USUAL: u8 = 2;

/// Whether the game can be won with this many cells, if the budget can tell. It cannot when the
/// cards now in cells would not fit.
async fn wins_with(context: &Context, start: &Position, cells: u8, budget: u64) -> Option<bool> {
    let Some(table) = start.with_cells(CellCount::new(cells.into())?) else {
        return Some(false);
    };
    let search = context
        .search(&table, Options::default().budget(budget))
        .await;
    match search.report().verdict {
        Verdict::Unknown => None,
        verdict => Some(verdict.solution().is_some()),
    }
}

/// The rating of a game's start, given how it stands with its own cells. Where a difficulty means
/// nothing, only a lost game is rated, to say how many cells would win it.
pub(crate) async fn rate(
    context: &Context,
    start: &Position,
    standing: &Standing,
) -> Option<Rating> {
    let rules = start.rules();
    let more_cells_may_help = *standing == Standing::Lost && !rules.variant().has_fixed_table();
    if !Difficulty::applies_to(rules) && !more_cells_may_help {
        return None;
    }
    let own = start.cell_count().get() as u8;
    let wins = async |cells| match standing {
        Standing::Winnable(_) if cells >= own => Some(true),
        Standing::Lost if cells <= own => Some(false),
        _ => wins_with(context, start, cells, budgets::RATING).await,
    };

    let mut cells = USUAL;
    let mut with_fewer = Some(true);
    while let outcome @ (None | Some(false)) = wins(cells).await {
        with_fewer = outcome;
        cells += 1;
        CellCount::new(cells.into())?;
    }
    while with_fewer == Some(true) && cells > 0 {
        with_fewer = wins(cells - 1).await;
        cells -= u8::from(with_fewer == Some(true));
    }
    let settled = with_fewer.is_some();
    Some(Rating { cells, settled })
}

/// The rating of a deal, if it is quickly settled as being of this difficulty. An expert deal has
/// yet to be won with four cells, which vetting does.
pub(crate) async fn sort(
    context: &Context,
    deal: &Position,
    difficulty: Difficulty,
) -> Option<Rating> {
    // What must be proved, beginning with what turns most boards down for the least search.
    let (mut cells, proofs): (u8, &[(u8, bool)]) = match difficulty {
        Difficulty::Easy => (1, &[(1, true)]),
        Difficulty::Medium => (2, &[(1, false), (2, true)]),
        Difficulty::Hard => (3, &[(2, false), (3, true)]),
        Difficulty::Expert => (4, &[(3, false)]),
    };
    for &(cells, wins) in proofs {
        if wins_with(context, deal, cells, budgets::SORTING).await? != wins {
            return None;
        }
    }
    if cells == 1 && wins_with(context, deal, 0, budgets::SORTING).await? {
        cells = 0;
    }
    let settled = true;
    Some(Rating { cells, settled })
}
