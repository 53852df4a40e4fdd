//! All that a player has, and the one door between it and storage.

use std::{collections::BTreeSet, mem};

use freecell_game::Day;

use crate::{
    events::SaveEvent,
    library::Library,
    profile::Profile,
    storage::{Purpose, StorageReply, StorageRequest, Timer},
    text::fingerprint,
    transfer::{Transfer, Transfers},
};

/// The keys of this format begin with this.
const OWN_PREFIX: &str = "freecell.3.";
/// With a fingerprint, text that could not be read.
const ASIDE: &str = "freecell.aside.";

/// Everything that a player has, as far as this tab has heard of it.
///
/// After any change to it or its parts, run what [`take_requests`](Saves::take_requests) gives and
/// act on [`take_events`](Saves::take_events).
pub struct Saves {
    /// The games.
    pub library: Library,
    /// The settings, the progress in lessons, and this device's values.
    pub profile: Profile,
    transfers: Transfers,
    /// The unreadable texts in `localStorage`.
    aside: BTreeSet<String>,
    told_cannot_save: bool,
}

impl Saves {
    /// Starts from our keys in `localStorage`, which hold the settings and the last game. The
    /// `seed` must be random, since ids come from it. The tab is taken to be visible.
    pub fn start(seed: u64, local: Vec<(String, String)>) -> Saves {
        let mut saves = Saves {
            library: Library::new(seed),
            profile: Profile::default(),
            transfers: Transfers::default(),
            aside: BTreeSet::new(),
            told_cannot_save: false,
        };
        saves.read_snapshot(local);
        saves.library.begin();
        let mut events = saves.take_events();
        events.retain(|event| matches!(event, SaveEvent::SetAside(_)));
        saves.library.out.events = events;
        saves
    }

    /// What storage is to do now.
    pub fn take_requests(&mut self) -> Vec<StorageRequest> {
        self.library.start_transaction();
        let mut requests = mem::take(&mut self.profile.out.requests);
        requests.append(&mut self.library.out.requests);
        requests
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<SaveEvent> {
        let mut events = mem::take(&mut self.profile.out.events);
        events.append(&mut self.library.out.events);
        events
    }

    /// Takes in what storage says.
    pub fn receive(&mut self, reply: StorageReply) {
        let (library, transfers) = (&mut self.library, &mut self.transfers);
        match reply {
            StorageReply::Local(entries) => {
                // A page that the browser had frozen has not heard what other tabs did meanwhile.
                library.prepare_to_catch_up(&entries);
                self.read_snapshot(entries);
            }
            StorageReply::LocalWritten { key, stored } => {
                library.local_written(&key, stored);
                self.profile.local_written(&key, stored);
            }
            StorageReply::LocalChanged { key, text } => {
                library.local_changed(&key, text.is_none());
                match text {
                    Some(text) => self.read_entry(&key, &text, false),
                    None => self.aside.retain(|text| aside_key(text) != key),
                }
            }
            StorageReply::Database(rows) => library.transaction_ended(rows),
            StorageReply::Timer(Timer(Purpose::Database(wait))) => library.wait_ended(wait),
            StorageReply::Timer(Timer(Purpose::Import)) => {
                transfers.merge_some(library, &mut self.profile);
            }
            StorageReply::FileChosen(bytes) => transfers.begin_import(bytes, library),
            StorageReply::FileRead(text) => transfers.read_file(text),
            StorageReply::FileOffered(taken) => transfers.end_export(taken),
        }
        self.library.update_summary();
        self.resume_transfer();
        let cannot_save = self.library.cannot_save() || self.profile.cannot_save();
        if mem::replace(&mut self.told_cannot_save, cannot_save) != cannot_save {
            self.library.out.tell(match cannot_save {
                true => SaveEvent::CannotSave,
                false => SaveEvent::CanSaveAgain,
            });
        }
    }

    /// How the import or export under way stands, or else how the last one ended. An import
    /// begins with [`StorageReply::FileChosen`].
    pub fn transfer(&self) -> Option<Transfer> {
        self.transfers.status(&self.library)
    }

    /// Forgets how the last import or export ended.
    pub fn dismiss_transfer(&mut self) {
        self.transfers.dismiss();
    }

    /// Begins to write everything to a file named after `today`, unless a transfer is under way.
    pub fn export(&mut self, today: Day) {
        self.transfers.begin_export(today, &mut self.library);
        self.resume_transfer();
    }

    /// How many unreadable texts are kept, once [every game is read](Library::load_all).
    pub fn set_aside(&self) -> usize {
        let in_database = self.library.aside();
        self.aside.len() + in_database.filter(|&it| !self.aside.contains(it)).count()
    }

    /// Deletes them.
    pub fn clear_set_aside(&mut self) {
        for text in mem::take(&mut self.aside) {
            self.library.out.remove_local(aside_key(&text), text);
        }
        self.library.clear_aside();
    }

    fn resume_transfer(&mut self) {
        (self.transfers).resume(&mut self.library, &self.profile, &self.aside);
    }

    /// This format's keys come first, since they outrank those of earlier ones.
    fn read_snapshot(&mut self, mut entries: Vec<(String, String)>) {
        entries.sort_by_key(|(key, _)| !key.starts_with(OWN_PREFIX));
        for (key, text) in entries {
            self.read_entry(&key, &text, true);
        }
    }

    fn read_entry(&mut self, key: &str, text: &str, in_snapshot: bool) {
        let read = self.profile.read_entry(key, text);
        if let Err(why) = read.and(self.library.read_entry(key, text, in_snapshot)) {
            (self.profile).write(aside_key(text), text.to_owned(), Some(key.to_owned()));
            self.library.out.tell(SaveEvent::SetAside(why));
        } else if !key.starts_with(ASIDE) {
            return;
        }
        self.aside.insert(text.to_owned());
    }
}

fn aside_key(text: &str) -> String {
    format!("{ASIDE}{:016x}", fingerprint(text))
}
