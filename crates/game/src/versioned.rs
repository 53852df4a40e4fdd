//! The version that heads everything stored or exported.

use serde::{Deserialize, Serialize};

const CURRENT: u32 = 1;

/// Why stored or imported text cannot be used. Such text is set aside, never overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later version of the site wrote it.
    Newer,
    /// It is not what any version writes.
    Damaged,
}

/// A `version` field, which reads only if it is this one's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> u32 {
        CURRENT
    }
}

impl TryFrom<u32> for Version {
    type Error = &'static str;

    fn try_from(version: u32) -> Result<Version, Self::Error> {
        if version == CURRENT {
            Ok(Version)
        } else {
            Err("another version")
        }
    }
}

/// Reads JSON that has a [`Version`] field.
pub(crate) fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    serde_json::from_str(json).map_err(|_| match serde_json::from_str(json) {
        Ok(Head { version }) if version > CURRENT => Unreadable::Newer,
        _ => Unreadable::Damaged,
    })
}

/// Writes one of this crate's types, none of which can fail to serialise.
pub(crate) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
