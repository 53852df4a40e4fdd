//! The panel that steps through a solution, a replay or a review.

use freecell_app::{
    AnalyseControl, AskCoach, Mode, Navigate, Par, Playback, PlaybackControl, Review, Scene, Source,
};
use maud::{Markup, html};

use crate::{learning, move_list, review, widgets::Button};

pub(crate) fn draw(scene: &Scene) -> Markup {
    if let Some(study) = scene.mode.learning() {
        return learning::panel(scene.words, study);
    }
    let (words, Some(playback)) = (scene.words, scene.mode.playback()) else {
        return html! {};
    };
    let (review, is_complete) = match scene.mode {
        Mode::Analyse(analysing) => (Some(analysing.review()), analysing.is_complete()),
        Mode::Follow(following) if following.is_searching() => return html! {},
        _ => (None, true),
    };
    let better = review.and_then(|review| Some((review, review.better()?)));
    let title = match playback.source() {
        _ if better.is_some() => words.better_line(),
        _ if review.is_some() => words.review(),
        Source::Replay(_) => words.replay(),
        Source::Solution | Source::OwnGame => words.solution(),
    };
    html! {
        section.panel.reviewing[review.is_some()] aria-labelledby="panel-title" {
            .panel-head {
                h2 #panel-title { (title) }
                (Button::round("close", Navigate::Leave, words.back_to_my_game()))
            }
            @if let Some((review, (solution, index))) = better {
                (review::better(words, review, solution, index))
                (move_list::draw(words, playback))
            } @else if let Some(review) = review {
                (review::draw(scene, review, is_complete))
                (review::choices(words, review))
                (review::mistakes(words, review))
            } @else {
                (invitation(scene, playback))
                (move_list::draw(words, playback))
            }
            (transport(scene, playback))
            (exits(scene, review))
        }
    }
}

/// What a shared replay says to its reader.
fn invitation(scene: &Scene, playback: &Playback) -> Markup {
    let (words, moves) = (scene.words, playback.game().moves());
    let is_perfect = (scene.table.as_ref()).is_some_and(|it| it.par == Par::Proved(moves.len()));
    let wins = || {
        playback
            .game()
            .start()
            .after(moves)
            .is_ok_and(|end| end.is_won())
    };
    html! {
        @match playback.source() {
            Source::Replay(Some(fault)) => p.lead.fault role="alert" { (words.replay_fault(fault)) },
            Source::Replay(None) if wins() && is_perfect => p.lead { (words.perfect_challenge(moves.len())) },
            Source::Replay(None) if wins() => p.lead { (words.challenge(moves.len())) },
            Source::Replay(None) => p.lead { (words.unfinished_replay(moves.len())) },
            Source::Solution | Source::OwnGame => {}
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
    let times = match playback.pace() {
        0 => words.half(),
        pace => (1_usize << (pace - 1)).to_string(),
    };
    html! {
        .transport {
            (Button::round("previous", PlaybackControl::PreviousMove, words.previous_move()).enabled(enabled.undo))
            (Button::round(symbol, PlaybackControl::Toggle, label).enabled(enabled.undo || enabled.redo))
            (Button::round("next", PlaybackControl::NextMove, words.next_move()).enabled(enabled.redo))
            (Button::new("button pace", PlaybackControl::Pace, words.pace(&times)))
        }
    }
}

fn exits(scene: &Scene, review: Option<&Review>) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    let take_over = |class, label| {
        Button::new(class, PlaybackControl::TakeOver, label).enabled(enabled.take_over)
    };
    html! {
        .actions {
            @if review.and_then(Review::better).is_some() {
                (Button::new("button", AnalyseControl::CloseBetter, words.back_to_review()))
                (take_over("button primary", words.take_over_short()))
            } @else if review.and_then(Review::chosen).is_some() {
                (Button::new("button", AnalyseControl::ShowBetter, words.show_better()))
                (take_over("button primary", words.try_again_here()))
            } @else if scene.mode.is_replay() {
                (Button::new("button primary", Navigate::PlayThisDeal, words.play_this_deal()))
                @if review.is_none() {
                    (Button::new("button", AskCoach::Review, words.review_short()).enabled(enabled.review))
                }
                @if enabled.take_over { (take_over("button", words.take_over_short())) }
            } @else {
                (take_over("button primary", words.take_over()))
            }
        }
    }
}
