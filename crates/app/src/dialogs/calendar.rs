//! The calendar of daily deals.

use freecell_game::{Day, Millis};
use freecell_saves::{self as saves, Completeness};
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
    /// What became of each day's deal.
    pub days: saves::Calendar,
    /// Whether storage has kept some games back.
    pub is_partial: bool,
    today: Day,
    /// The library's revision that `days` is of.
    revision: Option<u64>,
}

impl Calendar {
    pub(super) fn new(today: Day) -> Calendar {
        Calendar {
            month: today.first_of_month(),
            days: saves::Calendar::default(),
            revision: None,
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
        let library = &services.saves.library;
        if self.revision.replace(library.revision()) != self.revision {
            self.days = library.games().calendar();
        }
        self.is_partial = library.completeness() == Completeness::Partial;
    }

    pub(super) fn next_look(now: Millis) -> Millis {
        now + DATE_CHECK_MS
    }
}
