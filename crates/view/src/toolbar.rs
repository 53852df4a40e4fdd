//! The one bar of controls. Undo is the largest, and stands well away from New game.

use freecell_app::{Control, Navigate, Scene, Show, Tool};
use maud::{Markup, html};

use crate::widgets::Button;

pub(crate) fn draw(scene: &Scene) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    let shows_hint = scene
        .table
        .as_ref()
        .is_some_and(|table| table.hint.is_some());
    let hint_class = match (scene.is_thinking, shows_hint) {
        (true, _) => "tool hint thinking",
        (false, true) => "tool hint ready",
        (false, false) => "tool hint",
    };
    let tools: [(_, Control, _, _); 6] = [
        ("tool", Navigate::New.into(), words.new_game(), true),
        ("tool", Tool::Restart.into(), words.restart(), enabled.undo),
        (hint_class, Tool::Hint.into(), words.hint(), enabled.hint),
        ("tool undo", Tool::Undo.into(), words.undo(), enabled.undo),
        ("tool plain", Tool::Redo.into(), words.redo(), enabled.redo),
        ("tool plain", Show::Menu.into(), words.menu(), true),
    ];
    html! {
        nav.toolbar aria-label=(words.controls()) {
            @for (class, control, label, is_enabled) in tools {
                @let symbol = control.name();
                (Button::new(class, control, label).icon(symbol).enabled(is_enabled))
            }
        }
    }
}
