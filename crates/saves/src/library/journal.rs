//! What the library keeps in `localStorage`: whatever must be written at once, or read before the
//! first frame.

use std::{collections::BTreeSet, mem};

use freecell_game::{Day, Origin};
use freecell_rules::Rules;
use serde::{Deserialize, Serialize};

use super::{Completeness, Library, slips::SLIP};
use crate::{
    clock::Now,
    games::Merged,
    reading::Checked,
    record::Record,
    session::Session,
    stats::{self, Streaks, table_of},
    storage::Database,
    text::{Unreadable, from_json, to_json},
};

/// With its id and a tab's, a record that the database does not have yet.
const JOURNAL: &str = "freecell.3.journal.";
/// A copy of the record last on the table.
const LAST: &str = "freecell.3.last";
/// The logical clock. It grows with every change to a game.
const CLOCK: &str = "freecell.3.clock";
/// Changes when an import has ended, which is too large for the journal.
const IMPORTED: &str = "freecell.3.imported";
/// The [`Summary`].
const SUMMARY: &str = "freecell.3.summary";
/// What `EARLIER_CLOCK` held when the databases of earlier formats were last merged into this one.
const MERGED: &str = "freecell.3.merged";

const EARLIER_JOURNALS: [&str; 2] = ["freecell.2.journal.", "freecell.journal."];
/// The record last on the table in format 2, and its query in format 1.
const EARLIER_LAST: [&str; 2] = ["freecell.2.last", "freecell.last"];
/// It changes whenever a tab of format 2 saves a game.
const EARLIER_CLOCK: &str = "freecell.2.clock";

const DAYS_REMEMBERED: usize = 7;

#[derive(Default)]
pub(super) struct Journal {
    /// Tells this tab's entries from another's, so that neither overwrites the other.
    pub(super) tab: u32,
    pub(super) last: Option<Record>,
    /// The id of the record on this tab's table, and its game.
    pub(super) on_table: Option<(String, Origin)>,
    /// The last value of `CLOCK` that this tab wrote or heard of.
    clock: String,
    /// Whether the last entry was refused.
    is_refused: bool,
    pub(super) summary: Summary,
    /// Whether a game has been won, given up or taken back since the streaks were counted.
    pub(super) must_count: bool,
    /// The values of `EARLIER_CLOCK`: now, when a merge that is under way began, and as `MERGED`.
    earlier_clock: String,
    merging: Option<String>,
    merged: Option<String>,
}

/// What the table shows of the games, kept so that it need not read them all.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Summary {
    /// The last few dates whose daily deal was won.
    days_won: BTreeSet<Day>,
    /// Those of each table, unless they are to be counted again.
    streaks: Option<Vec<(Rules, Streaks)>>,
}

impl Library {
    /// The deal or board that was last on the table, in any tab. If its game is unfinished, that
    /// is already in memory, unless format 1 left it: [`look_up`](Library::look_up) tells.
    pub fn last_origin(&self) -> Option<&Origin> {
        self.journal.last.as_ref().map(|record| &record.game)
    }

    /// Whether that game has no move yet.
    pub fn is_last_untouched(&self) -> bool {
        // Format 1 kept only its name.
        (self.journal.last.as_ref()).is_some_and(|it| it.started.is_none() && !it.id.is_empty())
    }

    /// Notes the game to come back to on the next visit.
    pub fn note_on_table(&mut self, session: &Session) {
        self.journal.on_table = Some((session.record().id.clone(), session.origin().clone()));
        self.refresh_last(session.record());
        self.carry_slips();
    }

    /// Whether the daily deal of one of the last few days was won. It needs no database.
    pub fn is_day_won(&self, day: Day) -> bool {
        self.journal.summary.days_won.contains(&day)
    }

