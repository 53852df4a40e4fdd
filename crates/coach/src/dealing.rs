//! Drawing deals until the solver has won one within 100 moves.

use freecell_protocol::{Dealt, Difficulty};
use freecell_rules::{CellCount, DealNumber, Position};
use freecell_solver::Options;

use crate::{
    budgets,
    context::{Context, complete},
    rating,
    verdict::Win,
};

/// The longest win that vets a deal.
const MOVE_LIMIT: usize = 100;

/// Deals are drawn from 1 to this number.
const LAST_DEAL: u64 = 1_000_000;

/// Draws deals from 1 to 1,000,000 until the solver wins one within 100 moves with these cells.
///
/// The same arguments give the same deal. `progress` is told how many boards have been turned
/// down, after each of them. A `difficulty` applies to four cells only, and is ignored otherwise.
pub fn vetted_deal(
    seed: u32,
    cells: CellCount,
    difficulty: Option<Difficulty>,
    progress: impl FnMut(u32),
) -> Dealt {
    complete(deal(&Context::default(), seed, cells, difficulty, progress))
}

/// [`vetted_deal`], as a job.
pub(crate) async fn deal(
    context: &Context,
    seed: u32,
    cells: CellCount,
    difficulty: Option<Difficulty>,
    mut progress: impl FnMut(u32),
) -> Dealt {
    let difficulty = difficulty.filter(|_| cells == CellCount::STANDARD);
    let mut draws = Draws::of_seed(seed);
    let mut turned_down = 0u32;
    loop {
        if let Some(dealt) = examine(context, draws.draw(), cells, difficulty).await {
            return dealt;
        }
        turned_down = turned_down.saturating_add(1);
        progress(turned_down);
    }
}

async fn examine(
    context: &Context,
    number: DealNumber,
    cells: CellCount,
    difficulty: Option<Difficulty>,
) -> Option<Dealt> {
    let start = Position::deal(number, cells);
    let rating = match difficulty {
        Some(difficulty) => Some(rating::sort(context, &start, difficulty).await?),
        None => None,
    };
    let win = vet(context, &start, budgets::VETTING).await?;
    Some(Dealt {
        number,
        solution: win.explained(&start),
        rating,
    })
}

/// The deal of a date: the first of that date's draws that can be won within 100 moves.
///
/// That is a fact about the cards, on which any solver agrees given room enough. Only a board
/// whose shortest win is very near the limit could be taken by one and turned down by another.
pub(crate) async fn daily(context: &Context, day: i32) -> Dealt {
    let mut draws = Draws::of_day(day);
    loop {
        let number = draws.draw();
        let start = Position::deal(number, CellCount::STANDARD);
        if let Some(win) = vet(context, &start, budgets::DAILY).await {
            return Dealt {
                number,
                solution: win.explained(&start),
                rating: None,
            };
        }
    }
}

/// A win within the move limit, if this budget finds one.
pub(crate) async fn vet(context: &Context, start: &Position, budget: u64) -> Option<Win> {
    let options = Options::default().max_moves(MOVE_LIMIT).budget(budget);
    let search = context.search(start, options).await;
    Win::found_by(&search, start).filter(|win| win.moves.len() <= MOVE_LIMIT)
}

/// Deal numbers from SplitMix64 (Steele, Lea and Flood), written out here because every daily
/// deal, past and future, depends on it. It reaches every number, so drawing always ends.
pub(crate) struct Draws(u64);

impl Draws {
    pub(crate) fn of_seed(seed: u32) -> Draws {
        Draws(seed.into())
    }

    /// The high half keeps a date's draws apart from those of every seed.
    fn of_day(day: i32) -> Draws {
        Draws(1 << 32 | u64::from(day.cast_unsigned()))
    }

    pub(crate) fn draw(&mut self) -> DealNumber {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        DealNumber::new(1 + (bits ^ bits >> 31) % LAST_DEAL).expect("a million is a deal number")
    }
}

#[cfg(test)]
mod tests {
    use freecell_solver::{Solver, Verdict};

    use super::*;

    /// From 1 January 2026 to 31 December 2036.
    const DAYS: std::ops::Range<i32> = 20_454..24_472;

    /// If this fails, players' calendars would change: mend the solver or the budget, never the
    /// digest.
    #[test]
    fn the_daily_deals_are_pinned() {
        let context = Context::default();
        let numbers = DAYS.map(|day| complete(daily(&context, day)).number.get());
        let fnv = |digest: u64, number: u64| (digest ^ number).wrapping_mul(0x0100_0000_01b3);
        assert_eq!(
            numbers.fold(0xcbf2_9ce4_8422_2325, fnv),
            0x7db8_eac4_2d57_077f
        );
    }

    /// So no pinned date hangs on how well a solver does near the limit.
    #[test]
    fn each_pinned_date_takes_its_first_draw_with_moves_to_spare() {
        let mut solver = Solver::new();
        let options = Options::default().max_moves(MOVE_LIMIT - 3);
        for day in DAYS {
            let start = Position::deal(Draws::of_day(day).draw(), CellCount::STANDARD);
            let verdict = solver.solve(&start, options.budget(budgets::DAILY)).verdict;
            assert!(matches!(verdict, Verdict::Solved(_)), "day {day}");
        }
    }
}
