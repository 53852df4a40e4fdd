//! The messages beside the table: those that stay, and the one that passes.

use std::mem::discriminant;

use freecell_game::{LinkError, Millis, Origin};
use freecell_protocol::{Reason, Solution};
use freecell_rules::{Move, Position, Variant};
use freecell_saves::{LineId, Unreadable};

/// How long a passing message stays, and how much longer for each of its characters.
const TOAST_MS: Millis = 2500;
const READING_MS: Millis = 45;

/// A message that stays until it is closed or no longer true.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// No legal move exists.
    Stuck,
    /// Cards can only go back and forth.
    Circling,
    /// The position is proved lost.
    PositionLost,
    /// The game is proved lost from its start. It can be won as this one, with more cells.
    DealLost(Option<Origin>),
    /// The coach's budget ran out.
    CannotTell,
    /// What the way back found.
    Mistake(Box<Mistake>),
    /// Taking over has put other moves in place of the player's, which can be had back.
    Replaced,
    /// The player has restarted a long game, whose moves can be had back.
    Restarted,
    /// Every card of the board is already home.
    NothingToPlay,
    /// New game has just given up this game, which can be had back with the streak whole.
    GivenUp(Origin),
    /// Storage has answered late, with this unfinished game. It offers to resume it.
    Found(Origin, LineId),
    /// How this game differs from FreeCell.
    Difference(Variant),
    /// A touch player is told, once, that one tap can be enough. It offers to switch that on.
    OneTapTip,
    /// A deal is being looked for, and this many have been turned down.
    Dealing(u32),
    /// The dealer has given up on a table that can hardly ever be won.
    NoDeal,
    /// The address names no game.
    BadLink(LinkError),
    /// The address names a puzzle that the coach cannot prove a solution to.
    NotAPuzzle,
    /// The address names a day that has not come.
    FutureDay,
    /// The solver is still downloading. It offers a retry.
    SolverSlow,
    /// The solver does not start or answer. It offers a retry and, with no game on the table, the
    /// choice of one by number.
    SolverFailed,
    /// Nothing is being saved.
    CannotSave,
    /// Stored text could not be read.
    SetAside(Unreadable),
    /// A new version of the site is waiting.
    Update,
}

/// What the way back found.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The last position proved winnable.
    pub before: Position,
    /// The number of the move that lost the game, and that move, if it is proved.
    pub losing: Option<(usize, Move)>,
    /// Why it lost.
    pub reason: Option<Reason>,
    /// A win from there.
    pub better: Solution,
}

/// What a notice is about. It goes when that does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    /// The position, of which one thing is said at a time.
    Position,
    /// How the game came to the table, which matters until its first move.
    Arrival,
    Game,
    Visit,
}

impl Notice {
    fn subject(&self) -> Subject {
        use Notice::*;
        match self {
            Stuck | Circling | PositionLost | DealLost(_) | CannotTell | Mistake(_) | Replaced
            | Restarted | NothingToPlay => Subject::Position,
            GivenUp(_) | BadLink(_) | NotAPuzzle | FutureDay | NoDeal => Subject::Arrival,
            Found(..) | Difference(_) | OneTapTip => Subject::Game,
            Dealing(_) | SolverSlow | SolverFailed | CannotSave | SetAside(_) | Update => {
                Subject::Visit
            }
        }
    }
}

/// The messages on screen.
#[derive(Default)]
pub(crate) struct Notices {
    shown: Vec<Notice>,
    toast: Option<Toast>,
    toasts: u32,
}

struct Toast {
    text: String,
    /// When it goes, unless it stays as long as the position does.
    until: Option<Millis>,
}

impl Notices {
    pub(crate) fn shown(&self) -> &[Notice] {
        &self.shown
    }

    /// Whether the player is being told that the game is blocked.
    pub(crate) fn says_blocked(&self) -> bool {
        (self.shown.iter()).any(|notice| matches!(notice, Notice::Stuck | Notice::Circling))
    }

    /// Shows a notice, in place of any of its kind.
    pub(crate) fn show(&mut self, notice: Notice) {
        let same_kind = |shown: &&mut Notice| {
            discriminant(*shown) == discriminant(&notice)
                || [shown.subject(), notice.subject()] == [Subject::Position; 2]
        };
        match self.shown.iter_mut().find(same_kind) {
            Some(shown) => *shown = notice,
            None => self.shown.push(notice),
        }
    }

    pub(crate) fn withdraw(&mut self, is_stale: fn(&Notice) -> bool) {
        self.shown.retain(|notice| !is_stale(notice));
    }

    pub(crate) fn dismiss(&mut self, index: usize) -> Option<Notice> {
        (index < self.shown.len()).then(|| self.shown.remove(index))
    }

    /// Drops whatever was said of something that is over, and of what it held.
    pub(crate) fn forget(&mut self, over: Subject) {
        self.shown.retain(|notice| notice.subject() > over);
        self.toast = None;
    }

    /// The passing message, and a number that tells it from the last.
    pub(crate) fn toast(&self) -> Option<(u32, &str)> {
        Some((self.toasts, &self.toast.as_ref()?.text))
    }

    /// Shows a message for as long as it takes to read. Screen readers speak it too.
    pub(crate) fn pass(&mut self, text: String, now: Millis) {
        let until = now + TOAST_MS + READING_MS * text.len() as Millis;
        self.set_toast(text, Some(until));
    }

    /// Shows a message until the position changes or another takes its place.
    pub(crate) fn pin(&mut self, text: String) {
        self.set_toast(text, None);
    }

    fn set_toast(&mut self, text: String, until: Option<Millis>) {
        self.toasts += 1;
        self.toast = Some(Toast { text, until });
    }

    pub(crate) fn drop_toast(&mut self) {
        self.toast = None;
    }

    /// The time has come for whatever is due.
    pub(crate) fn wake(&mut self, now: Millis) {
        self.toast
            .take_if(|toast| toast.until.is_some_and(|until| until <= now));
    }

    /// When the passing message goes.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.toast.as_ref()?.until
    }
}
