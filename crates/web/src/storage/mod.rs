//! Runs the saves' requests against `localStorage`, IndexedDB and files. It decides nothing.

mod database;
mod file;

use std::rc::Rc;

use freecell_saves::{Database, LOCAL_PREFIX, StorageReply, StorageRequest};
use js_sys::Function;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, StorageEvent};

use self::{database::Connection, file::Chooser};
use crate::{
    browser,
    dom::{listen, window},
};

/// Where replies go.
type Reply = Rc<dyn Fn(StorageReply)>;

pub(crate) struct Storage {
    reply: Reply,
    /// By [`Database`].
    connections: [Rc<Connection>; 3],
    chooser: Rc<Chooser>,
}

impl Storage {
    /// Also listens to other tabs, and for a file chosen in `#import`.
    pub(crate) fn new(reply: impl Fn(StorageReply) + Copy + 'static) -> Storage {
        let changed = move |event: Event| {
            let event: StorageEvent = event.unchecked_into();
            if let Some(key) = event.key().filter(|key| key.starts_with(LOCAL_PREFIX)) {
                let text = event.new_value();
                reply(StorageReply::LocalChanged { key, text });
            }
        };
        listen(&window(), "storage", Box::new(changed));
        let reply: Reply = Rc::new(reply);
        Storage {
            connections: [Database::Current, Database::Format2, Database::Format1]
                .map(|database| Connection::new(database, reply.clone())),
            chooser: Chooser::new(reply.clone()),
            reply,
        }
    }

    pub(crate) fn run(&self, request: StorageRequest) {
        let reply = self.reply.clone();
        match request {
            StorageRequest::ReadLocal => {
                reply(StorageReply::Local(local_entries().unwrap_or_default()))
            }
            StorageRequest::WriteLocal { key, text } => {
                let stored = local().is_some_and(|local| local.set_item(&key, &text).is_ok());
                reply(StorageReply::LocalWritten { key, stored });
            }
            StorageRequest::RemoveLocal { key, text } => {
                if let Some(local) = local().filter(|local| local.get_item(&key) == Ok(Some(text)))
                {
                    let _ = local.remove_item(&key);
                }
            }
            StorageRequest::Database(database, request) => {
                self.connections[database as usize].run(request);
            }
            StorageRequest::Timer(timer, delay) => {
                after(
                    delay as i32,
                    Box::new(move || reply(StorageReply::Timer(timer))),
                );
            }
            StorageRequest::ReadFile => {
                if self.chooser.read().is_none() {
                    reply(StorageReply::FileRead(None));
                }
            }
            StorageRequest::OfferFile { name, text } => {
                reply(StorageReply::FileOffered(file::offer(&name, &text).is_ok()));
            }
            StorageRequest::Persist => {
                // Firefox asks the player; other browsers decide silently.
                let agent = window().navigator().user_agent();
                if agent.is_ok_and(|agent| !agent.contains("Firefox/")) {
                    browser::ask_to_keep_data();
                }
            }
        }
    }
}

/// Our keys in `localStorage`, and their values, unless it is blocked.
pub(crate) fn local_entries() -> Option<Vec<(String, String)>> {
    let local = local()?;
    let entry = |index| {
        let key = local
            .key(index)
            .ok()?
            .filter(|key| key.starts_with(LOCAL_PREFIX))?;
        let text = local.get_item(&key).ok()??;
        Some((key, text))
    };
    Some((0..local.length().ok()?).filter_map(entry).collect())
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// A handler that is called at most once, and freed then.
fn handler(action: Box<dyn FnOnce(Event)>) -> Function {
    Closure::once_into_js(action).unchecked_into()
}

fn after(delay: i32, action: Box<dyn FnOnce()>) {
    let action = handler(Box::new(|_| action()));
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&action, delay);
}
