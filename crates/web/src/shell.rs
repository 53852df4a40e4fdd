//! Running the core's effects.

use freecell_app::{App, Effect, Event, Start};
use freecell_words::Words;
use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::{
    browser::{self, Alarm},
    dom::Sender,
    screen::{self, Screen},
    sound::Speaker,
    storage::{self, Storage},
    worker::Solver,
};

/// The core, and the browser objects that its effects act on.
pub(crate) struct Shell {
    app: App,
    screen: Screen,
    speaker: Speaker,
    solver: Solver,
    storage: Storage,
    alarm: Alarm,
    send: Sender,
    fetch_language: Function,
    /// Switches to the version of the site that is waiting.
    pub(crate) accept_update: Option<Function>,
}

impl Shell {
    pub(crate) fn start(
        words: Words,
        fetch_language: Function,
        first_deal: String,
        send: Sender,
    ) -> Result<Shell, JsValue> {
        let start = Start {
            seed: browser::seed(),
            site: browser::site(),
            query: browser::query(),
            on_overlay_step: browser::is_on_overlay_step(),
            browser_langs: browser::languages(),
            words,
            is_reload: browser::is_reload(),
            device: browser::device(),
            page_lang: browser::page_lang(),
            first_deal,
            local: storage::local_entries(),
        };
        let (app, effects) = App::new(browser::now(), start);
        let mut shell = Shell {
            app,
            screen: Screen::new(words, send).ok_or("the page has no body")?,
            speaker: Speaker::default(),
            solver: Solver::new(send),
            storage: Storage::new(move |reply| _ = send(Event::Storage(reply))),
            alarm: Alarm::new(move || {
                send(Event::Device(browser::device()));
                send(Event::Woke);
            }),
            send,
            fetch_language,
            accept_update: None,
        };
        shell.run(effects);
        Ok(shell)
    }

    pub(crate) fn table(&self) -> &HtmlElement {
        &self.screen.table
    }

    /// Returns whether the browser's own response to the event is to be cancelled.
    pub(crate) fn handle(&mut self, event: Event) -> bool {
        let size = match event {
            Event::Resized {
                width,
                height,
                sideways,
            } => Some((width, height, sideways)),
            _ => None,
        };
        let effects = self.app.update(browser::now(), event);
        let is_cancelled = self.run(effects);
        if let Some(size) = size {
            self.screen.prepare_cards(&self.app, size);
            screen::scroll_to_current_move();
        }
        is_cancelled
    }

    fn run(&mut self, effects: Vec<Effect>) -> bool {
        let (send, mut is_cancelled) = (self.send, false);
        for effect in effects {
            match effect {
                Effect::Draw => self.screen.draw(&self.app),
                Effect::DrawBoard => self.screen.draw_board(&self.app),
                Effect::Animate(flights) => self.screen.animate(&flights),
                Effect::Focus(focus) => self.screen.focus(focus),
                Effect::PreventDefault => is_cancelled = true,
                Effect::Say(text) => self.screen.say(&text),
                Effect::Sound(sound, delay) => self.speaker.play(sound, delay),
                Effect::Wake(delay) => self.alarm.set(delay),
                Effect::AwaitFrame => browser::when_drawn(move || _ = send(Event::FrameDrawn)),
                Effect::SetAddress(step) => browser::set_address(&step),
                Effect::GoBack => browser::go_back(),
                Effect::RestartWorker => self.solver.restart(),
                Effect::Ask(message) => self.solver.post(&message),
                Effect::Storage(request) => self.storage.run(request),
                Effect::KeepData => browser::ask_to_keep_data(),
                Effect::Copy(text) => {
                    browser::copy(&text, move |worked| _ = send(Event::Copied(worked)))
                }
                Effect::Print => browser::print(),
                Effect::Share(text) => browser::share(&text),
                Effect::LoadLanguage(lang) => {
                    browser::load_language(&self.fetch_language, lang, send)
                }
                Effect::AcceptUpdate => {
                    if let Some(accept) = &self.accept_update {
                        let _ = accept.call0(&JsValue::NULL);
                    }
                }
            }
        }
        is_cancelled
    }
}
