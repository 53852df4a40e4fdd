//! The device, its pointers and its keys.

use freecell_game::{Day, Millis, Point};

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
    /// Whether the site, once installed, has other saves than in the browser, as on an iPhone.
    pub has_separate_app: bool,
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

impl KeyPress {
    /// Whether it is for the browser or for the field that has the focus, and not for the game.
    pub(crate) fn is_the_browsers(&self) -> bool {
        self.alt
            || self.key == "Shift"
            || self.focus == Focused::Field
            || self.focus == Focused::Slider && self.key.starts_with("Arrow")
    }
}

/// What has the focus, as far as keys care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focused {
    /// A slot of the table.
    Slot,
    /// The editor's board.
    Draft,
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
