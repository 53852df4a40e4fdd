//! What the table is being used for.

use crate::{editor::Editor, playback::Playback, review::Review, study::Study};

/// What the table is being used for. In every mode but the first, the player's game waits untouched.
#[derive(Debug, Default)]
pub enum Mode {
    /// The player's own game.
    #[default]
    Playing,
    /// A solution or a link's replay.
    Watching(Box<Playback>),
    /// The review of a game or of a replay.
    Reviewing(Box<Review>),
    /// A lesson or a puzzle.
    Learning(Box<Study>),
    /// A board being entered.
    Editing(Box<Editor>),
}

impl Mode {
    /// The moves being stepped through.
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Mode::Playing | Mode::Learning(_) | Mode::Editing(_) => None,
            Mode::Watching(playback) => Some(playback),
            Mode::Reviewing(review) => Some(review.shown()),
        }
    }

    pub(crate) fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Mode::Playing | Mode::Learning(_) | Mode::Editing(_) => None,
            Mode::Watching(playback) => Some(playback),
            Mode::Reviewing(review) => Some(review.shown_mut()),
        }
    }

    /// The lesson or puzzle on the table.
    pub fn study(&self) -> Option<&Study> {
        match self {
            Mode::Learning(study) => Some(study),
            _ => None,
        }
    }

    pub(crate) fn study_mut(&mut self) -> Option<&mut Study> {
        match self {
            Mode::Learning(study) => Some(study),
            _ => None,
        }
    }

    /// The editor, while a board is being entered.
    pub fn editor(&self) -> Option<&Editor> {
        match self {
            Mode::Editing(editor) => Some(editor),
            _ => None,
        }
    }

    pub(crate) fn editor_mut(&mut self) -> Option<&mut Editor> {
        match self {
            Mode::Editing(editor) => Some(editor),
            _ => None,
        }
    }

    /// Whether the table holds the player's own game.
    pub fn is_playing(&self) -> bool {
        matches!(self, Mode::Playing)
    }

    /// Whether it lies over the player's game with no address of its own, for Back to close.
    pub(crate) fn is_overlay(&self) -> bool {
        self.playback().is_some() && !self.is_replay()
    }

    /// Whether a review is showing a mistake's better line.
    pub(crate) fn shows_better_line(&self) -> bool {
        matches!(self, Mode::Reviewing(review) if review.better().is_some())
    }

    /// The link's moves that are being watched or reviewed.
    pub(crate) fn replay(&self) -> Option<&Playback> {
        let playback = match self {
            Mode::Reviewing(review) => Some(&review.playback),
            _ => self.playback(),
        };
        playback.filter(|playback| playback.is_replay())
    }

    /// Whether a link's moves are being watched or reviewed.
    pub fn is_replay(&self) -> bool {
        self.replay().is_some()
    }
}
