//! The panel of a solution, made to be followed in another program: the move to make next, one
//! large button, and the whole list.

use freecell_app::{
    Control, Course, FollowControl, Following, Loss, Navigate, Playback, PlaybackControl, Scene,
    Show,
};
use freecell_rules::{Move, Position};
use freecell_words::{Words, capital};
use maud::{Markup, html};

use crate::{
    face::chip,
    widgets::{Button, encoded, icon},
};

/// How many steps are listed at a time. Only a link can hold a solution that has more.
const PAGE: usize = 500;

pub(crate) fn panel(scene: &Scene, following: &Following) -> Markup {
    let (words, playback) = (scene.words, following.playback());
    let has_solution = matches!(following.course(), Course::Solution(_));
    html! {
        section.panel.following.list-open[following.is_list_open()] aria-labelledby="panel-title" {
            .panel-head {
                h2 #panel-title {
                    (words.solution())
                    @if let Some(table) = &scene.table { span.in-print { " — " (words.game_name(table.origin)) } }
                }
                @if has_solution {
                    @if playback.is_playing() {
                        (pace(words, playback))
                    } @else {
                        (Button::round("share", Show::Share, words.share()).duplicate())
                    }
                    (play_or_pause(scene, playback))
                    (list_button(words, following))
                }
                (Button::round("close", Navigate::Leave, words.back_to_my_game()))
            }
            @match following.course() {
                Course::Solution(_) => {
                    (step(words, playback))
                    .stepper {
                        (Button::round("left", PlaybackControl::PreviousMove, words.previous_move()).enabled(scene.enabled.undo))
                        (Button::new("button primary", PlaybackControl::NextMove, words.next_move()).enabled(scene.enabled.redo))
                    }
                    (whole(scene, playback))
                }
                Course::Lost(loss) => (lost(scene, loss)),
                Course::Unknown => .no-steps { p role="status" { (words.cannot_tell()) } (mend(scene)) },
                Course::Sought | Course::Replay => .no-steps { p role="status" { (words.seeking_solution()) } },
            }
        }
    }
}

pub(crate) fn play_or_pause(scene: &Scene, playback: &Playback) -> Button {
    let (symbol, label) = match playback.is_playing() {
        true => ("pause", scene.words.pause()),
        false => ("play", scene.words.start_playback()),
    };
    Button::round(symbol, PlaybackControl::Toggle, label)
        .enabled(scene.enabled.undo || scene.enabled.redo)
}

pub(crate) fn pace(words: Words, playback: &Playback) -> Button {
    let times = match playback.pace() {
        0 => words.half(),
        pace => (1_usize << (pace - 1)).to_string(),
    };
    Button::new("button pace", PlaybackControl::Pace, words.pace(&times))
}

fn list_button(words: Words, following: &Following) -> Markup {
    let control = Control::from(FollowControl::ToggleList);
    html! {
        button.button.show-list type="button" data-action=(control.name()) data-control=(encoded(&control))
            aria-expanded=(following.is_list_open()) { (words.show_list()) }
    }
}

/// The move to make next.
fn step(words: Words, playback: &Playback) -> Markup {
    let (position, (number, count)) = (playback.game().position(), playback.progress());
    html! {
        .next-step {
            @if let Some(mv) = playback.next_step() {
                p.step-count { (words.step_of(number, count)) }
                p.step-move aria-hidden="true" { (route(words, position, mv)) }
                p.unseen { (words.step(position, mv)) }
            } @else {
                p.step-move { b { (words.solution_ended()) } }
            }
        }
    }
}

/// The cards that move, and from where to where.
fn route(words: Words, before: &Position, mv: Move) -> Markup {
    let ([from, to], cards) = (words.step_ends(mv), before.check(mv).unwrap_or_default());
    html! {
        span.step-cards {
            @if let Some(&card) = cards.first() { (chip(words, card)) }
            @if cards.len() > 1 { small { "+" (cards.len() - 1) } }
        }
        span.route { span { (capital(from)) } (icon("arrow")) span { (to) } }
    }
}

/// Every step, how they are shown, and what can be done with them.
fn whole(scene: &Scene, playback: &Playback) -> Markup {
    let (words, settings, (current, _)) = (scene.words, scene.settings, playback.progress());
    let steps = (1..).zip(playback.steps());
    let page = steps
        .skip(current.saturating_sub(2) / PAGE * PAGE)
        .take(PAGE + 1);
    html! {
        .whole-list {
            ol.moves tabindex="0" aria-label=(words.move_list()) {
                @for (number, (before, mv)) in page {
                    @let control = Control::from(PlaybackControl::Seek(playback.first() + number - 1));
                    li data-action=(control.name()) data-control=(encoded(&control)) data-number=(number)
                        aria-current=[(number == current).then_some("step")]
                    {
                        span.number { (number) }
                        span.play aria-hidden="true" { (route(words, &before, mv)) }
                        span.unseen { (words.step(&before, mv)) }
                    }
                }
            }
            .options {
                (option(FollowControl::SingleCards, words.single_cards(), settings.single_cards))
                (option(FollowControl::SkipAutomatic, words.skip_automatic(), settings.skip_automatic))
            }
            .actions {
                (Button::new("button", FollowControl::CopyList, words.copy()))
                (Button::new("button", FollowControl::PrintList, words.print()))
                (Button::new("button", PlaybackControl::TakeOver, words.take_over()).enabled(scene.enabled.take_over))
            }
        }
    }
}

fn option(control: FollowControl, name: String, is_on: bool) -> Markup {
    let control = Control::from(control);
    html! {
        label.setting {
            (name)
            input type="checkbox" role="switch" data-action=(control.name()) data-control=(encoded(&control)) checked[is_on];
        }
    }
}

/// Why there is no solution, and where there is one to be had.
fn lost(scene: &Scene, loss: &Loss) -> Markup {
    let words = scene.words;
    let reason = loss.reason.as_ref();
    let why = match reason.and_then(|it| it.trapped.as_ref()) {
        Some(trapped) => words.never_uncovered(trapped.card),
        None if reason.is_some_and(|it| it.no_move_left) => words.stuck(),
        None => words.all_dead_ends(),
    };
    html! {
        .no-steps {
            p role="status" { b { (words.no_solution()) } " " (why) }
            @match &loss.deal {
                Some(deal) => a.button.primary href={ "?" (deal.solution_query(&[])) } { (words.solve_from_start(&words.game_name(deal))) },
                None if is_custom_board(scene) => p.muted { (words.restart_elsewhere()) },
                None => {}
            }
            (mend(scene))
        }
    }
}

fn mend(scene: &Scene) -> Markup {
    html! { @if is_custom_board(scene) { (Button::new("button", Navigate::Edit, scene.words.mend_cards())) } }
}

fn is_custom_board(scene: &Scene) -> bool {
    (scene.table.as_ref()).is_some_and(|table| table.origin.number().is_none())
}
