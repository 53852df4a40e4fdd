//! Content hashes, for names, ETags and the cache, and for browsers to check.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Sixteen hexadecimal digits that change whenever `content` does.
pub(crate) fn hash(content: impl AsRef<[u8]>) -> String {
    format!("{:.16x}", Sha256::digest(content))
}

/// The checksum of a file, in the form that Subresource Integrity defines.
pub(crate) fn integrity(body: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(body)))
}
