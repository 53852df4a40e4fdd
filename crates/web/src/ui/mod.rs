//! Everything around the table.

mod graph;
mod move_list;
mod notices;
mod panel;
mod sheets;
mod status;
mod toolbar;
mod victory;
mod widgets;

use freecell_game::{Geometry, Speed, Theme};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{app::App, browser::dom, table::Table};

/// The whole page.
pub(crate) fn page(app: &'static App) -> AnyView {
    let table = Table::new(app);
    if let Some(root) = document().document_element() {
        let root: HtmlElement = root.unchecked_into();
        let styled = root.clone();
        let system_is_dark = dom::media_signal("(prefers-color-scheme: dark)");
        dom::effect(move || dress_document(app, &root, system_is_dark.get()));
        dom::effect(move || {
            table
                .geometry
                .get()
                .iter()
                .for_each(|geometry| publish(geometry, &styled))
        });
    }
    let class = move || match (
        app.is_viewing(),
        table
            .geometry
            .get()
            .is_some_and(|geometry| geometry.has_large_cards()),
    ) {
        (true, true) => "app viewing large",
        (true, false) => "app viewing",
        (false, true) => "app large",
        (false, false) => "app",
    };
    view! {
        <main class=class>
            {status::view(app, table)}
            <div class="stage">
                {table.view()} {victory::view(app, table)} {notices::view(app, table)}
            </div>
            {panel::view(app)}
            {toolbar::view(app)}
            <div id="announcer" class="unseen" role="status"></div>
        </main>
        {sheets::view(app)}
    }
    .into_any()
}

/// Gives the stylesheet the language and the settings, and the tab its title.
fn dress_document(app: &App, root: &HtmlElement, system_is_dark: bool) {
    let (words, settings) = (app.words(), app.settings.get());
    let theme = match settings.theme {
        Theme::Dark => "dark",
        Theme::System if system_is_dark => "dark",
        Theme::System | Theme::Light => "light",
    };
    dom::set_attribute(root, "lang", words.0.tag());
    dom::set_attribute(root, "data-theme", theme);
    dom::set_class(root, "four-colours", settings.four_colours);
    dom::set_class(root, "still", app.speed() == Speed::Off);
    let title = app.with_record(|record| words.page_title(&words.game_name(&record.game)));
    if let Some(title) = title.filter(|title| *title != document().title()) {
        document().set_title(&title);
    }
}

/// Gives the stylesheet the table's measurements.
fn publish(geometry: &Geometry, root: &HtmlElement) {
    let (left, right) = geometry.columns_span();
    let lengths = [
        ("--card-width", geometry.card_width),
        ("--card-height", geometry.card_height),
        ("--gap", geometry.gap),
        ("--columns-left", left),
        ("--columns-right", right),
        ("--columns-top", geometry.columns_top()),
    ];
    for (name, length) in lengths {
        dom::set_style(root, name, &format!("{length}px"));
    }
}
