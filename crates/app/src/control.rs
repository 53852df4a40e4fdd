//! The names of the page's controls.

use strum::{IntoStaticStr, VariantArray};

/// A control, named in the page by `data-action`. Some come with a value, as each says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Control {
    /// Deals a vetted game.
    New,
    /// Goes back to the deal.
    Restart,
    /// Takes back a turn, or steps back through what is being watched.
    Undo,
    /// The reverse.
    Redo,
    /// Shows a hint, or plays it.
    Hint,

    /// Opens what a query names. Value: the query.
    Link,
    /// Opens the deal numbered one less.
    PreviousDeal,
    /// Opens the deal numbered one more.
    NextDeal,
    /// Starts the deal just won afresh, as another game.
    PlayAgain,
    /// Opens a deal. Value: its number, as typed.
    OpenNumber,
    /// Opens a custom board. Value: its text.
    OpenBoard,
    /// Opens a replay of pasted moves. Value: their text.
    OpenMoves,
    /// Chooses the cells of the game to open. Value: their number.
    ChooseCells,
    /// Calls off the search for a deal.
    StopDealing,
    /// Returns to the game that New game gave up, with the streak whole.
    ResumeGivenUp,
    /// Resumes the game that storage has found late.
    ResumeFound,

    /// Returns to the last position that could be won.
    WayBack,
    /// Plays a solution from the position on the table.
    WatchFromHere,
    /// Plays a solution from the deal.
    WatchFromDeal,
    /// Reviews the game or the replay.
    Review,
    /// Shows the position before a mistake. Value: its [`BadMove::id`](crate::BadMove).
    Mistake,
    /// The same for the mistake before the one shown.
    PreviousMistake,
    /// The same for the one after it.
    NextMistake,
    /// Steps through the win that was better than the mistake shown.
    ShowBetter,
    /// Returns from that win to the review.
    CloseBetter,
    /// Plays or pauses.
    Playback,
    /// Changes the speed of playback.
    Pace,
    /// Steps back, in the panel.
    PreviousMove,
    /// Steps on, in the panel.
    NextMove,
    /// Shows a point of what is being watched. Value: the number of moves played.
    Seek,
    /// Goes on playing from the position shown.
    TakeOver,
    /// Brings back the moves that taking over replaced.
    RestoreMoves,
    /// Returns to the game that was on the table.
    Leave,
    /// Leaves a replay to play its deal.
    PlayThisDeal,

    /// Goes on to the next lesson or puzzle, or to an easy deal after the last lesson.
    NextExercise,
    /// Takes back the moves that spoilt a lesson or a puzzle.
    TryAgain,
    /// Turns down the offer of lessons.
    DeclineLessons,

    /// Opens the board editor.
    Edit,
    /// Moves the editor's cursor. Value: a [`Place::key`](crate::Place::key).
    SelectPlace,
    /// Puts a card at that cursor. Value: the card.
    PlaceCard,
    /// Takes away the card at that cursor.
    RemoveCard,
    /// Makes room for a card at that cursor.
    InsertBlank,
    /// Empties the draft.
    ClearDraft,
    /// Makes the position that was on the table the draft.
    CopyTable,
    /// Reads the pasted board with rows and columns exchanged.
    Transpose,
    /// Takes the cards that a pasted board lacks to be on the foundations.
    MissingAreHome,
    /// Plays the board that has been entered.
    PlayDraft,

    /// Opens the list of lessons, and the way to the puzzles.
    Learn,
    /// Opens the menu.
    Menu,
    /// Opens the help.
    Help,
    /// Opens the choice of a game.
    Choose,
    /// Opens the calendar of daily deals.
    Calendar,
    /// Opens the list of unfinished games.
    Games,
    /// Opens the statistics.
    Statistics,
    /// Opens the links and texts to share.
    Share,
    /// Opens the settings.
    Settings,
    /// Opens the list of keys.
    Keys,
    /// Opens the explanation of the limits.
    Limits,
    /// Closes the dialog.
    Close,
    /// Copies one of the texts to share. Value: its [`Shared::id`](crate::Shared).
    Copy,
    /// Hands one of them to another app. Value: the same.
    Send,

    /// Opens a line from a list. Value: the [key](freecell_saves::LineId::key) of its row's id.
    Resume,
    /// Abandons a line of the list of games, or takes that back. Value: the same.
    Abandon,
    /// Opens the texts to share of a past win. Value: the same.
    ShareWin,
    /// Lengthens a list.
    ShowMore,
    /// Narrows the history to deals not yet won, or widens it again.
    OnlyNotWon,
    /// Turns the calendar. Value: a date in the month to show.
    Month,
    /// Writes everything to a file.
    Export,
    /// Takes the settings of the file that was just imported.
    ApplySettings,

    /// Value: `fr` or `en`.
    Language,
    /// Value: 0 for the system's, 1 for light, 2 for dark.
    Theme,
    /// Value: 0 for slow, 1 for normal, 2 for fast, 3 for off.
    Speed,
    /// The cells of new games. Value: their number.
    Cells,
    /// The difficulty of new games. Value: 0 for any, then 1 to 4, easiest first.
    Difficulty,
    /// Switches the four-colour deck on or off.
    FourColours,
    /// Switches one-tap moves on or off.
    OneTap,
    /// Switches autoplay on or off.
    Autoplay,
    /// Shows or hides the clock.
    Clock,
    /// Switches the live verdict on or off.
    LiveVerdict,
    /// Switches sounds on or off.
    Sounds,
    /// Switches single-key shortcuts on or off.
    BareKeys,

    /// Closes a notice. Value: its place in [`Scene::notices`](crate::Scene).
    Dismiss,
    /// Starts the solver again.
    Retry,
    /// Switches to the new version of the site.
    Update,
}

impl Control {
    /// Its `data-action`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The control that has this `data-action`.
    pub fn named(name: &str) -> Option<Control> {
        (Control::VARIANTS.iter().copied()).find(|control| control.name() == name)
    }

    /// Whether it asks about the player's game or its playback, and so means nothing in a lesson.
    pub(crate) fn is_about_the_game(self) -> bool {
        use Control::{PlayThisDeal, RestoreMoves, Review, WatchFromDeal, WatchFromHere, WayBack};
        matches!(
            self,
            WayBack | WatchFromHere | WatchFromDeal | Review | RestoreMoves | PlayThisDeal
        )
    }

    /// Whether it goes to another place among the moves on the table.
    pub(crate) fn steps(self) -> bool {
        use Control::{NextMove, Playback, PreviousMove, Redo, Restart, Seek, Undo};
        matches!(
            self,
            Restart | Undo | Redo | PreviousMove | NextMove | Seek | Playback
        )
    }

    /// Whether people press it several times running and mean each press.
    pub(crate) fn repeats(self) -> bool {
        use Control::{Hint, NextDeal, NextMove, Pace, PreviousDeal, PreviousMove, Redo, Undo};
        matches!(
            self,
            Undo | Redo
                | Hint
                | Pace
                | PreviousMove
                | NextMove
                | PreviousDeal
                | NextDeal
                | Control::Month
                | Control::PreviousMistake
                | Control::NextMistake
        )
    }
}
