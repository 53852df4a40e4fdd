//! The folders of `languages/`, as builds and tests read them. None of this goes into the page.
//!
//! A folder is named by its language's tag, and holds [Fluent](https://projectfluent.org/) files and
//! `help.md`. French is the reference: its comments declare each message's variables. English
//! stands in for whatever another language lacks.

mod checks;
mod figures;
mod help;
mod language;
mod methods;
mod source;
mod typesetting;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

pub use crate::language::{Language, Phrasebook};
use crate::source::Source;

const REFERENCE: &str = "fr";
const FALLBACK: &str = "en";

/// Every language of the site.
pub struct Languages {
    /// In order of tag.
    sources: Vec<Source>,
    reference: usize,
    fallback: usize,
}

/// A message, as the reference declares it.
pub struct Declaration<'a> {
    /// Such as `new-game`.
    pub id: &'a str,
    /// The name and the kind of each variable.
    pub variables: Vec<(&'a str, &'a str)>,
    /// Whether the game says it, and not the site's plain pages.
    pub is_for_the_game: bool,
    /// Whether another message quotes it.
    pub is_quoted: bool,
}

/// The workspace's `languages/`, from a build script or a test of any of its crates.
pub fn folder() -> PathBuf {
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&package).join("../../languages")
}

/// The folder of the reference language, which alone decides [`Languages::methods`].
pub fn reference_folder() -> PathBuf {
    folder().join(REFERENCE)
}

impl Languages {
    /// Reads each language's folder in this one. An error names the file and the line.
    pub fn read(folder: &Path) -> Result<Languages> {
        let folders = entries(folder)?.into_iter().filter(|path| path.is_dir());
        let sources = folders.map(|path| Source::read(&path));
        let sources = sources.collect::<Result<Vec<_>>>()?;
        let place = |tag| {
            let place = sources.iter().position(|source| source.tag == tag);
            place.with_context(|| format!("{} has no folder {tag}", folder.display()))
        };
        Ok(Languages {
            reference: place(REFERENCE)?,
            fallback: place(FALLBACK)?,
            sources,
        })
    }

    /// Each language, in order of tag.
    pub fn iter(&self) -> impl Iterator<Item = Language<'_>> {
        self.sources.iter().map(|own| Language { own, site: self })
    }

    /// The language of this tag.
    pub fn get(&self, tag: &str) -> Option<Language<'_>> {
        self.iter().find(|language| language.tag() == tag)
    }

    /// The language that the others are translated from.
    pub fn reference_language(&self) -> Language<'_> {
        Language {
            own: self.reference(),
            site: self,
        }
    }

    /// Rust for the methods of `Words`, one for each message that the game can say. It holds none of
    /// their text, so it stays the same when a phrase is reworded.
    pub fn methods(&self) -> Result<String> {
        methods::write(self.reference())
    }

    /// Every message of the reference.
    pub fn messages(&self) -> Vec<Declaration<'_>> {
        let quoted = checks::quoted(self.reference());
        let messages = self.reference().messages.iter();
        let declarations = messages.map(|(id, message)| Declaration {
            id,
            variables: message.variables().collect(),
            is_for_the_game: message.is_for_the_game(),
            is_quoted: quoted.contains(id.as_str()),
        });
        declarations.collect()
    }

    fn reference(&self) -> &Source {
        &self.sources[self.reference]
    }

    fn fallback(&self) -> &Source {
        &self.sources[self.fallback]
    }
}

/// What a folder holds, in order of name, but for the hidden files of editors and systems.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
