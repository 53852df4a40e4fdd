//! The IndexedDB database that holds every game.
//!
//! A row is `{id, json, open?, daily?}`: a record's JSON, with what it is looked up by. Text
//! that could not be read is kept as `{id, aside}`, where no version takes it for a game.

use freecell_game::Record;
use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    IdbDatabase, IdbObjectStore, IdbObjectStoreParameters, IdbRequest, IdbTransactionMode,
};

use super::time;

const NAME: &str = "freecell";
const STORE: &str = "games";
/// Some browsers never answer a request to open; the game must start all the same.
const PATIENCE_MS: i32 = 3000;

/// Which rows to read.
#[derive(Clone, Copy)]
pub(crate) enum Query<'a> {
    All,
    /// One record.
    Id(&'a str),
    /// Games waiting to be resumed.
    Open,
    /// The same, for the game that this query names.
    OpenGame(&'a str),
    /// Daily deals.
    Daily,
}

/// The text that a row holds.
pub(crate) enum Row {
    Game(String),
    Aside(String),
}

#[derive(Clone)]
pub(crate) struct Database(IdbDatabase);

impl Database {
    /// Opens whichever version is there, creating the first one if none is.
    pub(crate) async fn open() -> Result<Database, JsValue> {
        let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open(NAME)?;
        let upgrade = request.clone();
        let create = Closure::once_into_js(move || drop(create_store(&upgrade)));
        request.set_onupgradeneeded(Some(create.unchecked_ref()));
        let race = Promise::race(&Array::of2(&settled(&request), &time::delay(PATIENCE_MS)));
        JsFuture::from(race).await?;

        let database: IdbDatabase = request.result()?.dyn_into()?;
        // Step aside for a later version of the site that needs to change the database.
        let closing = database.clone();
        let close = Closure::once_into_js(move || closing.close());
        database.set_onversionchange(Some(close.unchecked_ref()));
        Ok(Database(database))
    }

    /// The rows that match.
    pub(crate) async fn read(
        &self,
        query: Query<'_>,
    ) -> Result<impl Iterator<Item = Row> + use<>, JsValue> {
        let store = self.0.transaction_with_str(STORE)?.object_store(STORE)?;
        let request = match query {
            Query::All => store.get_all(),
            Query::Id(id) => store.get_all_with_key(&id.into()),
            Query::Open => store.index("open")?.get_all(),
            Query::OpenGame(game) => store.index("open")?.get_all_with_key(&game.into()),
            Query::Daily => store.index("daily")?.get_all(),
        };
        let rows: Array = result(&request?).await?.dyn_into()?;
        Ok(rows
            .into_iter()
            .map(|row| field(&row, "aside").map_or_else(|| Row::Game(text_of(&row)), Row::Aside)))
    }

    /// Merges records into those stored, and keeps unreadable text, in one transaction, which is
    /// what keeps two tabs apart. Returns how many records changed.
    pub(crate) async fn merge(
        &self,
        records: &[Record],
        aside: &[String],
    ) -> Result<usize, JsValue> {
        let transaction = self
            .0
            .transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?;
        let done = JsFuture::from(Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        }));
        let store = transaction.object_store(STORE)?;
        for text in aside {
            set_aside(&store, text)?;
        }

        let requests: Result<Vec<_>, _> = records
            .iter()
            .map(|record| store.get(&record.id.as_str().into()))
            .collect();
        let requests = requests?;
        // Requests end in order, so once the last has, they all have.
        if let Some(last) = requests.last() {
            result(last).await?;
        }
        let mut changed = 0;
        for (record, request) in records.iter().zip(requests) {
            let row = request.result()?;
            let stored = (!row.is_undefined()).then(|| text_of(&row));
            let mut merged = record.clone();
            match stored
                .as_deref()
                .map(|text| (text, Record::from_json(text)))
            {
                Some((_, Ok(stored))) => merged.merge(&stored),
                Some((text, Err(_))) => set_aside(&store, text)?,
                None => {}
            }
            let json = merged.to_json();
            if stored.as_ref() != Some(&json) {
                let open = merged.open.then(|| merged.game.to_string());
                let daily = merged.daily.map(String::from);
                put(
                    &store,
                    &[
                        ("id", Some(&merged.id)),
                        ("json", Some(&json)),
                        ("open", open.as_deref()),
                        ("daily", daily.as_deref()),
                    ],
                )?;
                changed += 1;
            }
        }
        done.await.map(|_| changed)
    }
}

fn create_store(request: &IdbRequest) -> Result<(), JsValue> {
    let parameters = IdbObjectStoreParameters::new();
    parameters.set_key_path(&"id".into());
    let database: IdbDatabase = request.result()?.dyn_into()?;
    let store = database.create_object_store_with_optional_parameters(STORE, &parameters)?;
    store.create_index_with_str("open", "open")?;
    store.create_index_with_str("daily", "daily").map(drop)
}

fn put(store: &IdbObjectStore, fields: &[(&str, Option<&str>)]) -> Result<(), JsValue> {
    let row = Object::new();
    for &(name, value) in fields {
        if let Some(value) = value {
            Reflect::set(&row, &name.into(), &value.into())?;
        }
    }
    store.put(&row).map(drop)
}

/// Keeps text under an id made from it (FNV-1a), so that keeping it twice changes nothing.
fn set_aside(store: &IdbObjectStore, text: &str) -> Result<(), JsValue> {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    put(
        store,
        &[
            ("id", Some(&format!("aside-{hash:016x}"))),
            ("aside", Some(text)),
        ],
    )
}

/// A row's JSON or, if it is not even shaped like a row, all of it.
fn text_of(row: &JsValue) -> String {
    field(row, "json")
        .or_else(|| js_sys::JSON::stringify(row).ok()?.as_string())
        .unwrap_or_default()
}

fn field(row: &JsValue, name: &str) -> Option<String> {
    Reflect::get(row, &name.into()).ok()?.as_string()
}

fn settled(request: &IdbRequest) -> Promise {
    Promise::new(&mut |resolve: Function, reject: Function| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    })
}

async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    JsFuture::from(settled(request)).await?;
    request.result()
}
