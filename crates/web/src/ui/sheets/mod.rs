//! The dialogs. One native `<dialog>` shows them all but the help, which is part of the HTML.

mod calendar;
mod choose;
mod games;
mod keys;
mod limits;
mod menu;
mod settings;
mod share;
mod statistics;

use freecell_game::Record;
use leptos::{html::Dialog, prelude::*};
use web_sys::{Event, HtmlDialogElement};

use super::widgets::{Button, group, list, live, paragraph};
use crate::{
    app::{App, Sheet},
    browser::{database::Query, dom},
};

/// How many rows of a long list show at first, and how many more at each request.
const ROWS: usize = 20;

pub(super) fn view(app: &'static App) -> AnyView {
    let element = NodeRef::<Dialog>::new();
    element.on_load(move |dialog| {
        drive(app, dialog, |sheet| sheet != Sheet::Help);
        dom::find("#help")
            .into_iter()
            .for_each(|help| drive(app, help, |sheet| sheet == Sheet::Help));
    });
    let sheet = Memo::new(move |_| app.sheet.get());
    let title = move || sheet.get().map(|sheet| title(app, sheet));
    let close =
        move || Some(Button::round("close", app.words().close()).on_click(|| app.sheet.set(None)));
    // Each sheet keeps its own state, and follows the language, inside `live` parts of its own.
    let body = move || sheet.get().map(|sheet| untrack(|| body(app, sheet)));
    view! {
        <dialog class="sheet" aria-labelledby="sheet-title" node_ref=element>
            <header>
                <h2 id="sheet-title" tabindex="-1">{title}</h2>
                {live(close)}
            </header>
            <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">{live(body)}</div>
        </dialog>
    }
    .into_any()
}

/// Keeps a dialog open exactly while the current sheet is one that it `shows`.
fn drive(app: &'static App, dialog: HtmlDialogElement, shows: fn(Sheet) -> bool) {
    let closing = dialog.clone();
    dom::listen(&dialog, "close", move |_: Event| {
        if !closing.open() && app.sheet.get_untracked().is_some_and(shows) {
            app.sheet.set(None);
        }
    });
    // The dialog has no padding, so a press on it is a press on the backdrop.
    dom::listen(&dialog, "mousedown", move |event: Event| {
        if event.target() == event.current_target() {
            event.prevent_default();
            app.sheet.set(None);
        }
    });
    dom::effect(move || {
        if !app.sheet.get().is_some_and(shows) {
            return dialog.close();
        }
        if !dialog.open() {
            let _ = dialog.show_modal();
        }
        request_animation_frame(|| {
            if let Some(body) = dom::find::<web_sys::Element>("dialog[open] .sheet-body") {
                body.scroll_to_with_x_and_y(0.0, 0.0);
            }
            // The player may have been quicker than this frame.
            if dom::find::<web_sys::Element>("dialog[open] :is(input, textarea, select):focus")
                .is_none()
            {
                dom::focus("dialog[open] h2");
                dom::focus("dialog[open] [data-focus]");
            }
        });
    });
}

fn title(app: &App, sheet: Sheet) -> String {
    let words = app.words();
    match sheet {
        Sheet::Menu => words.menu(),
        Sheet::Choose => words.choose_game(),
        Sheet::Daily => words.daily_deal(),
        Sheet::Games => words.unfinished_games(),
        Sheet::Statistics => words.statistics(),
        Sheet::Share => words.share_and_copy(),
        Sheet::Settings => words.settings(),
        Sheet::Keys => words.keyboard(),
        Sheet::Limits => words.limits_title(),
        Sheet::Help => words.help(),
    }
}

fn body(app: &'static App, sheet: Sheet) -> AnyView {
    match sheet {
        Sheet::Menu => live(move || Some(menu::view(app))),
        Sheet::Choose => choose::view(app),
        Sheet::Daily => calendar::view(app),
        Sheet::Games => games::view(app),
        Sheet::Statistics => statistics::view(app),
        Sheet::Share => share::view(app),
        Sheet::Settings => live(move || Some(settings::view(app))),
        Sheet::Keys => live(move || Some(keys::view(app))),
        Sheet::Limits => live(move || limits::view(app)),
        Sheet::Help => ().into_any(),
    }
}

/// Draws the started games that match, latest first, once they are read and whenever they change.
fn with_records(
    app: &'static App,
    query: Query<'static>,
    draw: impl Fn(&[Record]) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let records = load(app, query);
    live(move || {
        Some(match &*records.read() {
            Some(records) => draw(records),
            None => paragraph("empty-state", app.words().loading()),
        })
    })
}

fn load(app: &'static App, query: Query<'static>) -> RwSignal<Option<Vec<Record>>> {
    let records = RwSignal::new(None);
    dom::effect(move || {
        app.library.track();
        wasm_bindgen_futures::spawn_local(async move {
            let mut found = app.store().read(query).await.records;
            found.retain(|record| record.started.is_some());
            // The sheet may have been closed meanwhile.
            records.try_set(Some(found));
        });
    });
    records
}

/// The first rows of a list, and a button for more. `shown` counts the times that it was pressed.
fn paged(
    app: &App,
    shown: RwSignal<usize>,
    rows: &mut dyn Iterator<Item = &Record>,
    row: &dyn Fn(&Record) -> AnyView,
) -> AnyView {
    let mut parts = vec![list(
        "rows",
        rows.take((shown.get() + 1) * ROWS).map(row).collect(),
    )];
    parts.extend(rows.next().map(|_| {
        Button::new("button", app.words().show_more()).on_click(move || *shown.write() += 1)
    }));
    group("paged", parts)
}
