//! The page that starts the game, and says why if it cannot.

use anyhow::Result;
use maud::{Markup, html};

use super::{Kind, Page, include, url};

/// The id of each message that `rescue.js` may show, and its phrase.
const FAILURES: [(&str, &str); 4] = [
    ("unsupported", "start-unsupported"),
    ("slow", "start-slow"),
    ("incomplete", "start-incomplete"),
    ("broken", "start-broken"),
];

pub(super) fn page(page: Page, workers: &[&str]) -> Result<Markup> {
    // The root does not know who is reading.
    let voices: Vec<Page> = match page.kind {
        Kind::Root => (page.site.iter().map(|language| Page { language, ..page })).collect(),
        _ => vec![page],
    };
    let head = html! {
        link rel="stylesheet" href=(url("style.css"));
        // Frames drawn before it runs would only delay it. `rescue.js` limits the wait.
        script type="module" src=(url("boot.js")) blocking="render" {}
        script type="module" src=(url("rescue.js")) async {}
        link rel="preload" href=(url("page.wasm")) as="fetch";
        @for name in workers {
            meta name=(name) content=(url(&format!("{name}.js"))) data-address;
        }
    };
    let body = html! {
        (include("cards.svg"))
        (include("icons.svg"))
        // It stays mere text, which costs the first frame nothing, until it is unpacked.
        noscript #pictures .packed { (include("pictures.svg")) }
        main #splash {
            h1 { "FreeCell" }
            noscript {
                @for &voice in &voices {
                    p lang=(voice.language.tag()) { (voice.say("needs-javascript")?) " " (to_rules(voice)?) }
                }
                (page.translations()?)
            }
        }
        @for (id, phrase) in FAILURES {
            @for &voice in &voices {
                .failure data-failure=(id) lang=(voice.language.tag()) role="alert" hidden {
                    p { (voice.say(phrase)?) }
                    @if id == "unsupported" {
                        (to_rules(voice)?)
                    } @else {
                        button.button.primary type="button" data-retry { (voice.say("start-again")?) }
                    }
                }
            }
        }
    };
    page.document(["front-title", "game-description"], head, body)
}

fn to_rules(page: Page) -> Result<Markup> {
    Ok(html! { a href=(page.link(Kind::Rules)) { (page.say("link-to-rules")?) } })
}
