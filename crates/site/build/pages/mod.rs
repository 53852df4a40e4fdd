//! The site's pages: the game at `/`, and for each language the game, the rules and the solver.
//!
//! They name the other files by the placeholders of `template.rs`.

mod game;
mod manifest;
mod plain;

use std::collections::BTreeMap;

use anyhow::Result;
use freecell_languages::{Language, Languages, Phrasebook};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::template::{Role, Sources};

/// A page, or a manifest, and what it may say.
#[derive(Clone, Copy)]
struct Page<'a> {
    language: Language<'a>,
    site: &'a Languages,
    /// Each language's, by tag.
    phrasebooks: &'a BTreeMap<&'a str, Phrasebook>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The game in the player's own language, written in the reference until it starts.
    Root,
    Game,
    Rules,
    Solver,
}

/// Adds every page and manifest. `workers` are the names of the scripts that the game may start.
pub(crate) fn add(sources: &mut Sources, site: &Languages, workers: &[&str]) -> Result<()> {
    let phrasebooks = site.iter().map(|it| Ok((it.tag(), it.phrasebook()?)));
    let phrasebooks = &phrasebooks.collect::<Result<_>>()?;
    let kinds = [Kind::Game, Kind::Rules, Kind::Solver];
    let of_languages = (site.iter()).flat_map(|language| kinds.map(|kind| (language, kind)));
    for (language, kind) in of_languages.chain([(site.reference_language(), Kind::Root)]) {
        let page = Page {
            language,
            site,
            phrasebooks,
            kind,
        };
        let role = match kind {
            Kind::Root => Role::Emitted,
            _ => Role::OnDemand(language.tag().to_owned()),
        };
        let mut add =
            |name, text: String| sources.add(&(page.folder() + name), role.clone(), text.into());
        let html = match kind {
            Kind::Root | Kind::Game => {
                add("manifest.webmanifest", manifest::of(page)?)?;
                game::page(page, workers)?
            }
            Kind::Rules => plain::rules(page)?,
            Kind::Solver => plain::solver(page)?,
        };
        add("index.html", html.into_string())?;
    }
    Ok(())
}

impl Page<'_> {
    fn say(self, id: &str) -> Result<String> {
        self.phrasebooks[self.language.tag()].say(id)
    }

    /// Its address from the site's root: `fr/rules/`.
    fn folder(self) -> String {
        let tag = self.language.tag();
        match self.kind {
            Kind::Root => String::new(),
            Kind::Game => format!("{tag}/"),
            Kind::Rules => format!("{tag}/rules/"),
            Kind::Solver => format!("{tag}/solver/"),
        }
    }

    /// The address of the site's root, from this page.
    fn root(self) -> &'static str {
        match self.kind {
            Kind::Root => "./",
            Kind::Game => "../",
            Kind::Rules | Kind::Solver => "../../",
        }
    }

    /// The address of another page in the same language.
    fn link(self, kind: Kind) -> String {
        format!("{}{}", self.root(), Page { kind, ..self }.folder())
    }

    /// Links to the same page in each language.
    fn translations(self) -> Result<Markup> {
        let kind = match self.kind {
            Kind::Root => Kind::Game,
            kind => kind,
        };
        Ok(html! {
            nav.languages aria-label=(self.say("link-to-languages")?) {
                @for language in self.site.iter() {
                    @let tag = language.tag();
                    @let is_current = kind == self.kind && tag == self.language.tag();
                    a href=(Page { language, ..self }.link(kind)) lang=(tag) hreflang=(tag)
                        aria-current=[is_current.then_some("page")] { (language.name()) }
                }
            }
        })
    }

    /// The whole document. `src/published.rs` adds what depends on the site's public address.
    fn document(
        self,
        [title, description]: [&str; 2],
        head: Markup,
        body: Markup,
    ) -> Result<Markup> {
        let (title, description) = (self.say(title)?, self.say(description)?);
        let tag = self.language.tag();
        let game = match self.kind {
            Kind::Root => self.link(Kind::Root),
            _ => self.link(Kind::Game),
        };
        Ok(html! {
            (DOCTYPE)
            html lang=(tag) data-page-lang=[(self.kind == Kind::Game).then_some(tag)] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    title { (title) }
                    (head)
                    meta name="description" content=(description);
                    meta name="theme-color" content="#175a45" media="(prefers-color-scheme: light)";
                    meta name="theme-color" content="#0e1d19" media="(prefers-color-scheme: dark)";
                    meta property="og:type" content="website";
                    meta property="og:title" content=(title);
                    meta property="og:description" content=(description);
                    meta property="og:image" content=(url("preview.png"));
                    meta name="twitter:card" content="summary_large_image";
                    link rel="icon" href=(url("icon.svg")) type="image/svg+xml";
                    link rel="apple-touch-icon" href=(url("icon-180.png"));
                    link rel="manifest" href={ (game) "manifest.webmanifest" };
                }
                body { (body) }
            }
        })
    }
}

/// The placeholder for a file's address.
fn url(name: &str) -> String {
    format!("{{{{url:{name}}}}}")
}

/// The placeholder for a part's text.
fn include(name: &str) -> Markup {
    PreEscaped(format!("{{{{include:{name}}}}}"))
}
