use std::{collections::BTreeMap, fs, path::Path};

use tempfile::tempdir;

use crate::{Ran, freecell};

const LEDGER: &str = ".freecell-export";

fn export(dir: &Path) -> Ran {
    freecell(&format!("export {}", dir.display()))
}

/// Every file within a folder, by its path.
fn contents(dir: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(dir).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), entry.file_name().into_string().unwrap());
        if path.is_dir() {
            let inner = contents(&path).into_iter();
            files.extend(inner.map(|(inner, body)| (format!("{name}/{inner}"), body)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

/// Writes a file as an export of another version would have.
fn add_older_file(dir: &Path, name: &str, body: &str) {
    fs::write(dir.join(name), body).unwrap();
    let ledger = fs::read_to_string(dir.join(LEDGER)).unwrap();
    let checksum = crc32fast::hash(body.as_bytes());
    fs::write(dir.join(LEDGER), format!("{ledger}{checksum:08x} {name}\n")).unwrap();
}

#[test]
fn it_writes_the_whole_site_into_a_new_folder() {
    let root = tempdir().unwrap();
    let dir = root.path().join("jeux/freecell");
    export(&dir).exits(0);
    let written = contents(&dir);
    assert_eq!(written.len(), freecell_site::files().len() + 1);
    assert!(
        freecell_site::files()
            .iter()
            .all(|file| written[file.name] == file.body)
    );

    freecell(&format!("export {} --precompressed", dir.display())).exits(0);
    let module = freecell_site::files()
        .iter()
        .find(|file| file.name.ends_with(".wasm"))
        .unwrap();
    assert!(contents(&dir)[&format!("{}.gz", module.name)] == module.gzip.unwrap());
    export(&dir).exits(0);
    assert!(contents(&dir) == written);
}

#[test]
fn a_foreign_file_in_the_way_stops_it_before_any_change() {
    for name in ["index.html", "preview.png", "fr", LEDGER] {
        let dir = tempdir().unwrap();
        fs::write(dir.path().join(name), "mine").unwrap();
        export(dir.path()).is_refused(name);
        assert!(contents(dir.path()) == BTreeMap::from([(name.into(), "mine".into())]));
    }
}

#[test]
fn an_edited_file_is_no_longer_its_own() {
    let dir = tempdir().unwrap();
    export(dir.path()).exits(0);
    fs::write(dir.path().join("index.html"), "edited").unwrap();
    export(dir.path()).is_refused("index.html");
    assert_eq!(contents(dir.path())["index.html"], b"edited");
}

#[test]
fn it_replaces_and_removes_its_own_files_and_no_other() {
    let root = tempdir().unwrap();
    let dir = root.path().join("site");
    export(&dir).exits(0);
    let mut expected = contents(&dir);
    for name in [
        "index.html",
        "page.0123456789.wasm",
        "edited.js",
        "../outside.txt",
    ] {
        add_older_file(&dir, name, "older");
    }
    for name in ["edited.js", "notes.txt"] {
        fs::write(dir.join(name), "mine").unwrap();
        expected.insert(name.into(), "mine".into());
    }
    export(&dir).exits(0);
    assert!(contents(&dir) == expected, "{:?}", contents(&dir).keys());
    assert!(root.path().join("outside.txt").exists());
}

#[test]
fn a_language_that_has_gone_leaves_no_folder() {
    let dir = tempdir().unwrap();
    export(dir.path()).exits(0);
    fs::create_dir_all(dir.path().join("zz/rules")).unwrap();
    add_older_file(dir.path(), "zz/rules/index.html", "older");
    export(dir.path()).exits(0);
    assert!(!dir.path().join("zz").exists());
}

#[cfg(unix)]
#[test]
fn it_does_not_write_through_a_link() {
    let (dir, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    std::os::unix::fs::symlink(elsewhere.path(), dir.path().join("fr")).unwrap();
    export(dir.path()).is_refused("fr");
    assert!(contents(dir.path()).is_empty());
}

#[test]
fn it_removes_the_temporary_file_of_an_export_that_was_cut_short() {
    let dir = tempdir().unwrap();
    let (draft, backup) = (format!("{LEDGER}.4242"), format!("{LEDGER}.bak"));
    for name in [&draft, &backup] {
        fs::write(dir.path().join(name), "half a file").unwrap();
    }
    export(dir.path()).exits(0);
    let written = contents(dir.path());
    assert!(!written.contains_key(&draft) && written.contains_key(&backup));
}

#[test]
fn a_file_is_not_a_folder() {
    let file = tempfile::NamedTempFile::new().unwrap();
    export(file.path()).is_refused("not a folder");
}

#[test]
fn a_public_address_gives_link_previews_their_picture() {
    let dir = tempdir().unwrap();
    let export = |url| {
        freecell(&format!(
            "export {} --precompressed --url {url}",
            dir.path().display()
        ))
    };
    export("https://example.org/a\"b").exits(2);
    export("https://example.org/jeux").exits(0);
    let written = contents(dir.path());
    let page = String::from_utf8_lossy(&written["index.html"]);
    assert!(page.contains(r#""og:image" content="https://example.org/jeux/preview.png""#));
    // No compressed form is that of the page as it was built.
    let built = freecell_site::file("index.html").unwrap();
    assert!(written["index.html.gz"] != built.gzip.unwrap());
    assert!(!written.contains_key("index.html.br") && written.contains_key("sitemap.xml"));
}