    /// The streaks that a game under these rules bears on, unless they are being counted. They
    /// need no database.
    pub fn streaks(&self, rules: Rules) -> Option<Streaks> {
        let mut tables = self.journal.summary.streaks.as_ref()?.iter();
        let found = tables.find(|(table, _)| *table == table_of(rules));
        Some(found.map(|&(_, streaks)| streaks).unwrap_or_default())
    }

    /// Begins to merge the games of earlier formats into this one, if they have changed since that
    /// was last done, and to count the streaks if they are unknown. Call it after the first frame.
    pub fn merge_earlier_formats(&mut self) {
        let journal = &mut self.journal;
        let clock = Some(journal.earlier_clock.clone());
        let is_under_way = journal.merging == clock && !self.connection.has_skipped;
        if journal.merged != clock && !is_under_way {
            journal.merging = clock;
            self.connection.has_skipped = false;
            self.connection.read(Database::Format2);
            self.connection.read(Database::Format1);
            self.connection.read_all_once();
        } else if journal.summary.streaks.is_none() {
            self.connection.read_all_once();
        }
    }

    pub(super) fn note_if_merged(&mut self) {
        let is_read = !self.connection.is_reading_earlier_formats() && !self.connection.has_skipped;
        let is_done = is_read && self.backlog() == 0;
        if let Some(clock) = self.journal.merging.take_if(|_| is_done) {
            self.out.write_local(MERGED, clock.clone());
            self.journal.merged = Some(clock);
        }
    }

    /// Follows the first reading of `localStorage`. The game to open may be of an earlier format.
    pub(crate) fn begin(&mut self) {
        self.inherit_slips();
        let journal = &self.journal;
        let has_played = journal.last.is_some() || !journal.earlier_clock.is_empty();
        if has_played && journal.merged.as_ref() != Some(&journal.earlier_clock) {
            self.merge_earlier_formats();
        }
    }

    /// Counts the streaks again if they may have changed, once the games have been read.
    pub(crate) fn update_summary(&mut self) {
        let is_needed = self.journal.must_count || self.journal.summary.streaks.is_none();
        let completeness = self.completeness();
        if is_needed && completeness != Completeness::Loading {
            self.journal.must_count = completeness == Completeness::Partial;
            let streaks = Some(Vec::from_iter(stats::streaks(self.games.records())));
            self.change_summary(|summary| summary.streaks = streaks);
        }
    }

    /// This tab has won a game, given one up or taken one back.
    pub(super) fn count_streaks_again(&mut self) {
        self.load_all();
        if self.completeness() == Completeness::Loading {
            self.change_summary(|summary| summary.streaks = None);
        }
        self.update_summary();
    }

    pub(super) fn note_day_won(&mut self, index: usize) {
        let record = &self.games.records()[index];
        if let Some(day) = record.daily.filter(|_| record.is_won()) {
            self.change_summary(|summary| {
                if summary.days_won.insert(day) && summary.days_won.len() > DAYS_REMEMBERED {
                    summary.days_won.pop_first();
                }
            });
        }
    }

    fn change_summary(&mut self, change: impl FnOnce(&mut Summary)) {
        let before = self.journal.summary.clone();
        change(&mut self.journal.summary);
        if self.journal.summary != before {
            // Streaks of some of the games are good only for want of better.
            let mut summary = self.journal.summary.clone();
            (summary.streaks).take_if(|_| self.completeness() == Completeness::Partial);
            self.out.write_local(SUMMARY, to_json(&summary));
        }
    }

    /// Whether a game is in neither `localStorage` nor the database.
    pub(crate) fn cannot_save(&self) -> bool {
        self.journal.is_refused && self.cannot_write()
    }

    pub(super) fn write_journal(&mut self, index: usize) {
        let record = self.games.records()[index].clone();
        let key = format!("{JOURNAL}{}.{:08x}", record.id, self.journal.tab);
        let text = record.to_json();
        self.out.write_local(&key, text.clone());
        self.connection.queue(index, Some((key, text)));
        self.refresh_last(&record);
        self.write_clock();
    }

