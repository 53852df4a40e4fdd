//! The daily deal, and the calendar of days won.

use freecell_app::{Calendar, CalendarControl, Scene};
use freecell_game::Day;
use maud::{Markup, html};

use super::games::warn_if_partial;
use crate::widgets::{Button, icon};

pub(super) fn draw(scene: &Scene, calendar: &Calendar) -> Markup {
    let (words, today, month) = (scene.words, scene.device.today, calendar.month);
    let turn = |symbol, label, to: Day| {
        let exists = (Day::default()..=today).contains(&to.first_of_month());
        Button::round(symbol, CalendarControl::Month(to.first_of_month()), label).enabled(exists)
    };
    html! {
        .stack {
            p.muted { (words.daily_intro()) }
            a.button.primary href={ "?daily=" (today) } { (words.play_today()) }
            .month {
                (turn("left", words.previous_month(), month.plus(-1)))
                h3 aria-live="polite" { (words.month(month)) }
                (turn("right", words.next_month(), month.plus(31)))
            }
            .calendar {
                @for name in words.weekdays() { span.weekday aria-hidden="true" { (name) } }
                @for _ in 0..month.weekday() { span {} }
                @for day in month.month() { (cell(scene, day, &calendar.days)) }
            }
            (warn_if_partial(words, calendar.is_partial))
        }
    }
}

fn cell(scene: &Scene, day: Day, games: &[(Day, bool)]) -> Markup {
    let (words, today, (_, _, number)) = (scene.words, scene.device.today, day.parts());
    let is_won = games.contains(&(day, true));
    let is_started = !is_won && games.contains(&(day, false));
    html! {
        @if day > today {
            span.day.future aria-hidden="true" { (number) }
        } @else {
            a.day.won[is_won].started[is_started] href={ "?daily=" (day) }
                aria-current=[(day == today).then_some("date")]
                aria-label={
                    (words.date(day))
                    @if is_won { ", " (words.day_won()) }
                    @if is_started { ", " (words.day_started()) }
                }
            {
                (number)
                @if is_won { (icon("check")) }
            }
        }
    }
}
