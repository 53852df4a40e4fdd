//! Export, and import, which replays a few games at a time so that the page goes on answering.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem, vec,
};

use freecell_game::{Day, learning::Progress};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::value::RawValue;

use crate::{
    format2,
    games::Merged,
    library::{Completeness, Library},
    profile::Profile,
    reading::Checked,
    record::Record,
    settings::{Settings, StoredSettings},
    storage::{Purpose, StorageRequest},
    text::{FORMAT, Unreadable, from_json, to_json, version_of},
};

/// The largest file that an import reads: some 180,000 won games.
pub const MAX_IMPORT_BYTES: u64 = 200_000_000;
/// No export of that size has more items. They are counted before any takes memory.
const MAX_ITEMS: usize = 1_000_000;
/// How much text one step of an import replays.
const STEP: usize = 30_000;

/// How the last import or export stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    /// The games are being read, to be exported.
    Exporting,
    /// The file was handed to the browser.
    Exported(Exported),
    /// The browser would not make the file.
    ExportFailed,
    /// This many hundredths of an import are done.
    Importing(u8),
    /// The file was read.
    Imported(Imported),
    /// Nothing was imported.
    ImportFailed(ImportFailure),
}

/// What an export holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exported {
    /// How many games.
    pub games: usize,
    /// Whether those are all that are stored.
    pub complete: bool,
}

/// What an import changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// Games that this device did not have.
    pub added: usize,
    /// Games to which the file added something.
    pub updated: usize,
    /// Games that this device already had in full.
    pub unchanged: usize,
    /// Texts that were unreadable or held something impossible, and are kept as they were found.
    pub set_aside: usize,
    /// Whether the progress in lessons and puzzles changed.
    pub learning: bool,
    /// The file's settings, if they differ from this device's. They are not applied.
    pub settings: Option<Settings>,
    /// Whether storage took it all. If not, it may last only as long as the page.
    pub stored: bool,
}

/// Why a file was not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportFailure {
    /// It is more than [`MAX_IMPORT_BYTES`].
    TooLarge,
    /// The browser could not read it.
    NotRead,
    /// It is not an export that this version knows.
    Unreadable(Unreadable),
}

#[derive(Serialize)]
struct Export<'a> {
    version: u32,
    settings: StoredSettings,
    games: &'a [Record],
    learning: &'a Progress,
    set_aside: BTreeSet<&'a String>,
}

/// An export of any format. Each part is read alone, so that a damaged one spoils no other.
#[derive(Deserialize)]
struct Parts<T> {
    settings: Option<T>,
    games: Vec<T>,
    learning: Option<T>,
    #[serde(default = "Vec::new")]
    set_aside: Vec<T>,
}

/// What a game of any format has, however damaged its moves and figures are.
#[derive(Deserialize)]
#[expect(dead_code, reason = "they need only be there")]
struct GameOutline {
    version: u32,
    id: String,
    game: String,
}

impl Parts<Box<RawValue>> {
    fn read(json: &str) -> Result<Self, Unreadable> {
        version_of(json)?;
        let outline: Parts<IgnoredAny> = from_json(json)?;
        if outline.games.len() + outline.set_aside.len() > MAX_ITEMS {
            return Err(Unreadable::Damaged);
        }
        let parts: Self = from_json(json)?;
        let mut games = parts.games.iter();
        let is_ours = games.any(|game| from_json::<GameOutline>(game.get()).is_ok());
        (is_ours || parts.games.is_empty())
            .then_some(parts)
            .ok_or(Unreadable::Damaged)
    }
}

#[derive(Default)]
pub(crate) enum Transfers {
    #[default]
    Idle,
    Ended(Transfer),
    /// An export waits for every game to be read.
    BeforeExport(Day),
    /// The browser has been asked to offer the file.
    Offering(Exported),
    /// The browser is reading the file.
    Reading,
    /// An import waits for every game to be read, so as to say truly what it changed.
    BeforeMerging(Box<Import>),
    Merging(Box<Import>),
    /// The database is taking the games, of which it lacked this many at first.
    Storing(Imported, usize),
}

pub(crate) struct Import {
    /// The games that are still to be merged.
    games: vec::IntoIter<Box<RawValue>>,
    total: usize,
    rest: Parts<Box<RawValue>>,
    set_aside: usize,
    /// By the index of a record, the most that any of its copies in the file has brought.
    merged: BTreeMap<usize, Merged>,
}

/// On a scale from `from` to `to`, how far it is with `left` out of `all` still to do.
fn percent(from: u8, to: u8, left: usize, all: usize) -> u8 {
    from + (usize::from(to - from) * all.saturating_sub(left) / all.max(1)) as u8
}

impl Transfers {
    pub(crate) fn status(&self, library: &Library) -> Option<Transfer> {
        Some(match self {
            Transfers::Idle => return None,
            Transfers::Ended(outcome) => outcome.clone(),
            Transfers::BeforeExport(_) | Transfers::Offering(_) => Transfer::Exporting,
            Transfers::Reading => Transfer::Importing(0),
            Transfers::BeforeMerging(import) | Transfers::Merging(import) => {
                Transfer::Importing(percent(5, 70, import.games.len(), import.total))
            }
            Transfers::Storing(_, all) => {
                Transfer::Importing(percent(70, 99, library.backlog(), *all))
            }
        })
    }

