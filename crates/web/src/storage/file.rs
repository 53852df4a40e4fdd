//! The file that is being imported, and the one that is being exported.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use freecell_saves::StorageReply;
use js_sys::{Array, JsString};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, File, FileReader, HtmlElement, HtmlInputElement, Url};

use super::{Reply, after, handler};
use crate::dom::{closest, document, listen};

/// How much text goes to the library at a time, in UTF-16 units.
const PIECE: u32 = 200_000;
/// How long a download may take to begin.
const DOWNLOAD_MS: i32 = 60_000;

pub(super) struct Files {
    reply: Reply,
    /// The chosen file, until it is read.
    chosen: RefCell<Option<File>>,
    /// Its text, and how much of that has been handed over.
    text: RefCell<Option<JsString>>,
    offset: Cell<u32>,
    /// The parts of the export so far.
    written: RefCell<Vec<Result<Blob, JsValue>>>,
}

impl Files {
    pub(super) fn new(reply: Reply) -> Rc<Files> {
        let files = Rc::new(Files {
            reply,
            chosen: RefCell::default(),
            text: RefCell::default(),
            offset: Cell::new(0),
            written: RefCell::default(),
        });
        let this = files.clone();
        listen(
            &document(),
            "change",
            Box::new(move |event| _ = this.choose(&event)),
        );
        files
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

    pub(super) fn read(self: &Rc<Self>) {
        let this = self.clone();
        if self.text.borrow().is_some() {
            after(0, Box::new(move || this.hand_over_piece()));
        } else if this.read_text().is_none() {
            (self.reply)(StorageReply::FilePiece(None));
        }
    }

    /// The browser's reader knows UTF-8 from UTF-16 by their marks.
    fn read_text(self: Rc<Self>) -> Option<()> {
        let reader = FileReader::new().ok()?;
        reader.read_as_text(&*self.chosen.take()?).ok()?;
        let done = reader.clone();
        reader.set_onloadend(Some(&handler(Box::new(move |_| {
            self.text
                .replace(done.result().ok().and_then(|text| text.dyn_into().ok()));
            self.offset.set(0);
            self.hand_over_piece();
        }))));
        Some(())
    }

    fn hand_over_piece(&self) {
        let piece = self.text.borrow().as_ref().map(|text| {
            let start = self.offset.get();
            let mut end = start + PIECE;
            // The two halves of a surrogate pair stay together.
            end += u32::from((0xdc00..0xe000).contains(&(text.char_code_at(end) as u32)));
            self.offset.set(end);
            text.slice(start, end).into()
        });
        (self.reply)(StorageReply::FilePiece(piece));
    }

    pub(super) fn close(&self) {
        self.chosen.take();
        self.text.take();
    }

    pub(super) fn write(&self, text: &str) {
        let part = Blob::new_with_str_sequence(&Array::of1(&text.into()));
        self.written.borrow_mut().push(part);
    }

    pub(super) fn offer(&self, name: &str) -> Result<(), JsValue> {
        let parts = Array::new();
        for part in self.written.take() {
            parts.push(&part?.into());
        }
        let url = Url::create_object_url_with_blob(&Blob::new_with_blob_sequence(&parts)?)?;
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
}
