//! Statistics, worked out afresh from the records so that nothing can be counted twice.

use crate::{Millis, Record, Win};

/// A player's statistics.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    /// Every game.
    pub all: Tally,
    /// The games of each difficulty, easiest first.
    pub by_difficulty: [Tally; 4],
    /// The wins without the coach.
    pub alone: Wins,
    /// The wins with its help.
    pub assisted: Wins,
    /// Wins since a game was last given up.
    pub streak: usize,
    /// The longest streak.
    pub best_streak: usize,
}

/// Games played, and the wins among them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Games in which a move was made.
    pub played: usize,
    /// The wins.
    pub wins: Wins,
}

/// A set of wins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wins {
    /// How many.
    pub count: usize,
    /// The shortest time, on a numbered deal.
    pub best_time: Option<Millis>,
    /// The fewest moves, on a numbered deal.
    pub best_moves: Option<usize>,
    with_par: i64,
    over_par: i64,
}

impl Wins {
    /// The mean number of moves over par, rounded.
    pub fn mean_over_par(&self) -> Option<i64> {
        (self.with_par > 0)
            .then(|| (2 * self.over_par + self.with_par).div_euclid(2 * self.with_par))
    }

    fn add(&mut self, record: &Record, win: Win) {
        self.count += 1;
        // A custom board may begin one move from the end.
        if record.game.number().is_some() {
            self.best_time = Some(
                self.best_time
                    .map_or(win.elapsed, |best| best.min(win.elapsed)),
            );
            self.best_moves = Some(
                self.best_moves
                    .map_or(win.moves, |best| best.min(win.moves)),
            );
        }
        if let Some(over) = record.over_par() {
            self.with_par += 1;
            self.over_par += i64::from(over);
        }
    }
}

impl Tally {
    fn add(&mut self, record: &Record) {
        self.played += 1;
        if let Some(win) = record.won {
            self.wins.add(record, win);
        }
    }
}

impl Record {
    /// How many moves more than par its win took.
    pub fn over_par(&self) -> Option<i32> {
        Some(i32::try_from(self.won?.moves).ok()? - i32::try_from(self.par?).ok()?)
    }
}

impl Stats {
    /// The statistics of these records, in any order.
    pub fn of(records: &[Record]) -> Stats {
        let mut stats = Stats::default();
        // When each game bore on the streak, and whether it lengthened it.
        let mut events: Vec<(Millis, bool)> = Vec::new();
        for record in records.iter().filter(|record| record.started.is_some()) {
            stats.all.add(record);
            if let Some(rating) = record.rating {
                stats.by_difficulty[rating.difficulty() as usize].add(record);
            }
            if let Some(win) = record.won {
                let wins = if win.assisted {
                    &mut stats.assisted
                } else {
                    &mut stats.alone
                };
                wins.add(record, win);
            }
            // Whichever came first stands: a later win does not mend the streak.
            let outcomes = [
                record.given_up.map(|at| (at, false)),
                record.won.map(|w| (w.at, true)),
            ];
            events.extend(outcomes.into_iter().flatten().min());
        }
        events.sort_unstable();
        for (_, won) in events {
            stats.streak = if won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
        }
        stats
    }
}
