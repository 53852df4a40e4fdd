//! The site at a known address, which search engines and link previews need written in full.

use std::io::Write;

use flate2::{Compression, Crc, write::GzEncoder};

use crate::{File, files};

const PICTURE: &str = "preview.png";

/// A page, by its folder: `fr/rules/` has the language `fr` and the topic `rules/`.
#[derive(Clone, Copy)]
struct Page {
    folder: &'static str,
    /// The root has none, since it follows the reader's.
    language: Option<&'static str>,
    topic: &'static str,
}

/// Every file of the site as it is at `url`, with a sitemap. `url` ends with `/`, and needs no
/// escaping in HTML. The files last as long as the program.
pub fn files_at(url: &str) -> Vec<File> {
    let pages = Vec::from_iter(files().iter().filter_map(Page::of));
    let publish = |file: &File| match Page::of(file) {
        Some(page) => {
            let html = String::from_utf8_lossy(file.body);
            made(
                file.name,
                file.content_type,
                page.publish(&html, &pages, url),
            )
        }
        None => *file,
    };
    let sitemap = made("sitemap.xml", "application/xml", sitemap(&pages, url));
    files().iter().map(publish).chain([sitemap]).collect()
}

impl Page {
    fn of(file: &File) -> Option<Page> {
        let folder = file.name.strip_suffix("index.html")?;
        let (language, topic) = folder.split_once('/').unzip();
        Some(Page {
            folder,
            language,
            topic: topic.unwrap_or_default(),
        })
    }

    fn publish(self, html: &str, pages: &[Page], url: &str) -> String {
        let folder = self.folder;
        let mut links = format!(
            r#"<link rel="canonical" href="{url}{folder}"><meta property="og:url" content="{url}{folder}">"#
        );
        let versions = || pages.iter().filter(|page| page.topic == self.topic);
        // A reader of some other language gets the root if it is a game, and otherwise English.
        let default = (versions().find(|page| page.language.is_none()))
            .or(versions().find(|page| page.language == Some("en")));
        let alternates = versions().filter_map(|page| Some((page.language?, page)));
        for (tag, Page { folder, .. }) in alternates.chain(default.map(|it| ("x-default", it))) {
            links += &format!(r#"<link rel="alternate" hreflang="{tag}" href="{url}{folder}">"#);
        }
        let picture = crate::address::relative(PICTURE, folder);
        html.replacen(&picture, &format!("{url}{PICTURE}"), 1)
            .replacen("</head>", &(links + "</head>"), 1)
    }
}

fn sitemap(pages: &[Page], url: &str) -> String {
    let entry = |page: &Page| format!("  <url><loc>{url}{}</loc></url>\n", page.folder);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
        String::from_iter(pages.iter().map(entry))
    )
}

/// Such files are small, so gzip alone will do.
fn made(name: &'static str, content_type: &'static str, text: String) -> File {
    let body = text.leak().as_bytes();
    let mut checksum = Crc::new();
    checksum.update(body);
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    let gzip = encoder.write_all(body).and_then(|()| encoder.finish());
    File {
        name,
        content_type,
        etag: format!("W/\"{:08x}\"", checksum.sum()).leak(),
        hashed: false,
        body,
        brotli: None,
        gzip: gzip.ok().map(|gzip| &*gzip.leak()),
    }
}
