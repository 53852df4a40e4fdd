//! The reader of pictures, for `picture.js` to run in a Web Worker. Each function gives the
//! message for the page: see [`freecell_protocol::picture`].

use freecell_picture::{MAX_BYTES, Picture};
use freecell_protocol::{
    Tagged, encode,
    picture::{Outcome, Unreadable},
};
use wasm_bindgen::prelude::wasm_bindgen;

fn message(body: Outcome) -> Vec<u8> {
    encode(&Tagged { id: 0, body })
}

/// The refusal of a file of this many bytes, if it is too long to be loaded.
#[wasm_bindgen]
pub fn refuse_length(bytes: f64) -> Option<Vec<u8>> {
    (bytes > MAX_BYTES as f64).then(|| message(Err(Unreadable::TooLarge)))
}

/// The refusal of a file, if it is not to be decoded.
#[wasm_bindgen]
pub fn refuse(file: &[u8]) -> Option<Vec<u8>> {
    freecell_picture::check(file)
        .err()
        .map(|why| message(Err(why)))
}

/// The refusal of a file that the browser could not decode.
#[wasm_bindgen]
pub fn damaged() -> Vec<u8> {
    message(Err(Unreadable::Damaged))
}

/// The board in the pixels of an `ImageData`.
#[wasm_bindgen]
pub fn read(width: usize, height: usize, rgba: Vec<u8>) -> Vec<u8> {
    let picture = Picture::new(width, height, rgba).ok_or(Unreadable::Damaged);
    message(picture.and_then(|picture| freecell_picture::read(&picture)))
}
