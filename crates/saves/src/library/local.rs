//! What is kept in `localStorage`: whatever must be written at once, or read before the first frame.

use freecell_game::{Day, Millis, Origin, learning::Progress};

use super::Library;
use crate::{
    clock::Now, games::Merged, json::fingerprint, news::News, record::Record, session::Session,
    settings::Settings, storage::StorageRequest, unreadable::Unreadable,
};

const SETTINGS: &str = "freecell.settings";
/// With a fingerprint, text that could not be read.
const ASIDE: &str = "freecell.aside.";
/// The query of the game last on the table, in format 1.
const OLD_LAST: &str = "freecell.last";
/// With its id, a record of format 1 that a database does not have yet.
const OLD_JOURNAL: &str = "freecell.journal.";
/// A copy of the record last on the table.
const LAST: &str = "freecell.2.last";
/// With its id and a tab's, a record that the database does not have yet.
const JOURNAL: &str = "freecell.2.journal.";
/// The logical clock. It grows with every change to a game.
const CLOCK: &str = "freecell.2.clock";
/// Changes when an import has ended, which is too large for the journal.
const IMPORTED: &str = "freecell.2.imported";
/// With a name, a value that belongs to this device.
const VALUE: &str = "freecell.2.value.";
/// The player's [`Progress`].
const LEARNING: &str = "freecell.2.learning";

/// The value that lists the last few dates whose daily deal was won.
const DAYS_WON: &str = "days-won";
const DAYS_REMEMBERED: usize = 7;

pub(super) struct Local {
    /// Tells this tab's journal entries from another's, so that neither overwrites the other.
    tab: u32,
    settings: Settings,
    last: Option<Record>,
    old_last: Option<Origin>,
    /// The id of the record on this tab's table.
    on_table: Option<String>,
    /// The last value of `CLOCK` that this tab wrote or heard of.
    clock: String,
    values: Vec<(String, String)>,
    learning: Progress,
    /// Writes of what has no other home, which have not been stored yet.
    unconfirmed: Vec<Write>,
    /// Whether the last write to the journal was refused.
    journal_refused: bool,
}

struct Write {
    key: String,
    text: String,
    refused: bool,
    /// A key and its value, to be removed once this is stored.
    replaces: Option<(String, String)>,
}

impl Local {
    pub(super) fn new(tab: u32) -> Local {
        Local {
            tab,
            settings: Settings::default(),
            last: None,
            old_last: None,
            on_table: None,
            clock: String::new(),
            values: Vec::new(),
            learning: Progress::default(),
            unconfirmed: Vec::new(),
            journal_refused: false,
        }
    }

    pub(super) fn last(&self) -> Option<&Record> {
        self.last.as_ref()
    }

    pub(super) fn is_on_table(&self, record: &Record) -> bool {
        self.on_table.as_ref() == Some(&record.id)
    }

    fn put_value(&mut self, name: &str, text: &str) {
        self.values.retain(|(known, _)| known != name);
        if !text.is_empty() {
            self.values.push((name.to_owned(), text.to_owned()));
        }
    }
}

impl Library {
    /// The player's settings.
    pub fn settings(&self) -> Settings {
        self.local.settings
    }

    /// Changes the settings, in every tab.
    pub fn set_settings(&mut self, now: Now, settings: Settings) {
        self.local.settings = settings;
        self.write_until_stored(SETTINGS.into(), settings.write(now.wall), None);
    }

    /// The deal or board that was last on the table, in any tab. If its game is unfinished, that
    /// is already in memory, unless an earlier build left it: [`look_up`](Library::look_up) tells.
    pub fn last_origin(&self) -> Option<&Origin> {
        let last = self.local.last.as_ref().map(|record| &record.game);
        last.or(self.local.old_last.as_ref())
    }

    /// Notes the game to come back to on the next visit.
    pub fn note_on_table(&mut self, session: &Session) {
        self.local.on_table = Some(session.record().id.clone());
        self.refresh_last(session.record());
    }

    /// A small text that belongs to this device, such as a draft or a tip already given.
    pub fn value(&self, name: &str) -> Option<&str> {
        let found = self.local.values.iter().find(|(known, _)| known == name);
        found.map(|(_, text)| text.as_str())
    }

