//! The review's graph: the shortest known total after each move.

use freecell_app::{Control, Review};
use freecell_protocol::Outlook;
use freecell_words::Words;
use maud::{Markup, html};

/// The drawing's size in its own units; it is stretched to fit.
const WIDTH: usize = 1000;
const HEIGHT: usize = 100;

pub(crate) fn draw(words: Words, review: &Review) -> Markup {
    let game = &review.playback.game;
    let outlooks: Vec<Option<Outlook>> = review
        .points
        .iter()
        .map(|point| Some(point.as_ref()?.outlook))
        .collect();
    let reading = words.outlook(outlooks.get(game.place()).copied().flatten());
    let losing = outlooks
        .windows(2)
        .position(|pair| matches!(pair, [Some(Outlook::Total(_)), Some(Outlook::Lost)]));
    html! {
        .review aria-busy=(!review.is_complete) {
            .graph {
                (plot(&outlooks, game.place()))
                // A slider laid over the picture gives clicking, dragging, keys and speech.
                input type="range" data-action=(Control::Seek.name()) min="0" max=(game.turns()) value=(game.place())
                    aria-label=(words.graph()) aria-valuetext={ (words.move_number(game.place())) ". " (reading) };
            }
            p.reading { (reading) }
            .slips {
                @if let Some(played) = losing {
                    button.slip.losing type="button" data-action=(Control::Seek.name()) value=(played + 1) { (words.blunder(played + 1)) }
                }
            }
        }
    }
}

fn plot(outlooks: &[Option<Outlook>], place: usize) -> Markup {
    let totals = outlooks
        .iter()
        .enumerate()
        .filter_map(|(played, outlook)| match outlook {
            Some(Outlook::Total(total)) => Some((played, *total)),
            _ => None,
        });
    let low = totals.clone().map(|(_, total)| total).min().unwrap_or(0);
    // Far enough apart that one move is no cliff.
    let high = totals
        .clone()
        .map(|(_, total)| total)
        .fold(low + 6, usize::max);
    let x = |played: usize| played * WIDTH / outlooks.len().saturating_sub(1).max(1);
    let y = |total: usize| HEIGHT - 12 - (total - low) * (HEIGHT - 24) / (high - low);
    let curve: String = totals
        .map(|(played, total)| format!(" {} {}", x(played), y(total)))
        .collect();
    html! {
        span.plot aria-hidden="true" {
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } preserveAspectRatio="none" {
                @if !curve.is_empty() { path.curve d={ "M" (curve) } {} }
                path.here d={ "M" (x(place)) " 0V" (HEIGHT) } {}
            }
        }
        @if !curve.is_empty() { span.high { (high) } span.low { (low) } }
    }
}
