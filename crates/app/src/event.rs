//! What the browser tells the core.

use freecell_game::{Lang, Slot};
use freecell_rules::Card;
use freecell_saves::StorageReply;
use freecell_words::Words;

use crate::{
    control::Control,
    input::{Device, KeyPress, Pointer},
    modes::PictureEvent,
};

/// What the core needs to know before anything happens.
#[derive(Clone, Debug)]
pub struct Start {
    /// Random, for identifiers and for drawing deals.
    pub seed: u64,
    /// The site's own address, with no query: `https://example.org/freecell/`.
    pub site: String,
    /// The query of the address bar.
    pub query: String,
    /// Whether this step of the browser's history was made as [`Step::is_overlay`](crate::Step).
    pub on_overlay_step: bool,
    /// Whether the player has come back to this page, and has not followed a link to it.
    pub is_reload: bool,
    /// The browser's languages, the most wanted first.
    pub browser_langs: Vec<Lang>,
    /// The catalogue that came with the page.
    pub words: Words,
    /// What the device is like.
    pub device: Device,
    /// The language whose folder the page is in, if it is not at the site's root.
    pub page_lang: Option<Lang>,
    /// The query of a replay that wins a deal within 100 moves, for a new player's first game.
    pub first_deal: String,
    /// Every `freecell.` entry of `localStorage`, or `None` if it is blocked.
    pub local: Option<Vec<(String, String)>>,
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
    /// A control was used other than by a click: a field changed, a form was sent, or the browser
    /// closed a dialog.
    Input(Control),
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
    /// The catalogue that [`Effect::LoadLanguage`](crate::Effect) asked for, if it could be had.
    Language(Lang, Option<Words>),
    /// A picture has been given, or read.
    Picture(PictureEvent),
    /// A new version of the site is waiting.
    UpdateReady,
}

/// What a click is on.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A button, or a link to `?query`.
    Control(Control),
    /// A card.
    Card(Card),
    /// A slot.
    Slot(Slot),
    /// What shows around an open dialog.
    Backdrop,
    /// Anything else.
    Other,
}
