//! The table, its bars, and the win.

use freecell_game::Origin;
use freecell_protocol::{Difficulty, Rating};
use freecell_rules::{CellCount, Limits, Rules, RunLimit, Variant};

use crate::Words;

impl Words {
    /// "10 cards at once, 5 to an empty column".
    pub fn limits(self, limits: Limits) -> String {
        match (limits.rule, limits.to_empty) {
            (RunLimit::Unlimited, _) => self.no_limit(),
            (RunLimit::Doubling, Some(halved)) => {
                self.at_once_or_to_empty(limits.to_column, halved)
            }
            _ => self.at_once(limits.to_column),
        }
    }

    /// "Game #617", or "Eight Off #617".
    pub fn game_name(self, origin: &Origin) -> String {
        match origin.rules().variant() {
            Variant::FreeCell => self.freecell_name(origin),
            variant => self.relative_name(variant.name(), origin),
        }
    }

    /// What sets a table apart from its game's usual one: "10 columns", "3 free cells".
    pub fn table_facts(self, rules: Rules) -> Vec<String> {
        let usual = Rules::of(rules.variant());
        let columns = Some(rules.column_count()).filter(|&it| it != usual.column_count());
        let cells = Some(rules.cell_count()).filter(|&it| it != usual.cell_count());
        let cells = cells.map(CellCount::get).map(|count| self.cells(count));
        columns
            .map(|count| self.so_many_columns(count))
            .into_iter()
            .chain(cells)
            .collect()
    }

    /// "Easy".
    pub fn difficulty(self, difficulty: Difficulty) -> String {
        match difficulty {
            Difficulty::Easy => self.easy(),
            Difficulty::Medium => self.medium(),
            Difficulty::Hard => self.hard(),
            Difficulty::Expert => self.expert(),
        }
    }

    /// "Medium", or "Medium at most" where it could be easier.
    pub fn rating(self, rating: Rating) -> String {
        let name = self.difficulty(rating.difficulty());
        if rating.settled || rating.difficulty() == Difficulty::Easy {
            name
        } else {
            self.at_most_rated(&name)
        }
    }

    /// "5 wins in a row, the last 2 unaided": the streak, and the streak of wins with no help.
    pub fn streaks(self, streak: usize, unaided: usize) -> String {
        match unaided {
            0 => self.in_a_row(streak),
            _ if unaided >= streak => self.all_unaided(streak),
            _ => self.latest_unaided(streak, unaided),
        }
    }
}
