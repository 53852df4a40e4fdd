//! Why a save cannot be read.

/// Why stored or imported text cannot be used. Such text is set aside, never overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later version of the site wrote it.
    Newer,
    /// It is not what any version writes.
    Damaged,
}
