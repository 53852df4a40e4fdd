//! What is always on screen: the game's name and par, the limits, the counter and the clock.

use freecell_app::{Control, Navigate, Par, Scene, Show, TableScene, Tool, Winnability};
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
                Some(table) => @for fact in facts(words, table) { span.fact { (fact) } },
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

/// The par, then whatever else sets the game apart.
fn facts(words: Words, table: &TableScene) -> Vec<String> {
    let mut facts = vec![match table.par {
        Par::Searching => words.searching(),
        Par::BestKnown(moves) => words.par_best_known(moves),
        Par::Proved(moves) => words.par_proved(moves),
        Par::NoWin => words.no_win_exists(),
        Par::Unknown => words.no_win_found(),
    }];
    facts.splice(..0, table.challenge.map(|moves| words.to_beat(moves)));
    if let Some(rating) = table.rating {
        facts.push(words.rating(rating));
    }
    facts.extend(words.table_facts(table.origin.rules()));
    if let Some(day) = table.daily {
        facts.push(words.daily_of(&words.date(day)));
    }
    if let Some(moves) = table.record.filter(|_| table.victory.is_none()) {
        facts.push(words.won_before(moves));
    }
    facts
}

fn limits(words: Words, limits: Limits) -> Markup {
    if limits.rule == RunLimit::Unlimited {
        return html! { p.limits { span.limit { (words.no_limit()) } } };
    }
    html! {
        button.limits type="button" data-action="limits" data-control=(encoded(&Control::from(Show::Limits))) title=(words.limits_title()) {
            span.limit {
                (words.longest_run()) " " b data-limit="column" { (limits.to_column) } " " (words.at_most(limits.to_column)) " "
            }
            @if let Some(count) = limits.to_empty.filter(|_| limits.rule == RunLimit::Doubling) {
                span.limit.to-empty { b data-limit="empty" { (count) } " " (words.to_empty_column()) }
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

/// Today's deal until it is won, the difficulty of new games, and the help.
fn shortcuts(scene: &Scene) -> Markup {
    let (words, today) = (scene.words, scene.device.today);
    let is_on_table = scene
        .table
        .as_ref()
        .is_some_and(|table| table.daily == Some(today));
    let levels = settings::difficulties(scene);
    html! {
        .shortcuts {
            @if scene.daily_awaits && !is_on_table {
                a.shortcut href={ "?daily=" (today) } data-control=(encoded(&Control::from(Navigate::Today))) title=(words.play_today()) {
                    (icon("calendar")) (words.today_short())
                }
            }
            @if levels.chosen.is_some() {
                .shortcut {
                    (icon("gauge"))
                    span aria-hidden="true" { (scene.settings.difficulty.map_or_else(|| words.difficulty_heading(), |level| words.difficulty(level))) }
                    select data-same-as=(levels.name()) title=(words.next_difficulty()) aria-label=(words.next_difficulty()) {
                        optgroup label=(words.new_games()) { (levels) }
                    }
                }
            }
            (Button::new("shortcut", Show::Help, words.help()).icon("help"))
        }
    }
}
