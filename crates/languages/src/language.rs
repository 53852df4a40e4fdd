//! What the site is given of one language.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::{
    ast::{self, Entry, Identifier},
    serializer,
};

use crate::{
    Languages, checks,
    help::{self, Placing},
    source::{HELP, Message, Source, plain_text},
};

/// One language, with English in place of whatever it lacks.
#[derive(Clone, Copy)]
pub struct Language<'a> {
    pub(crate) own: &'a Source,
    pub(crate) site: &'a Languages,
}

/// Says the messages of one language that have no variables, such as those of `pages.ftl`.
pub struct Phrasebook(FluentBundle<FluentResource>);

impl Phrasebook {
    /// The text of a message.
    pub fn say(&self, id: &str) -> Result<String> {
        let failure = || anyhow!("{}: no phrase can be made of {id}", self.0.locales[0]);
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = (self.0).format_pattern(pattern.ok_or_else(failure)?, None, &mut errors);
        ensure!(errors.is_empty(), "{}: {errors:?}", failure());
        Ok(text.into_owned())
    }
}

impl<'a> Language<'a> {
    /// The name of its folder: `fr`.
    pub fn tag(self) -> &'a str {
        &self.own.tag
    }

    /// Its own name for itself: `Français`.
    pub fn name(self) -> String {
        let name = self.own.messages.get("language-name");
        name.map_or_else(|| self.tag().to_owned(), |name| plain_text(&name.pattern))
    }

    /// The one file that a player downloads: Fluent with no comments. To the game's messages it adds
    /// `site-languages`, a line with the tag and the name of each, `help-article`, in HTML, and last
    /// of all `language-tag`, by which a reader knows that it has the whole file.
    pub fn catalogue(self) -> Result<String> {
        let lines = self.site.iter();
        let lines = lines.map(|language| format!("\n {} {}", language.tag(), language.name()));
        let article = (self.help(3, "")?.replace('\n', " "))
            .replace('{', "&#123;")
            .replace('}', "&#125;");
        Ok(format!(
            "{}site-languages ={}\nhelp-article = {article}\nlanguage-tag = {}\n",
            self.joined(Message::is_for_the_game),
            lines.collect::<String>(),
            self.tag()
        ))
    }

    /// The help, as an HTML `article` that draws on the sprites of the cards. Its headings are of
    /// this level, and its links lead to the game at this address, such as `../`.
    pub fn help(self, heading_level: usize, game_url: &str) -> Result<String> {
        let fallback = self.site.fallback();
        let author = self.own.help.as_ref().map_or(fallback, |_| self.own);
        let placing = Placing {
            heading_level,
            game_url,
            rank_letters: &plain_text(&self.message("rank-letters")?.pattern),
        };
        help::article(author, &placing).with_context(|| format!("{}/{HELP}", author.tag))
    }

    /// Its messages, ready to be said by a build.
    pub fn phrasebook(self) -> Result<Phrasebook> {
        let resource = FluentResource::try_new(self.joined(|_| true))
            .map_err(|(_, errors)| anyhow!("{}: {errors:?}", self.tag()))?;
        let mut bundle = FluentBundle::new(vec![self.tag().parse()?]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Ok(Phrasebook(bundle))
    }

    /// What the reference has and it has not, each as `file: message`.
    pub fn lacks(self) -> Vec<String> {
        let messages = self.site.reference().messages.iter();
        let lacking = messages.filter(|(id, _)| !self.own.messages.contains_key(*id));
        lacking
            .map(|(id, message)| format!("{}: {id}", message.file))
            .chain(self.own.help.is_none().then(|| HELP.to_owned()))
            .collect()
    }

    /// Whatever in its messages could not be said, or would be said wrongly.
    pub fn faults(self) -> Vec<String> {
        checks::faults(self.own, self.site.reference(), self.site.fallback())
    }

    fn message(self, id: &str) -> Result<&'a Message> {
        let own = self.own.messages.get(id);
        own.or(self.site.fallback().messages.get(id))
            .with_context(|| format!("{} lacks {id}, and so does English", self.tag()))
    }

    /// Fluent for the terms, and for those of the reference's messages that are wanted.
    fn joined(self, is_wanted: fn(&Message) -> bool) -> String {
        let mut terms = self.site.fallback().terms.clone();
        terms.extend(self.own.terms.clone());
        let messages = self.site.reference().messages.iter();
        let messages = messages.filter(|(_, message)| is_wanted(message));
        let messages = messages.map(|(id, reference)| ast::Message {
            id: Identifier { name: id.clone() },
            value: Some(self.message(id).unwrap_or(reference).pattern.clone()),
            attributes: Vec::new(),
            comment: None,
        });
        let entries = (terms.into_values().map(Entry::Term)).chain(messages.map(Entry::Message));
        serializer::serialize(&ast::Resource {
            body: entries.collect(),
        })
    }
}
