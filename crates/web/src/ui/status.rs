//! What is always on screen: the game's name and par, the limits, the counter and the clock.

use std::time::Duration;

use freecell_protocol::Standing;
use freecell_rules::CellCount;
use leptos::prelude::*;

use super::widgets::{Button, group, icon, live, span};
use crate::{
    app::{App, Sheet},
    browser::time,
    table::Table,
};

pub(super) fn view(app: &'static App, table: &'static Table) -> AnyView {
    let help = move || {
        Some(
            Button::round("help", app.words().help())
                .named("help")
                .on_click(|| app.show(Sheet::Help)),
        )
    };
    view! {
        <header class="status">
            <h1>{live(move || Some(title(app)))}</h1>
            <p class="about">{live(move || about(app))}</p>
            {live(move || limits(app))}
            <div class="score">
                <div class="verdict" role="status">{live(move || verdict(app))}</div>
                {live(move || counter(app))}
                {clock(app, table)}
            </div>
            {live(help)}
        </header>
    }
    .into_any()
}

fn title(app: &'static App) -> AnyView {
    let name = app.with_record(|record| app.words().game_name(&record.game));
    let title = Button::new("title", name.unwrap_or_else(|| "FreeCell".into()));
    let title = match app.with_record(|record| record.daily).flatten() {
        Some(_) => title.icon("calendar"),
        None => title,
    };
    title.named("choose").on_click(|| app.show(Sheet::Choose))
}

/// The par, then whatever else sets the game apart.
fn about(app: &'static App) -> Option<AnyView> {
    let words = app.words();
    let parts = app.with_record(|record| {
        let par = match (record.par, &*app.assessment.read()) {
            (Some(par), _) => words.shortest_found(&words.moves(par)),
            (None, Some(Standing::Lost)) => words.no_win_exists(),
            (None, Some(_)) => words.no_win_found(),
            (None, None) => words.searching(),
        };
        let cells = record.game.cells();
        let has_rating = record
            .rating
            .filter(|rating| record.par.is_some() || usize::from(rating.cells) <= cells.get());
        let facts = [
            Some(par),
            has_rating.map(|rating| words.rating(rating)),
            (cells != CellCount::STANDARD).then(|| words.cells(cells.get())),
            record.daily.map(|day| words.daily_of(&words.date(day))),
        ];
        facts
            .into_iter()
            .flatten()
            .map(|fact| span("fact", fact))
            .collect::<Vec<_>>()
    });
    Some(
        parts
            .unwrap_or_else(|| vec![span("fact", words.dealing())])
            .into_any(),
    )
}

fn limits(app: &'static App) -> Option<AnyView> {
    let (words, limits) = (app.words(), app.position.read().as_ref()?.limits());
    let limit = |kind: &'static str, count: usize, caption: String| {
        view! {
            <span class=format!("limit to-{kind}")>
                <b data-limit=kind>{count.to_string()}</b>
                " "
                {span("caption", caption)}
                " "
            </span>
        }
        .into_any()
    };
    let mut both = vec![limit(
        "column",
        limits.to_column,
        words.at_once(limits.to_column),
    )];
    both.extend(
        limits
            .to_empty
            .map(|count| limit("empty", count, words.to_empty_column())),
    );
    let explain = move |_| app.show(Sheet::Limits);
    Some(view! { <button class="limits" title=words.limits_title() on:click=explain>{both}</button> }.into_any())
}

fn verdict(app: &'static App) -> Option<AnyView> {
    let words = app.words();
    let in_play = app.with_game(|game| !game.position().is_won())?;
    if !app.settings.get().live_verdict || !in_play || app.is_viewing() {
        return None;
    }
    let pill = |class, symbol, text| group(class, vec![icon(symbol), span("label", text)]);
    Some(match &*app.verdict.read() {
        Some(Standing::Winnable(_)) => pill("pill winnable", "check", words.winnable()),
        Some(Standing::Lost) => Button::new("pill lost", words.lost())
            .icon("cross")
            .on_click(|| app.ask_hint()),
        Some(Standing::Unknown) => pill("pill", "question", words.not_known()),
        None => pill("pill pending", "coach", "…".into()),
    })
}

fn counter(app: &'static App) -> Option<AnyView> {
    Some(span(
        "counter",
        app.words()
            .moves(app.with_shown(|game| game.played().len())?),
    ))
}

fn clock(app: &'static App, table: &'static Table) -> AnyView {
    let now = RwSignal::new(time::now());
    let tick = move || {
        if !table.dragging.get_untracked() {
            now.set(time::now());
        }
    };
    set_interval(tick, Duration::from_millis(250));
    let text = Memo::new(move |_| {
        now.track();
        let elapsed = app.session.read().as_ref()?.elapsed(time::now());
        (app.settings.get().clock && !app.is_viewing()).then(|| app.words().duration(elapsed))
    });
    live(move || {
        let text = text.get()?;
        Some(
            view! { <span class="clock" role="timer" aria-label=app.words().time()>{text}</span> }
                .into_any(),
        )
    })
}
