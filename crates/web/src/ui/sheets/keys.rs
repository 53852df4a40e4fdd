//! The list of keys.

use leptos::prelude::*;

use super::settings;
use crate::{
    app::App,
    ui::widgets::{group, list, span},
};

pub(super) fn view(app: &'static App) -> AnyView {
    let words = app.words();
    let (enter, escape) = (words.enter_key(), words.escape_key());
    let keys: [(&[&str], String); 16] = [
        (&["←", "↑", "↓", "→"], words.key_arrows()),
        (&[&enter], words.key_enter()),
        (&[&escape], words.key_escape()),
        (&["3", "A"], words.key_notation()),
        (&["2", "7", "V", "3"], words.key_run()),
        (&["P"], words.key_quick()),
        (&["U"], format!("{} (Ctrl+Z)", words.undo())),
        (&["R"], format!("{} (Ctrl+Y)", words.redo())),
        (&["I"], words.hint()),
        (&["N"], words.new_game()),
        (&["L"], words.key_pile()),
        (&["S"], words.key_cells()),
        (&["O"], words.key_foundations()),
        (&["M"], words.key_limits()),
        (&["T"], words.key_find()),
        (&["?"], words.key_list()),
    ];
    let rows = keys.into_iter().map(|(keys, meaning)| {
        let keys = keys
            .iter()
            .map(|&key| view! { <kbd>{key.to_owned()}</kbd> }.into_any());
        vec![group("caps", keys.collect()), span("", meaning)].into_any()
    });
    group(
        "",
        vec![
            list("keys", rows.collect()),
            settings::toggle(app, words.bare_keys(), |settings| &mut settings.bare_keys),
        ],
    )
}
