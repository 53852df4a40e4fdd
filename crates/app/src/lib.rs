//! Everything that the FreeCell page decides, with no browser in it.
//!
//! [`App::update`] takes an [`Event`] and returns [`Effect`]s; [`App::scene`] and [`App::board`] say
//! what there is to draw. The core is told the time, and asks for whatever it cannot do. Nothing
//! here is a stable interface.
//!
//! | Module | Holds |
//! |---|---|
//! | `app` | The routing of events to the three below |
//! | `table` | Presses and keys becoming moves, and the cards' motion |
//! | `dialogs` | Each dialog, with its state and its controls |
//! | `navigation` | The way from one mode or game to the next, and the address bar |
//! | `modes` | Each use of the table: playing, analysing, following, learning, editing |
//! | `services` | What they all use: the coach, the saves, the player's game, the messages |

mod app;
mod control;
mod dialogs;
mod effect;
mod event;
mod input;
mod modes;
mod navigation;
mod scene;
mod services;
mod table;

pub use app::{App, Scene};
pub use control::{Control, Field, PageControl};
pub use dialogs::{
    Backup, Calendar, CalendarControl, Choice, ChooseControl, Dialog, GameList, GameRow, Records,
    RecordsControl, RecordsTab, Setting, ShareControl, Shared, Sharing, Show, Statistics,
};
pub use effect::{Effect, Flight, Focus, Hop, Sound, Step};
pub use event::{Event, Start, Target};
pub use input::{Device, Focused, KeyPress, Phase, Pointer};
pub use modes::{
    AnalyseControl, Analysing, AskCoach, Attempt, BadMove, Course, Draft, EditControl, Editing,
    Editor, Entry, Figure, FollowControl, Following, LearnControl, Learning, Line, Lines, Loss,
    Mode, PictureEvent, Place, Playback, PlaybackControl, Playing, Remark, RetryTarget, Row,
    SolutionLine, Source, Summary, Tally, Tool, Tray,
};
pub use navigation::Navigate;
pub use scene::{
    Board, CardScene, Cost, DailyWin, Enabled, Mark, Par, TableScene, Victory, Winnability,
};
pub use services::{Mistake, Notice, Picture, PictureState};
