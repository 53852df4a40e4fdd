//! Import and export, a little at a time so that the page goes on answering.

use std::mem;

use freecell_game::{Day, learning::Progress};

use super::Library;
use crate::{
    archive,
    games::Merged,
    json::{self, FORMAT},
    news::{Completeness, Exported, ImportFailure, Imported, News, Transfer},
    reading::Reading,
    splitter::Splitter,
    storage::{MAX_IMPORT_BYTES, Purpose, StorageRequest},
    unreadable::Unreadable,
};

/// How much text one step writes.
const EXPORT_STEP: usize = 100_000;
/// How much text one step reads and replays.
const IMPORT_STEP: usize = 30_000;

#[derive(Default)]
pub(super) struct Transfers {
    stage: Stage,
    /// How the last one ended.
    outcome: Option<Transfer>,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    /// An export waits for every game to be read.
    BeforeExport(Day),
    /// The games from this index on are still to be written.
    Exporting(Day, usize),
    /// The browser has been asked to offer the file.
    Offering(Exported),
    /// The file's text is coming in.
    Reading(Box<Import>),
    /// An import waits for every game to be read, so as to say truly what it changed.
    BeforeMerging(Box<Import>),
    Merging(Box<Import>),
    /// The database is taking the games, of which it lacked this many at first.
    Storing(Imported, usize),
}

#[derive(Default)]
struct Import {
    bytes: u64,
    text: String,
    splitter: Splitter,
    /// How many of the splitter's parts have been merged.
    done: usize,
    result: Imported,
    /// By the index of a record, the most that any of its copies in the file has brought.
    merged: Vec<Option<Merged>>,
}

