//! The time, the date and timers.

use freecell_game::{Day, Millis};
use js_sys::{Date, Promise};
use leptos::prelude::{request_animation_frame, window};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::JsFuture;

pub(crate) fn now() -> Millis {
    Date::now() as Millis
}

/// The player's calendar date at a time.
pub(crate) fn day_at(time: Millis) -> Day {
    let date = Date::new(&(time as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    Day::new(year as i32, month as u8, day as u8).unwrap_or_default()
}

pub(crate) fn today() -> Day {
    day_at(now())
}

/// Calls `action` once, later. Callers check then whether it is still wanted.
pub(crate) fn after(delay: i32, action: impl FnOnce() + 'static) {
    let action: Box<dyn FnOnce()> = Box::new(action);
    set_timeout(Closure::once_into_js(action).unchecked_ref(), delay);
}

/// Calls `action` once the page has been drawn, which a hidden page is not until it shows.
pub(crate) fn after_next_frame(action: impl FnOnce() + 'static) {
    request_animation_frame(|| after(0, action));
}

/// A promise that is kept after a delay.
pub(crate) fn delay(delay: i32) -> Promise {
    Promise::new(&mut |resolve, _| set_timeout(&resolve, delay))
}

/// Lets the browser draw and take input in the middle of long work.
pub(crate) async fn breathe() {
    let _ = JsFuture::from(delay(0)).await;
}

fn set_timeout(callback: &js_sys::Function, delay: i32) {
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, delay);
}
