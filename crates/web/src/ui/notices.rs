//! The messages at the foot of the table.

use freecell_game::Unreadable;
use freecell_rules::CellCount;
use freecell_words::Words;
use leptos::{html::Div, prelude::*};

use super::widgets::{Button, group, icon, link, live, paragraph};
use crate::{
    app::{App, Mistake, Notice},
    browser::dom,
    table::Table,
};

pub(super) fn view(app: &'static App, table: &'static Table) -> AnyView {
    let element = NodeRef::<Div>::new();
    element.on_load(move |notices| {
        dom::on_resize(&notices.clone(), move || {
            table.covered.set(notices.offset_height())
        });
    });
    let warnings = move || {
        Some(
            app.warnings
                .get()
                .into_iter()
                .map(|notice| card(app, notice))
                .collect::<Vec<_>>()
                .into_any(),
        )
    };
    view! {
        <div class="messages">
            <div id="toast" role="status"></div>
            <div class="notices" role="status" aria-atomic="false" node_ref=element>
                {live(warnings)}
                {live(move || Some(card(app, app.remark.get()?)))}
            </div>
        </div>
    }
    .into_any()
}

fn card(app: &'static App, notice: Notice) -> AnyView {
    let words = app.words();
    let (symbol, text, actions) = content(app, words, &notice);
    let dismiss = move || {
        if matches!(notice, Notice::Dealing(_)) && app.has_game() {
            app.stop_dealing();
        }
        app.warnings.write().retain(|shown| *shown != notice);
        if app
            .remark
            .write()
            .take_if(|shown| *shown == notice)
            .is_some()
        {
            app.lit.set(Vec::new());
        }
    };
    let close = Button::round("close", words.close()).on_click(dismiss);
    let mut children = vec![icon(symbol), paragraph("text", text)];
    if !actions.is_empty() {
        children.push(group("actions", actions));
    }
    children.push(close);
    // Each of its buttons takes the notice away, and the focus would go with it. This must run
    // before the button's own handler, after which the notice no longer listens.
    let keep_focus = |event: web_sys::MouseEvent| {
        if dom::closest(&event, "button, a").is_some() {
            dom::focus(".table");
        }
    };
    view! { <div class="notice" on:click:capture=keep_focus>{children}</div> }.into_any()
}

/// A notice's icon, its text, and what it offers to do.
fn content(
    app: &'static App,
    words: Words,
    notice: &Notice,
) -> (&'static str, String, Vec<AnyView>) {
    let way_back = || {
        Button::new("button primary", words.way_back_short())
            .named("way-back")
            .on_click(|| app.go_back())
    };
    let undo = || Button::new("button", words.undo()).on_click(|| app.undo());
    let warning = |text| ("warning", text, Vec::new());
    match notice {
        Notice::Stuck => ("warning", words.stuck(), vec![undo(), way_back()]),
        Notice::Circling => ("warning", words.circling(), vec![undo(), way_back()]),
        Notice::PositionLost => ("coach", words.position_lost(), vec![way_back()]),
        Notice::DealLost => {
            let cells = app
                .with_record(|record| record.game.cells())
                .unwrap_or_default();
            (
                "coach",
                words.deal_lost(&words.cells(cells.get())),
                more_cells(app, words).into_iter().collect(),
            )
        }
        Notice::CannotTell => ("coach", words.cannot_tell(), Vec::new()),
        Notice::Mistake(mistake) => ("coach", explain(words, mistake), Vec::new()),
        Notice::Replaced(own) => {
            let own = own.clone();
            let restore = Button::new("button", words.restore_moves());
            (
                "warning",
                words.moves_replaced(),
                vec![restore.on_click(move || app.restore(&own))],
            )
        }
        Notice::NothingToPlay => ("check", words.nothing_to_play(), Vec::new()),
        Notice::Dealing(count) => {
            let stop = Button::new("button", words.stop()).on_click(|| app.stop_dealing());
            (
                "clock",
                format!("{} {}", words.dealing(), words.turned_down(*count)),
                // Without a game, there would be nothing to go back to.
                app.has_game().then_some(stop).into_iter().collect(),
            )
        }
        Notice::BadLink(error) => warning(words.link_error(error)),
        Notice::FutureDay => warning(words.future_day()),
        Notice::CoachFailed => warning(words.coach_failed()),
        Notice::CannotSave => warning(words.cannot_save()),
        Notice::SetAside(Unreadable::Damaged) => warning(words.damaged_save()),
        Notice::SetAside(Unreadable::Newer) => warning(words.newer_save()),
        Notice::Update => {
            let update = move || {
                app.save();
                app.accept_update
                    .get_value()
                    .map(|accept| accept.call0(&wasm_bindgen::JsValue::NULL));
            };
            (
                "download",
                words.update_ready(),
                vec![Button::new("button primary", words.update()).on_click(update)],
            )
        }
    }
}

/// A link to the same deal with the fewest cells that the solver has won it with.
fn more_cells(app: &App, words: Words) -> Option<AnyView> {
    let (origin, rating) = app.with_record(|record| (record.game.clone(), record.rating))?;
    let cells = CellCount::new(rating?.cells.into()).filter(|&cells| cells > origin.cells())?;
    let label = words.try_with(&words.cells(cells.get()));
    Some(link(
        "button primary",
        origin.with_cells(cells)?.to_string(),
        vec![label.into_any()],
    ))
}

fn explain(words: Words, mistake: &Mistake) -> String {
    let play = |mv| words.play(&mistake.before, mv);
    let sentences = [
        Some(mistake.losing.map_or_else(
            || words.last_proved(),
            |(number, mv)| words.losing_move(number, &play(mv)),
        )),
        mistake
            .losing
            .and(mistake.reason.as_ref())
            .map(|reason| words.reason(reason)),
        mistake.better.map(|mv| words.keeps_the_win(&play(mv))),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
