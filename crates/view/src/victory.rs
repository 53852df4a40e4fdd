//! The win: a card where the columns were, and a shower of suits.

use freecell_app::{AskCoach, Navigate, Par, Scene, Show, TableScene, Victory};
use freecell_rules::Suit;
use freecell_words::Words;
use maud::{Markup, html};

use crate::{
    face,
    widgets::{Button, figure, icon},
};

const CONFETTI: usize = 28;

pub(crate) fn draw(scene: &Scene) -> Markup {
    html! {
        @if let Some(table @ TableScene { victory: Some(victory), .. }) = &scene.table {
            .victory data-style={ "--wait:" (scene.travel_time) "ms" } {
                @if !scene.is_still { (confetti()) }
                (card(scene, table, victory))
            }
        }
    }
}

/// Multiples of three primes scatter the pieces well enough.
fn confetti() -> Markup {
    html! {
        .confetti aria-hidden="true" {
            @for piece in 0..CONFETTI {
                i data-style={ "--x:" (piece * 37 % 100) ";--lag:" (piece * 53 % 100) ";--spin:" (piece * 71 % 100) } {
                    (face::suit(Suit::ALL[piece % 4]))
                }
            }
        }
    }
}

fn card(scene: &Scene, table: &TableScene, victory: &Victory) -> Markup {
    let words = scene.words;
    let (symbol, title) = if victory.is_perfect {
        ("star", words.perfect_game())
    } else {
        ("trophy", words.victory())
    };
    let new_class = if victory.leads_to_next {
        "button"
    } else {
        "button primary"
    };
    html! {
        section.win tabindex="-1" aria-labelledby="win-title" aria-describedby="win-remarks" {
            h2 #win-title { (icon(symbol)) (title) }
            .figures {
                (figure(&victory.moves.to_string(), &words.moves_heading()))
                @if let Some(par) = victory.beaten_par.or(table.par.moves()) { (figure(&par.to_string(), &words.par())) }
                (figure(&words.duration(victory.elapsed), &words.time()))
            }
            p #win-remarks { (remarks(words, table.par, victory).join(" ")) }
            // The line keeps its place while the streaks are being counted.
            p.streaks {
                @if let Some((streak @ 1.., unaided)) = victory.streaks { (icon("flame")) (words.streaks(streak, unaided)) }
            }
            .actions {
                @if victory.leads_to_next { (Button::new("button primary", Navigate::NextDeal, words.next_deal()).icon("right").duplicate()) }
                (Button::new(new_class, Navigate::New, words.new_game()).icon("new").duplicate())
            }
            .actions {
                (Button::new("button", Navigate::PlayAgain, words.play_again()).icon("restart"))
                (Button::new("button", AskCoach::Review, words.review_short()).icon("review"))
                (Button::new("button", Show::Share, words.share()).icon("share"))
            }
        }
    }
}

/// How the win compares with par, with the player's record and with a friend's count.
fn remarks(words: Words, par: Par, victory: &Victory) -> Vec<String> {
    let gap = |other: usize| victory.moves.abs_diff(other);
    let mut remarks = Vec::from_iter(match (victory.beaten_par, par) {
        _ if victory.is_perfect => Some(words.at_minimum()),
        (Some(beaten), _) => Some(words.under_par(gap(beaten))),
        (None, Par::Proved(par)) => Some(words.over_minimum(gap(par))),
        (None, Par::BestKnown(par)) if victory.moves > par => Some(words.over_par(gap(par))),
        (None, Par::BestKnown(_)) => Some(words.on_par()),
        (None, _) => None,
    });
    if let Some(record) = victory.beaten_record {
        remarks.push(words.record_beaten(gap(record)));
    }
    if let Some(count) = victory.beaten_link {
        remarks.push(words.link_beaten(gap(count)));
    }
    if victory.assisted {
        remarks.push(words.with_help());
    }
    remarks
}
