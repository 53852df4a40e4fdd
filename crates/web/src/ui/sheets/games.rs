//! The unfinished games.

use freecell_game::Record;
use freecell_rules::CellCount;
use freecell_words::Words;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{paged, with_records};
use crate::{
    app::App,
    browser::{database::Query, dom, time},
    ui::widgets::{Button, group, link, paragraph, span},
};

pub(super) fn view(app: &'static App) -> AnyView {
    let shown = RwSignal::new(0);
    with_records(app, Query::Open, move |records| {
        if records.is_empty() {
            return paragraph("empty-state", app.words().no_unfinished());
        }
        // An import can bring a second game of a deal; the latest is the one that resumes.
        let mut listed = Vec::new();
        let mut latest = records.iter().filter(|record| {
            let is_new = !listed.contains(&&record.game);
            listed.push(&record.game);
            is_new
        });
        paged(app, shown, &mut latest, &|record| row(app, record))
    })
}

fn row(app: &'static App, record: &Record) -> AnyView {
    let (words, origin) = (app.words(), record.game.clone());
    let detail = format!(
        "{} · {}",
        words.moves(record.moves_played()),
        words.duration(record.elapsed)
    );
    let resume = link(
        "row",
        origin.to_string(),
        vec![caption(words, record, detail), span("verb", words.resume())],
    );
    let abandon =
        Button::round("trash", words.abandon(&words.game_name(&origin))).on_click(move || {
            dom::focus("#sheet-title");
            spawn_local(app.abandon(origin.clone()));
        });
    vec![resume, abandon].into_any()
}

/// A game's name over a line of detail and its date.
pub(super) fn caption(words: Words, record: &Record, detail: String) -> AnyView {
    let mut name = words.game_name(&record.game);
    let cells = record.game.cells();
    name.extend((cells != CellCount::STANDARD).then(|| format!(" · {}", words.cells(cells.get()))));
    name.extend(record.daily.map(|_| format!(" · {}", words.daily_deal())));
    let date = words.date(time::day_at(
        record
            .won
            .filter(|_| !record.open)
            .map_or(record.updated, |win| win.at),
    ));
    group(
        "what",
        vec![
            span("name", name),
            span("muted", format!("{detail} · {date}")),
        ],
    )
}
