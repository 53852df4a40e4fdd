//! The help, from Markdown to HTML.
//!
//! A list whose items begin with `![description](name)` is a row of figures, the rest of each item
//! being its caption. `Code` is a key, and a quotation is a rule set apart.

use anyhow::{Context, Result};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream, html};
use pulldown_cmark_escape::escape_html;

use crate::{figures, source::Source};

/// What depends on the page that shows the help.
pub(crate) struct Placing<'a> {
    pub(crate) heading_level: usize,
    pub(crate) game_url: &'a str,
    pub(crate) rank_letters: &'a str,
}

pub(crate) fn article(author: &Source, placing: &Placing<'_>) -> Result<String> {
    let markdown = author.help.as_ref().context("there is no such file")?;
    let events: Vec<_> = TextMergeStream::new(Parser::new_ext(markdown, Options::ENABLE_TABLES))
        .map(|event| match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                Event::Text(author.typesetting.apply(&text).into())
            }
            event => event,
        })
        .collect();

    let mut output = Vec::new();
    let (mut rest, mut is_in_figures) = (&events[..], false);
    while let [event, after @ ..] = rest {
        rest = after;
        output.push(match event.clone() {
            Event::Start(Tag::List(_)) if begins_with_figure(after) => {
                is_in_figures = true;
                markup("<div class=\"help-figures\">")
            }
            Event::End(TagEnd::List(_)) if is_in_figures => {
                is_in_figures = false;
                markup("</div>")
            }
            Event::Start(Tag::Item) if is_in_figures => markup("<figure>"),
            Event::End(TagEnd::Item) if is_in_figures => markup("</figcaption></figure>"),
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) if is_in_figures => {
                continue;
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let description;
                (description, rest) = match after {
                    [Event::Text(text), Event::End(_), rest @ ..] if is_in_figures => {
                        Some((escaped(text)?, rest))
                    }
                    _ => None,
                }
                .with_context(|| {
                    format!("{dest_url} must be in a list, with plain words in [ ]")
                })?;
                markup(
                    figures::draw(&dest_url, &description, placing.rank_letters)? + "<figcaption>",
                )
            }
            Event::Start(Tag::Heading { level, .. }) => {
                markup(format!("<{}>", placing.heading(level)?))
            }
            Event::End(TagEnd::Heading(level)) => markup(format!("</{}>", placing.heading(level)?)),
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with('?') => {
                let url = escaped(&format!("{}{dest_url}", placing.game_url))?;
                markup(format!("<a href=\"{url}\">"))
            }
            Event::Code(key) => markup(format!("<kbd>{}</kbd>", escaped(&key)?)),
            event => event,
        });
    }
    let mut article = format!("<article class=\"help\" lang=\"{}\">", author.tag);
    html::push_html(&mut article, output.into_iter());
    Ok(article + "</article>")
}

impl Placing<'_> {
    fn heading(&self, level: HeadingLevel) -> Result<HeadingLevel> {
        let level = HeadingLevel::try_from(level as usize + self.heading_level - 1);
        level.ok().context("a heading has too many #")
    }
}

fn begins_with_figure(list: &[Event<'_>]) -> bool {
    let mut starts = list.iter().take_while(|it| matches!(it, Event::Start(_)));
    starts.any(|event| matches!(event, Event::Start(Tag::Image { .. })))
}

fn markup(html: impl Into<String>) -> Event<'static> {
    Event::InlineHtml(html.into().into())
}

fn escaped(text: &str) -> Result<String> {
    let mut html = String::new();
    escape_html(&mut html, text)?;
    Ok(html)
}
