//! The page's state, and everything that a player can ask for.
//!
//! A guard from `read`, `write` or `memory` lasts to the end of its statement, and writing under
//! one panics. So never pass what it gives straight to a method that may change the state.

mod coaching;
mod data;
mod keyboard;
mod navigation;
mod play;
mod viewer;

use freecell_game::{
    Cursor, Day, Game, Keyboard, Lang, Line, LinkError, Mobility, Origin, QuickMoves, Record,
    Review, Selection, Session, Settings, Speed, Unreadable,
};
use freecell_protocol::{Dealt, Standing};
use freecell_rules::{Card, Move, Pile, Position};
use freecell_words::Words;
use leptos::prelude::*;
use web_sys::{Event, Worker};

pub(crate) use self::{
    coaching::Mistake,
    viewer::{Showing, Viewer},
};
use crate::{
    browser::{
        self, dom,
        store::{Store, Trouble},
        time,
        worker::Coach,
    },
    table::Motion,
};

/// How long a refusal or other passing message stays.
const TOAST_MS: i32 = 4000;

/// A dialog.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sheet {
    Menu,
    Choose,
    Daily,
    Games,
    Statistics,
    Share,
    Settings,
    Keys,
    Limits,
    Help,
}

/// A message that stays until it is closed or no longer true.
#[derive(Clone, PartialEq)]
pub(crate) enum Notice {
    Stuck,
    Circling,
    PositionLost,
    DealLost,
    CannotTell,
    Mistake(Box<Mistake>),
    /// Taking over a solution has put its moves in place of those of this game.
    Replaced(Box<Game>),
    NothingToPlay,
    /// A deal is being looked for, and this many have been turned down.
    Dealing(u32),
    BadLink(LinkError),
    FutureDay,
    CoachFailed,
    CannotSave,
    SetAside(Unreadable),
    Update,
}

/// What the page remembers but does not draw.
#[derive(Default)]
struct Memory {
    quick_moves: QuickMoves,
    keyboard: Keyboard,
    /// The win that hints are following.
    line: Line,
    /// The shortest win found from the start of the game.
    par_line: Line,
    /// The card that a click just selected, and when, if a second click would be a double click.
    first_click: Option<(Card, u64)>,
    /// The pile that a one-tap move just left, and when.
    last_tap: Option<(Pile, u64)>,
    /// The move just typed, which `v` and a length may still amend, and the game before it.
    typed: Option<(Move, Game)>,
    /// A vetted deal made ready for the next new game, and what it was vetted for.
    next_deal: Option<(navigation::Order, Dealt)>,
    /// A game that the coach has confirmed to be the daily deal of a date.
    confirmed_daily: Option<(Origin, Day)>,
    /// Counts changes of game, so that slow work can tell that it is no longer wanted.
    visit: u32,
    /// The same for the viewer's playback.
    playback: u32,
    /// Whether the review is about to be drawn again.
    redraw_due: bool,
    warned_cannot_save: bool,
}

/// The page's state. There is one, and it lives as long as the page.
pub(crate) struct App {
    pub(crate) settings: RwSignal<Settings>,
    /// The language that the address asked for, until the player picks one.
    link_lang: RwSignal<Option<Lang>>,
    lang: Memo<Lang>,
    reduced_motion: RwSignal<bool>,

    /// The player's game; `None` until the first is dealt.
    pub(crate) session: RwSignal<Option<Session>>,
    /// A solution, replay or review that takes the table over, leaving the game untouched.
    pub(crate) viewer: RwSignal<Option<Viewer>>,
    pub(crate) review: RwSignal<Option<Review>>,
    /// What is on the table: the viewer's position, or else the game's.
    pub(crate) position: Memo<Option<Position>>,
    pub(crate) mobility: Memo<Option<Mobility>>,
    /// How the cards get to the next position drawn.
    pub(crate) motion: StoredValue<Motion>,

    pub(crate) selection: RwSignal<Option<Selection>>,
    pub(crate) cursor: RwSignal<Cursor>,
    pub(crate) hint: RwSignal<Option<Move>>,
    /// Cards that the coach or a search points at.
    pub(crate) lit: RwSignal<Vec<Card>>,
    /// The solver's verdict on the start of the game, once it is in.
    pub(crate) assessment: RwSignal<Option<Standing>>,
    /// The live verdict on the game's position, once it is in.
    pub(crate) verdict: RwSignal<Option<Standing>>,
    /// Whether the player is waiting for the coach.
    pub(crate) thinking: RwSignal<bool>,

    pub(crate) sheet: RwSignal<Option<Sheet>>,
    /// What is said about the position on the table. Any move clears it.
    pub(crate) remark: RwSignal<Option<Notice>>,
    /// What is said about the page as a whole.
    pub(crate) warnings: RwSignal<Vec<Notice>>,
    /// Notified when stored games change other than by playing.
    pub(crate) library: Trigger,
    pub(crate) accept_update: StoredValue<Option<js_sys::Function>, LocalStorage>,

    memory: StoredValue<Memory>,
    services: StoredValue<(&'static Store, &'static Coach), LocalStorage>,
}

impl App {
    pub(crate) fn new(worker: Option<Worker>) -> &'static App {
        let settings = RwSignal::new(Settings::default());
        let link_lang = RwSignal::new(None);
        let browser_lang = browser::languages()
            .iter()
            .find_map(|tag| Lang::from_tag(tag));
        let session = RwSignal::new(None::<Session>);
        let viewer = RwSignal::new(None::<Viewer>);
        let position = Memo::new(move |_| match &*viewer.read() {
            Some(viewer) => Some(viewer.game.position().clone()),
            None => session
                .read()
                .as_ref()
                .map(|session| session.game().position().clone()),
        });