    /// Sets a [`value`](Library::value). An empty text is none.
    pub fn set_value(&mut self, name: &str, text: &str) {
        if self.value(name).unwrap_or_default() != text {
            self.local.put_value(name, text);
            self.write_until_stored(format!("{VALUE}{name}"), text.to_owned(), None);
        }
    }

    /// Sets a value that can be worked out again, so that nothing is lost if it is refused.
    pub(super) fn note_fact(&mut self, name: &str, text: &str) {
        if self.value(name) != Some(text) {
            self.local.put_value(name, text);
            self.write_local(&format!("{VALUE}{name}"), text.to_owned());
        }
    }

    /// The player's progress in lessons and puzzles, which travels in exports.
    pub fn learning(&self) -> &Progress {
        &self.local.learning
    }

    /// Merges progress into what is known, and stores it. Returns whether it added anything.
    pub fn save_learning(&mut self, progress: Progress) -> bool {
        let merged = progress.merge(self.local.learning.clone());
        let is_new = merged != self.local.learning;
        if is_new {
            self.write_until_stored(LEARNING.into(), merged.to_string(), None);
            self.local.learning = merged;
        }
        is_new
    }

    /// Takes in stored progress, and writes back what another tab's write has left out.
    fn hear_learning(&mut self, stored: Progress) {
        let own = std::mem::replace(&mut self.local.learning, stored);
        self.save_learning(own.clone());
        if self.local.learning != own {
            self.tell(News::Learning);
        }
    }

    /// Whether the daily deal of one of the last few days was won. It needs no database.
    pub fn is_day_won(&self, day: Day) -> bool {
        (self.value(DAYS_WON)).is_some_and(|days| days.contains(&day.to_string()))
    }

    pub(super) fn note_day_won(&mut self, index: usize) {
        let record = &self.games.records()[index];
        let Some(day) = record.daily.filter(|_| record.wins().next().is_some()) else {
            return;
        };
        let day = day.to_string();
        let mut days: Vec<&str> = self.value(DAYS_WON).unwrap_or_default().lines().collect();
        if let Err(place) = days.binary_search(&day.as_str()) {
            days.insert(place, &day);
            let latest = days[days.len().saturating_sub(DAYS_REMEMBERED)..].join("\n");
            self.note_fact(DAYS_WON, &latest);
        }
    }

    /// Whether something of the player's is in neither `localStorage` nor the database.
    pub(super) fn cannot_save(&self) -> bool {
        self.local.unconfirmed.iter().any(|write| write.refused)
            || self.local.journal_refused && self.databases.cannot_write()
    }

    pub(super) fn write_journal(&mut self, index: usize) {
        let record = self.games.records()[index].clone();
        let key = format!("{JOURNAL}{}.{:08x}", record.id, self.local.tab);
        let text = record.to_json();
        self.write_local(&key, text.clone());
        self.databases.queue(index, Some((key, text)));
        self.refresh_last(&record);
        self.write_clock();
    }

    pub(super) fn announce_import(&mut self) {
        self.write_clock();
        self.write_local(IMPORTED, self.local.clock.clone());
    }

    fn write_clock(&mut self) {
        self.local.clock = self.clock.tick(Now::default()).to_string();
        self.write_local(CLOCK, self.local.clock.clone());
    }

    /// Writes the copy of the last game, if this is that game.
    pub(super) fn refresh_last(&mut self, record: &Record) {
        let record = self.games.record(&record.id).unwrap_or(record);
        let last = self.local.last.as_ref();
        let is_last = self.local.is_on_table(record) || last.is_some_and(|it| it.id == record.id);
        if is_last && last != Some(record) {
            let text = record.to_json();
            self.local.last = Some(record.clone());
            self.write_local(LAST, text);
        }
    }

    fn write_local(&mut self, key: &str, text: String) {
        let key = key.to_owned();
        self.requests.push(StorageRequest::WriteLocal { key, text });
    }

    fn write_until_stored(
        &mut self,
        key: String,
        text: String,
        replaces: Option<(String, String)>,
    ) {
        self.write_local(&key, text.clone());
        let refused =
            (self.local.unconfirmed.iter()).any(|write| write.key == key && write.refused);
        self.local.unconfirmed.retain(|write| write.key != key);
        self.local.unconfirmed.push(Write {
            key,
            text,
            refused,
            replaces,
        });
    }

