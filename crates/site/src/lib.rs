//! The FreeCell site, built and compressed at compile time.
//!
//! ```
//! let page = freecell_site::file("index.html").unwrap();
//! assert_eq!(page.content_type, "text/html; charset=utf-8");
//! assert!(freecell_site::files().iter().any(|file| file.name.ends_with(".wasm")));
//! ```
//!
//! The build script compiles the WebAssembly modules, writes each language's pages, then fills in the
//! placeholders of `crates/web/assets`, which `build/template.rs` lists.

mod address;
mod published;

pub use crate::published::files_at;

/// One file of the site.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct File {
    /// Its path from the site's root, which is also its relative URL: `fr/rules/index.html`.
    pub name: &'static str,
    /// Its `Content-Type`.
    pub content_type: &'static str,
    /// Its `ETag`: a weak one, since it stands for every encoding of the file.
    pub etag: &'static str,
    /// Whether its name holds a hash of its contents, so that it can be cached for ever.
    pub hashed: bool,
    /// Its contents.
    pub body: &'static [u8],
    /// Its contents in Brotli, where that is smaller.
    pub brotli: Option<&'static [u8]>,
    /// Its contents in gzip, where that is smaller.
    pub gzip: Option<&'static [u8]>,
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Every file of the site, in order of name.
pub fn files() -> &'static [File] {
    FILES
}

/// The file of this name.
pub fn file(name: &str) -> Option<&'static File> {
    FILES.iter().find(|file| file.name == name)
}
