//! The page's controls. Each part defines its own, with their payloads; this joins them.

use derive_more::From;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    dialogs::{CalendarControl, ChooseControl, RecordsControl, Setting, ShareControl, Show},
    modes::{
        AnalyseControl, AskCoach, EditControl, FollowControl, LearnControl, PlaybackControl, Tool,
    },
    navigation::Navigate,
};

/// Something that the player asks for, by whose it is. A view writes it into the element that
/// works it, and the shell reads it back from there.
#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
pub enum Control {
    /// The page's own.
    Page(PageControl),
    /// Another game, or the way back to one.
    Navigate(Navigate),
    /// What every mode has.
    Tool(Tool),
    /// A question about the player's game.
    Coach(AskCoach),
    /// Stepping through moves.
    Playback(PlaybackControl),
    /// A solution's.
    Follow(FollowControl),
    /// The analysis board's.
    Analyse(AnalyseControl),
    /// A lesson's or a puzzle's.
    Learn(LearnControl),
    /// The editor's.
    Edit(EditControl),
    /// Opens a dialog.
    Show(Show),
    /// The choice of a game's.
    Choose(ChooseControl),
    /// The calendar's.
    Calendar(CalendarControl),
    /// The list of games' or the statistics'.
    Records(RecordsControl),
    /// Sharing's.
    Share(ShareControl),
    /// Changes a setting.
    Setting(Setting),
}

/// A control of the page as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PageControl {
    /// Closes the dialog.
    Close,
    /// Closes the notice at this place of [`Scene::notices`](crate::Scene).
    Dismiss(usize),
    /// Turns down the offer of lessons.
    DeclineLessons,
    /// Starts the solver again.
    Retry,
    /// Switches to the new version of the site.
    Update,
}

/// A field, whose text is the payload of a control.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Field {
    /// The number of a deal to open.
    Number,
    /// A board, or moves, for the editor.
    Pasted,
    /// The slider over a game's moves.
    Place,
}

impl Field {
    /// The control that the field works when it holds this text.
    pub fn control(self, text: String) -> Option<Control> {
        Some(match self {
            Field::Number => ChooseControl::OpenNumber(text).into(),
            Field::Pasted => EditControl::Paste(text).into(),
            Field::Place => PlaybackControl::Seek(text.parse().ok()?).into(),
        })
    }
}

impl Control {
    /// Its `data-action`, which leaves out the payload.
    pub fn name(&self) -> &'static str {
        match self {
            Control::Page(control) => control.into(),
            Control::Navigate(control) => control.into(),
            Control::Tool(control) => control.into(),
            Control::Coach(control) => control.into(),
            Control::Playback(control) => control.into(),
            Control::Follow(control) => control.into(),
            Control::Analyse(control) => control.into(),
            Control::Learn(control) => control.into(),
            Control::Edit(control) => control.into(),
            Control::Show(control) => control.into(),
            Control::Choose(control) => control.into(),
            Control::Calendar(control) => control.into(),
            Control::Records(control) => control.into(),
            Control::Share(control) => control.into(),
            Control::Setting(control) => control.into(),
        }
    }

    /// Whether a quick second press on it is meant, after a first on `last` at the same spot.
    pub(crate) fn may_follow(&self, last: &Control) -> bool {
        let repeats = match self {
            Control::Navigate(control) => control.repeats(),
            Control::Tool(control) => control.repeats(),
            Control::Playback(control) => control.repeats(),
            Control::Analyse(control) => control.repeats(),
            Control::Edit(control) => control.repeats(),
            Control::Calendar(_) => true,
            _ => false,
        };
        repeats && self.name() == last.name()
    }
}
