//! Statistics, worked out afresh from the records so that nothing can be counted twice.

use freecell_game::Millis;

use crate::{line::Win, record::Record, sorting::sorted};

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
    /// Wins with no game given up between them.
    pub streak: Streak,
    /// Wins without the coach, with no game given up or won with its help between them.
    pub streak_alone: Streak,
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// Up to now.
    pub current: usize,
    /// The most there have been.
    pub best: usize,
}

impl Streak {
    fn add(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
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
    /// How many are as short as is proved possible.
    pub perfect: usize,
    /// The shortest time, on a numbered deal.
    pub best_time: Option<Millis>,
    /// The fewest moves, on a numbered deal.
    pub best_moves: Option<u32>,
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
        self.perfect += usize::from(record.wins().any(|(_, win)| record.is_perfect(win)));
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
            self.over_par += over;
        }
    }
}

impl Tally {
    fn add(&mut self, record: &Record) {
        self.played += 1;
        if let Some(win) = best_figures(record) {
            self.wins.add(record, win);
        }
    }
}

/// The wins of one game count as one, with the best figures of those that had the least help.
fn best_figures(record: &Record) -> Option<Win> {
    let (_, best) = record.best_win()?;
    let equals = record
        .wins()
        .filter(|(_, win)| win.assisted == best.assisted);
    let elapsed = equals.map(|(_, win)| win.elapsed).min()?;
    Some(Win { elapsed, ..best })
}

/// How a game bears on the streaks. Of two at the same moment, the first listed comes first.
const GIVEN_UP: usize = 0;
const WON_WITH_HELP: usize = 1;
const WON_ALONE: usize = 2;

/// When and how a game bore on the streaks. Whichever came first stands: a later win does not mend
/// a streak.
fn outcome(record: &Record) -> Option<(u64, usize)> {
    let given_up = record.given_up.first().map(|stamp| (stamp.order, GIVEN_UP));
    let Some((line, win)) = record.wins().next() else {
        return given_up;
    };
    let how = if win.assisted {
        WON_WITH_HELP
    } else {
        WON_ALONE
    };
    let won = (line.stamp.order, how);
    given_up
        .filter(|&given_up| given_up < won)
        .or(win.streak.then_some(won))
}

impl Stats {
    /// The statistics of these records, in any order.
    pub fn of(records: &[Record]) -> Stats {
        let mut stats = Stats::default();
        let mut outcomes = Vec::new();
        for record in records.iter().filter(|record| record.started.is_some()) {
            stats.all.add(record);
            if let Some(rating) = record.rating {
                stats.by_difficulty[rating.difficulty() as usize].add(record);
            }
            match best_figures(record) {
                Some(win) if win.assisted => stats.assisted.add(record, win),
                Some(win) => stats.alone.add(record, win),
                None => {}
            }
            outcomes.extend(outcome(record));
        }
        for (_, how) in sorted(outcomes) {
            stats.streak.add(how != GIVEN_UP);
            stats.streak_alone.add(how == WON_ALONE);
        }
        stats
    }
}
