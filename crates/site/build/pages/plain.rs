//! The pages that need no script: the rules, and the ways in to the solver.

use anyhow::{Context, Result};
use maud::{Markup, PreEscaped, html};

use super::{Kind, Page, include, url};

pub(super) fn rules(page: Page) -> Result<Markup> {
    // The help's own text is escaped, so each `<h2>` is a heading.
    let help = page.language.help(2, "../")?;
    let mut pieces = help.split("<h2>");
    let opening = pieces.next().unwrap_or_default();
    let sections = Vec::from_iter((1..).zip(pieces));
    let content = html! {
        .rules {
            nav.contents aria-label=(page.say("rules-page-contents")?) {
                @for (number, section) in &sections {
                    @let (title, _) = section.split_once("</h2>").context("a heading never ends")?;
                    a href={ "#s" (number) } { (PreEscaped(title)) }
                }
            }
            .paper {
                (PreEscaped(opening))
                @for (number, section) in &sections {
                    (PreEscaped(format!("<h2 id=\"s{number}\">{section}")))
                }
                a.button.primary href=(page.link(Kind::Game)) { (page.say("rules-page-play")?) }
            }
        }
    };
    let heading = ["rules-page-heading", "rules-page-lead"];
    let body = body(page, heading, ["KS", "QH", "JC"], content)?;
    page.document(["rules-page-title", "rules-page-description"], head(), body)
}

pub(super) fn solver(page: Page) -> Result<Markup> {
    let game = page.link(Kind::Game);
    let way = |icon: &str, title, text, control: Markup| -> Result<Markup> {
        Ok(html! {
            section.paper {
                h2 {
                    svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#icon-" (icon) } {} }
                    (page.say(title)?)
                }
                p { (page.say(text)?) }
                (control)
            }
        })
    };
    let to_editor = |way_in: &str, label| -> Result<Markup> {
        Ok(html! { a.button.primary href={ (game) "?edit=" (way_in) } { (page.say(label)?) } })
    };
    let number = html! {
        form action=(game) {
            input name="deal" inputmode="numeric" autocomplete="off" required placeholder="617"
                aria-label=(page.say("solver-number-label")?);
            input type="hidden" name="solution";
            button.button.primary { (page.say("solver-solve")?) }
        }
    };
    let picture = to_editor("picture", "solver-choose-picture")?;
    let by_hand = to_editor("cards", "solver-enter-cards")?;
    let content = html! {
        (include("icons.svg"))
        .ways {
            (way("hash", "solver-by-number", "solver-by-number-text", number)?)
            (way("eye", "solver-by-picture", "solver-by-picture-text", picture)?)
            (way("edit", "solver-by-hand", "solver-by-hand-text", by_hand)?)
        }
        section.proofs {
            h2 { (page.say("solver-proves")?) }
            ul {
                @for proof in ["solver-proves-win", "solver-proves-loss", "solver-proves-shortest"] {
                    li { (page.say(proof)?) }
                }
            }
            p { (page.say("solver-proves-nothing")?) }
        }
    };
    let heading = ["solver-page-heading", "solver-page-lead"];
    let body = body(page, heading, ["JD", "QS", "KH"], content)?;
    page.document(
        ["solver-page-title", "solver-page-description"],
        head(),
        body,
    )
}

fn head() -> Markup {
    html! {
        link rel="stylesheet" href=(url("pages.css"));
        script type="module" src=(url("pages.js")) {}
    }
}

/// The bar, the heading beside a fan of court cards, the content and the other languages.
fn body(page: Page, [heading, lead]: [&str; 2], fan: [&str; 3], content: Markup) -> Result<Markup> {
    let link = |kind, label| -> Result<Markup> {
        let current = (kind == page.kind).then_some("page");
        Ok(html! { a href=(page.link(kind)) aria-current=[current] { (page.say(label)?) } })
    };
    let letters = page.say("rank-letters")?;
    Ok(html! {
        (include("cards.svg"))
        (include("pictures.svg"))
        header.bar {
            a.brand href=(page.link(Kind::Game)) aria-label="FreeCell" {
                img src=(url("icon.svg")) alt="" width="32" height="32";
                span { "FreeCell" }
            }
            nav {
                (link(Kind::Rules, "page-rules")?)
                (link(Kind::Solver, "page-solver")?)
                a.button href=(page.link(Kind::Game)) { (page.say("page-play")?) }
            }
        }
        main {
            .hero {
                div { h1 { (page.say(heading)?) } p { (page.say(lead)?) } }
                svg.fan viewBox="-124 -12 248 172" aria-hidden="true" {
                    @for (card, angle) in fan.into_iter().zip([-13, 0, 13]) {
                        (court_card(card, angle, &letters)?)
                    }
                }
            }
            (content)
        }
        footer { (page.translations()?) }
    })
}

/// `card` is such as `KS`, and `letters` are the language's for each rank, from ace to king.
fn court_card(card: &str, angle: i32, letters: &str) -> Result<Markup> {
    let (rank, suit) = card.split_at(1);
    let letter = "A23456789TJQK"
        .find(rank)
        .and_then(|at| letters.chars().nth(at));
    let letter = letter.context("rank-letters must have thirteen letters")?;
    Ok(html! {
        g class={ "suit-" (suit) } transform={ "rotate(" (angle) " 0 300) translate(-50 0)" } {
            rect width="100" height="140" rx="8" {}
            use href={ "#rank-" (letter) } x="6" y="6" width="25" height="23" {}
            use href={ "#suit-" (suit) } x="28" y="6" width="23" height="23" {}
            use href={ "#court-" (card) } x="6" y="37" width="88" height="98" {}
        }
    })
}