impl Import {
    fn check_outline(&self) -> Result<(), Unreadable> {
        self.splitter.finish()?;
        let mut parts = self.splitter.parts.iter();
        let version = parts.find(|part| &self.text[part.name.clone()] == "version");
        let has_games =
            (self.splitter.lists.iter()).any(|name| &self.text[name.clone()] == "games");
        match version.and_then(|part| self.text[part.value.clone()].parse::<u32>().ok()) {
            Some(1..=FORMAT) if has_games => Ok(()),
            Some(version) if version > FORMAT => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

/// `done` out of `all`, on a scale from `from` to `to`.
fn percent(from: u8, to: u8, done: usize, all: u64) -> u8 {
    from + (u64::from(to - from) * all.min(done as u64) / all.max(1)) as u8
}

impl Library {
    /// How the import or export under way stands, or else how the last one ended. An import
    /// begins with [`StorageReply::FileChosen`](crate::StorageReply::FileChosen).
    pub fn transfer(&self) -> Option<Transfer> {
        let games = self.games.records().len() as u64;
        Some(match &self.transfers.stage {
            Stage::Idle => return self.transfers.outcome.clone(),
            Stage::BeforeExport(_) => Transfer::Exporting(0),
            Stage::Exporting(_, done) => Transfer::Exporting(percent(0, 99, *done, games)),
            Stage::Offering(_) => Transfer::Exporting(99),
            Stage::Reading(import) => {
                Transfer::Importing(percent(0, 10, import.text.len(), import.bytes))
            }
            Stage::BeforeMerging(import) | Stage::Merging(import) => {
                let parts = import.splitter.parts.len() as u64;
                Transfer::Importing(percent(10, 70, import.done, parts))
            }
            Stage::Storing(_, all) => {
                let done = all.saturating_sub(self.databases.backlog());
                Transfer::Importing(percent(70, 99, done, *all as u64))
            }
        })
    }

    /// Forgets how the last import or export ended.
    pub fn dismiss_transfer(&mut self) {
        self.transfers.outcome = None;
    }

    /// Begins to write everything to a file named after `today`, unless a transfer is under way.
    pub fn export(&mut self, today: Day) {
        if matches!(self.transfers.stage, Stage::Idle) {
            self.load_all();
            self.transfers.stage = Stage::BeforeExport(today);
            self.resume_transfer();
        }
    }

    pub(super) fn begin_import(&mut self, bytes: u64) {
        match self.transfers.stage {
            Stage::Idle if bytes > MAX_IMPORT_BYTES => self.refuse_file(ImportFailure::TooLarge),
            Stage::Idle => {
                self.load_all();
                self.requests.push(StorageRequest::ReadFile);
                self.transfers.stage = Stage::Reading(Box::new(Import {
                    bytes,
                    ..Import::default()
                }));
            }
            _ => {}
        }
    }

    pub(super) fn read_piece(&mut self, piece: Option<String>) {
        let Stage::Reading(import) = &mut self.transfers.stage else {
            return;
        };
        let Some(piece) = piece else {
            return self.refuse_file(ImportFailure::NotRead);
        };
        // Room for the whole file is taken once its start looks like an export.
        let rest = (import.bytes as usize).saturating_sub(import.text.len());
        if !import.text.is_empty() && import.text.try_reserve(rest).is_err() {
            return self.refuse_file(ImportFailure::TooLarge);
        }
        import.text.push_str(&piece);
        let checked = match piece.is_empty() {
            true => import.check_outline(),
            false => import.splitter.advance(&import.text),
        };
        match checked {
            Err(why) => self.refuse_file(ImportFailure::Unreadable(why)),
            Ok(()) if piece.is_empty() => {
                self.transfers.stage = Stage::BeforeMerging(mem::take(import));
                self.requests.push(StorageRequest::CloseFile);
            }
            Ok(()) => self.requests.push(StorageRequest::ReadFile),
        }
    }

    fn refuse_file(&mut self, why: ImportFailure) {
        self.requests.push(StorageRequest::CloseFile);
        self.end_transfer(Transfer::ImportFailed(why));
    }

    fn end_transfer(&mut self, outcome: Transfer) {
        self.transfers.stage = Stage::Idle;
        self.transfers.outcome = Some(outcome);
    }

    /// Goes on with a transfer that was waiting for the database, if it need wait no longer.
    pub(super) fn resume_transfer(&mut self) {
        let is_loaded = self.completeness() != Completeness::Loading;
        let stored = self.databases.backlog() == 0;
        match &mut self.transfers.stage {
            Stage::BeforeExport(today) if is_loaded => {
                self.transfers.stage = Stage::Exporting(*today, 0);
                let head = archive::head(&self.settings().write(0));
                self.requests.push(StorageRequest::WriteFile(head));
                self.set_timer(Purpose::Transfer, 0);
            }
            Stage::BeforeMerging(import) if is_loaded => {
                self.transfers.stage = Stage::Merging(mem::take(import));
                self.databases.forget_failed_writes();
                self.set_timer(Purpose::Transfer, 0);
            }
            Stage::Storing(result, _) if stored || self.databases.cannot_write() => {
                let result = Imported {
                    stored,
                    ..mem::take(result)
                };
                self.announce_import();
                self.end_transfer(Transfer::Imported(result));
            }
            _ => {}
        }
    }

    pub(super) fn step_transfer(&mut self) {
        self.transfers.stage = match mem::take(&mut self.transfers.stage) {
            Stage::Exporting(today, done) => self.export_some(today, done),
            Stage::Merging(import) => self.merge_some(import),
            other => other,
        };
    }

    fn export_some(&mut self, today: Day, mut done: usize) -> Stage {
        let (records, mut text) = (self.games.records(), String::new());
        while done < records.len() && text.len() < EXPORT_STEP {
            archive::push_item(&mut text, done, &records[done].to_json());
            done += 1;
        }
        if done < records.len() {
            self.requests.push(StorageRequest::WriteFile(text));
            self.set_timer(Purpose::Transfer, 0);
            return Stage::Exporting(today, done);
        }
        text += &archive::middle(&json::write(self.learning().to_string().as_str()));
        for (index, (_, aside)) in self.aside.iter().enumerate() {
            archive::push_item(&mut text, index, &json::write(aside.as_str()));
        }
        self.requests
            .push(StorageRequest::WriteFile(text + archive::TAIL));
        (self.requests).push(StorageRequest::OfferFile(format!("freecell-{today}.json")));
        Stage::Offering(Exported {
            games: done,
            complete: self.completeness() == Completeness::Complete,
        })
    }

    pub(super) fn end_export(&mut self, taken: bool) {
        if let Stage::Offering(exported) = self.transfers.stage {
            self.end_transfer(match taken {
                true => Transfer::Exported(exported),
                false => Transfer::ExportFailed,
            });
        }
    }

    fn merge_some(&mut self, mut import: Box<Import>) -> Stage {
        let mut read = 0;
        while let Some(part) = import.splitter.parts.get(import.done) {
            if read > IMPORT_STEP {
                self.set_timer(Purpose::Transfer, 0);
                return Stage::Merging(import);
            }
            let (name, value) = (
                &import.text[part.name.clone()],
                &import.text[part.value.clone()],
            );
            if !self.merge_part(name, value, &mut import.result, &mut import.merged) {
                import.result.set_aside += 1;
                self.store_aside(value);
            }
            read += value.len();
            import.done += 1;
        }
        self.revision += 1;
        if let Some(last) = self.local.last().cloned() {
            self.refresh_last(&last);
        }
        let count = |merged| {
            import
                .merged
                .iter()
                .filter(|&&own| own == Some(merged))
                .count()
        };
        let result = Imported {
            added: count(Merged::Added),
            updated: count(Merged::Updated),
            unchanged: count(Merged::Unchanged),
            ..import.result
        };
        Stage::Storing(result, self.databases.backlog())
    }

    /// Returns whether all of it could be used.
    fn merge_part(
        &mut self,
        name: &str,
        value: &str,
        result: &mut Imported,
        counted: &mut Vec<Option<Merged>>,
    ) -> bool {
        match name {
            "games" => {
                let Ok(Reading { record, mended }) = Reading::of(value).and_then(Reading::replayed)
                else {
                    return false;
                };
                let (index, merged) = self.hear(record);
                counted.resize(self.games.records().len(), None);
                counted[index] = counted[index].max(Some(merged));
                if merged != Merged::Unchanged {
                    self.databases.queue(index, None);
                }
                !mended
            }
            "settings" => {
                let mut settings = self.settings();
                let is_whole = settings.read(value).is_ok();
                result.settings = (settings != self.settings()).then_some(settings);
                is_whole
            }
            "learning" => {
                let changed =
                    json::text(value).map(|text| self.save_learning(Progress::read(&text)));
                if changed == Ok(true) {
                    result.learning = true;
                    self.tell(News::Learning);
                }
                changed.is_ok()
            }
            "set_aside" => json::text(value)
                .map(|text| self.store_aside(&text))
                .is_ok(),
            _ => true,
        }
    }

    fn store_aside(&mut self, text: &str) {
        if self.remember_aside(text) {
            self.databases.queue_aside(text.to_owned());
        }
    }
}
