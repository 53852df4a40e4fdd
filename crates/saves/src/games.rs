//! Every game that a tab has heard of, and the lists made from them.

use std::cell::OnceCell;

use freecell_game::{Day, Origin};

use crate::{
    clock::Stamp,
    json::fingerprint,
    line::{LineState, PlayedLine, Win},
    record::{Record, rank_win},
    sorting::sorted,
    stats::Stats,
};

/// The games in memory. Each list is worked out when it is asked for, so keep it for as long as
/// the library's [revision](crate::Library::revision) stays the same.
#[derive(Debug, Default)]
pub struct Games {
    /// In the order in which they were heard of, so an index stays good.
    records: Vec<Record>,
    /// The indexes of `records`, in the order of their ids.
    by_id: Vec<usize>,
    stats: OnceCell<Stats>,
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
        Some(&self.records[self.by_id[self.search(id).ok()?]])
    }

    /// The line with this id, unless it has changed since.
    pub fn line(&self, id: &LineId) -> Option<GameLine<'_>> {
        let record = self.record(&id.record)?;
        let line = record.line(id.stamp)?;
        Some(GameLine { record, line })
    }

    /// The statistics, which are kept until a game changes.
    pub fn stats(&self) -> &Stats {
        self.stats.get_or_init(|| Stats::of(&self.records))
    }

    /// The unfinished lines of one deal or board: the latest first, and last those of games with no
    /// move.
    pub fn unfinished_of(&self, origin: &Origin) -> Vec<GameLine<'_>> {
        self.lines(
            &|record, line| record.game == *origin && record.is_unfinished(line),
            true,
        )
    }

    /// The list of unfinished games, latest first. A deal is on it from its first move.
    pub fn unfinished(&self) -> Vec<GameLine<'_>> {
        self.lines(
            &|record, line| record.is_unfinished(line) && is_listed(record),
            false,
        )
    }

    /// The lines that were abandoned, or kept at a take-over, latest first.
    pub fn put_away(&self) -> Vec<GameLine<'_>> {
        let wanted = |record: &Record, line: &PlayedLine| match line.state {
            LineState::Kept => true,
            LineState::Abandoned => is_listed(record) && !record.is_continued(line),
            _ => false,
        };
        self.lines(&wanted, false)
    }

    /// Every win, and the last line of each game that has none, latest first.
    pub fn history(&self) -> Vec<GameLine<'_>> {
        self.lines(&is_in_history, false)
    }

    /// The [history](Games::history) of the deals and boards that no game has won.
    pub fn history_not_won(&self) -> Vec<GameLine<'_>> {
        let key = |origin: &Origin| match origin {
            Origin::Deal(number, rules) => (number.get(), fingerprint(&rules.to_string()) as usize),
            Origin::Board(_) => (fingerprint(&origin.to_string()), usize::MAX),
        };
        let won = self
            .records
            .iter()
            .filter(|record| record.wins().next().is_some());
        let won = sorted(won.map(|record| key(&record.game)).collect());
        let wanted = |record: &Record, line: &PlayedLine| {
            won.binary_search(&key(&record.game)).is_err() && is_in_history(record, line)
        };
        self.lines(&wanted, false)
    }

    /// The player's best win of a deal or board: with the least help, then in the fewest moves.
    pub fn best_win(&self, origin: &Origin) -> Option<(GameLine<'_>, Win)> {
        let mut best: Option<(GameLine<'_>, Win)> = None;
        for record in self.records.iter().filter(|record| record.game == *origin) {
            if let Some((line, win)) = record.best_win()
                && best.is_none_or(|(other, its)| rank_win(line, win) < rank_win(other.line, its))
            {
                best = Some((GameLine { record, line }, win));
            }
        }
        best
    }

    /// The date of each daily game that was started, and whether it was won. Dates may repeat.
    pub fn days(&self) -> impl Iterator<Item = (Day, bool)> {
        let started = self
            .records
            .iter()
            .filter(|record| record.started.is_some());
        started.filter_map(|record| Some((record.daily?, record.wins().next().is_some())))
    }

    fn lines(
        &self,
        wanted: &dyn Fn(&Record, &PlayedLine) -> bool,
        started_first: bool,
    ) -> Vec<GameLine<'_>> {
        let (mut found, mut ranks) = (Vec::new(), Vec::new());
        for record in &self.records {
            for line in record.lines.iter().filter(|line| wanted(record, line)) {
                let is_last = started_first && record.started.is_none();
                ranks.push((if is_last { 0 } else { line.stamp.order + 1 }, found.len()));
                found.push(GameLine { record, line });
            }
        }
        sorted(ranks)
            .iter()
            .rev()
            .map(|&(_, index)| found[index])
            .collect()
    }

    fn search(&self, id: &str) -> Result<usize, usize> {
        (self.by_id).binary_search_by(|&index| self.records[index].id.as_str().cmp(id))
    }

    /// Merges a copy of a record, and returns its index.
    pub(crate) fn merge(&mut self, mut copy: Record) -> (usize, Merged) {
        let index = match self.search(&copy.id) {
            Ok(place) => self.by_id[place],
            Err(place) => {
                self.by_id.insert(place, self.records.len());
                self.records.push(copy);
                self.stats.take();
                return (self.records.len() - 1, Merged::Added);
            }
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
        self.stats.take();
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
