//! The list of keys.

use freecell_app::{Scene, Setting};
use maud::{Markup, html};

use crate::widgets::{Caption, switch};

pub(super) fn draw(scene: &Scene) -> Markup {
    let words = scene.words;
    let (enter, escape) = (words.enter_key(), words.escape_key());
    let rows = [
        ("← ↑ ↓ →", words.key_arrows()),
        (&enter, words.key_enter()),
        (&escape, words.key_escape()),
        ("3 A", words.key_notation()),
        ("2 7 V 3", words.key_run()),
        ("P", words.key_quick()),
        ("U", words.undo() + " (Ctrl+Z)"),
        ("R", words.redo() + " (Ctrl+Y)"),
        ("I", words.hint()),
        ("N", words.new_game() + " (F2)"),
        ("F3", words.choose_game()),
        ("F4", words.statistics()),
        ("L", words.key_pile()),
        ("S", words.key_cells()),
        ("O", words.key_foundations()),
        ("M", words.key_limits()),
        ("T", words.key_find()),
        ("?", words.key_list()),
    ];
    html! {
        ul.keys {
            @for (keys, meaning) in &rows {
                li { .caps { @for key in keys.split(' ') { kbd { (key) } } } span { (meaning) } }
            }
        }
        (switch(Setting::BareKeys, Caption(words.bare_keys(), words.bare_keys_note()), scene.settings.bare_keys))
    }
}
