//! Statistics, the history of games, and export and import.

use freecell_game::{Record, Stats, Wins};
use freecell_protocol::Difficulty;
use freecell_words::Words;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement};

use super::{games::caption, paged, with_records};
use crate::{
    app::App,
    browser::{self, database::Query, dom},
    ui::widgets::{Button, figure, group, heading, icon, link, live, paragraph, span},
};

/// How many wins the chart shows.
const CHARTED: usize = 20;

pub(super) fn view(app: &'static App) -> AnyView {
    browser::ask_to_keep_data();
    let shown = RwSignal::new(0);
    let numbers = with_records(app, Query::All, move |records| {
        let words = app.words();
        if records.is_empty() {
            return paragraph("empty-state", words.no_statistics());
        }
        let stats = Stats::of(records);
        let mut parts = vec![
            headline(words, &stats),
            wins_table(words, &stats),
            difficulty_table(words, &stats),
        ];
        parts.extend(chart(words, records));
        parts.push(heading(words.history()));
        parts.push(paged(app, shown, &mut records.iter(), &|record| {
            history_row(words, record)
        }));
        group("stack", parts)
    });
    group("stack", vec![numbers, data(app)])
}

fn headline(words: Words, stats: &Stats) -> AnyView {
    let (played, won) = (stats.all.played, stats.all.wins.count);
    let [played_caption, won_caption, streak_caption] =
        words.tally_captions(played, won, stats.streak);
    let figures = vec![
        figure(played.to_string(), played_caption),
        figure(won.to_string(), won_caption),
        figure(words.percent(won * 100 / played.max(1)), words.success()),
        figure(stats.streak.to_string(), streak_caption),
        figure(stats.best_streak.to_string(), words.best_streak()),
    ];
    group("figures", figures)
}

fn wins_table(words: Words, stats: &Stats) -> AnyView {
    let row = |label, value: &dyn Fn(&Wins) -> Option<String>| {
        vec![Some(label), value(&stats.alone), value(&stats.assisted)]
    };
    let rows = vec![
        row(words.won(), &|wins| Some(wins.count.to_string())),
        row(words.best_time(), &|wins| {
            Some(words.duration(wins.best_time?))
        }),
        row(words.best_moves(), &|wins| {
            Some(wins.best_moves?.to_string())
        }),
        row(words.against_par_heading(), &|wins| {
            Some(words.signed(wins.mean_over_par()?))
        }),
    ];
    table(vec![words.wins(), words.alone(), words.assisted()], rows)
}

fn difficulty_table(words: Words, stats: &Stats) -> AnyView {
    let rows = Difficulty::ALL
        .iter()
        .zip(&stats.by_difficulty)
        .map(|(&level, tally)| {
            let counts = [
                words.difficulty(level),
                tally.played.to_string(),
                tally.wins.count.to_string(),
            ];
            counts
                .into_iter()
                .map(Some)
                .chain([tally.wins.mean_over_par().map(|over| words.signed(over))])
                .collect()
        });
    table(
        vec![
            words.difficulty_heading(),
            words.played(),
            words.won(),
            words.against_par_heading(),
        ],
        rows.collect(),
    )
}

/// A table whose rows begin with their heading. A missing value shows as a dash.
fn table(headings: Vec<String>, rows: Vec<Vec<Option<String>>>) -> AnyView {
    let head = |scope: &'static str, text: String| view! { <th scope=scope>{text}</th> }.into_any();
    let row = |cells: Vec<AnyView>| view! { <tr>{cells}</tr> }.into_any();
    let body = rows.into_iter().map(|values| {
        let values = values
            .into_iter()
            .map(|value| value.unwrap_or_else(|| "–".into()))
            .enumerate();
        row(values
            .map(|(index, text)| {
                if index == 0 {
                    head("row", text)
                } else {
                    view! { <td>{text}</td> }.into_any()
                }
            })
            .collect())
    });
    let body: Vec<AnyView> = body.collect();
    view! {
        <table>
            <thead>{row(headings.into_iter().map(|text| head("col", text)).collect())}</thead>
            <tbody>{body}</tbody>
        </table>
    }
    .into_any()
}

/// One bar for each of the latest wins, as tall as its moves over par.
fn chart(words: Words, records: &[Record]) -> Option<AnyView> {
    let wins = records
        .iter()
        .filter_map(|record| Some((record.over_par()?, record.won?.assisted)));
    let wins: Vec<(i32, bool)> = wins.take(CHARTED).collect();
    let tallest = wins.iter().map(|&(over, _)| over).max()?.max(10);
    let bars = wins.iter().rev().map(|&(over, assisted)| {
        let height = format!("{}%", i64::from(over.max(0)) * 100 / i64::from(tallest));
        let class = if assisted { "bar assisted" } else { "bar" };
        view! { <div class=class style:height=height>{span("", words.signed(over.into()))}</div> }
            .into_any()
    });
    let legend = vec![
        span("key", words.alone()),
        span("key assisted", words.assisted()),
    ];
    Some(group(
        "",
        vec![
            heading(words.recent_wins()),
            group("chart", bars.collect()),
            group("legend", legend),
        ],
    ))
}

/// A won game opens as a replay; any other opens to be played.
fn history_row(words: Words, record: &Record) -> AnyView {
    let (symbol, outcome) = match record.won {
        Some(win) => {
            let help = if win.assisted {
                format!(" · {}", words.assisted())
            } else {
                String::new()
            };
            (
                "trophy",
                format!(
                    "{} · {}{help}",
                    words.outcome_won(&words.moves(win.moves)),
                    words.duration(win.elapsed)
                ),
            )
        }
        None if record.given_up.is_some() => ("cross", words.outcome_not_won()),
        None => ("clock", words.outcome_open()),
    };
    let replay = record.replay().ok().filter(|game| game.position().is_won());
    let query = replay.map_or_else(
        || record.game.to_string(),
        |game| record.game.replay_query(game.played()),
    );
    link(
        "row",
        query,
        vec![icon(symbol), caption(words, record, outcome)],
    )
}

fn data(app: &'static App) -> AnyView {
    let words = app.words();
    let outcome = RwSignal::new(None::<String>);
    let input = || dom::find::<HtmlInputElement>("#import");
    let chosen = move |_: Event| {
        let Some((input, file)) =
            input().and_then(|input| input.files()?.get(0).map(|file| (input, file)))
        else {
            return;
        };
        outcome.set(Some(words.loading()));
        spawn_local(async move {
            outcome.try_set(Some(app.import(file).await));
            // Lets the same file be chosen again.
            input.set_value("");
        });
    };
    let buttons = vec![
        Button::new("button", words.export())
            .icon("download")
            .on_click(move || {
                spawn_local(async move {
                    outcome.try_set(Some(app.export().await));
                })
            }),
        Button::new("button", words.import())
            .icon("upload")
            .on_click(move || input().iter().for_each(|input| input.click())),
    ];
    view! {
        <div class="stack data">
            {heading(words.your_data())}
            {paragraph("muted", words.data_stays())}
            {group("actions", buttons)}
            <input id="import" type="file" accept=".json,application/json" hidden on:change=chosen />
            <p class="outcome" role="status">{live(move || Some(outcome.get()?.into_any()))}</p>
        </div>
    }
    .into_any()
}
