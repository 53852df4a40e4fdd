//! The statistics of one game of the family, or of one of its easier tables.

use std::collections::BTreeSet;

use freecell_game::Day;
use freecell_rules::Rules;
use freecell_saves::{FirstDeals, Games, Stats, Tally, table_of};

use crate::input::Device;

/// How many weeks of play are shown.
const WEEKS: usize = 8;

/// What the statistics show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// The [table](table_of) that they are of. A game's standard table stands for the game.
    pub table: Rules,
    /// Those that there are statistics of.
    pub tables: BTreeSet<Rules>,
    /// The totals, the streaks and the records.
    pub stats: Stats,
    /// The latest weeks that have a game, by their Mondays, earliest first.
    pub weeks: Vec<(Day, Tally)>,
    /// How far the player is through the classic deals, for standard FreeCell.
    pub first_deals: Option<FirstDeals>,
}

impl Statistics {
    /// They open on the game that is played under these rules.
    pub(crate) fn new(rules: Rules) -> Statistics {
        Statistics {
            table: Rules::from(rules.variant()),
            ..Statistics::default()
        }
    }

    pub(super) fn work_out(&mut self, games: &Games, device: Device) {
        let played = games.tables();
        // Without a game of its own, a table gives way to another of its game, or else to any.
        if !played.contains(&self.table) {
            let own = played
                .iter()
                .find(|it| it.variant() == self.table.variant());
            self.table = own
                .or(played.first())
                .copied()
                .unwrap_or(table_of(self.table));
        }
        self.tables = played;
        self.stats = games.stats(self.table);
        let weeks = games.weeks(self.table, device.utc_offset);
        self.weeks = Vec::from_iter(weeks.into_iter().rev().take(WEEKS).rev());
        self.first_deals = (self.table == Rules::FREECELL).then(|| games.first_deals());
    }
}
