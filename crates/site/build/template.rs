//! Turning the assets into the site's files.
//!
//! In `.html`, `.js`, `.css` and `.webmanifest` files, and whatever they include:
//!
//! | Placeholder | Becomes |
//! |---|---|
//! | `{{include:NAME}}` | Another asset, or a module's glue, such as `page-glue.js` |
//! | `{{url:NAME}}` | The relative URL of an asset, or of a module, such as `page.wasm` |
//! | `{{integrity:NAME}}` | The checksum of its file, as `fetch` takes it |
//! | `{{build}}` | In `sw.js`, a hash of the whole site |
//! | `{{files}}` | In `sw.js`, the files that it may keep, as the JSON that it describes |
//!
//! A placeholder that is a whole comment replaces the comment, so that assets stay valid code.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};

use crate::{
    address::relative,
    hash::{hash, integrity},
};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";

/// Browsers and other sites keep these addresses, in any folder, so they take no hash.
const FIXED_NAMES: [&str; 4] = [PAGE, SERVICE_WORKER, "manifest.webmanifest", "preview.png"];

/// Whether a source becomes a file of the site.
#[derive(Clone, PartialEq)]
pub(crate) enum Role {
    Emitted,
    /// Emitted, but kept for offline use only once a file of this group has been used.
    OnDemand(String),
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
            writing: "",
        };
        let emitted = self.0.iter().filter(|(_, (role, _))| *role != Role::Part);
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
    /// The file that their text is going into, from which addresses start.
    writing: &'a str,
}

impl<'a> Site<'a> {
    fn emit(&mut self, source: &'a str) -> Result<&Output> {
        if !self.done.contains_key(source) {
            let (stem, extension) = source.rsplit_once('.').unwrap_or((source, ""));
            let body = match extension {
                "css" | "html" | "js" | "webmanifest" => {
                    let outer = std::mem::replace(&mut self.writing, source);
                    let text = self.expand(source)?;
                    self.writing = outer;
                    text.into_bytes()
                }
                _ => self.sources.get(source)?.1.clone(),
            };
            let name = match has_fixed_name(source) {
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
        let in_service_worker = self.writing == SERVICE_WORKER;
        match placeholder.split_once(':').unwrap_or((placeholder, "")) {
            ("include", name) => self.expand(name),
            ("url", name) => {
                ensure!(
                    self.sources.get(name)?.0 != Role::Part,
                    "{name} is only ever included, so it has no URL"
                );
                let from = self.writing;
                Ok(match has_fixed_name(name) {
                    true => relative(name, from),
                    false => relative(&self.emit(name)?.name, from),
                })
            }
            ("integrity", name) => Ok(integrity(&self.emit(name)?.body)),
            ("build", "") if in_service_worker => {
                let mut digests = hash(&self.sources.get(SERVICE_WORKER)?.1);
                digests.extend(self.done.values().map(|file| hash(&file.body)));
                Ok(hash(digests))
            }
            ("files", "") if in_service_worker => self.offline_files(),
            _ => bail!("{{{{{placeholder}}}}} means nothing here"),
        }
    }

    /// Browsers keep the icons of an installed app themselves.
    fn offline_files(&self) -> Result<String> {
        let hashed = || self.done.values().filter(|file| file.name != file.source);
        let mut files = Map::new();
        for Output { source, name, body } in self.done.values() {
            let (address, mut entry) = match name.strip_suffix(PAGE) {
                Some(folder) => {
                    let html = str::from_utf8(body)?;
                    let names = hashed().map(|file| file.name.as_str());
                    let code = names.filter(|name| name.ends_with(".js") || name.ends_with(".css"));
                    let parts = code.filter(|name| html.contains(name)).chain(["</html>"]);
                    (folder, json!({ "parts": Vec::from_iter(parts) }))
                }
                None if name.ends_with(".png") => continue,
                None => (name.as_str(), json!({ "integrity": integrity(body) })),
            };
            if let Role::OnDemand(group) = &self.sources.get(source)?.0 {
                entry["group"] = json!(group);
            }
            files.insert(relative(address, SERVICE_WORKER), entry);
        }
        Ok(Value::Object(files).to_string())
    }
}

fn has_fixed_name(source: &str) -> bool {
    FIXED_NAMES.contains(&source.rsplit('/').next().unwrap_or(source))
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_' | '/')
}

/// The text before the first placeholder, what its braces hold, and the text after it.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(at, _)| {
        let (before, rest) = (&text[..at], text[at..].strip_prefix("{{")?);
        let after = rest.trim_start_matches(|c| is_name_char(c) || c == ':');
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
