//! The daily deal, and the calendar of days won.

use freecell_app::{Calendar, CalendarControl, Scene};
use freecell_game::Day;
use freecell_saves::DayResult;
use maud::{Markup, html};

use super::records::{stars, warn_if_partial};
use crate::widgets::{Button, icon};

pub(super) fn draw(scene: &Scene, calendar: &Calendar) -> Markup {
    let (words, today, month) = (scene.words, scene.device.today, calendar.month);
    let turn = |symbol, label, to: Day| {
        let exists = (Day::default()..=today).contains(&to.first_of_month());
        Button::round(symbol, CalendarControl::Month(to.first_of_month()), label).enabled(exists)
    };
    let (run, trophies) = (
        calendar.days.run(today),
        calendar.days.full_months().count(),
    );
    html! {
        .stack {
            @if run > 1 || trophies > 0 {
                p.daily-honours {
                    @if run > 1 { span.honour { (icon("flame")) (words.days_running(run)) } }
                    @if trophies > 0 { span.honour { (icon("trophy")) (words.full_months(trophies)) } }
                }
            } @else {
                p.muted { (words.daily_intro()) }
            }
            a.button.primary href={ "?daily=" (today) } { (words.play_today()) }
            .month {
                (turn("left", words.previous_month(), month.plus(-1)))
                h3 aria-live="polite" {
                    (words.month(month))
                    @if calendar.days.is_month_full(month) { span.honour { (icon("trophy")) span.unseen { ", " (words.month_full()) } } }
                }
                (turn("right", words.next_month(), month.plus(31)))
            }
            .calendar {
                @for name in words.weekdays() { span.weekday aria-hidden="true" { (name) } }
                @for _ in 0..month.weekday() { span {} }
                @for day in month.month() { (cell(scene, day, calendar.days.result(day))) }
            }
            (warn_if_partial(words, calendar.is_partial))
        }
    }
}

fn cell(scene: &Scene, day: Day, result: Option<DayResult>) -> Markup {
    let (words, today, (_, _, number)) = (scene.words, scene.device.today, day.parts());
    let (is_won, count) = match result {
        Some(DayResult::Won(stars)) => (true, stars),
        _ => (false, None),
    };
    let is_started = result == Some(DayResult::Begun);
    let mark = html! { @if is_won { (count.map_or_else(|| icon("check"), stars)) } };
    html! {
        @if day > today {
            // Its deal may have come from a time zone ahead.
            span.day.future[!is_won].won[is_won] aria-hidden="true" { (number) (mark) }
        } @else {
            a.day.won[is_won].started[is_started] href={ "?daily=" (day) }
                aria-current=[(day == today).then_some("date")]
                aria-label={
                    (words.date(day))
                    @if is_won { ", " (words.day_won()) }
                    @if let Some(count) = count { ", " (words.star_count(count.into())) }
                    @if is_started { ", " (words.day_started()) }
                }
            {
                (number)
                (mark)
            }
        }
    }
}
