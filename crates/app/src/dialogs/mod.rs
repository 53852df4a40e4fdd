//! The dialogs. Each that has state or controls keeps them in a file of its own.

mod calendar;
mod choose;
mod records;
mod settings;
mod share;

use freecell_game::{Millis, learning::Progress};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use self::{
    calendar::{Calendar, CalendarControl},
    choose::{Choice, ChooseControl},
    records::{Backup, GameList, GameRow, Records, RecordsControl, RecordsTab, Statistics},
    settings::Setting,
    share::{ShareControl, Shared, Sharing},
};
use crate::{
    effect::Effect,
    modes::{ActiveMode, Transition},
    services::{Redraw, Services},
};

/// A dialog, with what it shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Everything that is not on the bar.
    Menu,
    /// The help.
    Help,
    /// Opening a game by its number.
    Choose(Choice),
    /// The daily deals of a month.
    Calendar(Calendar),
    /// The statistics, the unfinished games, the history, and export and import.
    Records(Box<Records>),
    /// Links and texts to share.
    Share(Sharing),
    /// The lessons, and the way to the puzzles.
    Learn(Progress),
    /// The settings.
    Settings,
    /// The list of keys.
    Keys,
    /// How the limits are worked out.
    Limits,
}

/// The control that opens the [`Dialog`] or the [`RecordsTab`] of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is described as a dialog")]
pub enum Show {
    Menu,
    Help,
    Choose,
    Calendar,
    Games,
    Statistics,
    History,
    Backup,
    Share,
    Learn,
    Settings,
    Keys,
    Limits,
}

/// The one dialog that may be open. A control of any other does nothing.
#[derive(Default)]
pub(crate) struct Dialogs(Option<Dialog>);

impl Dialogs {
    pub(crate) fn shown(&self) -> Option<&Dialog> {
        self.0.as_ref()
    }

    pub(crate) fn open(&mut self, dialog: Show, mode: &ActiveMode, services: &mut Services) {
        if let Show::Calendar | Show::Games | Show::Statistics | Show::History | Show::Backup =
            dialog
        {
            services.save();
            services.saves.library.load_all();
            services.saves.dismiss_transfer();
        }
        // Firefox puts this question to the player, so it is asked where they see their data.
        if dialog == Show::Backup {
            services.out.push(Effect::KeepData);
        }
        let records = |tab| Some(Dialog::Records(Box::new(Records::new(tab))));
        let rules = (services.own_game()).map(|game| game.start().rules());
        self.0 = match dialog {
            Show::Menu => Some(Dialog::Menu),
            Show::Help => Some(Dialog::Help),
            Show::Choose => Some(Dialog::Choose(Choice::new(services))),
            Show::Calendar => Some(Dialog::Calendar(Calendar::new(
                services.visit.device().today,
            ))),
            Show::Statistics => records(RecordsTab::Statistics(Box::new(Statistics::new(
                rules.unwrap_or_default(),
            )))),
            Show::Games => records(RecordsTab::Unfinished(GameList::default())),
            Show::History => records(RecordsTab::History(GameList::default())),
            Show::Backup => records(RecordsTab::Backup(Backup::default())),
            Show::Share => Sharing::of(mode, services).map(Dialog::Share),
            Show::Learn => Some(Dialog::Learn(services.saves.profile.learning().clone())),
            Show::Settings => Some(Dialog::Settings),
            Show::Keys => Some(Dialog::Keys),
            Show::Limits => Some(Dialog::Limits),
        };
    }

    /// Returns whether one was open.
    pub(crate) fn close(&mut self) -> bool {
        self.0.take().is_some()
    }

    /// The same, except that a dialog that may hold typed text stays open.
    pub(crate) fn close_by_stray_press(&mut self) -> bool {
        self.0
            .take_if(|it| !matches!(it, Dialog::Choose(_)))
            .is_some()
    }

    /// Brings what the dialog shows into step with the saves, and says how soon that must show.
    pub(crate) fn follow(&mut self, services: &mut Services) -> Redraw {
        match &mut self.0 {
            Some(Dialog::Calendar(calendar)) => calendar.follow(services),
            Some(Dialog::Records(records)) => {
                return records.follow(services);
            }
            Some(Dialog::Learn(progress)) => progress.clone_from(services.saves.profile.learning()),
            _ => {}
        }
        Redraw::Never
    }

    pub(crate) fn deadline(&self, services: &Services) -> Option<Millis> {
        matches!(self.0, Some(Dialog::Calendar(_)))
            .then(|| Calendar::next_look(services.out.time()))
    }

    pub(crate) fn use_choice(
        &mut self,
        control: ChooseControl,
        services: &mut Services,
    ) -> Option<Transition> {
        let Some(Dialog::Choose(choice)) = &mut self.0 else {
            return None;
        };
        let transition = choice.use_control(control, services)?;
        self.close();
        Some(transition)
    }

    pub(crate) fn use_calendar(&mut self, control: CalendarControl) {
        if let Some(Dialog::Calendar(calendar)) = &mut self.0 {
            calendar.use_control(control);
        }
    }

    pub(crate) fn use_records(&mut self, control: RecordsControl, services: &mut Services) {
        if let Some(Dialog::Records(records)) = &mut self.0
            && let Some(sharing) = records.use_control(control, services)
        {
            self.0 = Some(Dialog::Share(sharing));
        }
    }

    pub(crate) fn use_share(&mut self, control: ShareControl, services: &mut Services) {
        if let Some(Dialog::Share(sharing)) = &mut self.0 {
            sharing.use_control(control, &mut services.out);
        }
    }

    /// The browser has copied a text, or would not.
    pub(crate) fn note_copy(&mut self, worked: bool, services: &mut Services) {
        if let Some(Dialog::Share(sharing)) = &mut self.0 {
            sharing.note_copy(worked, &mut services.out);
        }
    }
}
