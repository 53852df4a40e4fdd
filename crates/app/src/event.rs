//! What the browser tells the core.

use freecell_game::{Day, Lang, Millis, Point, Slot};
use freecell_rules::Card;
use freecell_saves::StorageReply;

use crate::control::Control;

/// What the core needs to know before anything happens.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// Random, for identifiers and for drawing deals.
    pub seed: u64,
    /// The site's own address, with no query: `https://example.org/freecell/`.
    pub site: String,
    /// The query of the address bar.
    pub query: String,
    /// Whether this step of the browser's history was made as [`Step::is_overlay`](crate::Step).
    pub on_overlay_step: bool,
    /// The first of the browser's languages that the site speaks.
    pub browser_lang: Option<Lang>,
    /// What the device is like.
    pub device: Device,
    /// Whether the loader has already started a worker.
    pub has_worker: bool,
    /// Every `freecell.` entry of `localStorage`, or `None` if it is blocked.
    pub local: Option<Vec<(String, String)>>,
}

/// Facts about the device, which may change at any time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Device {
    /// The local date.
    pub today: Day,
    /// Minutes to add to UTC for local time.
    pub utc_offset: i32,
    /// Whether the tab is hidden or being left.
    pub is_hidden: bool,
    /// Whether the system asks for reduced motion.
    pub reduces_motion: bool,
    /// Whether the system asks for dark colours.
    pub prefers_dark: bool,
    /// Whether the browser can hand a link to another app.
    pub can_share: bool,
}

/// Something that happened.
#[derive(Clone, Debug)]
pub enum Event {
    /// A pointer, anywhere in the page.
    Pointer(Pointer),
    /// A `mousedown`, which alone says whether the system took a press for a double click.
    MouseDown {
        /// Its `detail`: 2 for the second press of a double click.
        count: u32,
        /// What it is on.
        target: Target,
    },
    /// A `click`. On a checkbox, the `change` that follows is what names the control.
    Click {
        /// What it is on.
        target: Target,
        /// False if its `detail` is 0, as from a keyboard, a screen reader or a script.
        by_pointer: bool,
    },
    /// A control was used other than by a click: a field changed, a form was sent (with the text
    /// of its field), or the browser closed a dialog ([`Control::Close`]).
    Input(Control, String),
    /// A key went down.
    Key(KeyPress),
    /// A slot took the focus.
    SlotFocused(Slot),
    /// The window lost the focus.
    Blurred,
    /// The table's size in CSS pixels, at the start and whenever it changes.
    Resized {
        /// Its width.
        width: i32,
        /// Its height.
        height: i32,
        /// Whether the stylesheet has turned the page sideways.
        sideways: bool,
    },
    /// The device's facts, whenever one may have changed and before each [`Event::Woke`].
    Device(Device),
    /// The first frame, or the one that [`Effect::AwaitFrame`](crate::Effect) asked for, is drawn.
    FrameDrawn,
    /// The time that [`Effect::Wake`](crate::Effect) asked for has come.
    Woke,
    /// Back or Forward (`popstate`).
    Navigated {
        /// The query arrived at.
        query: String,
        /// Whether that step was made as [`Step::is_overlay`](crate::Step).
        on_overlay_step: bool,
    },
    /// A message from the current worker. An empty one only shows that it is alive.
    Answer(Vec<u8>),
    /// The current worker could not be started, or threw an error.
    WorkerFailed,
    /// Storage answered, or another tab wrote to it.
    Storage(StorageReply),
    /// Whether [`Effect::Copy`](crate::Effect) worked.
    Copied(bool),
    /// A new version of the site is waiting.
    UpdateReady,
}

/// A pointer event.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// Which event it is.
    pub phase: Phase,
    /// Its `timeStamp`, which is well before it is handled on a device that is busy drawing.
    pub time: Millis,
    /// Its `pointerId`.
    pub id: i32,
    /// Whether it is a mouse, and not a finger or a pen.
    pub is_mouse: bool,
    /// Its `button`: 0 for the main one, 2 for the right one.
    pub button: i16,
    /// Its `isPrimary`: false for a second finger.
    pub is_primary: bool,
    /// Where it is, from the table's top left corner.
    pub at: Point,
    /// The same from the window's corner, which stays put when a press makes the table move.
    pub in_window: Point,
    /// For [`Phase::Down`], whether it is on the table with nothing in between.
    pub on_table: bool,
}

/// The kinds of pointer event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// `pointerdown`. On the table, the shell captures the pointer.
    Down,
    /// `pointermove`, which is needed only while a button or finger is down.
    Move,
    /// `pointerup`.
    Up,
    /// `pointercancel`.
    Cancel,
}

/// What a click is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A button with `data-action` and its `value`, or a link to `?query` ([`Control::Link`]).
    Control(Control, String),
    /// A card.
    Card(Card),
    /// A slot.
    Slot(Slot),
    /// What shows around an open dialog.
    Backdrop,
    /// Anything else.
    Other,
}

/// A `keydown`.
#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    /// `KeyboardEvent.key`.
    pub key: String,
    /// `KeyboardEvent.code`.
    pub code: String,
    /// Whether Control or Command is held.
    pub control: bool,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Alt is held.
    pub alt: bool,
    /// Whether the key is being held down.
    pub repeat: bool,
    /// What has the focus.
    pub focus: Focused,
}

/// What has the focus, as far as keys care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focused {
    /// A slot of the table.
    Slot,
    /// The editor's grid of cards.
    CardGrid,
    /// A slider, which uses the arrows.
    Slider,
    /// A text field or a list of choices, which uses every key.
    Field,
    /// Anything else.
    #[default]
    Other,
}
