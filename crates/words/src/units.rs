//! Signed numbers, times and dates.

use freecell_game::{Day, Millis};

use crate::{
    Words,
    intl::{self, DateStyle},
};

impl Words {
    /// Whole sentences, one after another.
    pub fn sentences(self, all: impl IntoIterator<Item = String>) -> String {
        let joined = all
            .into_iter()
            .reduce(|first, next| self.two_sentences(&first, &next));
        joined.unwrap_or_default()
    }

    /// The same for statements that have no full stop of their own.
    pub fn statements(self, all: impl IntoIterator<Item = String>) -> String {
        let joined = all
            .into_iter()
            .reduce(|first, next| self.two_statements(&first, &next));
        joined.unwrap_or_default()
    }

    /// The same for the items of a list.
    pub fn listed(self, all: impl IntoIterator<Item = String>) -> String {
        let joined = all
            .into_iter()
            .reduce(|first, next| self.list(&first, &next));
        joined.unwrap_or_default()
    }

    /// "+12", "0" or "−3".
    pub fn signed(self, number: i64) -> String {
        let sign = ["−", "", "+"][(number.signum() + 1) as usize];
        format!("{sign}{}", number.unsigned_abs())
    }

    /// "4:07", or "1:04:07".
    pub fn duration(self, time: Millis) -> String {
        let seconds = time / 1000;
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }

    /// "December 2026".
    pub fn month(self, day: Day) -> String {
        intl::date(&self.locale(), day, DateStyle::Month)
    }

    /// "25 December 2026".
    pub fn date(self, day: Day) -> String {
        let whole = intl::date(&self.locale(), day, DateStyle::Whole);
        let (_, _, number) = day.parts();
        // The day stays with its month.
        let whole = whole.replacen(' ', "\u{a0}", 1);
        self.date_said(&whole, number.into(), &self.month(day))
    }

    /// "25 Dec".
    pub fn short_date(self, day: Day) -> String {
        intl::date(&self.locale(), day, DateStyle::Short)
    }

    /// The days of the week, shortened, from Monday.
    pub fn weekdays(self) -> [String; 7] {
        let monday = Day::new(2024, 1, 1).unwrap_or_default();
        let name = |days| intl::date(&self.locale(), monday.plus(days), DateStyle::Weekday);
        [0, 1, 2, 3, 4, 5, 6].map(name)
    }
}
