//! The player's data: saving, settings, other tabs, export and import.

use freecell_game::{Archive, Lang, MAX_IMPORT_BYTES, Origin, Record, Settings, Unreadable};
use leptos::prelude::*;
use web_sys::{File, StorageEvent};

use super::{App, Notice};
use crate::browser::{database::Query, local, store::Trouble, time, transfer};

impl App {
    /// Saves the game on the table, with its clock up to date.
    pub(crate) fn save(&self) {
        self.wind_clock();
        let session = self.session.read_untracked();
        if let Some(session) = session.as_ref().filter(|session| session.is_worth_saving()) {
            self.store().save(session.record());
        }
    }

    pub(super) fn report(&self, trouble: Trouble) {
        match trouble {
            Trouble::SetAside(why) => self.warn(Notice::SetAside(why)),
            // Once is enough: it would otherwise come back at every move.
            Trouble::CannotSave
                if std::mem::replace(&mut self.memory().warned_cannot_save, true) => {}
            Trouble::CannotSave => self.warn(Notice::CannotSave),
        }
    }

    pub(super) fn load_settings(&self) {
        let Some(text) = local::get(local::SETTINGS) else {
            return;
        };
        match Settings::from_json(&text) {
            Ok(settings) => self.settings.set(settings),
            Err(why) => {
                local::set_aside(local::SETTINGS, &text);
                self.report(Trouble::SetAside(why));
            }
        }
    }

    pub(crate) fn change_settings(&'static self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        settings.updated = time::now();
        self.store_settings(settings);
    }

    pub(crate) fn choose_language(&'static self, lang: Lang) {
        self.drop_toast();
        self.link_lang.set(None);
        self.change_settings(&|settings| settings.lang = Some(lang));
        self.update_address(false);
    }

    fn store_settings(&'static self, settings: Settings) {
        // A later version in another tab may have written settings since these were read.
        let foreign = local::get(local::SETTINGS).filter(|text| Settings::from_json(text).is_err());
        let free = foreign.is_none_or(|text| local::set_aside(local::SETTINGS, &text));
        if !(free && local::set(local::SETTINGS, &settings.to_json())) {
            self.report(Trouble::CannotSave);
        }
        self.apply_settings(settings);
    }

    fn apply_settings(&'static self, settings: Settings) {
        let old = self.settings.get_untracked();
        self.settings.set(settings);
        if settings.live_verdict != old.live_verdict {
            self.update_verdict();
        }
        if (settings.cells, settings.difficulty) != (old.cells, old.difficulty) {
            self.prepare_next_deal();
        }
    }

    pub(super) fn heard_from_another_tab(&'static self, event: &StorageEvent) {
        let (Some(key), Some(text)) = (event.key(), event.new_value()) else {
            return;
        };
        if key == local::SETTINGS {
            Settings::from_json(&text)
                .into_iter()
                .for_each(|settings| self.apply_settings(settings));
        } else if key.starts_with(local::JOURNAL) {
            Record::from_json(&text)
                .iter()
                .for_each(|record| self.keep_up_with(record));
        }
    }

    /// Keeps the game on the table in step with a copy of it from elsewhere.
    fn keep_up_with(&'static self, record: &Record) {
        let before = self.with_game(Clone::clone);
        self.wind_clock();
        if !self
            .session
            .write()
            .as_mut()
            .is_some_and(|session| session.follow(record))
        {
            return;
        }
        self.wind_clock();
        let abandoned = self
            .with_record(|own| !own.open)
            .zip(self.with_game(|game| !game.position().is_won()));
        if abandoned == Some((true, true)) {
            self.start_afresh(record.game.clone());
        } else if self.with_game(Clone::clone) != before && !self.is_viewing() {
            self.position_changed();
        }
    }

    /// Takes in whatever storage knows of the game on the table and this tab does not.
    pub(super) async fn catch_up(&'static self) {
        let Some((id, game)) =
            self.with_record(|record| (record.id.clone(), record.game.to_string()))
        else {
            return;
        };
        for query in [Query::Id(&id), Query::OpenGame(&game)] {
            if let Some(record) = self.store().read(query).await.records.first() {
                self.keep_up_with(record);
            }
        }
    }

    /// Gives up a deal's unfinished game, and takes it off the list.
    pub(crate) async fn abandon(&'static self, origin: Origin) {
        self.save();
        for mut record in self
            .store()
            .read(Query::OpenGame(&origin.to_string()))
            .await
            .records
        {
            record.abandon(time::now());
            self.store().save(&record);
            self.keep_up_with(&record);
        }
        self.library.notify();
    }

    /// Offers everything as a file, and returns what to tell the player.
    pub(crate) async fn export(&self) -> String {
        self.save();
        let found = self.store().read(Query::All).await;
        let mut aside: Vec<String> = found.unreadable.into_iter().map(|(text, _)| text).collect();
        aside.extend(
            local::entries(local::ASIDE)
                .into_iter()
                .map(|(_, text)| text),
        );
        let archive = Archive::new(self.settings.get_untracked(), found.records, aside);
        match transfer::download(
            &format!("freecell-{}.json", time::today()),
            &archive.to_json(),
        ) {
            Ok(()) if found.complete => self.words().exported(archive.games.len()),
            Ok(()) => self.words().export_partial(),
            Err(_) => self.words().export_failed(),
        }
    }

    /// Merges a file into what is stored, and returns what to tell the player.
    pub(crate) async fn import(&'static self, file: File) -> String {
        let words = self.words();
        if file.size() > MAX_IMPORT_BYTES as f64 {
            return words.import_too_large();
        }
        let bytes = transfer::read_file(&file).await.ok_or(Unreadable::Damaged);
        let archive = match bytes.and_then(|bytes| Archive::read(&bytes)) {
            Ok(archive) => archive,
            Err(Unreadable::Damaged) => return words.import_damaged(),
            Err(Unreadable::Newer) => return words.import_newer(),
        };
        let changed = self
            .store()
            .import(&archive.games, &archive.set_aside)
            .await;
        if archive.settings.updated > self.settings.get_untracked().updated {
            self.store_settings(archive.settings);
        }
        self.catch_up().await;
        self.library.notify();
        let Some(changed) = changed else {
            return self.words().import_refused();
        };
        match archive.set_aside.len() {
            0 => self.words().imported(changed),
            aside => format!(
                "{} {}",
                self.words().imported(changed),
                self.words().imported_aside(aside)
            ),
        }
    }
}
