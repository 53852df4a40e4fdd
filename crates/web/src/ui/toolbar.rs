//! The one bar of controls.

use leptos::prelude::*;

use super::widgets::{Button, live};
use crate::app::{App, Sheet};

pub(super) fn view(app: &'static App) -> AnyView {
    let buttons = move || {
        let words = app.words();
        let (place, turns) = app
            .with_shown(|game| (game.place(), game.turns()))
            .unwrap_or_default();
        let is_won = app
            .position
            .read()
            .as_ref()
            .is_none_or(|position| position.is_won());
        let hint_class = match (app.thinking.get(), app.hint.get()) {
            (true, _) => "tool hint thinking",
            (false, Some(_)) => "tool hint ready",
            (false, None) => "tool hint",
        };
        let tool = |name, label| Button::new("tool", label).icon(name).named(name);
        let buttons = vec![
            tool("new", words.new_game()).on_click(|| app.new_game()),
            tool("restart", words.restart())
                .enabled(place > 0)
                .on_click(|| app.restart()),
            tool("undo", words.undo())
                .enabled(place > 0)
                .on_click(|| app.undo()),
            tool("redo", words.redo())
                .enabled(place < turns)
                .on_click(|| app.redo()),
            Button::new(hint_class, words.hint())
                .icon("hint")
                .named("hint")
                .enabled(!is_won && !app.is_viewing())
                .on_click(|| app.ask_hint()),
            tool("menu", words.menu()).on_click(|| app.show(Sheet::Menu)),
        ];
        Some(buttons.into_any())
    };
    view! { <nav class="toolbar" aria-label=move || app.words().controls()>{live(buttons)}</nav> }
        .into_any()
}
