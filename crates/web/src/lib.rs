//! The FreeCell page's shell: it forwards the browser's events to the core, runs the effects that
//! come back, and draws the scene. It decides nothing, and exists only for WebAssembly.
//!
//! `assets/boot.js` starts it. Every part that hears from the browser is handed [`send`].

#![cfg(target_arch = "wasm32")]

mod browser;
mod cards;
mod cascade;
mod dom;
mod input;
mod patch;
mod picture;
mod screen;
mod shell;
mod sound;
mod storage;
mod worker;

use std::{cell::RefCell, collections::VecDeque};

use freecell_app::Event;
use freecell_game::Lang;
use freecell_words::Words;
use wasm_bindgen::prelude::*;

use crate::shell::Shell;

/// It takes a fifth of the code of the standard allocator.
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

thread_local! {
    static SHELL: RefCell<Option<&'static mut Shell>> = const { RefCell::new(None) };
    static WAITING: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

/// Starts the page. `catalogue` is that of the language `tag`, and `fetch_language` promises that of
/// another. `first_deal` is as in [`freecell_app::Start`].
#[wasm_bindgen]
pub fn start(
    tag: &str,
    catalogue: String,
    fetch_language: js_sys::Function,
    first_deal: String,
) -> Result<(), JsValue> {
    console_error_panic_hook::set_once();
    let words = Lang::from_tag(tag).and_then(|lang| Words::load(lang, catalogue));
    let words = words.ok_or("the catalogue cannot be read")?;
    let shell = Shell::start(words, fetch_language, first_deal, send)?;
    let size = input::listen(shell.table(), send);
    picture::listen(send);
    // It lasts as long as the page, which then needs no code to drop it.
    SHELL.set(Some(Box::leak(Box::new(shell))));
    send(size);
    browser::when_drawn(|| _ = send(Event::FrameDrawn));
    Ok(())
}

/// Tells the player that a new version is waiting, which `accept` switches to.
#[wasm_bindgen(js_name = offerUpdate)]
pub fn offer_update(accept: js_sys::Function) {
    SHELL.with_borrow_mut(|shell| {
        if let Some(shell) = shell {
            shell.accept_update = Some(accept);
        }
    });
    send(Event::UpdateReady);
}

/// Hands an event to the core. Returns whether the browser's own response to it is to be cancelled.
///
/// An effect can itself cause an event, as moving the focus does. That event waits its turn.
fn send(event: Event) -> bool {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(event));
    SHELL.with(|shell| {
        let mut is_cancelled = false;
        if let Ok(Some(shell)) = shell.try_borrow_mut().as_deref_mut() {
            while let Some(event) = WAITING.with_borrow_mut(VecDeque::pop_front) {
                is_cancelled |= shell.handle(event);
            }
        }
        is_cancelled
    })
}
