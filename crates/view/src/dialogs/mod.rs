//! The dialogs. One native `dialog` shows them all.

mod calendar;
mod choose;
mod keys;
mod limits;
mod menu;
mod records;
pub(crate) mod rules;
pub(crate) mod settings;
mod share;

use freecell_app::{Dialog, PageControl, Scene};
use freecell_rules::Variant;
use maud::{Markup, PreEscaped, html};

use crate::{learning, widgets::Button};

pub(crate) fn draw(scene: &Scene) -> Markup {
    let words = scene.words;
    let (name, title, body) = match scene.dialog {
        None => return html! {},
        Some(Dialog::Help) => ("help", words.help_title(), help(scene)),
        Some(Dialog::Menu) => ("menu", words.menu(), menu::draw(scene)),
        Some(Dialog::Choose(choice)) => {
            ("choose", words.choose_game(), choose::draw(scene, choice))
        }
        Some(Dialog::Calendar(shown)) => {
            ("calendar", words.daily_deal(), calendar::draw(scene, shown))
        }
        Some(Dialog::Learn(progress)) => ("learn", words.learn(), learning::list(scene, progress)),
        Some(Dialog::Records(shown)) => (
            records::shown(shown).into(),
            words.games_and_statistics(),
            records::draw(scene, shown),
        ),
        Some(Dialog::Share(sharing)) => ("share", words.share(), share::draw(scene, sharing)),
        Some(Dialog::Settings) => ("settings", words.settings(), settings::draw(scene)),
        Some(Dialog::Keys) => ("keys", words.keyboard(), keys::draw(scene)),
        Some(Dialog::Limits) => ("limits", words.limits_title(), limits::draw(scene)),
    };
    html! {
        header {
            h2 #sheet-title tabindex="-1" { (title) }
            (Button::round("close", PageControl::Close, words.close()))
        }
        @if let Some(Dialog::Records(shown)) = scene.dialog { (records::tabs(words, shown)) }
        // With an id of its own, each dialog's body starts afresh, scrolled to the top.
        .sheet-body id={ (name) "-dialog" } tabindex="0" role="group" aria-labelledby="sheet-title" { (body) }
    }
}

/// The article is about FreeCell, so in a relative it comes after what differs.
fn help(scene: &Scene) -> Markup {
    let (words, variant) = (scene.words, scene.next_rules.variant());
    html! {
        @if variant != Variant::FreeCell {
            p.partial { b { (words.variant_name(variant.name())) } br; (words.variant_difference(variant.name())) }
        }
        (PreEscaped(words.help_article()))
    }
}
