//! The line to the solver's Web Worker.

use freecell_app::Event;
use js_sys::{Function, Uint8Array};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, Worker};

use crate::{
    browser,
    dom::{self, Sender},
};

pub(crate) struct Solver {
    worker: Option<Worker>,
    /// Hears both a worker's messages and its errors.
    listener: Function,
    send: Sender,
}

impl Solver {
    pub(crate) fn new(send: Sender) -> Solver {
        let listener = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            if let Some(message) = event.dyn_ref::<MessageEvent>() {
                send(Event::Answer(Uint8Array::new(&message.data()).to_vec()));
            } else {
                event.prevent_default();
                send(Event::WorkerFailed);
            }
        });
        Solver {
            worker: None,
            listener: listener.into_js_value().unchecked_into(),
            send,
        }
    }

    pub(crate) fn post(&self, message: &[u8]) {
        if let Some(worker) = &self.worker {
            // If a message is lost, the core notices the silence.
            let _ = worker.post_message(&Uint8Array::from(message));
        }
    }

    pub(crate) fn restart(&mut self) {
        self.listen(None);
        if let Some(worker) = &self.worker {
            worker.terminate();
        }
        // A fresh query gets past a broken copy in the browser's cache.
        let script = dom::find("meta[name=worker]").and_then(|meta| meta.get_attribute("content"));
        self.worker = script
            .and_then(|script| Worker::new(&format!("{script}?retry={}", browser::seed())).ok());
        self.listen(Some(&self.listener));
        if self.worker.is_none() {
            (self.send)(Event::WorkerFailed);
        }
    }

    fn listen(&self, listener: Option<&Function>) {
        if let Some(worker) = &self.worker {
            worker.set_onmessage(listener);
            worker.set_onerror(listener);
        }
    }
}
