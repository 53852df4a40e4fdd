//! Calendar dates, for the daily deal.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, Month};

use crate::Millis;

/// The Julian day number of 1970-01-01.
const EPOCH: i32 = 2_440_588;

/// A calendar date, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// The date, if it exists and is not before 1970.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Day> {
        let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?;
        (year >= 1970).then_some(Day(date))
    }

    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Day> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Day::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// The date at a time since 1970, where clocks are `utc_offset` minutes ahead of UTC.
    pub fn at(time: Millis, utc_offset: i32) -> Day {
        let minutes = (time / 60_000) as i64 + i64::from(utc_offset);
        Day::default().plus(minutes.div_euclid(24 * 60) as i32)
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> i32 {
        self.0.to_julian_day() - EPOCH
    }

    /// The year, the month from 1 and the day from 1.
    pub fn parts(self) -> (i32, u8, u8) {
        (self.0.year(), self.0.month().into(), self.0.day())
    }

    /// 0 for Monday, up to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// The date this many days later.
    pub fn plus(self, days: i32) -> Day {
        Day(self.0.saturating_add(Duration::days(days.into())))
    }

    /// The first day of this date's month.
    pub fn first_of_month(self) -> Day {
        self.plus(1 - i32::from(self.0.day()))
    }

    /// Every day of this date's month.
    pub fn month(self) -> impl Iterator<Item = Day> {
        let length = self.0.month().length(self.0.year());
        (0..length.into()).map(move |offset| self.first_of_month().plus(offset))
    }
}

impl Default for Day {
    /// 1970-01-01.
    fn default() -> Day {
        Day(Date::from_julian_day(EPOCH).unwrap_or(Date::MIN))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> String {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Day, Self::Error> {
        Day::parse(&text).ok_or("not a date")
    }
}
