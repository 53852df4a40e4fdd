//! Content hashes, for names, ETags and the cache, and for browsers to check.

use std::hash::{DefaultHasher, Hash, Hasher};

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Sixteen hexadecimal digits that change whenever `content` does.
pub(crate) fn hash(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The checksum of a file, in the form that Subresource Integrity defines.
pub(crate) fn integrity(body: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(body)))
}
