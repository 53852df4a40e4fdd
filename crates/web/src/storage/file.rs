//! The file that is being imported, and the one that is being exported.

use std::{cell::RefCell, rc::Rc};

use freecell_saves::StorageReply;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, File, FileReader, HtmlElement, HtmlInputElement, Url};

use super::{Reply, after, handler};
use crate::dom::{closest, document, listen};

/// How long a download may take to begin.
const DOWNLOAD_MS: i32 = 60_000;

/// The file that was last chosen in `#import`.
pub(super) struct Chooser {
    reply: Reply,
    chosen: RefCell<Option<File>>,
}

impl Chooser {
    pub(super) fn new(reply: Reply) -> Rc<Chooser> {
        let chosen = RefCell::default();
        let chooser = Rc::new(Chooser { reply, chosen });
        let this = chooser.clone();
        listen(
            &document(),
            "change",
            Box::new(move |event| _ = this.choose(&event)),
        );
        chooser
    }

    fn choose(&self, event: &Event) -> Option<()> {
        let input: HtmlInputElement = closest(event, "#import")?.unchecked_into();
        let file = input.files()?.get(0)?;
        // Lets the same file be chosen again.
        input.set_value("");
        let bytes = file.size() as u64;
        self.chosen.replace(Some(file));
        (self.reply)(StorageReply::FileChosen(bytes));
        Some(())
    }

    /// The browser's reader knows UTF-8 from UTF-16 by their marks.
    pub(super) fn read(&self) -> Option<()> {
        let reader = FileReader::new().ok()?;
        reader.read_as_text(&*self.chosen.take()?).ok()?;
        let (done, reply) = (reader.clone(), self.reply.clone());
        reader.set_onloadend(Some(&handler(Box::new(move |_| {
            let text = done.result().ok().and_then(|text| text.as_string());
            reply(StorageReply::FileRead(text));
        }))));
        Some(())
    }
}

pub(super) fn offer(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    after(
        DOWNLOAD_MS,
        Box::new(move || _ = Url::revoke_object_url(&url)),
    );
    Ok(())
}
