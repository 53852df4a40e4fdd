//! Text going in and out of the page: clipboard, sharing and files.

use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, ShareData, Url};

use super::{dom, navigator_has, time};

/// Returns whether the text reached the clipboard, which plain http does not offer.
pub(crate) async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text))
            .await
            .is_ok()
}

/// Opens the system's share sheet. Check `navigator_has("share")` first.
pub(crate) async fn share(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    // It fails when the player closes the sheet.
    let _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}

/// Offers text as a file to save.
pub(crate) fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link = dom::create("a").ok_or(JsValue::NULL)?;
    dom::set_attribute(&link, "href", &url);
    dom::set_attribute(&link, "download", name);
    link.click();
    time::after(60_000, move || drop(Url::revoke_object_url(&url)));
    Ok(())
}

pub(crate) async fn read_file(file: &File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
