//! The menu: everything that is not on the bar.

use freecell_game::Lang;
use leptos::prelude::*;

use super::settings;
use crate::{
    app::{App, Sheet},
    ui::widgets::{Button, group, heading, icon},
};

pub(super) fn view(app: &'static App) -> AnyView {
    let words = app.words();
    let entry = |symbol, label| Button::new("entry", label).icon(symbol);
    let opens = |symbol, label, sheet| entry(symbol, label).on_click(move || app.show(sheet));
    let does = |button: Button, action: fn(&'static App)| {
        button.on_click(move || {
            app.sheet.set(None);
            action(app);
        })
    };
    let other = if words.0 == Lang::Fr {
        Lang::En
    } else {
        Lang::Fr
    };
    let language =
        entry("globe", words.other_language()).on_click(move || app.choose_language(other));

    let play = vec![
        heading(words.play_heading()),
        opens("calendar", words.daily_deal(), Sheet::Daily),
        opens("hash", words.choose_game(), Sheet::Choose),
        opens("games", words.unfinished_games(), Sheet::Games),
        opens("stats", words.statistics(), Sheet::Statistics),
        opens("share", words.share_and_copy(), Sheet::Share),
    ];
    let coach = vec![
        heading(words.coach()),
        group(
            "with-icon",
            vec![
                icon("coach"),
                settings::toggle(app, words.live_verdict(), |settings| {
                    &mut settings.live_verdict
                }),
            ],
        ),
        // A replay is someone else's game, whose losing move the review marks.
        does(
            entry("back", words.way_back()).enabled(!app.is_replaying()),
            App::go_back,
        ),
        does(entry("eye", words.watch_from_here()), |app| {
            app.watch_solution(true)
        }),
        does(entry("play", words.watch_from_start()), |app| {
            app.watch_solution(false)
        }),
        does(entry("review", words.review_game()), App::review_game),
    ];
    let more = vec![
        opens("settings", words.settings(), Sheet::Settings),
        opens("help", words.help(), Sheet::Help),
        opens("keyboard", words.keyboard(), Sheet::Keys),
        view! { <div lang=other.tag()>{language}</div> }.into_any(),
    ];
    group(
        "menu",
        vec![group("", play), group("", coach), group("more", more)],
    )
}
