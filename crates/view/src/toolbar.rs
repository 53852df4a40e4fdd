//! The one bar of controls. Undo is the largest, and stands well away from New game.

use freecell_app::{Control, Scene};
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
    let tools = [
        ("tool", Control::New, words.new_game(), true),
        ("tool", Control::Restart, words.restart(), enabled.undo),
        (hint_class, Control::Hint, words.hint(), enabled.hint),
        ("tool undo", Control::Undo, words.undo(), enabled.undo),
        ("tool", Control::Redo, words.redo(), enabled.redo),
        ("tool", Control::Menu, words.menu(), true),
    ];
    html! {
        nav.toolbar aria-label=(words.controls()) {
            @for (class, control, label, is_enabled) in tools {
                (Button::new(class, control, label).icon(control.name()).enabled(is_enabled))
            }
        }
    }
}
