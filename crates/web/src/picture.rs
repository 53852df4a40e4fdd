//! Pictures that are pasted, dropped or chosen, and the worker that reads them. Text that is pasted
//! over the editor comes this way too.

use std::{cell::RefCell, rc::Rc};

use freecell_app::{EditControl, Event, PictureEvent};
use freecell_protocol::{decode, picture::Outcome};
use js_sys::{Function, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DataTransfer, File, HtmlInputElement, MessageEvent, Url, Worker};

use crate::dom::{self, Sender};

/// The latest picture's address, and its worker until that has answered.
#[derive(Default)]
struct Latest {
    url: Option<String>,
    worker: Option<Worker>,
}

impl Latest {
    /// Frees the worker's memory. It is never heard again.
    fn end_worker(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}

#[derive(Clone)]
struct Reader {
    latest: Rc<RefCell<Latest>>,
    /// Hears both a worker's message and its errors.
    listener: Function,
    send: Sender,
}

type Handler = fn(&Reader, &web_sys::Event) -> Option<()>;

pub(crate) fn listen(send: Sender) {
    let reader = Reader::new(send);
    let handlers: [(&str, Handler); 4] = [
        ("change", Reader::chosen),
        ("paste", Reader::pasted),
        ("dragover", |_, event| dragged_files(event).map(drop)),
        ("drop", |reader, event| {
            reader.read(&dragged_files(event)?.files()?.get(0)?)
        }),
    ];
    for (name, handler) in handlers {
        let reader = reader.clone();
        let handler = move |event: web_sys::Event| {
            if handler(&reader, &event).is_some() {
                event.prevent_default();
            }
        };
        dom::listen(&dom::document(), name, Box::new(handler));
    }
}

impl Reader {
    fn new(send: Sender) -> Reader {
        let latest = Rc::new(RefCell::new(Latest::default()));
        let answered = Rc::clone(&latest);
        let listener = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            event.prevent_default();
            answered.borrow_mut().end_worker();
            let message = event.dyn_ref::<MessageEvent>();
            let bytes = message.map(|message| Uint8Array::new(&message.data()).to_vec());
            let outcome = bytes.and_then(|bytes| decode::<Outcome>(&bytes).ok());
            let event = outcome.map_or(PictureEvent::Failed, |it| PictureEvent::Read(it.body));
            send(Event::Picture(event));
        });
        Reader {
            latest,
            listener: listener.into_js_value().unchecked_into(),
            send,
        }
    }

    fn chosen(&self, event: &web_sys::Event) -> Option<()> {
        let input: HtmlInputElement = dom::closest(event, ".editor [type=file]")?.unchecked_into();
        let file = input.files()?.get(0)?;
        // Lets the same file be chosen again.
        input.set_value("");
        self.read(&file)
    }

    fn pasted(&self, event: &web_sys::Event) -> Option<()> {
        let data = transfer(event, "clipboardData")?;
        let text = data.get_data("text/plain").unwrap_or_default();
        // A spreadsheet offers its rows as a picture too, and a file manager its file as a name.
        if let Some(file) = data.files()?.get(0).filter(|_| !text.trim().contains('\n')) {
            return self.read(&file);
        }
        dom::find(".editor").filter(|_| dom::closest(event, "textarea").is_none())?;
        (self.send)(Event::Input(EditControl::Paste(text).into()));
        Some(())
    }

    /// Reads a file, in place of the last.
    fn read(&self, file: &File) -> Option<()> {
        let url = Url::create_object_url_with_blob(file).ok()?;
        let script = dom::find("meta[name=picture]").and_then(|it| it.get_attribute("content"));
        let worker = script.and_then(|script| Worker::new(&script).ok());
        let is_started = worker.as_ref().is_some_and(|worker| {
            worker.set_onmessage(Some(&self.listener));
            worker.set_onerror(Some(&self.listener));
            worker.post_message(file).is_ok()
        });
        let mut last = self.latest.replace(Latest {
            url: Some(url.clone()),
            worker,
        });
        last.end_worker();
        (self.send)(Event::Picture(PictureEvent::Given(url)));
        if !is_started {
            (self.send)(Event::Picture(PictureEvent::Failed));
        }
        let _ = last.url.map(|url| Url::revoke_object_url(&url));
        Some(())
    }
}

/// What is being dragged, if it is files and the field that imports saves is not to take them.
fn dragged_files(event: &web_sys::Event) -> Option<DataTransfer> {
    let data = transfer(event, "dataTransfer")?;
    let has_files = data.types().includes(&"Files".into(), 0);
    (has_files && dom::closest(event, "#import").is_none()).then_some(data)
}

fn transfer(event: &web_sys::Event, property: &str) -> Option<DataTransfer> {
    Reflect::get(event, &property.into()).ok()?.dyn_into().ok()
}
