//! The review's graph: the shortest known total after each move, with its slips marked.

use freecell_game::{Review, Slip};
use freecell_protocol::Outlook;
use leptos::prelude::*;

use super::widgets::{Button, drawing, group, live, paragraph, span};
use crate::app::App;

/// The drawing's size in its own units; it is stretched to fit.
const WIDTH: usize = 1000;
const HEIGHT: usize = 100;

pub(super) fn view(app: &'static App) -> AnyView {
    let place = Memo::new(move |_| app.with_shown(|game| game.place()).unwrap_or(0));
    let last = move || app.with_shown(|game| game.turns()).unwrap_or(0).to_string();
    let reading = move || {
        let outlook = app
            .review
            .read()
            .as_ref()
            .and_then(|review| *review.points.get(place.get())?);
        app.words().outlook(outlook)
    };
    let picture = move || {
        let review = app.review.read();
        let review = review.as_ref()?;
        let scale = range(review)
            .map(|(low, high)| [span("high", high.to_string()), span("low", low.to_string())]);
        let mut parts = vec![drawing("plot", plot(review, place.get()))];
        parts.extend(scale.into_iter().flatten());
        Some(parts.into_any())
    };
    let slips = move || {
        let (words, review) = (app.words(), app.review.read());
        let review = review.as_ref()?;
        let mut chips: Vec<AnyView> = review
            .slips()
            .into_iter()
            .map(|slip| slip_button(app, slip))
            .collect();
        if !review.complete {
            chips = vec![span("muted", words.analysing())];
        } else if chips.is_empty() {
            let all_known = review
                .points
                .iter()
                .all(|point| matches!(point, Some(Outlook::Total(_))));
            let verdict = match review.points.first() {
                Some(Some(Outlook::Lost)) => words.no_win_exists(),
                _ if all_known => words.no_detour(),
                _ => words.unknown_here(),
            };
            chips = vec![span("muted", verdict)];
        }
        Some(group("slips", chips))
    };
    // A slider laid over the picture gives clicking, dragging, keys and speech for nothing.
    let slid = move |event| {
        event_target_value(&event)
            .parse()
            .into_iter()
            .for_each(|place| app.seek(place))
    };
    let is_busy = move || {
        app.review
            .read()
            .as_ref()
            .is_some_and(|review| !review.complete)
            .to_string()
    };
    view! {
        <div class="review" aria-busy=is_busy>
            <div class="graph">
                {live(picture)}
                <input
                    type="range"
                    min="0"
                    max=last
                    prop:value=move || place.get().to_string()
                    aria-label=move || app.words().graph()
                    aria-valuetext=move || format!("{}. {}", app.words().move_number(place.get()), reading())
                    on:input=slid
                />
            </div>
            {live(move || Some(paragraph("reading", reading())))}
            {live(slips)}
        </div>
    }
    .into_any()
}

/// Shows the position that a slip led to.
fn slip_button(app: &'static App, Slip { number, cost }: Slip) -> AnyView {
    let words = app.words();
    let button = match cost {
        Some(cost) => Button::new("slip", words.detour(number, cost)),
        None => Button::new("slip losing", words.blunder(number)),
    };
    button.on_click(move || app.seek(number))
}

fn totals(review: &Review) -> impl Iterator<Item = (usize, usize)> + Clone {
    review
        .points
        .iter()
        .enumerate()
        .filter_map(|(played, point)| match point {
            Some(Outlook::Total(total)) => Some((played, *total)),
            _ => None,
        })
}

/// The totals at the bottom and top of the graph, far enough apart that one move is no cliff.
fn range(review: &Review) -> Option<(usize, usize)> {
    let values = totals(review).map(|(_, total)| total);
    let low = values.clone().min()?;
    Some((low, values.max()?.max(low + 6)))
}

fn plot(review: &Review, place: usize) -> String {
    let (low, high) = range(review).unwrap_or((0, 1));
    let x = |played: usize| played * WIDTH / (review.points.len() - 1).max(1);
    let y = |total: usize| HEIGHT - 12 - (total - low) * (HEIGHT - 24) / (high - low);
    let total_at = |played: usize| {
        totals(review)
            .find(|&(at, _)| at == played)
            .map(|(_, total)| total)
    };

    let mut svg = format!(r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none">"#);
    let mut path =
        |class: &str, data: String| svg.push_str(&format!(r#"<path class="{class}" d="{data}"/>"#));
    let curve: String = totals(review)
        .map(|(played, total)| format!(" {} {}", x(played), y(total)))
        .collect();
    if let (Some((first, _)), Some((last, _))) = (totals(review).next(), totals(review).last()) {
        path(
            "area",
            format!("M{} {HEIGHT}{curve} {} {HEIGHT}", x(first), x(last)),
        );
        path("curve", format!("M{curve}"));
    }
    if let Some(lost) = review
        .points
        .iter()
        .position(|&point| point == Some(Outlook::Lost))
    {
        path(
            "lost",
            format!(
                "M{} 0H{WIDTH}V{HEIGHT}H{}",
                x(lost.saturating_sub(1)),
                x(lost.saturating_sub(1))
            ),
        );
    }
    path("here", format!("M{} 0V{HEIGHT}", x(place)));
    for Slip { number, cost } in review.slips() {
        let (class, played) = if cost.is_some() {
            ("mark", number)
        } else {
            ("mark losing", number - 1)
        };
        path(
            class,
            format!("M{} {}h.01", x(played), y(total_at(played).unwrap_or(low))),
        );
    }
    svg + "</svg>"
}
