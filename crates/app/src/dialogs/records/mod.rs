//! The player's games and statistics: one dialog with four tabs. With years of games a tab takes a
//! moment to work out, so it is kept until the library changes.

mod list;
mod statistics;

use std::mem::{self, discriminant};

use freecell_rules::Rules;
use freecell_saves::{Completeness, GameLine, LineId, Transfer};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use self::{
    list::{GameList, GameRow},
    statistics::Statistics,
};
use super::share::{self, Author, Sharing, Subject};
use crate::{
    effect::Focus,
    scene::Par,
    services::{Redraw, Services},
};

/// A control of one of the tabs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecordsControl {
    /// Shows the statistics of another game or table.
    Table(Rules),
    /// Abandons an unfinished line, or takes that back.
    Abandon(LineId),
    /// Deletes a line that was put aside.
    Delete(LineId),
    /// Opens the texts to share of a past win.
    ShareWin(LineId),
    /// Lengthens a list.
    ShowMore,
    /// Narrows the history to deals not yet won, or widens it again.
    OnlyNotWon,
    /// Writes everything to a file.
    Export,
    /// Takes the settings of the file that was just imported.
    ApplySettings,
    /// Deletes the saves that could not be read.
    ClearSetAside,
}

/// A tab, with what it shows.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordsTab {
    /// The totals, the records and the progress.
    Statistics(Box<Statistics>),
    /// The games to resume, and those that were put aside.
    Unfinished(GameList),
    /// Every game that was played.
    History(GameList),
    /// Export and import.
    Backup(Backup),
}

/// How export and import stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    /// The one under way, or else the last.
    pub transfer: Option<Transfer>,
    /// How many unreadable saves are kept.
    pub set_aside: usize,
}

/// The dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct Records {
    /// The open tab.
    pub tab: RecordsTab,
    /// Whether storage has kept some games back.
    pub is_partial: bool,
    /// The library's revision that the tab is of; `None` until its games have been read.
    revision: Option<u64>,
}

impl Records {
    pub(super) fn new(tab: RecordsTab) -> Records {
        Records {
            tab,
            is_partial: false,
            revision: None,
        }
    }

    /// Whether the games have been read, as far as storage allows.
    pub fn is_ready(&self) -> bool {
        self.revision.is_some()
    }

    /// Brings the tab into step with the saves, and says how soon that must show.
    pub(super) fn follow(&mut self, services: &mut Services) -> Redraw {
        let library = &services.saves.library;
        self.is_partial = library.completeness() == Completeness::Partial;
        if self.revision != Some(library.revision()) {
            self.work_out(services);
        }
        let RecordsTab::Backup(backup) = &mut self.tab else {
            return Redraw::Never;
        };
        backup.set_aside = services.saves.set_aside();
        let before = mem::replace(&mut backup.transfer, services.saves.transfer());
        let has_result = matches!(
            backup.transfer,
            Some(Transfer::Imported(_) | Transfer::ImportFailed(_))
        );
        let is_same_stage =
            before.as_ref().map(discriminant) == backup.transfer.as_ref().map(discriminant);
        if before == backup.transfer || is_same_stage && !has_result {
            return Redraw::Never;
        }
        if has_result {
            services.out.focus(Focus::ImportResult);
        }
        Redraw::Now
    }

    /// Returns the texts to share, if that is what the control asks for.
    pub(super) fn use_control(
        &mut self,
        control: RecordsControl,
        services: &mut Services,
    ) -> Option<Sharing> {
        let (now, today) = (services.out.now(), services.visit.device().today);
        let saves = &mut services.saves;
        match control {
            RecordsControl::Table(rules) => {
                if let RecordsTab::Statistics(statistics) = &mut self.tab {
                    statistics.table = rules;
                }
            }
            RecordsControl::Abandon(line) => self.list()?.abandon(now, &line, &mut saves.library),
            RecordsControl::Delete(line) => saves.library.delete(&line),
            RecordsControl::ShareWin(line) => return share_win(&line, services),
            RecordsControl::ShowMore => self.list()?.show_more(),
            RecordsControl::OnlyNotWon => self.list()?.toggle_only_not_won(),
            RecordsControl::Export => saves.export(today),
            RecordsControl::ApplySettings => {
                if let Some(Transfer::Imported(imported)) = saves.transfer() {
                    services.set_settings(imported.settings?);
                }
            }
            RecordsControl::ClearSetAside => {
                saves.clear_set_aside();
                services.out.focus(Focus::ImportResult);
            }
        }
        self.work_out(services);
        None
    }

    fn list(&mut self) -> Option<&mut GameList> {
        match &mut self.tab {
            RecordsTab::Unfinished(list) | RecordsTab::History(list) => Some(list),
            RecordsTab::Statistics(_) | RecordsTab::Backup(_) => None,
        }
    }

    fn work_out(&mut self, services: &Services) {
        let (library, device) = (&services.saves.library, services.visit.device());
        if library.completeness() == Completeness::Loading {
            return;
        }
        match &mut self.tab {
            RecordsTab::Statistics(statistics) => statistics.work_out(library.games(), device),
            RecordsTab::Unfinished(list) => list.list_unfinished(library.games(), device),
            RecordsTab::History(list) => list.list_history(library.games(), device),
            RecordsTab::Backup(_) => {}
        }
        self.revision = Some(library.revision());
    }
}

fn share_win(id: &LineId, services: &Services) -> Option<Sharing> {
    let GameLine { record, line } = services.saves.library.games().line(id)?;
    let subject = Subject {
        origin: &record.game,
        daily: record.daily,
        par: Par::of(record).unwrap_or(Par::Unknown),
        moves: &line.moves(),
        author: match line.win() {
            Some(win) if win.assisted => Author::HelpedPlayer,
            _ => Author::Player,
        },
    };
    Some(share::texts(
        services.words(),
        services.visit.site(),
        &subject,
    ))
}
