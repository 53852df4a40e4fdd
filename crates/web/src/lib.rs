//! The FreeCell page: draws a game, reports gestures, and talks to storage and to the worker.
//!
//! - `app` holds the state and everything that a player can ask for.
//! - `table` draws the cards and reads the pointer; `ui` is everything around them.
//! - `browser` wraps storage, the worker and the other browser interfaces.
//!
//! It holds no rule, and exists only for WebAssembly. `assets/boot.js` starts it.

#![cfg(target_arch = "wasm32")]

mod app;
mod browser;
mod table;
mod ui;

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::{App, Notice};

thread_local! {
    static APP: Cell<Option<&'static App>> = const { Cell::new(None) };
}

/// Starts the page, with the worker that the loader has already set downloading, if it could.
#[wasm_bindgen]
pub fn start(worker: Option<web_sys::Worker>) {
    mount_to_body(move || {
        let app = App::new(worker);
        APP.set(Some(app));
        app.start();
        ui::page(app)
    });
}

/// Tells the player that a new version is waiting, which `accept` switches to.
#[wasm_bindgen(js_name = offerUpdate)]
pub fn offer_update(accept: js_sys::Function) {
    if let Some(app) = APP.get() {
        app.accept_update.set_value(Some(accept));
        app.warn(Notice::Update);
    }
}
