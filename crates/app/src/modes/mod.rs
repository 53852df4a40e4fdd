//! What the table is being used for. Each mode has a folder, and sees no other mode.

mod analyse;
mod behaviour;
mod edit;
mod follow;
mod hint;
mod learn;
mod play;
mod playback;

use std::ops::{Deref, DerefMut};

use freecell_game::Viewpoint;
use freecell_rules::Move;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub(crate) use self::{
    analyse::Opening,
    behaviour::{Behaviour, Resumption, Role, Transition},
    learn::{Preparation, Prepared},
};
pub use self::{
    analyse::{
        AnalyseControl, Analysing, Attempt, BadMove, Figure, Line, Lines, RetryTarget, Row,
        Summary, Tally,
    },
    behaviour::Tool,
    edit::{Draft, EditControl, Editing, Editor, Entry, PictureEvent, Place, Remark, Tray},
    follow::{Course, FollowControl, Following, Loss, SolutionLine},
    learn::{LearnControl, Learning},
    play::Playing,
    playback::{Playback, PlaybackControl, Source},
};
use crate::services::{Services, Subject};

/// What the table is being used for. In every mode but the first, the player's game waits untouched.
#[derive(Debug)]
pub enum Mode {
    /// The player's own game.
    Play(Playing),
    /// The analysis board.
    Analyse(Box<Analysing>),
    /// A solution or a link's replay.
    Follow(Box<Following>),
    /// A lesson or a puzzle.
    Learn(Box<Learning>),
    /// A board being entered.
    Edit(Box<Editing>),
}

/// A question about the player's game, which any mode that shows its cards can put.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AskCoach {
    /// Returns to the last position that could be won.
    WayBack,
    /// Shows a solution from the position on the table.
    WatchFromHere,
    /// Shows a solution from the deal.
    WatchFromDeal,
    /// Opens the analysis board on the game or the replay.
    Review,
    /// Brings back the moves that a take-over or a restart replaced.
    RestoreMoves,
}

impl Default for Mode {
    fn default() -> Mode {
        Mode::Play(Playing::default())
    }
}

impl Mode {
    /// Whether the table holds the player's own game.
    pub fn is_playing(&self) -> bool {
        matches!(self, Mode::Play(_))
    }

    /// Whether a link's moves are being watched or analysed.
    pub fn is_replay(&self) -> bool {
        match self {
            Mode::Analyse(mode) => mode.role() == Role::Replay,
            Mode::Follow(mode) => mode.replay().is_some(),
            Mode::Play(_) | Mode::Learn(_) | Mode::Edit(_) => false,
        }
    }

    /// The moves being stepped through.
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Mode::Follow(following) => Some(following.playback()),
            _ => None,
        }
    }

    /// Whether a panel steps through moves, in place of the player's own undo and redo.
    pub fn has_steps(&self) -> bool {
        matches!(self, Mode::Analyse(_) | Mode::Follow(_))
    }

    /// The analysis board, while it is open.
    pub fn analysing(&self) -> Option<&Analysing> {
        match self {
            Mode::Analyse(analysing) => Some(analysing),
            _ => None,
        }
    }

    /// Every move of the solution that is being followed, from the start of its game.
    pub fn solution(&self) -> Option<&[Move]> {
        let Mode::Follow(following) = self else {
            return None;
        };
        match following.course() {
            Course::Solution(line) => Some(line.moves()),
            _ => None,
        }
    }

    /// The lesson or puzzle on the table.
    pub fn learning(&self) -> Option<&Learning> {
        match self {
            Mode::Learn(learning) => Some(learning),
            _ => None,
        }
    }

    /// The editor, while a board is being entered.
    pub fn editing(&self) -> Option<&Editing> {
        match self {
            Mode::Edit(editing) => Some(editing),
            _ => None,
        }
    }
}

/// The mode on the table. It gives what every mode does, its [`Behaviour`], and routes the rest.
#[derive(Default)]
pub(crate) struct ActiveMode(Mode);

impl Deref for ActiveMode {
    type Target = dyn Behaviour;

    fn deref(&self) -> &Self::Target {
        match &self.0 {
            Mode::Play(mode) => mode,
            Mode::Analyse(mode) => &**mode,
            Mode::Follow(mode) => &**mode,
            Mode::Learn(mode) => &**mode,
            Mode::Edit(mode) => &**mode,
        }
    }
}

impl DerefMut for ActiveMode {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match &mut self.0 {
            Mode::Play(mode) => mode,
            Mode::Analyse(mode) => &mut **mode,
            Mode::Follow(mode) => &mut **mode,
            Mode::Learn(mode) => &mut **mode,
            Mode::Edit(mode) => &mut **mode,
        }
    }
}

impl ActiveMode {
    pub(crate) fn get(&self) -> &Mode {
        &self.0
    }

    pub(crate) fn editing_mut(&mut self) -> Option<&mut Editing> {
        let Mode::Edit(mode) = &mut self.0 else {
            return None;
        };
        Some(mode)
    }

    /// Puts the table to another use. The questions of the last mode are dropped with it.
    pub(crate) fn replace(
        &mut self,
        services: &mut Services,
        start: impl FnOnce(&mut Services) -> Mode,
    ) {
        self.leave(services);
        services.notices.forget(Subject::Position);
        self.0 = start(services);
    }

    pub(crate) fn ask_coach(
        &self,
        question: AskCoach,
        services: &mut Services,
    ) -> Option<Transition> {
        let role = self.role();
        let shown = self.game(services).filter(|_| role != Role::Apart)?;
        match question {
            // A replay is someone else's game, whose losing move the review marks.
            AskCoach::WayBack if role == Role::Replay => None,
            AskCoach::WayBack => Some(Transition::Play(Resumption::WayBack)),
            AskCoach::RestoreMoves => Some(Transition::Play(Resumption::RestoreMoves)),
            AskCoach::WatchFromHere if !shown.position().is_won() => {
                Some(Transition::Solution(shown.played().to_vec()))
            }
            AskCoach::WatchFromHere | AskCoach::WatchFromDeal => {
                Some(Transition::Solution(Vec::new()))
            }
            AskCoach::Review if self.0.analysing().is_some() => None,
            AskCoach::Review => {
                let is_stepping = self.0.has_steps() && shown.place() > 0;
                Some(Transition::Analyse(Opening {
                    replay: self.replay().map(|replay| replay.game().moves().to_vec()),
                    viewpoint: is_stepping.then(|| Viewpoint {
                        moves: shown.moves().to_vec(),
                        place: shown.played().len(),
                    }),
                }))
            }
        }
    }

    // A control may outlive its mode by a moment, and then does nothing.

    pub(crate) fn use_analyse(
        &mut self,
        control: AnalyseControl,
        services: &mut Services,
    ) -> Option<Transition> {
        let Mode::Analyse(mode) = &mut self.0 else {
            return None;
        };
        mode.use_control(control, services)
    }

    pub(crate) fn use_learn(
        &mut self,
        control: LearnControl,
        services: &mut Services,
    ) -> Option<Transition> {
        let Mode::Learn(mode) = &mut self.0 else {
            return None;
        };
        mode.use_control(control, services)
    }

    pub(crate) fn use_follow(
        &mut self,
        control: FollowControl,
        services: &mut Services,
    ) -> Option<Transition> {
        if let Mode::Follow(mode) = &mut self.0 {
            mode.use_control(control, services);
        }
        None
    }

    pub(crate) fn use_edit(
        &mut self,
        control: EditControl,
        services: &mut Services,
    ) -> Option<Transition> {
        self.editing_mut()?.use_control(control, services)
    }
}
