//! The daily deals that a player has begun and won.

use std::collections::BTreeMap;

use freecell_game::Day;

use crate::record::Record;

/// What became of a day's deal, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DayResult {
    /// It has a move.
    Begun,
    /// It is won, with these [stars](crate::stars) if its par is known.
    Won(Option<u8>),
}

/// The result of each day. A day counts whenever its deal was played, early or late.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Calendar(BTreeMap<Day, DayResult>);

impl Calendar {
    pub(crate) fn of(records: &[Record]) -> Calendar {
        let mut days = BTreeMap::new();
        for record in records.iter().filter(|record| record.started.is_some()) {
            if let Some(day) = record.daily {
                let wins = record.wins();
                let results = wins.map(|(_, win)| DayResult::Won(record.stars(win)));
                let best = days.entry(day).or_insert(DayResult::Begun);
                *best = results.fold(*best, Ord::max);
            }
        }
        Calendar(days)
    }

    /// What became of a day's deal, if it was begun.
    pub fn result(&self, day: Day) -> Option<DayResult> {
        self.0.get(&day).copied()
    }

    /// Whether a day's deal is won.
    pub fn is_won(&self, day: Day) -> bool {
        self.result(day) > Some(DayResult::Begun)
    }

    /// How many days in a row are won, up to today. Today's deal may still be to come, and
    /// tomorrow's may have been shared from a time zone ahead.
    pub fn run(&self, today: Day) -> usize {
        let won_from = |first: Day, step: i32| {
            let days = (0..).map(|count| first.plus(count * step));
            days.take_while(|&day| self.is_won(day))
                .take(self.0.len())
                .count()
        };
        won_from(today.plus(-1), -1) + won_from(today, 1)
    }

    /// Whether every day of this date's month is won, which earns its trophy.
    pub fn is_month_full(&self, day: Day) -> bool {
        day.month().all(|day| self.is_won(day))
    }

    /// The first day of each month that is full, earliest first.
    pub fn full_months(&self) -> impl Iterator<Item = Day> {
        let days = self.0.keys().copied();
        days.filter(|&day| day == day.first_of_month() && self.is_month_full(day))
    }
}
