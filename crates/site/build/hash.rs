//! Content hashes, for names, ETags and the cache.

use std::hash::{DefaultHasher, Hash, Hasher};

/// Sixteen hexadecimal digits that change whenever `content` does.
pub(crate) fn hash(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
