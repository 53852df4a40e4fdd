//! The panel beside the table: each mode's own, and here that of a replay.

use freecell_app::{AskCoach, Mode, Navigate, Par, Playback, PlaybackControl, Scene, Source};
use maud::{Markup, html};

use crate::{analysis, follow, learning, move_list, widgets::Button};

pub(crate) fn draw(scene: &Scene) -> Markup {
    if let Some(study) = scene.mode.learning() {
        return learning::panel(scene.words, study);
    }
    let words = scene.words;
    let playback = match scene.mode {
        Mode::Analyse(board) => return analysis::panel(scene, board),
        Mode::Follow(following) if scene.mode.is_replay() => following.playback(),
        Mode::Follow(following) => return follow::panel(scene, following),
        _ => return html! {},
    };
    html! {
        section.panel aria-labelledby="panel-title" {
            .panel-head {
                h2 #panel-title { (words.replay()) }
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
    html! {
        .transport {
            (Button::round("previous", PlaybackControl::PreviousMove, words.previous_move()).enabled(enabled.undo))
            (follow::play_or_pause(scene, playback))
            (Button::round("next", PlaybackControl::NextMove, words.next_move()).enabled(enabled.redo))
            (follow::pace(words, playback))
        }
    }
}

fn exits(scene: &Scene) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    html! {
        .actions {
            (Button::new("button primary", Navigate::PlayThisDeal, words.play_this_deal()))
            (Button::new("button", AskCoach::Review, words.review_short()).enabled(enabled.review))
            @if enabled.take_over { (Button::new("button", PlaybackControl::TakeOver, words.take_over_short())) }
        }
    }
}
