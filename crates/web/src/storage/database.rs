//! One IndexedDB database. A row is `{id, json, game}`, or `{id, aside}` for unreadable text.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use freecell_saves::{Database, DatabaseRequest, Row, RowChange, StorageReply};
use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Event, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbObjectStoreParameters, IdbRequest,
    IdbTransaction, IdbTransactionMode,
};

use super::{Reply, handler};
use crate::dom::{listen, window};

const STORE: &str = "games";
const INDEX: &str = "game";

/// The library asks for one transaction at a time, and each is answered once.
pub(super) struct Connection {
    database: Database,
    reply: Reply,
    open: RefCell<Option<IdbDatabase>>,
    transaction: RefCell<Option<IdbTransaction>>,
    /// Whether the page is going away, or frozen in the back/forward cache.
    is_away: Cell<bool>,
    /// Whether it is that of an earlier format, and the last opening found none.
    is_missing: Cell<bool>,
}

impl Connection {
    pub(super) fn new(database: Database, reply: Reply) -> Rc<Connection> {
        let connection = Rc::new(Connection {
            database,
            reply,
            open: RefCell::default(),
            transaction: RefCell::default(),
            is_away: Cell::new(false),
            is_missing: Cell::new(false),
        });
        for (name, is_away) in [("pagehide", true), ("pageshow", false)] {
            let connection = connection.clone();
            let moved = move |_| {
                connection.is_away.set(is_away);
                // WebKit would keep a frozen page's locks, and block every later page.
                if is_away {
                    connection.abort();
                }
            };
            listen(&window(), name, Box::new(moved));
        }
        connection
    }

    pub(super) fn run(self: &Rc<Self>, request: DatabaseRequest) {
        let open = self.open.borrow().clone();
        let begun = match open {
            _ if self.is_away.get() => Err(JsValue::NULL),
            Some(database) => self.begin(&database, request),
            None => self.connect(request),
        };
        if begun.is_err() {
            self.abort();
            self.answer(None);
        }
    }

    fn abort(&self) {
        if let Some(transaction) = self.transaction.take() {
            let _ = transaction.abort();
        }
    }

    /// After a failure the next request connects again, as the browser may have closed the database.
    fn answer(&self, rows: Option<Vec<Row>>) {
        self.transaction.take();
        if rows.is_none()
            && let Some(database) = self.open.take()
        {
            database.close();
        }
        (self.reply)(StorageReply::Database(rows));
    }

    /// Opens whichever version is there. Only this format's database is created if none is.
    fn connect(self: &Rc<Self>, then: DatabaseRequest) -> Result<(), JsValue> {
        let factory = window().indexed_db()?.ok_or(JsValue::NULL)?;
        let request = factory.open(self.database.name())?;

        let (this, upgrade) = (self.clone(), request.clone());
        request.set_onupgradeneeded(Some(&handler(Box::new(move |_| {
            this.transaction.replace(upgrade.transaction());
            this.is_missing.set(this.database != Database::Current);
            if this.is_missing.get() || this.is_away.get() || create_store(&upgrade).is_err() {
                this.abort();
            }
        }))));

        let (this, opening) = (self.clone(), request.clone());
        let opened = handler(Box::new(move |event: Event| {
            // Firefox reports an error that is not handled.
            event.prevent_default();
            let Some(database) = opening.result().ok().filter(JsValue::is_object) else {
                return this.answer(this.is_missing.take().then(Vec::new));
            };
            let database: IdbDatabase = database.unchecked_into();
            // Step aside for a later version of the site that needs to change the database.
            let closing = database.clone();
            database.set_onversionchange(Some(&handler(Box::new(move |_| closing.close()))));
            this.open.replace(Some(database));
            this.run(then);
        }));
        request.set_onsuccess(Some(&opened));
        request.set_onerror(Some(&opened));
        Ok(())
    }

    fn begin(
        self: &Rc<Self>,
        database: &IdbDatabase,
        request: DatabaseRequest,
    ) -> Result<(), JsValue> {
        let mode = match request {
            DatabaseRequest::Change(_) => IdbTransactionMode::Readwrite,
            _ => IdbTransactionMode::Readonly,
        };
        let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
        self.transaction.replace(Some(transaction.clone()));
        let store = transaction.object_store(STORE)?;
        let read = match request {
            DatabaseRequest::Find(game) => {
                let index = store.index(INDEX)?;
                Some(index.get_all_with_key(&game.into())?)
            }
            DatabaseRequest::Page { after, count } => {
                let range = match after {
                    Some(id) => IdbKeyRange::lower_bound_with_open(&id.into(), true)?.into(),
                    None => JsValue::NULL,
                };
                Some(store.get_all_with_key_and_limit(&range, count)?)
            }
            DatabaseRequest::Change(changes) => {
                for change in changes {
                    self.change(&store, change)?;
                }
                None
            }
        };
        let this = self.clone();
        let ended = handler(Box::new(move |event: Event| {
            let found = read.and_then(|request| request.result().ok());
            let rows = || {
                found
                    .map_or_else(Array::new, JsCast::unchecked_into)
                    .iter()
                    .map(read_row)
                    .collect()
            };
            this.answer((event.type_() == "complete").then(rows));
        }));
        transaction.set_oncomplete(Some(&ended));
        transaction.set_onabort(Some(&ended));
        Ok(())
    }

    /// Reading and writing in one transaction is what keeps two tabs apart.
    fn change(self: &Rc<Self>, store: &IdbObjectStore, change: RowChange) -> Result<(), JsValue> {
        let request = store.get(&change.id().into())?;
        let (this, store, read) = (self.clone(), store.clone(), request.clone());
        request.set_onsuccess(Some(&handler(Box::new(move |_| {
            let stored = read.result().ok().filter(|stored| !stored.is_undefined());
            let changes = change.given(stored.map(read_row));
            if changes.iter().any(|change| write(&store, change).is_err()) {
                this.abort();
            }
        }))));
        Ok(())
    }
}

fn create_store(request: &IdbRequest) -> Result<(), JsValue> {
    let parameters = IdbObjectStoreParameters::new();
    parameters.set_key_path(&"id".into());
    let database: IdbDatabase = request.result()?.unchecked_into();
    let store = database.create_object_store_with_optional_parameters(STORE, &parameters)?;
    store.create_index_with_str(INDEX, INDEX).map(drop)
}

fn write(store: &IdbObjectStore, change: &RowChange) -> Result<IdbRequest, JsValue> {
    let RowChange::Put(row) = change else {
        return store.delete(&change.id().into());
    };
    let object = Object::new();
    let set = |name: &str, text: &str| Reflect::set(&object, &name.into(), &text.into());
    set("id", &row.id)?;
    set(if row.aside { "aside" } else { "json" }, &row.text)?;
    if let Some(game) = &row.game {
        set("game", game)?;
    }
    store.put(&object)
}

/// What is not even shaped like a row is taken whole for its text.
fn read_row(object: JsValue) -> Row {
    let field = |name: &str| Reflect::get(&object, &name.into()).ok()?.as_string();
    let aside = field("aside");
    Row {
        id: field("id").unwrap_or_default(),
        aside: aside.is_some(),
        text: (aside.or_else(|| field("json")))
            .or_else(|| JSON::stringify(&object).ok()?.as_string())
            .unwrap_or_default(),
        game: None,
    }
}
