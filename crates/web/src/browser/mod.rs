//! The browser's interfaces, each made safe to call where it is missing or refuses.

pub(crate) mod database;
pub(crate) mod dom;
pub(crate) mod local;
pub(crate) mod sound;
pub(crate) mod store;
pub(crate) mod time;
pub(crate) mod transfer;
pub(crate) mod worker;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// A random number.
pub(crate) fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// An identifier that no other tab or device will come up with.
pub(crate) fn unique_id() -> String {
    format!("{:08x}{:08x}", random(), random())
}

/// Whether `navigator` has this feature; several exist only in secure contexts.
pub(crate) fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into())
        .is_ok_and(|value| value.is_truthy())
}

/// Asks that saves be spared when the disk runs low. Firefox puts the question to the player, so
/// it is asked where they are looking at their data, and not in the middle of a game.
pub(crate) fn ask_to_keep_data() {
    if let Some(Ok(answer)) =
        navigator_has("storage").then(|| window().navigator().storage().persist())
    {
        wasm_bindgen_futures::spawn_local(async {
            drop(wasm_bindgen_futures::JsFuture::from(answer).await)
        });
    }
}

/// The browser's languages, most preferred first.
pub(crate) fn languages() -> Vec<String> {
    window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect()
}

/// The query of the current address, with its `?`.
pub(crate) fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// The full address of this site with another query.
pub(crate) fn address_of(query: &str) -> String {
    let location = window().location();
    let (origin, path) = (location.origin(), location.pathname());
    format!(
        "{}{}?{query}",
        origin.unwrap_or_default(),
        path.unwrap_or_default()
    )
}

/// Puts a query in the address bar, as a new step for the Back button if `push` and it differs.
pub(crate) fn set_query(new_query: &str, push: bool) {
    let address = format!("?{new_query}");
    let Ok(history) = window().history() else {
        return;
    };
    // Safari refuses more than a hundred changes in quick succession; the game goes on regardless.
    let _ = if push && address != query() {
        history.push_state_with_url(&JsValue::NULL, "", Some(&address))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address))
    };
}
