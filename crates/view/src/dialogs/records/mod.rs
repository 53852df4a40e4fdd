//! The player's games and statistics: four tabs.

mod backup;
mod games;
mod statistics;

use freecell_app::{Control, Records, RecordsTab, Scene, Show};
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::{encoded, icon};

/// The control that shows the open tab.
pub(super) fn shown(records: &Records) -> Show {
    match records.tab {
        RecordsTab::Statistics(_) => Show::Statistics,
        RecordsTab::Unfinished(_) => Show::Games,
        RecordsTab::History(_) => Show::History,
        RecordsTab::Backup(_) => Show::Backup,
    }
}

/// They stay in view above the body, which scrolls.
pub(super) fn tabs(words: Words, records: &Records) -> Markup {
    let tabs = [
        (Show::Statistics, "stats", words.statistics()),
        (Show::Games, "games", words.unfinished_games()),
        (Show::History, "clock", words.history()),
        (Show::Backup, "download", words.backup()),
    ];
    html! {
        .records-tabs {
            @for (tab, symbol, name) in tabs {
                button type="button" data-tab=(Control::from(tab).name()) data-control=(encoded(&Control::from(tab)))
                    aria-current=[(tab == shown(records)).then_some("page")]
                { (icon(symbol)) span { (name) } }
            }
        }
    }
}

pub(super) fn draw(scene: &Scene, records: &Records) -> Markup {
    let words = scene.words;
    html! {
        .stack {
            (warn_if_partial(words, records.is_partial))
            @match &records.tab {
                RecordsTab::Backup(shown) => (backup::draw(scene, shown)),
                _ if !records.is_ready() => (empty_state(&words.loading())),
                RecordsTab::Statistics(shown) => (statistics::draw(scene, shown)),
                RecordsTab::Unfinished(list) => (games::unfinished(words, list)),
                RecordsTab::History(list) => (games::history(words, list)),
            }
        }
    }
}

pub(super) fn warn_if_partial(words: Words, is_partial: bool) -> Markup {
    html! { @if is_partial { p.partial { (words.games_partial()) } } }
}

/// Three stars, of which this many are lit. It is a picture, which says nothing to a screen reader.
pub(super) fn stars(count: u8) -> Markup {
    html! {
        span.rating-stars aria-hidden="true" {
            @for star in 1..=3 { span.lit[star <= count] { (icon("star")) } }
        }
    }
}

fn empty_state(text: &str) -> Markup {
    html! { p.empty-state { (text) } }
}
