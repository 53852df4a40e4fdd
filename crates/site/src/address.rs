//! How one file of the site names another. The build script uses it too.

/// The address of `name`, which starts from the site's root, as the file or folder `from` writes it.
pub(crate) fn relative(name: &str, from: &str) -> String {
    match from.matches('/').count() {
        0 => format!("./{name}"),
        depth => "../".repeat(depth) + name,
    }
}
