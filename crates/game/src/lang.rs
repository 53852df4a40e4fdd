//! The tag of a language.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A language, by its two or three letters. The site may not have it: its languages are the folders
/// of `languages/`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lang([u8; 3]);

impl Lang {
    /// The language of whoever reads none of the site's others.
    pub const ENGLISH: Lang = Lang(*b"en ");

    /// The language of a tag such as `en` or `fr-CA`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let primary = tag.split(['-', '_']).next()?.as_bytes();
        let letters = match *primary {
            [first, second] => [first, second, b' '],
            [first, second, third] => [first, second, third],
            _ => return None,
        };
        let is_tag = primary.iter().all(u8::is_ascii_alphabetic);
        is_tag.then(|| Lang(letters.map(|letter| letter.to_ascii_lowercase())))
    }

    /// Such as `fr` or `en`.
    pub fn tag(&self) -> &str {
        str::from_utf8(self.0.trim_ascii_end()).unwrap_or_default()
    }
}

impl fmt::Debug for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl Serialize for Lang {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Lang {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Lang, D::Error> {
        Lang::from_tag(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("not the tag of a language"))
    }
}
