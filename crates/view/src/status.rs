//! What is always on screen: the game's name and par, the limits, the counter and the clock.

use freecell_app::{Control, Navigate, Par, Scene, Setting, Show, TableScene, Tool, Winnability};
use freecell_game::Mobility;
use freecell_rules::{Limits, RunLimit};
use freecell_words::Words;
use maud::{Markup, html};

use crate::{
    dialogs::settings,
    learning,
    widgets::{Button, encoded, icon},
};

pub(crate) fn draw(scene: &Scene) -> Markup {
    let words = scene.words;
    if let (Some(study), Some(table)) = (scene.mode.learning(), &scene.table) {
        return html! {
            (learning::heading(words, study))
            @if table.mobility != Mobility::Won { (limits(words, table.game.position().limits())) }
        };
    }
    html! {
        (heading(scene))
        p.about {
            @match &scene.table {
                Some(table) => {
                    @if table.streak > 0 && table.victory.is_none() { (streak(words, table.streak)) }
                    @for (fact, note) in facts(scene, table) { span.fact title=[note] { (fact) } " " }
                }
                None => span.fact { (words.dealing()) },
            }
        }
        @if let Some(table) = &scene.table {
            @if table.mobility != Mobility::Won { (limits(words, table.game.position().limits())) }
            .score {
                .verdict role="status" { @if let Some(verdict) = table.verdict { (pill(words, verdict)) } }
                span.counter { (words.moves(table.game.played().len())) }
                @if let Some(time) = table.clock {
                    span.clock role="timer" aria-label=(words.time()) { (words.duration(time)) }
                }
            }
        }
        (shortcuts(scene))
    }
}

/// The game's name, which opens the choice of another, between steps to its neighbours.
fn heading(scene: &Scene) -> Markup {
    let (words, enabled, table) = (scene.words, scene.enabled, scene.table.as_ref());
    let name = table.map_or_else(|| "FreeCell".into(), |table| words.game_name(table.origin));
    let has_number = table.is_some_and(|table| table.origin.number().is_some());
    html! {
        .heading {
            @if has_number {
                (Button::round("left", Navigate::PreviousDeal, words.previous_deal()).enabled(enabled.previous_deal))
            }
            h1 { (Button::new("title", Show::Choose, name)) }
            @if has_number {
                (Button::round("right", Navigate::NextDeal, words.next_deal()).enabled(enabled.next_deal))
            }
        }
    }
}

fn streak(words: Words, wins: usize) -> Markup {
    let name = words.in_a_row(wins);
    html! { span.streak role="img" aria-label=(name) title=(name) { (icon("flame")) (wins) } }
}

/// The counts to aim for, then whatever else sets the game apart, each with any note on it.
fn facts(scene: &Scene, table: &TableScene) -> Vec<(String, Option<String>)> {
    let words = scene.words;
    let par = match table.par {
        Par::Searching => (words.searching(), None),
        Par::BestKnown(moves) => (words.solution_in(moves), Some(words.par_best_known())),
        Par::Proved(moves) => (words.solution_in(moves), Some(words.par_proved())),
        Par::NoWin => (words.no_win_exists(), None),
        Par::Unknown => (words.no_win_found(), None),
    };
    let daily = table.daily.map(|day| match day == scene.device.today {
        true => words.daily_deal(),
        false => words.daily_of(&words.date(day)),
    });
    let record = table.record.filter(|_| table.victory.is_none());
    let others = (table.rating.map(|rating| words.rating(rating)).into_iter())
        .chain(words.table_facts(table.origin.rules()))
        .chain(daily)
        .chain(record.map(|moves| words.your_record(moves)));
    let mut facts = Vec::from_iter(table.challenge.map(|moves| (words.to_beat(moves), None)));
    facts.push(par);
    facts.extend(others.map(|fact| (fact, None)));
    facts
}

fn limits(words: Words, limits: Limits) -> Markup {
    if limits.rule == RunLimit::Unlimited {
        return html! { p.limits { span.limit { (words.no_limit()) } } };
    }
    html! {
        button.limits type="button" data-action="limits" data-control=(encoded(&Control::from(Show::Limits))) title=(words.limits_title()) {
            span.limit {
                b data-limit="column" { (limits.to_column) } " " span { (words.cards_at_once(limits.to_column)) } " "
            }
            @if let Some(count) = limits.to_empty.filter(|_| limits.rule == RunLimit::Doubling) {
                span.limit.to-empty { b data-limit="empty" { (count) } " " span { (words.to_empty_column()) } }
            }
        }
    }
}

fn pill(words: Words, verdict: Winnability) -> Markup {
    let (class, symbol, text) = match verdict {
        Winnability::Pending => ("pill pending", "coach", "…".into()),
        Winnability::Winnable => ("pill winnable", "check", words.winnable()),
        Winnability::Unknown => ("pill", "question", words.not_known()),
        Winnability::Lost => {
            return html! { (Button::new("pill lost", Tool::Hint, words.lost()).icon("cross").duplicate()) };
        }
    };
    html! { div class=(class) { (icon(symbol)) span.label { (text) } } }
}

/// Today's deal until it is won, the difficulty of new games, the sound and the help.
fn shortcuts(scene: &Scene) -> Markup {
    let (words, settings) = (scene.words, scene.settings);
    let daily = scene.table.as_ref().and_then(|table| table.daily);
    let levels = settings::difficulties(scene);
    html! {
        .shortcuts {
            @if scene.daily_awaits && daily != Some(scene.device.today) {
                (Button::new("shortcut daily", Navigate::Today, words.daily_deal()).icon("calendar"))
            }
            @if levels.chosen.is_some() {
                .shortcut {
                    (icon("gauge"))
                    @if let Some(level) = settings.difficulty { span aria-hidden="true" { (words.difficulty(level)) } }
                    select data-same-as=(levels.name()) title=(words.next_difficulty()) aria-label=(words.next_difficulty()) {
                        optgroup label=(words.next_difficulty()) { (levels) }
                    }
                }
            }
            button.shortcut type="button" data-same-as="sounds" data-control=(encoded(&Control::from(Setting::Sounds)))
                aria-pressed=(settings.sounds) aria-label=(words.sounds()) title=(words.sounds())
            {
                (icon(if settings.sounds { "sound" } else { "silence" }))
            }
            (Button::round("help", Show::Help, words.help()))
        }
    }
}
