//! Drawing deals until the solver has won one within 100 moves.

use freecell_protocol::{Dealt, Difficulty};
use freecell_rules::{DealNumber, Position, Rules};
use freecell_solver::Options;
use futures_lite::future::block_on;
use rand_xoshiro::{
    SplitMix64,
    rand_core::{RngCore, SeedableRng},
};

use crate::{budgets, context::Context, rating, verdict::Win};

/// The longest win that vets a deal.
const MOVE_LIMIT: usize = 100;

/// Deals are drawn from 1 to this number.
const LAST_DEAL: u64 = 1_000_000;

/// Draws deals from 1 to 1,000,000 until the solver wins one within 100 moves under these rules.
/// It gives up on a table so cramped that 200,000 boards go by without a win.
///
/// The same arguments give the same deal. `progress` is told how many boards have been turned
/// down, after each of them. A `difficulty` is ignored unless [`Difficulty::is_offered`].
pub fn vetted_deal(
    seed: u32,
    rules: Rules,
    difficulty: Option<Difficulty>,
    progress: impl FnMut(u32),
) -> Option<Dealt> {
    block_on(deal(&Context::default(), seed, rules, difficulty, progress))
}

/// [`vetted_deal`], as a job.
pub(crate) async fn deal(
    context: &Context,
    seed: u32,
    rules: Rules,
    difficulty: Option<Difficulty>,
    mut progress: impl FnMut(u32),
) -> Option<Dealt> {
    let difficulty = difficulty.filter(|_| Difficulty::is_offered(rules));
    let mut draws = Draws::of_seed(seed);
    for turned_down in 1..=budgets::DRAWS {
        if let Some(dealt) = examine(context, draws.draw(), rules, difficulty).await {
            return Some(dealt);
        }
        progress(turned_down);
    }
    None
}

async fn examine(
    context: &Context,
    number: DealNumber,
    rules: Rules,
    difficulty: Option<Difficulty>,
) -> Option<Dealt> {
    let start = rules.deal(number);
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
        let start = Rules::FREECELL.deal(number);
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

/// Deal numbers from SplitMix64 (Steele, Lea and Flood). Every daily deal, past and future, depends
/// on it.
pub(crate) struct Draws(SplitMix64);

impl Draws {
    pub(crate) fn of_seed(seed: u32) -> Draws {
        Draws(SplitMix64::seed_from_u64(seed.into()))
    }

    /// The high half keeps a date's draws apart from those of every seed.
    fn of_day(day: i32) -> Draws {
        Draws(SplitMix64::seed_from_u64(
            1 << 32 | u64::from(day.cast_unsigned()),
        ))
    }

    pub(crate) fn draw(&mut self) -> DealNumber {
        DealNumber::new(1 + self.0.next_u64() % LAST_DEAL).expect("a million is a deal number")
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
        let numbers = DAYS.map(|day| block_on(daily(&context, day)).number.get());
        let digest = numbers.zip(1..).map(|(number, place)| number * place);
        assert_eq!(digest.sum::<u64>(), 4_117_921_327_110);
    }

    /// So no pinned date hangs on how well a solver does near the limit.
    #[test]
    fn each_pinned_date_takes_its_first_draw_with_moves_to_spare() {
        let mut solver = Solver::new();
        let options = Options::default().max_moves(MOVE_LIMIT - 3);
        for day in DAYS {
            let start = Rules::FREECELL.deal(Draws::of_day(day).draw());
            let verdict = solver.solve(&start, options.budget(budgets::DAILY)).verdict;
            assert!(matches!(verdict, Verdict::Solved(_)), "day {day}");
        }
    }
}
