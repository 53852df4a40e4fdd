//! One language's folder, parsed and typeset.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::{
    ast::{self, Entry, Pattern, PatternElement},
    parser,
};

use crate::typesetting::Typesetting;

pub(crate) const HELP: &str = "help.md";

/// Its messages are written into the site's HTML by the build, and the game never says them.
const PAGES: &str = "pages.ftl";

pub(crate) struct Source {
    pub(crate) tag: String,
    pub(crate) messages: BTreeMap<String, Message>,
    pub(crate) terms: BTreeMap<String, ast::Term<String>>,
    pub(crate) help: Option<String>,
    pub(crate) typesetting: Typesetting,
}

pub(crate) struct Message {
    pub(crate) file: String,
    pub(crate) pattern: Pattern<String>,
    comment: Vec<String>,
}

impl Source {
    pub(crate) fn read(folder: &Path) -> Result<Source> {
        let tag = name(folder);
        ensure!(
            matches!(tag.len(), 2 | 3) && tag.bytes().all(|letter| letter.is_ascii_lowercase()),
            "the folder {tag} must be named by its language's two or three letters, such as pt"
        );
        let mut source = Source {
            tag,
            messages: BTreeMap::new(),
            terms: BTreeMap::new(),
            help: None,
            typesetting: Typesetting::default(),
        };
        for path in crate::entries(folder)? {
            let file = name(&path);
            let place = format!("{}/{file}", source.tag);
            if file == HELP {
                source.help = Some(text(&path).context(place)?);
            } else if file.ends_with(".ftl") {
                let added = text(&path).and_then(|text| source.add(&file, text));
                added.context(place)?;
            }
        }
        source.typeset();
        Ok(source)
    }

    fn add(&mut self, file: &str, text: String) -> Result<()> {
        let resource = parser::parse(text.clone()).map_err(|(_, errors)| {
            let before = text.bytes().take(errors[0].pos.start);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            anyhow!("line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            match entry {
                Entry::Message(message) => {
                    let id = message.id.name;
                    ensure!(!self.messages.contains_key(&id), "{id} is written twice");
                    ensure!(message.attributes.is_empty(), "{id} takes no attribute");
                    let message = Message {
                        file: file.to_owned(),
                        pattern: message.value.with_context(|| format!("{id} is empty"))?,
                        comment: message.comment.map_or(Vec::new(), |it| it.content),
                    };
                    self.messages.insert(id, message);
                }
                Entry::Term(term) => {
                    let id = term.id.name.clone();
                    ensure!(!self.terms.contains_key(&id), "-{id} is written twice");
                    let comment = None;
                    self.terms.insert(id, ast::Term { comment, ..term });
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn typeset(&mut self) {
        let mut signs = |id| self.terms.remove(id).map(|term| plain_text(&term.value));
        self.typesetting = Typesetting {
            before: signs("no-break-before").unwrap_or_default(),
            after: signs("no-break-after").unwrap_or_default(),
        };
        let messages = self.messages.values_mut().map(|it| &mut it.pattern);
        for pattern in messages.chain(self.terms.values_mut().map(|it| &mut it.value)) {
            self.typesetting.apply_to_pattern(pattern);
        }
    }
}

impl Message {
    pub(crate) fn is_for_the_game(&self) -> bool {
        self.file != PAGES
    }

    /// The names and kinds of the variables that its comment declares, as `# $count (Number)`.
    pub(crate) fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.comment.iter().filter_map(|line| {
            let (name, rest) = line.strip_prefix('$')?.split_once(" (")?;
            Some((name, rest.split_once(')')?.0))
        })
    }
}

/// The text of a pattern that has nothing to fill in.
pub(crate) fn plain_text(pattern: &Pattern<String>) -> String {
    let texts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => value.as_str(),
        PatternElement::Placeable { .. } => "",
    });
    texts.collect()
}

fn name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

fn text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path)?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}