        let coach: &'static Coach = Box::leak(Box::default());
        if let Some(worker) = worker {
            coach.adopt(worker);
        }
        let store: &'static Store = Box::leak(Box::new(Store::new(|trouble: Trouble| {
            crate::APP.get().inspect(|app| app.report(trouble));
        })));

        Box::leak(Box::new(App {
            settings,
            link_lang,
            lang: Memo::new(move |_| {
                link_lang
                    .get()
                    .or(settings.get().lang)
                    .or(browser_lang)
                    .unwrap_or_default()
            }),
            reduced_motion: dom::media_signal("(prefers-reduced-motion: reduce)"),
            session,
            viewer,
            review: RwSignal::new(None),
            position,
            mobility: Memo::new(move |_| position.read().as_ref().map(Mobility::of)),
            motion: StoredValue::default(),
            selection: RwSignal::new(None),
            cursor: RwSignal::default(),
            hint: RwSignal::new(None),
            lit: RwSignal::default(),
            assessment: RwSignal::new(None),
            verdict: RwSignal::new(None),
            thinking: RwSignal::new(false),
            sheet: RwSignal::new(None),
            remark: RwSignal::new(None),
            warnings: RwSignal::default(),
            library: Trigger::new(),
            accept_update: StoredValue::new_local(None),
            memory: StoredValue::default(),
            services: StoredValue::new_local((store, coach)),
        }))
    }

    /// Reads the settings, listens to the browser, and opens the game that the address names.
    pub(crate) fn start(&'static self) {
        self.load_settings();
        dom::listen(&window(), "keydown", |event| self.key_down(&event));
        dom::listen(&window(), "click", |event| self.link_clicked(&event));
        dom::listen(&window(), "popstate", |_: Event| {
            self.follow(&browser::query(), false)
        });
        dom::listen(&window(), "storage", |event| {
            self.heard_from_another_tab(&event)
        });
        dom::listen(&window(), "pagehide", |_: Event| self.save());
        dom::listen(&document(), "visibilitychange", |_: Event| {
            self.save();
            if !document().hidden() {
                wasm_bindgen_futures::spawn_local(self.catch_up());
            }
        });
        dom::effect(move || {
            self.sheet.track();
            self.viewer.track();
            untrack(|| self.wind_clock());
        });
        self.open_first_game();
    }

    /// The phrases of the current language.
    pub(crate) fn words(&self) -> Words {
        Words(self.lang.get())
    }

    /// Reads the player's game.
    pub(crate) fn with_game<T>(&self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.session
            .read()
            .as_ref()
            .map(|session| read(session.game()))
    }

    /// Reads what is stored of the player's game.
    pub(crate) fn with_record<T>(&self, read: impl FnOnce(&Record) -> T) -> Option<T> {
        self.session
            .read()
            .as_ref()
            .map(|session| read(session.record()))
    }

    /// Reads the game on the table: the viewer's, or else the player's.
    pub(crate) fn with_shown<T>(&self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        match &*self.viewer.read() {
            Some(viewer) => Some(read(&viewer.game)),
            None => self.with_game(read),
        }
    }

    pub(crate) fn has_game(&self) -> bool {
        self.session.read().is_some()
    }

    pub(crate) fn is_viewing(&self) -> bool {
        self.viewer.read().is_some()
    }

    /// How fast cards travel, which the system's wish for reduced motion overrides.
    pub(crate) fn speed(&self) -> Speed {
        if self.reduced_motion.get() {
            Speed::Off
        } else {
            self.settings.get_untracked().speed
        }
    }

    pub(crate) fn show(&'static self, sheet: Sheet) {
        self.set_playing(false);
        self.sheet.set(Some(sheet));
    }

    /// Shows a passing message, which screen readers speak too.
    pub(crate) fn toast(&self, text: &str) {
        if let Some(paragraph) = dom::say("#toast", text) {
            time::after(TOAST_MS, move || paragraph.remove());
        }
    }

    fn drop_toast(&self) {
        if let Some(toast) = dom::find::<web_sys::Element>("#toast p") {
            toast.remove();
        }
    }

    /// Says something to screen readers alone.
    pub(crate) fn announce(&self, text: &str) {
        dom::say("#announcer", text);
    }

    /// Shows a warning in place of any earlier one of its kind.
    pub(crate) fn warn(&self, notice: Notice) {
        let mut warnings = self.warnings.write();
        let kind = std::mem::discriminant(&notice);
        match warnings
            .iter_mut()
            .find(|shown| std::mem::discriminant(*shown) == kind)
        {
            Some(shown) => *shown = notice,
            None => warnings.push(notice),
        }
    }

    fn withdraw(&self, stale: fn(&Notice) -> bool) {
        self.warnings
            .maybe_update(|warnings| warnings.extract_if(.., |notice| stale(notice)).count() > 0);
    }

    pub(crate) fn store(&self) -> &'static Store {
        self.services.read_value().0
    }

    fn coach(&self) -> &'static Coach {
        self.services.read_value().1
    }

    fn memory(&self) -> impl std::ops::DerefMut<Target = Memory> + use<> {
        self.memory.write_value()
    }
}
