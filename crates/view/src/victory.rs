//! The win: a card where the columns were, over the cascade or under a still fan of kings.

use freecell_app::{AskCoach, Navigate, Par, Scene, Show, TableScene, Victory};
use freecell_rules::{Card, Rank, Suit};
use freecell_saves::PersonalBest;
use freecell_words::Words;
use maud::{Markup, html};

use crate::{
    face::{self, Deck},
    widgets::{Button, figure, icon},
};

pub(crate) fn draw(scene: &Scene) -> Markup {
    let cascades = scene.is_celebrating && !scene.is_still;
    html! {
        @if let Some(table @ TableScene { victory: Some(victory), .. }) = &scene.table {
            .victory.perfect[victory.is_perfect].cascading[cascades] data-style={ "--travel:" (scene.travel_time) "ms" } {
                @if cascades { canvas #cascade {} }
                .podium { (kings(scene.words)) (card(scene.words, table, victory)) }
            }
        }
    }
}

fn kings(words: Words) -> Markup {
    let suits = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
    html! {
        svg.kings viewBox="-110 -10 320 125" preserveAspectRatio="xMidYMax" aria-hidden="true" {
            @for (suit, angle) in suits.into_iter().zip([-24, -8, 8, 24]) {
                g class=(face::suit_symbol(suit)) transform={ "rotate(" (angle) " 50 240)" } {
                    (Deck::large(words).on_paper(Card::new(Rank::KING, suit), "#fffdf8"))
                }
            }
        }
    }
}

fn card(words: Words, table: &TableScene, victory: &Victory) -> Markup {
    let next = table.origin.neighbour(1).filter(|_| victory.leads_to_next);
    let onward = match next.and_then(|origin| origin.number()) {
        Some(number) => Button::new(
            "button primary",
            Navigate::NextDeal,
            words.play_next(&number.to_string()),
        ),
        None => Button::new("button primary", Navigate::New, words.new_game()),
    };
    let par = match (victory.beaten_par, table.par) {
        (Some(par), _) | (None, Par::BestKnown(par)) => Some((par, words.best_known())),
        (None, Par::Proved(par)) => Some((par, words.minimum())),
        _ => None,
    };
    html! {
        section.win tabindex="-1" aria-labelledby="win-title" aria-describedby="win-remarks" {
            header {
                @if let Some(count) = victory.stars {
                    .win-stars role="img" aria-label=(words.star_count(count.into())) {
                        @for star in 1..=3 { span.earned[star <= count] { (icon("star")) } }
                    }
                }
                h2 #win-title { (if victory.is_perfect { words.perfect_game() } else { words.victory() }) }
            }
            p #win-remarks { (words.sentences(remarks(words, victory))) }
            .figures {
                (figure(&victory.moves.to_string(), &words.moves_heading()))
                @if let Some((par, caption)) = par { (figure(&par.to_string(), &caption)) }
                (figure(&words.duration(victory.elapsed), &words.time()))
            }
            ul.honours { @for (symbol, text) in honours(words, victory) { li { (icon(symbol)) (text) } } }
            (onward.duplicate())
            .actions {
                (Button::new("button", Navigate::PlayAgain, words.play_again()).icon("restart"))
                (Button::new("button", AskCoach::Review, words.review_short()).icon("review"))
                (Button::new("button", Show::Share, words.share()).icon("share"))
            }
        }
    }
}

/// Praise, then how the win compares with a friend's count and which record is kept.
fn remarks(words: Words, victory: &Victory) -> Vec<String> {
    let gap = |other: usize| victory.moves.abs_diff(other);
    let praise = match (victory.beaten_par, victory.stars) {
        _ if victory.assisted => words.praise_helped(),
        _ if victory.is_perfect => words.praise_perfect(),
        (Some(par), _) => words.praise_under_par(gap(par)),
        (None, Some(3)) => words.praise_three_stars(),
        (None, Some(2)) => words.praise_two_stars(),
        (None, _) => words.praise_one_star(),
    };
    let link = victory
        .beaten_link
        .map(|count| words.link_beaten(gap(count)));
    let record = victory.best.and_then(|best| match best {
        PersonalBest::First => None,
        PersonalBest::FirstWithoutHelp => Some(words.record_first_unaided()),
        PersonalBest::Beaten(old) => Some(words.record_beaten(gap(old as usize))),
        PersonalBest::Stands(best) => Some(words.record_stands(best as usize)),
        PersonalBest::StandsWithoutHelp(best) => Some(words.record_stands_unaided(best as usize)),
    });
    [Some(praise), link, record].into_iter().flatten().collect()
}

/// What the win has lengthened or completed, each with its icon.
fn honours(words: Words, victory: &Victory) -> Vec<(&'static str, String)> {
    let mut honours = Vec::new();
    if let Some(daily) = victory.daily {
        honours.push((
            "calendar",
            match daily.run {
                run @ 2.. => words.daily_run(run),
                _ => words.daily_won(),
            },
        ));
        honours.extend(
            daily
                .is_month_full
                .then(|| ("trophy", words.month_trophy())),
        );
    }
    if let Some((streak @ 2.., unaided)) = victory.streaks {
        honours.push(("flame", words.streaks(streak, unaided)));
    }
    honours
}
