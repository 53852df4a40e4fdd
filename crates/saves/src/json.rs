//! JSON, and the version that heads everything stored or exported.

use std::str::FromStr;

use serde::Serialize;

use crate::{
    splitter::Splitter,
    unreadable::Unreadable::{self, Damaged},
};

/// The format of the records and exports that this build writes.
pub(crate) const FORMAT: u32 = 2;

/// A small JSON object, whose members are read one by one. A derived reader for each struct would
/// add several kilobytes to the page.
pub(crate) struct Object<'a> {
    json: &'a str,
    outline: Splitter,
}

impl<'a> Object<'a> {
    pub(crate) fn new(json: &'a str) -> Result<Object<'a>, Unreadable> {
        let mut outline = Splitter::default();
        outline.advance(json)?;
        outline.finish()?;
        Ok(Object { json, outline })
    }

    /// The JSON of a member, unless it is null or missing.
    pub(crate) fn optional(&self, name: &str) -> Option<&'a str> {
        self.member(name).filter(|&json| json != "null")
    }

    pub(crate) fn member(&self, name: &str) -> Option<&'a str> {
        self.items(name).first().copied()
    }

    /// The JSON of each item of a list, which must be there.
    pub(crate) fn list(&self, name: &str) -> Result<Vec<&'a str>, Unreadable> {
        let mut lists = self.outline.lists.iter();
        let is_there = lists.any(|list| &self.json[list.clone()] == name);
        is_there.then(|| self.items(name)).ok_or(Damaged)
    }

    /// The same for a list that may be left out.
    pub(crate) fn items(&self, name: &str) -> Vec<&'a str> {
        let parts = self.outline.parts.iter();
        let named = parts.filter(|part| &self.json[part.name.clone()] == name);
        named.map(|part| &self.json[part.value.clone()]).collect()
    }

    /// A member that is a whole number or a truth value.
    pub(crate) fn plain<T: FromStr>(&self, name: &str) -> Result<T, Unreadable> {
        plain(self.member(name).ok_or(Damaged)?)
    }

    pub(crate) fn text(&self, name: &str) -> Result<String, Unreadable> {
        text(self.member(name).ok_or(Damaged)?)
    }
}

/// Reads a whole number or a truth value.
pub(crate) fn plain<T: FromStr>(json: &str) -> Result<T, Unreadable> {
    json.trim_ascii().parse().map_err(|_| Damaged)
}

/// Reads a string.
pub(crate) fn text(json: &str) -> Result<String, Unreadable> {
    serde_json_wasm::from_str(json).map_err(|_| Damaged)
}

/// Writes one of this crate's types, none of which can fail to serialise.
pub(crate) fn write(value: &(impl Serialize + ?Sized)) -> String {
    serde_json_wasm::to_string(value).unwrap_or_default()
}

/// A number made from a text (FNV-1a), the same on every device.
pub(crate) fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
