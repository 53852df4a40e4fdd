//! The panel that steps through a solution, a replay or a review.

use freecell_words::Words;
use leptos::prelude::*;

use super::{
    graph, move_list,
    widgets::{Button, group, live, paragraph},
};
use crate::app::{App, Showing, Viewer};

pub(super) fn view(app: &'static App) -> AnyView {
    let showing = Memo::new(move |_| {
        app.viewer
            .read()
            .as_ref()
            .map(|viewer| viewer.showing.clone())
    });
    let has_review = Memo::new(move |_| app.review.read().is_some());
    let part = move |draw: fn(&'static App, Words, &Viewer) -> Option<AnyView>| {
        live(move || draw(app, app.words(), app.viewer.read().as_ref()?))
    };
    live(move || {
        let (words, showing) = (app.words(), showing.get()?);
        let title = match showing {
            Showing::Solution => words.solution(),
            Showing::Replay(_) => words.replay(),
            Showing::Review => words.review(),
        };
        let leave = if matches!(showing, Showing::Replay(_)) {
            words.close()
        } else {
            words.back_to_my_game()
        };
        let close = Button::round("close", leave)
            .named("leave")
            .on_click(|| app.close_viewer());
        let parts = vec![
            group(
                "panel-head",
                vec![
                    view! { <h2 id="panel-title">{title}</h2> }.into_any(),
                    close,
                ],
            ),
            if has_review.get() {
                graph::view(app)
            } else {
                part(invitation)
            },
            move_list::view(app),
            part(transport),
            part(exits),
        ];
        Some(
            view! { <section class="panel" aria-labelledby="panel-title">{parts}</section> }
                .into_any(),
        )
    })
}

/// What a shared replay says to its reader.
fn invitation(_: &'static App, words: Words, viewer: &Viewer) -> Option<AnyView> {
    let Showing::Replay(fault) = &viewer.showing else {
        return None;
    };
    let moves = viewer.game.moves();
    let wins = viewer
        .game
        .start()
        .after(moves)
        .is_ok_and(|end| end.is_won());
    Some(match fault {
        Some(fault) => view! { <p class="lead fault" role="alert">{words.replay_fault(fault)}</p> }.into_any(),
        None if wins => paragraph("lead", words.challenge(&words.moves(moves.len()))),
        None => paragraph("lead", words.unfinished_replay(&words.moves(moves.len()))),
    })
}

fn transport(app: &'static App, words: Words, viewer: &Viewer) -> Option<AnyView> {
    let place = viewer.game.place();
    let (symbol, label) = if viewer.playing {
        ("pause", words.pause())
    } else {
        ("play", words.start_playback())
    };
    let times = viewer
        .pace
        .checked_sub(1)
        .map_or_else(|| words.half(), |power| (1 << power).to_string());
    let buttons = vec![
        Button::round("previous", words.previous_move())
            .enabled(place > viewer.first)
            .on_click(|| app.undo()),
        Button::round(symbol, label)
            .named("playback")
            .on_click(|| app.toggle_playback()),
        Button::round("next", words.next_move())
            .enabled(place < viewer.game.turns())
            .on_click(|| app.redo()),
        Button::new("button pace", words.pace(&times)).on_click(|| app.change_pace()),
    ];
    Some(group("transport", buttons))
}

fn exits(app: &'static App, words: Words, viewer: &Viewer) -> Option<AnyView> {
    let take_over = |class| {
        Button::new(class, words.take_over())
            .named("take-over")
            .enabled(app.can_take_over())
            .on_click(|| app.take_over())
    };
    let mut buttons = Vec::new();
    if matches!(viewer.showing, Showing::Replay(_)) {
        buttons.push(
            Button::new("button primary", words.play_this_deal()).on_click(|| app.close_viewer()),
        );
        buttons.extend(app.review.read().is_none().then(|| {
            Button::new("button", words.review_short())
                .named("review")
                .on_click(|| app.review_game())
        }));
        buttons.extend(app.can_take_over().then(|| take_over("button")));
    } else {
        buttons.push(take_over("button primary"));
    }
    Some(group("actions", buttons))
}
