//! Every game that a tab has heard of, and the lists made from them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use freecell_game::{Day, Origin};
use freecell_rules::{Move, Rules};

use crate::{
    calendar::Calendar,
    clock::Stamp,
    line::{LineState, PlayedLine, Win},
    progress::{self, FirstDeals},
    record::{Record, rank_win},
    stats::{Stats, Tally, table_of},
    text::fingerprint,
};

/// The games in memory. Each list is worked out when it is asked for, so keep it for as long as
/// the library's [revision](crate::Library::revision) stays the same.
#[derive(Debug, Default)]
pub struct Games {
    /// In the order in which they were heard of, so an index stays good.
    records: Vec<Record>,
    by_id: BTreeMap<String, usize>,
}

/// A line, with the game that it belongs to.
#[derive(Clone, Copy, Debug)]
pub struct GameLine<'a> {
    /// The game.
    pub record: &'a Record,
    /// The line.
    pub line: &'a PlayedLine,
}

/// Names a line until it next changes.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LineId {
    pub(crate) record: String,
    pub(crate) stamp: Stamp,
}

impl LineId {
    /// A short text that tells it from the other lines of a list.
    pub fn key(&self) -> String {
        format!("{}-{}", self.stamp.order, self.record)
    }
}

impl GameLine<'_> {
    /// What to resume, abandon or restore it by.
    pub fn id(&self) -> LineId {
        LineId {
            record: self.record.id.clone(),
            stamp: self.line.stamp,
        }
    }
}

/// How a win stands beside the earlier ones of its cards. A win without help outranks any with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PersonalBest {
    /// There were none.
    First,
    /// They all had help, so this one is now the best, however long it is.
    FirstWithoutHelp,
    /// It beats the best, which took this many moves.
    Beaten(u32),
    /// It does not beat the best, which takes this many.
    Stands(u32),
    /// It had help, so the best stays at this many moves without, however short this one is.
    StandsWithoutHelp(u32),
}

/// What a copy of a record brought, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Merged {
    Unchanged,
    Updated,
    Added,
}

impl Games {
    /// Every record, in no particular order.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The record with this id.
    pub fn record(&self, id: &str) -> Option<&Record> {
        Some(&self.records[*self.by_id.get(id)?])
    }

