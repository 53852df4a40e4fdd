//! Stored text: its JSON, its version, and why it may be unreadable.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

/// The format that this build writes.
pub(crate) const FORMAT: u32 = 3;

/// Why stored or imported text cannot be used. Such text is set aside, never overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later version of the site wrote it.
    Newer,
    /// It is not what any version writes.
    Damaged,
}

pub(crate) fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    serde_json::from_str(json).map_err(|_| Unreadable::Damaged)
}

/// Nothing that is stored can fail to serialise.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The version that heads a record, the settings or an export, if this build can read it.
pub(crate) fn version_of(json: &str) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match from_json::<Versioned>(json)?.version {
        0 => Err(Unreadable::Damaged),
        version @ 1..=FORMAT => Ok(version),
        _ => Err(Unreadable::Newer),
    }
}

/// A number made from a text. Stored ids hold it, so it is the same in every release.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