    pub(super) fn local_written(&mut self, key: String, stored: bool) {
        if key.starts_with(JOURNAL) {
            self.local.journal_refused = !stored;
            // There may be room again.
            for write in self
                .local
                .unconfirmed
                .iter()
                .filter(|write| stored && write.refused)
            {
                let (key, text) = (write.key.clone(), write.text.clone());
                self.requests.push(StorageRequest::WriteLocal { key, text });
            }
        }
        let unconfirmed = &mut self.local.unconfirmed;
        let Some(index) = unconfirmed.iter().position(|write| write.key == key) else {
            return;
        };
        if !stored {
            unconfirmed[index].refused = true;
        } else if let Some((key, text)) = unconfirmed.remove(index).replaces {
            self.requests
                .push(StorageRequest::RemoveLocal { key, text });
        }
    }

    /// Takes in all of `localStorage`, and queues what earlier visits left in the journal.
    pub(super) fn read_snapshot(&mut self, entries: Vec<(String, String)>) {
        // Values come first, since reading a game may set one.
        let (values, rest): (Vec<_>, Vec<_>) = entries
            .into_iter()
            .partition(|(key, _)| key.starts_with(VALUE));
        for (key, text) in values.into_iter().chain(rest) {
            if let Some(index) = self.read_entry(&key, &text) {
                self.databases.queue(index, Some((key, text)));
            }
        }
    }

    /// A page that the browser had frozen has not heard what other tabs did meanwhile.
    pub(super) fn catch_up(&mut self, entries: Vec<(String, String)>) {
        let known = self.local.clock.clone();
        self.read_snapshot(entries);
        if self.local.clock != known {
            self.read_again();
        }
    }

    pub(super) fn local_changed(&mut self, key: String, text: Option<String>) {
        if key == IMPORTED {
            self.read_again();
        } else if let Some(text) = text {
            self.read_entry(&key, &text);
        }
    }

    /// Returns the index of the record, if it is a journal entry.
    fn read_entry(&mut self, key: &str, text: &str) -> Option<usize> {
        if key.starts_with(JOURNAL) || key.starts_with(OLD_JOURNAL) {
            match Record::from_json(text) {
                Ok(record) => return Some(self.hear_one(record)),
                Err(why) => self.set_aside(key, text, why),
            }
        } else if key == SETTINGS {
            let before = self.local.settings;
            if let Err(why) = self.local.settings.read(text) {
                self.set_aside(key, text, why);
                // The settings that could be read stay.
                self.set_settings(Now::default(), self.local.settings);
            }
            if self.local.settings != before {
                self.tell(News::Settings);
            }
        } else if key == LAST {
            self.local.last = Record::from_json(text).ok();
            if let Some(record) = self
                .local
                .last
                .clone()
                .filter(|last| !last.lines.is_empty())
            {
                self.hear_one(record);
            }
        } else if key == OLD_LAST {
            self.local.old_last = Origin::try_from(text.to_owned()).ok();
        } else if key == CLOCK {
            self.clock.hear(text.parse::<Millis>().unwrap_or(0));
            self.local.clock = text.to_owned();
        } else if key.starts_with(ASIDE) {
            self.remember_aside(text);
        } else if let Some(name) = key.strip_prefix(VALUE) {
            self.local.put_value(name, text);
        } else if key == LEARNING {
            self.hear_learning(Progress::read(text));
        }
        None
    }

    fn hear_one(&mut self, record: Record) -> usize {
        let (index, merged) = self.hear(record);
        self.revision += u64::from(merged != Merged::Unchanged);
        index
    }

    /// Moves unreadable text out of harm's way.
    fn set_aside(&mut self, key: &str, text: &str, why: Unreadable) {
        self.remember_aside(text);
        let aside = format!("{ASIDE}{:016x}", fingerprint(text));
        let replaces = Some((key.to_owned(), text.to_owned()));
        self.write_until_stored(aside, text.to_owned(), replaces);
        self.tell(News::SetAside(why));
    }
}
