//! The browser's other interfaces, each made safe to call where it is missing or refuses.

use freecell_app::{Device, Event, Step};
use freecell_game::{Day, Lang};
use freecell_saves::Now;
use freecell_words::Words;
use js_sys::{Date, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{ShareData, Url};

use crate::dom::{Sender, document, window};

pub(crate) const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
pub(crate) const DARK: &str = "(prefers-color-scheme: dark)";

/// How long the browser's other threads are left the processor, to turn a frame into pixels.
const RASTER_MS: i32 = 30;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn since_page_opened() -> f64;

    #[wasm_bindgen(js_namespace = performance, js_name = getEntriesByType)]
    fn performance_entries(kind: &str) -> js_sys::Array;

    /// A promise, for `then` with plain functions.
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, kept: &JsValue, broken: &JsValue);
}

pub(crate) fn now() -> Now {
    Now {
        wall: Date::now() as u64,
        steady: since_page_opened() as u64,
    }
}

/// A random number.
pub(crate) fn seed() -> u64 {
    let half = || u64::from((js_sys::Math::random() * f64::from(u32::MAX)) as u32);
    half() << 32 | half()
}

/// Whether the page was reloaded, or came back from the browser's history or a discarded tab.
pub(crate) fn is_reload() -> bool {
    let kind = Reflect::get(&performance_entries("navigation").get(0), &"type".into());
    kind.is_ok_and(|kind| kind == "reload" || kind == "back_forward")
}

pub(crate) fn device() -> Device {
    let date = Date::new_0();
    let today = Day::new(
        date.get_full_year() as i32,
        date.get_month() as u8 + 1,
        date.get_date() as u8,
    );
    let matches = |query| {
        window()
            .match_media(query)
            .ok()
            .flatten()
            .is_some_and(|list| list.matches())
    };
    Device {
        today: today.unwrap_or_default(),
        utc_offset: -(date.get_timezone_offset() as i32),
        is_hidden: document().hidden(),
        reduces_motion: matches(REDUCED_MOTION),
        prefers_dark: matches(DARK),
        can_share: navigator_has("share"),
        // Safari alone has it, and it is false outside the installed app.
        has_separate_app: Reflect::has(&window().navigator(), &"standalone".into()) == Ok(true),
    }
}

/// The browser's languages, the most wanted first.
pub(crate) fn languages() -> Vec<Lang> {
    let tags = window().navigator().languages();
    tags.iter()
        .filter_map(|tag| Lang::from_tag(&tag.as_string()?))
        .collect()
}

/// Has the loader's `fetch_language` download a catalogue.
pub(crate) fn load_language(fetch_language: &Function, lang: Lang, send: Sender) {
    let arrived = Closure::once_into_js(move |text: JsValue| {
        let words = text.as_string().and_then(|text| Words::load(lang, text));
        send(Event::Language(lang, words));
    });
    if let Ok(promise) = fetch_language.call1(&JsValue::NULL, &lang.tag().into()) {
        promise.unchecked_ref::<Thenable>().then(&arrived, &arrived);
    }
}

/// The language whose folder the page is in.
pub(crate) fn page_lang() -> Option<Lang> {
    let root = document().document_element()?;
    Lang::from_tag(&root.get_attribute("data-page-lang")?)
}

/// The site's own address, with no query and no language, which a link's reader chooses.
pub(crate) fn site() -> String {
    let location = window().location();
    let page = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
    match page_lang() {
        Some(_) => Url::new_with_base("../", &page).map_or(page, |root| root.href()),
        None => page,
    }
}

/// The query of the current address, with its `?`.
pub(crate) fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub(crate) fn is_on_overlay_step() -> bool {
    let state = window().history().and_then(|history| history.state());
    state.is_ok_and(|state| state.is_truthy())
}

pub(crate) fn set_address(step: &Step) {
    let (state, address) = (step.is_overlay.into(), format!("?{}", step.query));
    if let Ok(history) = window().history() {
        // Safari refuses more than a hundred changes in quick succession; the game goes on.
        let _ = if step.is_new {
            history.push_state_with_url(&state, "", Some(&address))
        } else {
            history.replace_state_with_url(&state, "", Some(&address))
        };
    }
}

pub(crate) fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

/// Asks that saves be spared when the disk runs low.
pub(crate) fn ask_to_keep_data() {
    if navigator_has("storage")
        && let Ok(answer) = window().navigator().storage().persist()
    {
        when_settled(answer, |_| {});
    }
}

/// Tells `then` whether the text reached the clipboard, which plain http does not offer.
pub(crate) fn copy(text: &str, then: impl Fn(bool) + Copy + 'static) {
    if navigator_has("clipboard") {
        when_settled(window().navigator().clipboard().write_text(text), then);
    } else {
        then(false);
    }
}

/// Opens the dialog that prints, once the event at hand is over, since it may block.
pub(crate) fn print() {
    when_drawn(|| _ = window().print());
}

/// Opens the system's share sheet, which the player may well close.
pub(crate) fn share(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    when_settled(window().navigator().share_with_data(&data), |_| {});
}

/// Calls `action` once the next frame is on screen, which a hidden page's is not until it shows.
pub(crate) fn when_drawn(action: impl FnOnce() + 'static) {
    let action = once(Box::new(action));
    let after_drawing = once(Box::new(move || {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&action, RASTER_MS)
    }));
    let _ = window().request_animation_frame(&after_drawing);
}

/// A timer that has one time set, at most.
pub(crate) struct Alarm {
    action: Function,
    timer: i32,
}

impl Alarm {
    pub(crate) fn new(action: impl Fn() + 'static) -> Alarm {
        let action = Closure::<dyn Fn()>::new(action)
            .into_js_value()
            .unchecked_into();
        Alarm { action, timer: 0 }
    }

    pub(crate) fn set(&mut self, delay: u32) {
        let (window, delay) = (window(), delay.try_into().unwrap_or(i32::MAX));
        window.clear_timeout_with_handle(self.timer);
        let timer =
            window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.action, delay);
        self.timer = timer.unwrap_or_default();
    }
}

/// Whether `navigator` has this feature; several exist only in secure contexts.
fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Tells `then` whether a promise was kept.
fn when_settled(promise: Promise, then: impl Fn(bool) + Copy + 'static) {
    let (kept, broken) = (
        once(Box::new(move || then(true))),
        once(Box::new(move || then(false))),
    );
    promise.unchecked_ref::<Thenable>().then(&kept, &broken);
}

fn once(action: Box<dyn FnOnce()>) -> Function {
    Closure::once_into_js(action).unchecked_into()
}