    /// The line with this id, unless it has changed since.
    pub fn line(&self, id: &LineId) -> Option<GameLine<'_>> {
        let record = self.record(&id.record)?;
        let line = record.line(id.stamp)?;
        Some(GameLine { record, line })
    }

    /// The statistics of the table that these rules count for.
    pub fn stats(&self, rules: Rules) -> Stats {
        Stats::of(&self.records, rules)
    }

    /// The [tables](table_of) that have been played on.
    pub fn tables(&self) -> BTreeSet<Rules> {
        let started = self.records.iter().filter(|it| it.started.is_some());
        started.map(|it| table_of(it.game.rules())).collect()
    }

    /// The same table's games in each week, by its Monday, `utc_offset` minutes ahead of UTC.
    pub fn weeks(&self, rules: Rules, utc_offset: i32) -> BTreeMap<Day, Tally> {
        progress::weeks(&self.records, table_of(rules), utc_offset)
    }

    /// How many of the classic deals are won.
    pub fn first_deals(&self) -> FirstDeals {
        FirstDeals::of(&self.records)
    }

    /// The daily deals.
    pub fn calendar(&self) -> Calendar {
        Calendar::of(&self.records)
    }

    /// The unfinished lines of one deal or board: the latest first, and last those of games with no
    /// move.
    pub fn unfinished_of(&self, origin: &Origin) -> Vec<GameLine<'_>> {
        let mut lines =
            self.lines(&|record, line| record.game == *origin && record.is_unfinished(line));
        lines.sort_by_key(|found| found.record.started.is_none());
        lines
    }

    /// The list of unfinished games, latest first. A deal is on it from its first move.
    pub fn unfinished(&self) -> Vec<GameLine<'_>> {
        self.lines(&|record, line| record.is_unfinished(line) && is_listed(record))
    }

    /// The lines that were abandoned, or kept at a take-over, latest first.
    pub fn put_away(&self) -> Vec<GameLine<'_>> {
        let wanted = |record: &Record, line: &PlayedLine| match line.state {
            LineState::Kept => true,
            LineState::Abandoned => is_listed(record) && !record.is_continued(line),
            _ => false,
        };
        self.lines(&wanted)
    }

    /// Every win, and the last line of each game that has none, latest first.
    pub fn history(&self) -> Vec<GameLine<'_>> {
        self.lines(&is_in_history)
    }

    /// The [history](Games::history) of the deals and boards that no game has won.
    pub fn history_not_won(&self) -> Vec<GameLine<'_>> {
        let won = self.records.iter().filter(|record| record.is_won());
        let won: BTreeSet<String> = won.map(|record| record.game.to_string()).collect();
        let wanted = |record: &Record, line: &PlayedLine| {
            is_in_history(record, line) && !won.contains(&record.game.to_string())
        };
        self.lines(&wanted)
    }

    /// The player's best win of a deal or board: with the least help, then in the fewest moves.
    pub fn best_win(&self, origin: &Origin) -> Option<(GameLine<'_>, Win)> {
        let wins = self.wins_of(origin);
        wins.min_by_key(|&(found, win)| rank_win(found.line, win))
    }

    /// What a winning line changed in the player's best of its cards, when it was played.
    pub fn personal_best(&self, origin: &Origin, line: &PlayedLine) -> Option<PersonalBest> {
        let win = line.win()?;
        let earlier = self
            .wins_of(origin)
            .filter(|it| it.0.line.stamp < line.stamp);
        let Some((_, best)) = earlier.min_by_key(|&(found, win)| rank_win(found.line, win)) else {
            return Some(PersonalBest::First);
        };
        Some(match (win.assisted, best.assisted) {
            (false, true) => PersonalBest::FirstWithoutHelp,
            (true, false) => PersonalBest::StandsWithoutHelp(best.moves),
            _ if win.moves < best.moves => PersonalBest::Beaten(best.moves),
            _ => PersonalBest::Stands(best.moves),
        })
    }

    /// The player's win of a deal or board by exactly these moves.
    pub fn win_by(&self, origin: &Origin, moves: &[Move]) -> Option<Win> {
        let mut wins = self
            .wins_of(origin)
            .filter(|(_, win)| win.moves as usize == moves.len());
        wins.find_map(|(found, win)| (found.line.moves() == moves).then_some(win))
    }

    /// The line of a deal or board that was last played on, if it won.
    pub(crate) fn just_won(&self, origin: &Origin) -> Option<GameLine<'_>> {
        let lines =
            self.lines(&|record, line| record.game == *origin && line.state != LineState::Losing);
        let latest = lines.first().copied();
        latest.filter(|found| found.line.win().is_some() && found.line.place > 0)
    }

    /// Every win of a deal or board.
    fn wins_of(&self, origin: &Origin) -> impl Iterator<Item = (GameLine<'_>, Win)> + use<'_> {
        let origin = origin.clone();
        let records = self.records.iter().filter(move |it| it.game == origin);
        records.flat_map(|record| {
            record
                .wins()
                .map(move |(line, win)| (GameLine { record, line }, win))
        })
    }

    /// The latest first.
    fn lines(&self, wanted: &dyn Fn(&Record, &PlayedLine) -> bool) -> Vec<GameLine<'_>> {
        let mut found = Vec::new();
        for record in self.records.iter().rev() {
            let lines = record.lines.iter().filter(|line| wanted(record, line));
            found.extend(lines.map(|line| GameLine { record, line }));
        }
        found.sort_by_key(|found| Reverse(found.line.stamp));
        found
    }

    /// Merges a copy of a record, and returns its index.
    pub(crate) fn merge(&mut self, mut copy: Record) -> (usize, Merged) {
        let Some(&index) = self.by_id.get(&copy.id) else {
            self.by_id.insert(copy.id.clone(), self.records.len());
            self.records.push(copy);
            return (self.records.len() - 1, Merged::Added);
        };
        let known = &mut self.records[index];
        if known.game != copy.game {
            // Two games under one id are both kept.
            copy.id = format!("{}-{:x}", copy.id, fingerprint(&copy.game.to_string()));
            return self.merge(copy);
        }
        copy.merge(known);
        if copy == *known {
            return (index, Merged::Unchanged);
        }
        *known = copy;
        (index, Merged::Updated)
    }
}

/// A deal with no move is saved either because the player entered it, or only to remember a hint.
fn is_listed(record: &Record) -> bool {
    record.started.is_some() || record.game.number().is_none() || !record.assisted
}

fn is_in_history(record: &Record, line: &PlayedLine) -> bool {
    match (line.win(), record.wins().next()) {
        // Copies of format 1 can bring one win several times, with its moves or without.
        (Some(win), _) => {
            let same = record.wins().filter(|&(_, other)| other == win);
            same.max_by_key(|(other, _)| other.history.len())
                .is_some_and(|(shown, _)| shown == line)
        }
        (None, Some(_)) => false,
        (None, None) => {
            let mut lines = record.lines.iter();
            let last =
                lines.rfind(|line| matches!(line.state, LineState::Open | LineState::Abandoned));
            record.started.is_some() && last == Some(line)
        }
    }
}
