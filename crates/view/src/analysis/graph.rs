//! The shortest total after each of the game's moves, dotted where it is not proved.

use std::fmt::Write;

use freecell_app::{Cost, Field, Line, Lines};
use freecell_protocol::Outlook;
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::encoded;

/// The drawing's size in its own units; it is stretched to fit.
const WIDTH: usize = 1000;
const HEIGHT: usize = 100;

/// `reading` says how the game stands at the place shown.
pub(super) fn draw(words: Words, lines: &Lines, reading: &str) -> Markup {
    let (turns, place) = (lines.own().game().turns(), lines.own_place());
    html! {
        .graph.empty[turns == 0] {
            (plot(lines.own(), place))
            // A slider laid over the picture gives clicking, dragging, keys and speech.
            input type="range" data-field=(encoded(&Field::Place)) min="0" max=(turns) value=(place)
                aria-label=(words.graph()) aria-valuetext=(words.two_statements(&words.move_number(place), reading));
        }
    }
}

fn plot(line: &Line, place: usize) -> Markup {
    let figures = line.figures();
    let totals = || figures.iter().filter_map(|figure| figure.outlook.total());
    let low = totals().min();
    // Far enough apart that one move is no cliff.
    let range = low.map(|low| (low, totals().fold(low + 6, usize::max)));
    let (low, high) = range.unwrap_or((0, 1));
    let x = |played: usize| played * WIDTH / line.game().turns().max(1);
    let y = |total: usize| HEIGHT - 12 - (total - low) * (HEIGHT - 24) / (high - low);

    // Writing to a string cannot fail.
    let [mut proved, mut unproved, mut marks] = [const { String::new() }; 3];
    let mut last = None;
    for (played, point) in figures.iter().enumerate() {
        let Some(total) = point.outlook.total() else {
            break;
        };
        let here = (x(played), y(total));
        let (from, was_proved) = last.unwrap_or((here, point.proved));
        let is_proved = was_proved && point.proved;
        let path = if is_proved {
            &mut proved
        } else {
            &mut unproved
        };
        // Going on from where the path ends keeps its dots evenly spaced.
        if !path.ends_with(&format!("L{} {}", from.0, from.1)) {
            let _ = write!(path, "M{} {}", from.0, from.1);
        }
        let _ = write!(path, "L{} {}", here.0, here.1);
        let cost = played
            .checked_sub(1)
            .and_then(|before| line.cost_after(before));
        if let Some(Cost::Moves { moves: 2.., .. }) = cost {
            let _ = write!(marks, "M{} {}h0", here.0, here.1);
        }
        last = Some((here, point.proved));
    }
    let first_lost = figures
        .iter()
        .position(|point| point.outlook == Outlook::Lost);
    html! {
        span.plot aria-hidden="true" {
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } preserveAspectRatio="none" {
                @if let Some(played) = first_lost {
                    path.lost d={ "M" (x(played.saturating_sub(1))) " 0H" (WIDTH) "V" (HEIGHT) "H" (x(played.saturating_sub(1))) } {}
                }
                path.curve d=(proved) {}
                path.curve.unproved d=(unproved) {}
                path.mark d=(marks) {}
                path.here d={ "M" (x(place)) " 0V" (HEIGHT) } {}
            }
        }
        @if range.is_some() { span.high { (high) } span.low { (low) } }
    }
}
