//! The daily deal, and the calendar of days won.

use freecell_game::{Day, Record};
use leptos::prelude::*;

use super::with_records;
use crate::{
    app::App,
    browser::{database::Query, time},
    ui::widgets::{Button, drawing, group, icon, link, paragraph, span},
};

pub(super) fn view(app: &'static App) -> AnyView {
    let today = time::today();
    let month = RwSignal::new(today.first_of_month());
    with_records(app, Query::Daily, move |records| {
        let (words, first) = (app.words(), month.get());
        let turn = |symbol, label, to: Day| {
            let to = to.first_of_month();
            Button::round(symbol, label)
                .enabled((Day::default()..=today).contains(&to))
                .on_click(move || month.set(to))
        };
        let title = view! { <h3 aria-live="polite">{words.month(first)}</h3> }.into_any();
        let head = vec![
            turn("left", words.previous_month(), first.plus(-1)),
            title,
            turn("right", words.next_month(), first.plus(31)),
        ];

        let mut cells: Vec<AnyView> = words
            .weekdays()
            .map(|name| drawing("weekday", name.into()))
            .into();
        cells.extend((0..first.weekday()).map(|_| span("", String::new())));
        cells.extend(first.month().map(|day| cell(app, records, day, today)));
        let parts = vec![
            paragraph("muted", words.daily_intro()),
            link(
                "button primary",
                format!("daily={today}"),
                vec![words.play_today().into_any()],
            ),
            group("month", head),
            group("calendar", cells),
        ];
        group("stack", parts)
    })
}

fn cell(app: &App, records: &[Record], day: Day, today: Day) -> AnyView {
    let (words, number) = (app.words(), day.parts().2.to_string());
    if day > today {
        return drawing("day future", number);
    }
    let won = records
        .iter()
        .filter(|record| record.daily == Some(day))
        .map(|record| record.won.is_some())
        .max();
    let (class, state) = match won {
        Some(true) => ("day won", Some(words.day_won())),
        Some(false) => ("day started", Some(words.day_started())),
        None => ("day", None),
    };
    let label = words.date(day) + &state.map(|state| format!(", {state}")).unwrap_or_default();
    let mut content = vec![number.into_any()];
    content.extend((won == Some(true)).then(|| icon("check")));
    view! {
        <a class=class href=format!("?daily={day}") aria-label=label aria-current=(day == today).then_some("date")>{content}</a>
    }
    .into_any()
}
