//! How a player is getting on: week by week, and through the classic deals.

use std::collections::{BTreeMap, BTreeSet};

use freecell_game::Day;
use freecell_rules::{DealNumber, Rules};

use crate::{
    record::Record,
    stats::{Tally, counts_for, table_of},
};

/// How far a player is through the deals of the first Windows FreeCell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstDeals {
    /// How many are won, on a table no easier than the standard.
    pub won: usize,
    /// The first that is not, passing over any that the player has found to be lost.
    pub next: Option<DealNumber>,
}

impl FirstDeals {
    /// How many there are.
    pub const COUNT: u64 = 32_000;

    pub(crate) fn of(records: &[Record]) -> FirstDeals {
        let (mut won, mut lost) = (BTreeSet::new(), BTreeSet::new());
        let cells = Rules::FREECELL.cell_count().get();
        for record in records {
            let Some(number) = record.game.number().map(DealNumber::get) else {
                continue;
            };
            let rules = record.game.rules();
            if number > FirstDeals::COUNT || table_of(rules) != Rules::FREECELL {
                continue;
            }
            // With fewer columns, the same number is another deal.
            if rules.column_count() == Rules::FREECELL.column_count() {
                won.extend(record.is_won().then_some(number));
                let needs_more = record
                    .rating
                    .is_some_and(|it| usize::from(it.cells) > cells);
                lost.extend(needs_more.then_some(number));
            }
        }
        let next = (1..=FirstDeals::COUNT).find(|it| !won.contains(it) && !lost.contains(it));
        FirstDeals {
            won: won.len(),
            next: next.and_then(DealNumber::new),
        }
    }
}

/// The numbered deals begun in each week, by its Monday. A custom board may be one move long.
pub(crate) fn weeks(records: &[Record], table: Rules, utc_offset: i32) -> BTreeMap<Day, Tally> {
    let mut weeks = BTreeMap::<Day, Tally>::new();
    for record in records.iter().filter(|record| counts_for(record, table)) {
        if let (Some(started), Some(_)) = (record.started, record.game.number()) {
            let day = Day::at(started, utc_offset);
            let monday = day.plus(-(day.weekday() as i32));
            weeks.entry(monday).or_default().add(record);
        }
    }
    weeks
}
