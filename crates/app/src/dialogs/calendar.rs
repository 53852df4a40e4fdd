//! The calendar of daily deals.

use freecell_game::{Day, Millis};
use freecell_saves::Completeness;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::services::Services;

/// How often an open calendar looks at the date.
const DATE_CHECK_MS: Millis = 1000;

/// A control of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CalendarControl {
    /// Turns to the month of this day.
    Month(Day),
}

/// A month of daily deals.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    /// Its first day.
    pub month: Day,
    /// Its days that have a game, and whether that game was won.
    pub days: Vec<(Day, bool)>,
    /// Whether storage has kept some games back.
    pub is_partial: bool,
    today: Day,
}

impl Calendar {
    pub(super) fn new(today: Day) -> Calendar {
        Calendar {
            month: today.first_of_month(),
            days: Vec::new(),
            is_partial: false,
            today,
        }
    }

    pub(super) fn use_control(&mut self, CalendarControl::Month(day): CalendarControl) {
        if day <= self.today {
            self.month = day.first_of_month();
        }
    }

    /// A calendar that showed the current month goes on showing it.
    pub(super) fn follow(&mut self, services: &Services) {
        let before = std::mem::replace(&mut self.today, services.visit.device().today);
        if self.month == before.first_of_month() {
            self.month = self.today.first_of_month();
        }
        let results = services.saves.library.games().calendar();
        let begun = self
            .month
            .month()
            .filter(|&day| results.result(day).is_some());
        self.days = begun.map(|day| (day, results.is_won(day))).collect();
        self.is_partial = services.saves.library.completeness() == Completeness::Partial;
    }

    pub(super) fn next_look(now: Millis) -> Millis {
        now + DATE_CHECK_MS
    }
}