    pub(crate) fn dismiss(&mut self) {
        if let Transfers::Ended(_) = self {
            *self = Transfers::Idle;
        }
    }

    pub(crate) fn begin_export(&mut self, today: Day, library: &mut Library) {
        if let Transfers::Idle | Transfers::Ended(_) = self {
            library.load_all();
            *self = Transfers::BeforeExport(today);
        }
    }

    pub(crate) fn end_export(&mut self, taken: bool) {
        if let Transfers::Offering(exported) = *self {
            *self = Transfers::Ended(match taken {
                true => Transfer::Exported(exported),
                false => Transfer::ExportFailed,
            });
        }
    }

    pub(crate) fn begin_import(&mut self, bytes: u64, library: &mut Library) {
        match self {
            Transfers::Idle | Transfers::Ended(_) if bytes > MAX_IMPORT_BYTES => {
                *self = Transfers::Ended(Transfer::ImportFailed(ImportFailure::TooLarge));
            }
            Transfers::Idle | Transfers::Ended(_) => {
                library.load_all();
                library.out.requests.push(StorageRequest::ReadFile);
                *self = Transfers::Reading;
            }
            _ => {}
        }
    }

    pub(crate) fn read_file(&mut self, text: Option<String>) {
        let read = |text: String| Parts::read(&text).map_err(ImportFailure::Unreadable);
        *self = match text.ok_or(ImportFailure::NotRead).and_then(read) {
            Ok(mut parts) => Transfers::BeforeMerging(Box::new(Import {
                total: parts.games.len(),
                games: mem::take(&mut parts.games).into_iter(),
                rest: parts,
                set_aside: 0,
                merged: BTreeMap::new(),
            })),
            Err(why) => Transfers::Ended(Transfer::ImportFailed(why)),
        };
    }

    /// Goes on with a transfer that was waiting for the database, if it need wait no longer.
    pub(crate) fn resume(
        &mut self,
        library: &mut Library,
        profile: &Profile,
        aside: &BTreeSet<String>,
    ) {
        let is_loaded = library.completeness() != Completeness::Loading;
        let stored = library.backlog() == 0;
        *self = match mem::take(self) {
            Transfers::BeforeExport(today) if is_loaded => {
                let games = library.games().records();
                let exported = Exported {
                    games: games.len(),
                    complete: library.completeness() == Completeness::Complete,
                };
                let text = to_json(&Export {
                    version: FORMAT,
                    settings: profile.settings().stored(),
                    games,
                    learning: profile.learning(),
                    set_aside: library.aside().chain(aside).collect(),
                });
                let name = format!("freecell-{today}.json");
                (library.out.requests).push(StorageRequest::OfferFile { name, text });
                Transfers::Offering(exported)
            }
            Transfers::BeforeMerging(import) if is_loaded => {
                library.forget_failed_writes();
                library.out.set_timer(Purpose::Import, 0);
                Transfers::Merging(import)
            }
            Transfers::Storing(result, _) if stored || library.cannot_write() => {
                library.announce_import();
                Transfers::Ended(Transfer::Imported(Imported { stored, ..result }))
            }
            other => other,
        };
    }

    pub(crate) fn merge_some(&mut self, library: &mut Library, profile: &mut Profile) {
        let Transfers::Merging(import) = self else {
            return;
        };
        let mut read = 0;
        while read < STEP {
            let Some(game) = import.games.next() else {
                *self = Transfers::Storing(import.finish(library, profile), library.backlog());
                return;
            };
            read += game.get().len();
            import.merge_game(game.get(), library);
        }
        library.out.set_timer(Purpose::Import, 0);
    }
}

impl Import {
    fn merge_game(&mut self, json: &str, library: &mut Library) {
        let checked = Checked::read(json);
        if !checked.as_ref().is_ok_and(|checked| !checked.mended) {
            self.set_aside += 1;
            library.store_aside(json);
        }
        if let Ok(Checked { record, .. }) = checked {
            let (index, merged) = library.import(record);
            let most = self.merged.entry(index).or_insert(merged);
            *most = merged.max(*most);
        }
    }

    /// Takes in all but the games.
    fn finish(&self, library: &mut Library, profile: &mut Profile) -> Imported {
        let (mut settings, mut learning) = (profile.settings(), false);
        let mut unread = Vec::new();
        if let Some(json) = &self.rest.settings {
            unread.extend(settings.read(json.get()).is_err().then_some(json));
        }
        if let Some(json) = &self.rest.learning {
            let earlier = from_json(json.get()).map(|text: String| format2::read_progress(&text));
            match earlier.or_else(|_| from_json(json.get()).map(Progress::replayed)) {
                Ok(progress) => learning = profile.import_learning(progress),
                Err(_) => unread.push(json),
            }
        }
        for json in &self.rest.set_aside {
            match from_json::<String>(json.get()) {
                Ok(text) => library.store_aside(&text),
                Err(_) => unread.push(json),
            }
        }
        for json in &unread {
            library.store_aside(json.get());
        }
        library.end_import();
        let count = |merged| self.merged.values().filter(|&&own| own == merged).count();
        Imported {
            added: count(Merged::Added),
            updated: count(Merged::Updated),
            unchanged: count(Merged::Unchanged),
            set_aside: self.set_aside + unread.len(),
            learning,
            settings: (settings != profile.settings()).then_some(settings),
            stored: false,
        }
    }
}
