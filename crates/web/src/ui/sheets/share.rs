//! Links to share, and the game as text.

use freecell_rules::Move;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;

use crate::{
    app::App,
    browser::{self, dom, transfer},
    ui::widgets::{Button, group, live},
};

pub(super) fn view(app: &'static App) -> AnyView {
    let words = app.words();
    let game = app
        .with_record(|record| record.game.clone())
        .zip(app.with_shown(Clone::clone));
    let Some((origin, game)) = game else {
        return ().into_any();
    };
    let (name, played) = (words.game_name(&origin), game.played());

    let mut fields = vec![field(
        app,
        "deal-link",
        words.deal_link(),
        browser::address_of(&origin.to_string()),
        Some(name.clone()),
    )];
    if !played.is_empty() {
        let moves = words.moves(played.len());
        let pitch = if game.position().is_won() {
            words.challenge(&moves)
        } else {
            words.unfinished_replay(&moves)
        };
        let address = browser::address_of(&origin.replay_query(played));
        fields.push(field(
            app,
            "replay-link",
            words.replay_link(),
            address,
            Some(format!("{name}. {pitch}")),
        ));
    }
    fields.push(field(
        app,
        "position-text",
        words.position_text(),
        game.position().to_string(),
        None,
    ));
    if !played.is_empty() {
        let moves: Vec<String> = played.iter().map(Move::to_string).collect();
        fields.push(field(
            app,
            "moves-text",
            words.moves_text(),
            moves.join(" "),
            None,
        ));
    }
    group("stack", fields)
}

/// Text that can always be selected, and copied or shared where the browser allows. A link has a
/// `pitch` to share it with.
fn field(
    app: &'static App,
    id: &'static str,
    label: String,
    text: String,
    pitch: Option<String>,
) -> AnyView {
    let words = app.words();
    let outcome = RwSignal::new(None::<String>);
    let rows = if pitch.is_some() {
        1
    } else {
        text.lines().count().max(3)
    };
    let area = move || dom::find::<HtmlTextAreaElement>(&format!("#{id}"));
    let value = move || area().map(|area| area.value()).unwrap_or_default();
    let copy = move || {
        spawn_local(async move {
            let copied = transfer::copy(&value()).await;
            area().filter(|_| !copied).inspect(|area| {
                let _ = area.focus();
                area.select();
            });
            outcome.try_set(Some(if copied {
                words.copied()
            } else {
                words.copy_by_hand()
            }));
        });
    };
    let mut buttons = vec![
        Button::new("button", words.copy())
            .icon("copy")
            .on_click(copy),
    ];
    buttons.extend(
        pitch
            .filter(|_| browser::navigator_has("share"))
            .map(|pitch| {
                Button::round("share", words.share()).on_click(move || {
                    let pitch = pitch.clone();
                    spawn_local(async move { transfer::share(&pitch, &value()).await });
                })
            }),
    );
    view! {
        <div class="field copyable" role="group" aria-labelledby=format!("{id}-label")>
            <label id=format!("{id}-label") for=id>{label}</label>
            <span class="muted" role="status">{live(move || Some(outcome.get()?.into_any()))}</span>
            <textarea id=id readonly rows=rows.to_string() prop:value=text></textarea>
            {group("actions", buttons)}
        </div>
    }
    .into_any()
}
