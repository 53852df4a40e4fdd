//! Everything that the FreeCell page decides, with no browser in it.
//!
//! [`App::update`] takes an [`Event`] and returns [`Effect`]s; [`App::scene`] and [`App::board`] say
//! what there is to draw. The core is told the time, and asks for whatever it cannot do. Nothing
//! here is a stable interface.
//!
//! Each module but `app` is a part that owns its state and knows nothing of the others' insides.
//! `app` passes events to the parts, and what one part finds to the next.

mod address;
mod advice;
mod alarm;
mod app;
mod assessment;
mod control;
mod dealer;
mod dialog;
mod echo;
mod editor;
mod effect;
mod event;
mod findings;
mod hand;
mod known_win;
mod mode;
mod motion;
mod navigation;
mod notices;
mod outbox;
mod playback;
mod preferences;
mod records;
mod review;
mod scene;
mod sharing;
mod sitting;
mod speech;
mod study;
mod typing;
mod worker;

pub use app::App;
pub use control::Control;
pub use dialog::{Choice, Dialog, Shared, Sharing};
pub use editor::{Draft, Editor, Place};
pub use effect::{Effect, Flight, Focus, Hop, Sound, Step};
pub use event::{Device, Event, Focused, KeyPress, Phase, Pointer, Start, Target};
pub use findings::{Par, Verdict};
pub use mode::Mode;
pub use notices::{Mistake, Notice};
pub use playback::{Playback, Source};
pub use records::{GameRow, Records};
pub use review::{BadMove, Cost, Review, Summary};
pub use scene::{Board, CardScene, Enabled, Mark, Scene, Table, Victory};
pub use study::Study;
