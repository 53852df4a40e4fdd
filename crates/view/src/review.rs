//! The review's panel: its graph, what it says of the move in question, and its list of moves.

use freecell_app::{
    AnalyseControl, BadMove, Control, Cost, PlaybackControl, Review, Scene, Summary,
};
use freecell_protocol::{Outlook, Solution};
use freecell_words::{Words, capital};
use maud::{Markup, html};

use crate::{
    graph,
    move_list::{self, PAGE},
    widgets::{Button, encoded, icon},
};

/// The graph, and under it the summary or the chosen mistake.
pub(crate) fn draw(scene: &Scene, review: &Review, is_complete: bool) -> Markup {
    let words = scene.words;
    html! {
        .review aria-busy=(!is_complete) {
            (graph::draw(words, review, &reading(words, review)))
            .comment tabindex="0" {
                // Spoken when it changes, unlike the summary, which does so with every proof.
                .mistake-text role="status" {
                    @if let Some(mistake) = review.chosen() { (explanation(scene, review, &mistake)) }
                }
                @if review.chosen().is_none() {
                    p.summary { (summary(words, review, is_complete)) }
                    p.reading { (reading(words, review)) }
                }
            }
        }
    }
}

/// What the next move of a better win is for.
pub(crate) fn better(words: Words, review: &Review, better: &Solution, index: usize) -> Markup {
    let position = review.shown().game().position();
    let next = better.moves.get(index).map(|&mv| words.play(position, mv));
    let text = match (next, better.goal_at(index, false)) {
        (Some(play), Some((goal, left))) => words.hint_with_goal(&words.goal(goal, left), &play),
        (Some(play), None) => play,
        (None, _) => words.won_in(review.shown().game().place()),
    };
    html! { p.comment { (capital(text)) "." } }
}

fn explanation(scene: &Scene, review: &Review, mistake: &BadMove) -> Markup {
    let (words, before) = (scene.words, review.shown().game().position());
    let (number, play) = (mistake.number(), words.play(before, mistake.played));
    let verdict = match mistake.cost {
        Cost::Game if mistake.is_undone => words.undone_losing_move(number, &play),
        Cost::Game => words.losing_move(number, &play),
        Cost::Moves { moves, proved } => words.costly_move(number, &play, moves, proved),
    };
    html! {
        p.played {
            (verdict)
            @if let Some(reason) = mistake.reason { " " (words.reason(reason)) }
        }
        p.instead { (words.instead(before, mistake.better, scene.settings.autoplay)) }
    }
}

fn summary(words: Words, review: &Review, is_complete: bool) -> Markup {
    let Summary {
        choices,
        perfect,
        unproved,
        wasted,
    } = review.summary();
    let worst = review.worst();
    html! {
        @match review.points[0].as_ref().map(|start| start.outlook) {
            None if !is_complete => (words.analysing()),
            None | Some(Outlook::Unknown) => (words.unknown_here()),
            Some(Outlook::Lost) => (words.lost_from_the_start()),
            Some(Outlook::Total(_)) => (words.review_summary(choices, perfect, wasted, unproved)),
        }
        @if let Some(worst) = worst {
            " "
            @let control = Control::from(AnalyseControl::Mistake(worst.id));
            button.slip.losing[worst.cost == Cost::Game] type="button" data-action=(control.name()) data-control=(encoded(&control)) {
                @match worst.cost {
                    Cost::Game if worst.is_undone => (words.undone_blunder(worst.number())),
                    Cost::Game => (words.blunder(worst.number())),
                    cost => (words.worst_move(worst.number(), &badge(words, cost))),
                }
            }
        }
    }
}

/// How the game stands at the place shown.
fn reading(words: Words, review: &Review) -> String {
    let point = review.points[review.playback.game().place()].as_ref();
    point
        .map(|point| words.outlook(point.outlook, point.proved))
        .unwrap_or_default()
}

/// A cost in a few characters. One that is not proved has a question mark.
fn badge(words: Words, cost: Cost) -> String {
    match cost {
        Cost::Game => words.losing(),
        Cost::Moves {
            moves: 0,
            proved: true,
        } => "✓".to_owned(),
        Cost::Moves { moves: 0, .. } => "?".to_owned(),
        Cost::Moves { moves, proved } => format!("+{moves}{}", if proved { "" } else { "?" }),
    }
}

/// The player's choices with their costs. The automatic moves after each are folded into it.
pub(crate) fn choices(words: Words, review: &Review) -> Markup {
    let (game, chosen) = (review.playback.game(), review.chosen());
    let current = match chosen {
        Some(mistake) if !mistake.is_undone => mistake.number(),
        _ => game.place(),
    };
    let mut firsts = review.choices.clone();
    if firsts.first() != Some(&1) && game.turns() > 0 {
        firsts.insert(0, 1);
    }
    firsts.push(game.turns() + 1);
    let page = firsts
        .partition_point(|&first| first <= current)
        .saturating_sub(1)
        / PAGE
        * PAGE;

    let mut items = html! {};
    let (mut position, mut played) = (game.start().clone(), 0);
    for turn in firsts.windows(2).skip(page).take(PAGE + 1) {
        let (number, last) = (turn[0], turn[1] - 1);
        let Ok(before) = position.after(&game.moves()[played..number - 1]) else {
            break;
        };
        let control: Control = match review.mistake(number) {
            Some(mistake) => AnalyseControl::Mistake(mistake.id).into(),
            None => PlaybackControl::Seek(last).into(),
        };
        let is_current =
            (number..=last).contains(&current) && chosen.is_none_or(|it| !it.is_undone);
        let row = html! {
            li.chosen[is_current && chosen.is_some()] data-action=(control.name()) data-control=(encoded(&control)) data-number=(number)
                aria-current=[is_current.then_some("step")]
            {
                (move_list::describe(words, number, &before, game.moves()[number - 1]))
                @if last > number {
                    span.folded title=(words.then_home(last - number)) {
                        span aria-hidden="true" { (icon("upload")) (last - number) }
                        span.unseen { (words.then_home(last - number)) }
                    }
                }
                @if let Some(cost) = review.cost(number) { (cost_label(words, cost)) }
            }
        };
        items.0 += &row.0;
        (position, played) = (before, number - 1);
    }
    move_list::list(words, items)
}

fn cost_label(words: Words, cost: Cost) -> Markup {
    let (class, spoken) = match cost {
        Cost::Game => ("cost losing", words.losing()),
        Cost::Moves { moves: 0, proved } => ("cost", words.cost(0, proved)),
        Cost::Moves { moves, proved } => ("cost wasted", words.cost(moves, proved)),
    };
    html! {
        span class=(class) title=(spoken) {
            span aria-hidden="true" { (badge(words, cost)) }
            span.unseen { (spoken) }
        }
    }
}

/// The way to the previous mistake and to the next.
pub(crate) fn mistakes(words: Words, review: &Review) -> Markup {
    let button = |symbol, control, label, forwards| {
        Button::round(symbol, control, label).enabled(review.neighbour(forwards).is_some())
    };
    html! {
        .mistakes {
            (button("left", AnalyseControl::PreviousMistake, words.previous_mistake(), false))
            span { (words.mistakes(review.mistakes().count())) }
            (button("right", AnalyseControl::NextMistake, words.next_mistake(), true))
        }
    }
}
