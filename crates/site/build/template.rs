//! Turning the assets into the site's files.
//!
//! In `.html`, `.js`, `.css` and `.webmanifest` files, and whatever they include:
//!
//! | Placeholder | Becomes |
//! |---|---|
//! | `{{include:NAME}}` | Another asset, or a module's glue, such as `page-glue.js` |
//! | `{{url:NAME}}` | The relative URL of an asset, or of a module, such as `page.wasm` |
//! | `{{size:NAME}}` | The length in bytes of its source |
//! | `{{integrity:NAME}}` | The checksum of its file, as `fetch` takes it |
//! | `{{build}}` | In `sw.js`, a hash of the whole site |
//! | `{{files}}` | In `sw.js`, `URL,CHECKSUM` for each file but itself, the page and the PNGs, with spaces between |
//!
//! A placeholder that is a whole comment replaces the comment, so that assets stay valid code.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use crate::hash::{hash, integrity};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";

/// Browsers and other sites keep these addresses, so they take no hash.
const FIXED_NAMES: [&str; 4] = [PAGE, SERVICE_WORKER, "manifest.webmanifest", "preview.png"];

/// Whether a source becomes a file of the site.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Emitted,
    /// Only ever included.
    Part,
}

/// What the site is made from, by file name.
#[derive(Default)]
pub(crate) struct Sources(BTreeMap<String, (Role, Vec<u8>)>);

/// A file of the site.
pub(crate) struct Output {
    pub source: String,
    pub name: String,
    pub body: Vec<u8>,
}

impl Sources {
    pub(crate) fn add(&mut self, name: &str, role: Role, body: Vec<u8>) -> Result<()> {
        ensure!(
            name.chars().all(is_name_char),
            "asset {name:?} would need escaping in a URL"
        );
        let earlier = self.0.insert(name.to_owned(), (role, body));
        ensure!(earlier.is_none(), "two assets are named {name}");
        Ok(())
    }

    /// The files of the site, in order of name.
    pub(crate) fn render(&self) -> Result<Vec<Output>> {
        let mut site = Site {
            sources: self,
            done: BTreeMap::new(),
            open: Vec::new(),
        };
        let emitted = self
            .0
            .iter()
            .filter(|(_, (role, _))| *role == Role::Emitted);
        let mut names: Vec<&str> = emitted.map(|(name, _)| name.as_str()).collect();
        // The service worker describes all the others, so it comes last.
        names.sort_by_key(|&name| name == SERVICE_WORKER);
        for name in names {
            site.emit(name)?;
        }
        let mut files: Vec<Output> = site.done.into_values().collect();
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(files)
    }

    fn get(&self, name: &str) -> Result<&(Role, Vec<u8>)> {
        self.0
            .get(name)
            .with_context(|| format!("no asset is named {name}"))
    }
}

struct Site<'a> {
    sources: &'a Sources,
    done: BTreeMap<&'a str, Output>,
    /// The sources being expanded, outermost first.
    open: Vec<&'a str>,
}

impl<'a> Site<'a> {
    fn emit(&mut self, source: &'a str) -> Result<&Output> {
        if !self.done.contains_key(source) {
            let (stem, extension) = source.rsplit_once('.').unwrap_or((source, ""));
            let body = match extension {
                "css" | "html" | "js" | "webmanifest" => self.expand(source)?.into_bytes(),
                _ => self.sources.get(source)?.1.clone(),
            };
            let name = match FIXED_NAMES.contains(&source) {
                true => source.to_owned(),
                false => format!("{stem}.{}.{extension}", &hash(&body)[..10]),
            };
            self.done.insert(
                source,
                Output {
                    source: source.to_owned(),
                    name,
                    body,
                },
            );
        }
        Ok(&self.done[source])
    }

    fn expand(&mut self, source: &'a str) -> Result<String> {
        ensure!(!self.open.contains(&source), "{source} depends on itself");
        let mut rest = str::from_utf8(&self.sources.get(source)?.1)
            .with_context(|| format!("{source} is not text"))?;
        self.open.push(source);
        let mut text = String::new();
        while let Some((before, placeholder, after)) = next_placeholder(rest) {
            text += before;
            text += &self
                .fill(placeholder)
                .with_context(|| format!("in {source}"))?;
            rest = after;
        }
        self.open.pop();
        Ok(text + rest)
    }

    fn fill(&mut self, placeholder: &'a str) -> Result<String> {
        let in_service_worker = self.open[0] == SERVICE_WORKER;
        match placeholder.split_once(':').unwrap_or((placeholder, "")) {
            ("include", name) => {
                let mut folders = ["css/", "parts/"].iter();
                self.expand(
                    folders
                        .find_map(|folder| name.strip_prefix(folder))
                        .unwrap_or(name),
                )
            }
            ("url", name) => {
                let role = self.sources.get(name)?.0;
                ensure!(
                    role != Role::Part,
                    "{name} is only ever included, so it has no URL"
                );
                Ok(url(if FIXED_NAMES.contains(&name) {
                    name
                } else {
                    &self.emit(name)?.name
                }))
            }
            ("integrity", name) => Ok(integrity(&self.emit(name)?.body)),
            ("size", name) => Ok(self.sources.get(name)?.1.len().to_string()),
            ("build", "") if in_service_worker => {
                let mut digests = hash(&self.sources.get(SERVICE_WORKER)?.1);
                digests.extend(self.done.values().map(|file| hash(&file.body)));
                Ok(hash(digests))
            }
            ("files", "") if in_service_worker => {
                let files = self
                    .done
                    .values()
                    .filter(|file| !file.name.ends_with(".png") && file.name != PAGE);
                Ok(files
                    .map(|file| format!("{},{}", url(&file.name), integrity(&file.body)))
                    .collect::<Vec<_>>()
                    .join(" "))
            }
            _ => bail!("{{{{{placeholder}}}}} means nothing here"),
        }
    }
}

/// The leading dot makes it valid in an `import` too.
fn url(name: &str) -> String {
    format!("./{name}")
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_')
}

/// The text before the first placeholder, what its braces hold, and the text after it.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(at, _)| {
        let (before, rest) = (&text[..at], text[at..].strip_prefix("{{")?);
        let after = rest.trim_start_matches(|c| is_name_char(c) || c == ':' || c == '/');
        let inside = &rest[..rest.len() - after.len()];
        let after = after.strip_prefix("}}").filter(|_| !inside.is_empty())?;
        let uncommented = [("/*", "*/"), ("<!--", "-->")]
            .iter()
            .find_map(|(open, close)| {
                before
                    .trim_end()
                    .strip_suffix(open)
                    .zip(after.trim_start().strip_prefix(close))
            });
        let (before, after) = uncommented.unwrap_or((before, after));
        Some((before, inside, after))
    })
}
