//! The panel that steps through a solution or a replay.

use freecell_app::{AskCoach, Mode, Navigate, Par, Playback, PlaybackControl, Scene, Source};
use maud::{Markup, html};

use crate::{analysis, learning, move_list, widgets::Button};

pub(crate) fn draw(scene: &Scene) -> Markup {
    if let Some(study) = scene.mode.learning() {
        return learning::panel(scene.words, study);
    }
    let words = scene.words;
    let playback = match scene.mode {
        Mode::Analyse(board) => return analysis::panel(scene, board),
        Mode::Follow(following) if !following.is_searching() => following.playback(),
        _ => return html! {},
    };
    let title = match playback.source() {
        Source::Replay(_) => words.replay(),
        Source::Solution => words.solution(),
    };
    html! {
        section.panel aria-labelledby="panel-title" {
            .panel-head {
                h2 #panel-title { (title) }
                (Button::round("close", Navigate::Leave, words.back_to_my_game()))
            }
            (invitation(scene, playback))
            (move_list::draw(words, playback))
            (transport(scene, playback))
            (exits(scene))
        }
    }
}

/// What a shared replay says to its reader.
fn invitation(scene: &Scene, playback: &Playback) -> Markup {
    let (words, moves) = (scene.words, playback.game().moves());
    let is_perfect = (scene.table.as_ref()).is_some_and(|it| it.par == Par::Proved(moves.len()));
    let is_own = (scene.table.as_ref()).is_some_and(|it| it.own_win.is_some());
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
            Source::Replay(None) if is_own => p.lead { (words.own_replay(moves.len())) },
            Source::Replay(None) if wins() && is_perfect => p.lead { (words.perfect_challenge(moves.len())) },
            Source::Replay(None) if wins() => p.lead { (words.challenge(moves.len())) },
            Source::Replay(None) => p.lead { (words.unfinished_replay(moves.len())) },
            Source::Solution => {}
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

fn exits(scene: &Scene) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    let take_over = |class, label| {
        Button::new(class, PlaybackControl::TakeOver, label).enabled(enabled.take_over)
    };
    html! {
        .actions {
            @if scene.mode.is_replay() {
                (Button::new("button primary", Navigate::PlayThisDeal, words.play_this_deal()))
                (Button::new("button", AskCoach::Review, words.review_short()).enabled(enabled.review))
                @if enabled.take_over { (take_over("button", words.take_over_short())) }
            } @else {
                (take_over("button primary", words.take_over()))
            }
        }
    }
}
