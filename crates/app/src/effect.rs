//! What the core asks of the browser.

use freecell_game::{Lang, Point, Slot};
use freecell_rules::{Card, Rank};
use freecell_saves::StorageRequest;

/// Something that the core cannot do itself. Effects are run in order, and `Draw` comes before any
/// that needs what it draws.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Draws [`App::scene`](crate::App::scene) and [`App::board`](crate::App::board).
    Draw,
    /// Draws the board alone. During a drag nothing else is drawn, so that there is no layout.
    DrawBoard,
    /// Sends cards on their way, each in place of any journey that it was on. It comes just before
    /// the drawing that gives them their new places.
    Animate(Vec<Flight>),
    /// Moves the focus.
    Focus(Focus),
    /// Cancels the browser's own response to the event being handled.
    PreventDefault,
    /// Says something to screen readers alone, in place of the last thing said.
    Say(String),
    /// Plays a sound, in this many milliseconds.
    Sound(Sound, i32),

    /// Sends [`Event::Woke`](crate::Event) in this many milliseconds, in place of any earlier wish.
    Wake(u32),
    /// Sends [`Event::FrameDrawn`](crate::Event) once the next frame is on screen.
    AwaitFrame,

    /// Changes the address bar.
    SetAddress(Step),
    /// Goes one step back in the browser's history.
    GoBack,

    /// Ends the worker, if there is one, and starts another. The old one is never heard again.
    RestartWorker,
    /// Posts a message to the worker.
    Ask(Vec<u8>),
    /// Reads or writes storage.
    Storage(StorageRequest),
    /// Asks the browser to spare the saves when the disk runs low.
    KeepData,

    /// Copies text, and answers with [`Event::Copied`](crate::Event).
    Copy(String),
    /// Opens the browser's dialog that prints the page.
    Print,
    /// Hands text to another app.
    Share(String),
    /// Downloads a language, and answers with [`Event::Language`](crate::Event).
    LoadLanguage(Lang),
    /// Switches to the version of the site that is waiting.
    AcceptUpdate,
}

/// A step of the browser's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The query, without its `?`.
    pub query: String,
    /// Whether it is a new step, or takes the place of the current one.
    pub is_new: bool,
    /// Whether it is there so that Back closes a dialog or a panel. It is kept in `history.state`.
    pub is_overlay: bool,
}

/// Where the focus goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// To the table as a whole.
    Table,
    /// To a slot.
    Slot(Slot),
    /// To the win card.
    Win,
    /// To what an import has done.
    ImportResult,
    /// To the control that has this name.
    Control(&'static str),
    /// To the one of the many buttons of this name that Tab stops at.
    Cursor(&'static str),
    /// To the text to share that has this id, all of which is selected.
    Text(&'static str),
}

/// A sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    /// The cards are dealt.
    Deal,
    /// Cards are picked up.
    Pick,
    /// They are put down.
    Place,
    /// A card of this rank goes home.
    Home(Rank),
    /// A move is refused.
    Refusal,
    /// The game is won.
    Win,
    /// It is won in the fewest moves, with no help.
    Perfect,
}

/// One card's journey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    /// The card.
    pub card: Card,
    /// Where it starts, or `None` if it is already on its way: then from wherever it is drawn.
    pub from: Option<Point>,
    /// Its z-index until it leaves.
    pub resting_layer: i32,
    /// The stretches of its journey. With none, it stops and takes its place at once.
    pub hops: Vec<Hop>,
}

/// One stretch of a card's journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// When it leaves, in milliseconds from now.
    pub start: i32,
    /// When it arrives.
    pub end: i32,
    /// Where it arrives.
    pub to: Point,
    /// Its z-index on the way: above every card at rest, and above those that left before it.
    pub layer: i32,
}
