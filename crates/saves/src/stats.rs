//! Statistics, worked out afresh from the records so that nothing can be counted twice.

use std::collections::BTreeMap;

use freecell_game::Millis;
use freecell_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{line::Win, record::Record};

/// The totals, the streaks and the records of one [table](table_of).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    /// Every game of an easier table; for a standard one, those of its easier tables too.
    pub all: Tally,
    /// The games of each difficulty, easiest first.
    pub by_difficulty: [Tally; 4],
    /// The table's wins without the coach.
    pub alone: Wins,
    /// Its wins with help.
    pub assisted: Wins,
    /// Its streaks.
    pub streaks: Streaks,
}

/// The table whose streaks and records a game counts for. One with more cells or columns than the
/// standard is easier, and stands apart; a harder one counts with the standard.
pub fn table_of(rules: Rules) -> Rules {
    let standard = Rules::from(rules.variant());
    let is_easier = rules.cell_count() > standard.cell_count()
        || rules.column_count() > standard.column_count();
    if is_easier { rules } else { standard }
}

/// Whether a game is in a table's totals.
pub(crate) fn counts_for(record: &Record, table: Rules) -> bool {
    let own = record.game.rules();
    record.started.is_some() && [table_of(own), Rules::from(own.variant())].contains(&table)
}

/// The streaks of one table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streaks {
    /// Wins with no game given up between them.
    pub all: Streak,
    /// Wins without the coach, with no game given up or won with its help between them.
    pub alone: Streak,
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// How many are as short as is proved possible, with no help.
    pub perfect: usize,
    /// How many took no undo and no restart.
    pub no_undo: usize,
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
        self.no_undo += usize::from(record.wins().any(|(_, win)| win.no_undo));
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
    /// The share of games won, rounded down.
    pub fn percent_won(&self) -> usize {
        self.wins.count * 100 / self.played.max(1)
    }

    pub(crate) fn add(&mut self, record: &Record) {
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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    GivenUp,
    WonWithHelp,
    WonAlone,
}

/// When and how a game bore on the streaks. Whichever came first stands: a later win does not mend
/// a streak.
pub(crate) fn outcome(record: &Record) -> Option<(u64, Outcome)> {
    let given_up = record
        .given_up
        .first()
        .map(|stamp| (stamp.order, Outcome::GivenUp));
    let Some((line, win)) = record.wins().next() else {
        return given_up;
    };
    let how = if win.assisted {
        Outcome::WonWithHelp
    } else {
        Outcome::WonAlone
    };
    let won = (line.stamp.order, how);
    given_up
        .filter(|&given_up| given_up < won)
        .or(win.streak.then_some(won))
}

/// The streaks of each table that has any.
pub(crate) fn streaks(records: &[Record]) -> BTreeMap<Rules, Streaks> {
    let mut outcomes = Vec::new();
    for record in records.iter().filter(|record| record.started.is_some()) {
        if let Some(outcome) = outcome(record) {
            outcomes.push((outcome, table_of(record.game.rules())));
            outcomes.extend((record.in_standard_streak).then_some((outcome, Rules::FREECELL)));
        }
    }
    outcomes.sort_unstable();
    let mut tables = BTreeMap::<Rules, Streaks>::new();
    for ((_, how), table) in outcomes {
        let streaks = tables.entry(table).or_default();
        streaks.all.add(how != Outcome::GivenUp);
        streaks.alone.add(how == Outcome::WonAlone);
    }
    tables
}

impl Stats {
    /// The statistics of these records, in any order, for the game and the table of these rules.
    pub fn of(records: &[Record], rules: Rules) -> Stats {
        let table = table_of(rules);
        let mut stats = Stats {
            streaks: streaks(records).remove(&table).unwrap_or_default(),
            ..Stats::default()
        };
        for record in records.iter().filter(|record| counts_for(record, table)) {
            stats.all.add(record);
            if let Some(rating) = record.rating {
                stats.by_difficulty[rating.difficulty() as usize].add(record);
            }
            match best_figures(record).filter(|_| table_of(record.game.rules()) == table) {
                Some(win) if win.assisted => stats.assisted.add(record, win),
                Some(win) => stats.alone.add(record, win),
                None => {}
            }
        }
        stats
    }
}