    pub(crate) fn announce_import(&mut self) {
        self.write_clock();
        self.out.write_local(IMPORTED, self.journal.clock.clone());
    }

    fn write_clock(&mut self) {
        self.journal.clock = self.clock.tick(Now::default()).to_string();
        self.out.write_local(CLOCK, self.journal.clock.clone());
    }

    pub(super) fn is_on_table(&self, record: &Record) -> bool {
        (self.journal.on_table.as_ref()).is_some_and(|(id, _)| *id == record.id)
    }

    /// Writes the copy of the last game, if this is that game.
    pub(super) fn refresh_last(&mut self, record: &Record) {
        let record = self.games.record(&record.id).unwrap_or(record);
        let last = self.journal.last.as_ref();
        let is_last = self.is_on_table(record) || last.is_some_and(|it| it.id == record.id);
        if is_last && last != Some(record) {
            self.out.write_local(LAST, record.to_json());
            self.journal.last = Some(record.clone());
        }
    }

    pub(crate) fn local_written(&mut self, key: &str, stored: bool) {
        if key.starts_with(JOURNAL) {
            self.journal.is_refused = !stored;
        }
    }

    pub(crate) fn local_changed(&mut self, key: &str, is_removed: bool) {
        if key == IMPORTED {
            self.connection.read_again();
        } else if key.starts_with(SLIP) && is_removed {
            self.slip_removed(key);
        }
    }

    pub(crate) fn prepare_to_catch_up(&mut self, entries: &[(String, String)]) {
        if (entries.iter()).any(|(key, text)| key == CLOCK && *text != self.journal.clock) {
            self.connection.read_again();
        }
        self.drop_missing_slips(entries);
    }

    /// Takes in a key of `localStorage`, if it is the library's. A journal entry in a snapshot may
    /// be that of a tab which has closed, so this one takes it to the database.
    pub(crate) fn read_entry(
        &mut self,
        key: &str,
        text: &str,
        in_snapshot: bool,
    ) -> Result<(), Unreadable> {
        let entry = || in_snapshot.then(|| (key.to_owned(), text.to_owned()));
        if key.starts_with(JOURNAL) {
            let index = self.take_in_one(Record::from_json(text)?);
            if in_snapshot {
                self.connection.queue(index, entry());
            }
        } else if EARLIER_JOURNALS.iter().any(|it| key.starts_with(it)) {
            let index = self.take_in_one(Checked::read(text)?.record);
            self.connection.queue(index, entry());
        } else if key == LAST {
            self.set_last(Record::from_json(text).ok());
        } else if EARLIER_LAST.contains(&key) && self.journal.last.is_none() {
            let named = Origin::try_from(text.to_owned()).map(|it| Record::new(String::new(), it));
            self.set_last(Checked::read(text).map(|it| it.record).ok().or(named.ok()));
        } else if key == CLOCK || key == EARLIER_CLOCK {
            self.clock.hear(text.parse().unwrap_or(0));
            match key {
                CLOCK => self.journal.clock = text.to_owned(),
                _ => self.journal.earlier_clock = text.to_owned(),
            }
        } else if key == MERGED {
            self.journal.merged = Some(text.to_owned());
        } else if key == SUMMARY {
            let stored: Summary = from_json(text).unwrap_or_default();
            let own = mem::replace(&mut self.journal.summary, stored);
            self.journal.summary.days_won.extend(own.days_won);
        } else if key.starts_with(SLIP) {
            self.read_slip(key, text);
        }
        Ok(())
    }

    fn set_last(&mut self, record: Option<Record>) {
        self.journal.last.clone_from(&record);
        if let Some(record) = record.filter(|record| !record.lines.is_empty()) {
            self.take_in_one(record);
        }
    }

    pub(super) fn take_in_one(&mut self, record: Record) -> usize {
        let (index, merged) = self.take_in(record);
        self.revision += u64::from(merged != Merged::Unchanged);
        index
    }
}
