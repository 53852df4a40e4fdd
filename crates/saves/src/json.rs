//! JSON, and the version that heads everything stored or exported.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The format of the records and exports that this build writes.
pub(crate) const FORMAT: u32 = 2;

/// Why stored or imported text cannot be used. Such text is set aside, never overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later version of the site wrote it.
    Newer,
    /// It is not what any version writes.
    Damaged,
}

/// The `version` field of a JSON object.
pub(crate) fn version(json: &str) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    read(json).map(|Head { version }| version)
}

pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    serde_json_wasm::from_str(json).map_err(|_| Unreadable::Damaged)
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
