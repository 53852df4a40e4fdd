//! Each language's pages, as built and at a public address.

use std::{collections::BTreeSet, fs, io::Read};

use flate2::read::GzDecoder;
use freecell_site::{File, file, files, files_at};

const URL: &str = "https://example.org/jeux/";
const TOPICS: [&str; 3] = ["", "rules/", "solver/"];

fn tags() -> Vec<String> {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../languages")).unwrap();
    let folders = folders.map(Result::unwrap).filter(|it| it.path().is_dir());
    (folders.map(|it| it.file_name().into_string().unwrap())).collect()
}

fn text<'a>(files: &'a [File], name: &str) -> &'a str {
    let file = files.iter().find(|file| file.name == name).expect(name);
    str::from_utf8(file.body).unwrap()
}

/// Each piece of `text` that follows `opening`, up to `closing`.
fn between<'a>(text: &'a str, opening: &str, closing: char) -> Vec<&'a str> {
    let pieces = text.split(opening).skip(1);
    pieces.filter_map(|it| it.split(closing).next()).collect()
}

#[test]
fn every_language_has_three_pages_and_a_manifest_in_its_own_words() {
    let mut said = BTreeSet::new();
    for tag in tags() {
        for topic in TOPICS {
            let page = text(files(), &format!("{tag}/{topic}index.html"));
            assert!(page.contains(&format!("<html lang=\"{tag}\"")));
            let title = between(page, "<title>", '<')[0];
            let description = between(page, "name=\"description\" content=\"", '"')[0];
            assert!(
                said.insert(title) && said.insert(description),
                "{tag}/{topic}"
            );
        }
        let manifest = text(files(), &format!("{tag}/manifest.webmanifest"));
        assert_eq!(between(manifest, "\"lang\":\"", '"'), [&tag]);
    }
}

#[test]
fn every_link_is_relative_and_leads_somewhere() {
    for page in files() {
        let Some(folder) = page.name.strip_suffix("index.html") else {
            continue;
        };
        let html = text(files(), page.name);
        let attributes = [" href=\"", " src=\"", " action=\""];
        for link in attributes.iter().flat_map(|it| between(html, it, '"')) {
            if let Some(id) = link.strip_prefix('#') {
                assert!(html.contains(&format!("id=\"{id}\"")), "{folder}: {link}");
                continue;
            }
            let mut path = Vec::from_iter(folder.split_terminator('/'));
            for step in link.split('?').next().unwrap().split('/') {
                match step {
                    "." => {}
                    ".." => assert!(path.pop().is_some(), "{folder}: {link}"),
                    "" => path.push("index.html"),
                    name => path.push(name),
                }
            }
            assert!(file(&path.join("/")).is_some(), "{folder}: {link}");
        }
    }
}

#[test]
fn at_a_public_address_each_page_names_itself_its_translations_and_its_picture() {
    let site = files_at(URL);
    let mut addresses = BTreeSet::new();
    for topic in TOPICS {
        let folders = Vec::from_iter(tags().iter().map(|tag| format!("{tag}/{topic}")));
        let root = topic.is_empty().then(String::new);
        let default = root.clone().unwrap_or(format!("en/{topic}"));
        let alternate = |(tag, folder)| format!("\"{tag}\" href=\"{URL}{folder}\"");
        let expected = tags().into_iter().zip(&folders);
        let expected = expected.chain([("x-default".into(), &default)]);
        let expected = BTreeSet::from_iter(expected.map(alternate));
        for folder in folders.iter().chain(&root) {
            let page = text(&site, &format!("{folder}index.html"));
            let address = format!("{URL}{folder}");
            assert_eq!(between(page, "rel=\"canonical\" href=\"", '"'), [&address]);
            let picture = between(page, "\"og:image\" content=\"", '"');
            assert_eq!(picture, [format!("{URL}preview.png")]);
            let alternates = between(page, "rel=\"alternate\" hreflang=", '>');
            assert_eq!(
                alternates
                    .into_iter()
                    .map(String::from)
                    .collect::<BTreeSet<_>>(),
                expected
            );
            addresses.insert(address);
        }
    }
    let listed = between(text(&site, "sitemap.xml"), "<loc>", '<');
    assert_eq!(
        listed
            .into_iter()
            .map(String::from)
            .collect::<BTreeSet<_>>(),
        addresses
    );
}

#[test]
fn a_page_at_a_public_address_is_compressed_and_tagged_anew() {
    let site = files_at(URL);
    let page = site.iter().find(|it| it.name == "index.html").unwrap();
    let mut unpacked = Vec::new();
    let mut decoder = GzDecoder::new(page.gzip.unwrap());
    decoder.read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == page.body && page.brotli.is_none());
    assert_ne!(page.etag, file("index.html").unwrap().etag);
}
