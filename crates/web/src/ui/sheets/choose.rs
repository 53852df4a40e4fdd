//! Opening a game by its number, or by pasting its board.

use freecell_game::{LinkError, Origin};
use freecell_rules::{CellCount, text};
use leptos::prelude::*;
use web_sys::{HtmlInputElement, HtmlTextAreaElement, SubmitEvent};

use super::settings;
use crate::{
    app::App,
    browser::dom,
    ui::widgets::{group, live},
};

pub(super) fn view(app: &'static App) -> AnyView {
    let words = app.words();
    let number = view! {
        <input id="number" inputmode="numeric" autocomplete="off" aria-describedby="number-note" data-focus="" />
    };
    let board = view! {
        <textarea id="board" rows="8" spellcheck="false" autocapitalize="off" aria-describedby="board-note"></textarea>
    };
    let by_number = |cells| {
        let typed = dom::find::<HtmlInputElement>("#number")
            .map(|field| field.value())
            .unwrap_or_default();
        let number = text::read_deal_number(&typed).map_err(|_| LinkError::Deal(typed))?;
        Ok(Origin::Deal(number, cells))
    };
    let by_board = |cells| {
        let pasted = dom::find::<HtmlTextAreaElement>("#board")
            .map(|field| field.value())
            .unwrap_or_default();
        Ok(Origin::Board(Box::new(
            text::read_board(&pasted, cells).map_err(LinkError::Board)?,
        )))
    };
    let cells = RwSignal::new(app.settings.get().cells);
    let forms = vec![
        settings::cells_choice(words, cells.get(), Box::new(move |count| cells.set(count))),
        form(
            app,
            cells,
            "number",
            [words.game_number(), words.number_range(), words.open()],
            number.into_any(),
            by_number,
        ),
        form(
            app,
            cells,
            "board",
            [
                words.paste_board(),
                words.board_format(),
                words.play_board(),
            ],
            board.into_any(),
            by_board,
        ),
    ];
    group("stack", forms)
}

/// A field that opens the game that `read` finds in it, or says what is wrong and keeps the text.
fn form(
    app: &'static App,
    cells: RwSignal<CellCount>,
    id: &'static str,
    [label, note, verb]: [String; 3],
    field: AnyView,
    read: fn(CellCount) -> Result<Origin, LinkError>,
) -> AnyView {
    let problem = RwSignal::new(None::<String>);
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        match read(cells.get()) {
            Ok(origin) => app.open(origin),
            Err(error) => problem.set(Some(app.words().link_error(&error))),
        }
    };
    view! {
        <form class=format!("field by-{id}") on:submit=submitted>
            <label for=id>{label}</label>
            <p id=format!("{id}-note") class="muted">{note}</p>
            {field}
            <button class="button primary">{verb}</button>
            <p class="problem" role="alert">{live(move || Some(problem.get()?.into_any()))}</p>
        </form>
    }
    .into_any()
}
