//! The panel that steps through a solution, a replay or a review.

use freecell_app::{Control, Mode, Playback, Scene, Source};
use freecell_rules::{Move, Pile, Position};
use freecell_words::Words;
use maud::{Markup, html};

use crate::{face::chip, learning, review, widgets::Button};

/// How many moves are listed at a time, so that a game of any length draws quickly.
const PAGE: usize = 200;

pub(crate) fn draw(scene: &Scene) -> Markup {
    if let Some(study) = scene.mode.study() {
        return learning::panel(scene.words, study);
    }
    let (words, Some(playback)) = (scene.words, scene.mode.playback()) else {
        return html! {};
    };
    let title = match playback.source {
        Source::Solution => words.solution(),
        Source::Replay(_) => words.replay(),
        Source::OwnGame => words.review(),
    };
    html! {
        section.panel aria-labelledby="panel-title" {
            .panel-head {
                h2 #panel-title { (title) }
                (Button::round("close", Control::Leave, words.back_to_my_game()))
            }
            @match scene.mode {
                Mode::Reviewing(reviewed) => (review::draw(words, reviewed)),
                _ => (invitation(words, playback)),
            }
            (move_list(words, playback))
            (transport(scene, playback))
            (exits(scene, playback))
        }
    }
}

/// What a shared replay says to its reader.
fn invitation(words: Words, playback: &Playback) -> Markup {
    let moves = playback.game.moves();
    let wins = || {
        playback
            .game
            .start()
            .after(moves)
            .is_ok_and(|end| end.is_won())
    };
    html! {
        @match &playback.source {
            Source::Replay(Some(fault)) => p.lead.fault role="alert" { (words.replay_fault(fault)) },
            Source::Replay(None) if wins() => p.lead { (words.challenge(&words.moves(moves.len()))) },
            Source::Replay(None) => p.lead { (words.unfinished_replay(&words.moves(moves.len()))) },
            Source::Solution | Source::OwnGame => {}
        }
    }
}

/// The numbered moves. The list is a single tab stop, and the arrow keys step through it.
fn move_list(words: Words, Playback { game, first, .. }: &Playback) -> Markup {
    let start = first + game.place().saturating_sub(first + 1) / PAGE * PAGE;
    let (earlier, listed) = game.moves().split_at(start);
    let mut items = html! {};
    if let Ok(mut position) = game.start().after(earlier) {
        for (number, &mv) in (start + 1..).zip(listed).take(PAGE + 1) {
            items.0 += &item(words, number, &position, mv, number == game.place()).0;
            if position.play(mv).is_err() {
                break;
            }
        }
    }
    html! { ol.moves tabindex="0" aria-label=(words.move_list()) { (items) } }
}

fn item(words: Words, number: usize, before: &Position, mv: Move, is_current: bool) -> Markup {
    let cards = before.check(mv).unwrap_or_default();
    html! {
        li data-action=(Control::Seek.name()) value=(number) data-number=(number) aria-current=[is_current.then_some("step")] {
            span.number { (number) }
            span.play aria-hidden="true" {
                @if let Some(&card) = cards.first() { (chip(words, card)) }
                @if cards.len() > 1 { small { "…" } }
                i {}
                @match (mv.to(), before.cards(mv.to()).last()) {
                    (Pile::Home, _) => (words.home_short()),
                    (Pile::Cell(_), _) => (words.cell_short()),
                    (Pile::Column(_), Some(&base)) => (chip(words, base)),
                    (Pile::Column(column), None) => (words.column_short(column.index() + 1)),
                }
            }
            span.unseen { (words.play(before, mv)) }
        }
    }
}

fn transport(scene: &Scene, playback: &Playback) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    let (symbol, label) = if playback.is_playing() {
        ("pause", words.pause())
    } else {
        ("play", words.start_playback())
    };
    let times = match playback.pace {
        0 => words.half(),
        pace => (1_usize << (pace - 1)).to_string(),
    };
    html! {
        .transport {
            (Button::round("previous", Control::PreviousMove, words.previous_move()).enabled(enabled.undo))
            (Button::round(symbol, Control::Playback, label).enabled(enabled.undo || enabled.redo))
            (Button::round("next", Control::NextMove, words.next_move()).enabled(enabled.redo))
            (Button::new("button pace", Control::Pace, words.pace(&times)))
        }
    }
}

fn exits(scene: &Scene, playback: &Playback) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    html! {
        .actions {
            @if playback.is_replay() {
                (Button::new("button primary", Control::PlayThisDeal, words.play_this_deal()))
                @if matches!(scene.mode, Mode::Watching(_)) {
                    (Button::new("button", Control::Review, words.review_short()).enabled(enabled.review))
                }
                @if enabled.take_over { (Button::new("button", Control::TakeOver, words.take_over())) }
            } @else {
                (Button::new("button primary", Control::TakeOver, words.take_over()).enabled(enabled.take_over))
            }
        }
    }
}
