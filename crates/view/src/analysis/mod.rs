//! The panel of the analysis board: the game in a sentence, its moves, and the position's best.

mod graph;
mod list;

use freecell_app::{
    AnalyseControl, Analysing, Attempt, BadMove, Control, Cost, Figure, Navigate, PlaybackControl,
    RetryTarget, Scene, Show, Summary, Tally,
};
use freecell_protocol::Outlook;
use freecell_words::{Words, capital};
use maud::{Markup, html};

use crate::{
    move_list,
    widgets::{Button, encoded, icon},
};

pub(crate) fn panel(scene: &Scene, board: &Analysing) -> Markup {
    let words = scene.words;
    let is_busy = board.is_searching() && scene.can_search;
    let standing = standing(scene, board);
    html! {
        section.panel.analysis aria-labelledby="panel-title" data-searching[is_busy] {
            .panel-head {
                h2 #panel-title { (words.review()) }
                (Button::round("share", Show::Share, words.share()).duplicate())
                (Button::round("close", Navigate::Leave, words.back_to_my_game()))
            }
            (graph::draw(words, board.lines(), &standing))
            (list::draw(words, board))
            p.summary { (summary(scene, board.summary())) }
            p.standing.losing[board.standing().outlook == Outlook::Lost] {
                (standing)
                @if is_busy { span.spinner role="img" aria-label=(words.analysing()) title=(words.analysing()) {} }
            }
            .comment role="status" { (comment(scene, board)) }
            (best_moves(words, board))
            (steps(scene, board))
            .actions { (actions(scene, board)) }
        }
    }
}

fn summary(scene: &Scene, summary: Summary) -> Markup {
    let words = scene.words;
    let sentence = match summary {
        Summary::NoMove => words.try_any_move(),
        Summary::TooLong => words.too_long_to_review(freecell_protocol::MOST_REVIEWED_MOVES),
        // The line on the position already says that the coach is at work, or cannot be.
        Summary::Awaited => String::new(),
        Summary::Unknown => words.unknown_here(),
        Summary::LostFromStart => words.lost_from_the_start(),
        Summary::LostBy(number) => words.lost_by(number),
        Summary::LostAfter(number) => words.lost_by_then(number),
        Summary::Played(tally) => match (tally.is_won, tally.mistakes) {
            (true, 0) => words.won_perfectly(tally.moves),
            (true, count) => words.won_with_mistakes(tally.moves, count, tally.wasted),
            (false, 0) => words.played_perfectly(tally.moves),
            (false, count) => words.played_with_mistakes(tally.moves, count, tally.wasted),
        },
    };
    html! {
        (sentence)
        @if let Summary::Played(Tally { proved: false, .. }) = summary {
            " " span.unsure { (words.to_be_confirmed()) }
        }
    }
}

/// How the position on the table stands.
fn standing(scene: &Scene, board: &Analysing) -> String {
    let (words, game) = (scene.words, board.lines().shown().game());
    let Figure { outlook, proved } = board.standing();
    let is_ranking = board.is_ranking() && scene.can_search;
    match (outlook, board.reason()) {
        _ if game.position().is_won() => capital(words.won_in(game.place())),
        (Outlook::Total(total), _) => {
            let standing = match proved {
                true => words.winnable_at_best(total),
                false => words.winnable_or_better(total),
            };
            match game.played().len() {
                0 => standing,
                played => words.with_moves_left(&standing, total.saturating_sub(played)),
            }
        }
        (Outlook::Unknown, _) if is_ranking => words.analysing(),
        (Outlook::Unknown, _) => words.unknown_here(),
        (Outlook::Lost, Some(reason)) if reason.no_move_left => words.lost_with_no_move(),
        (Outlook::Lost, reason) => match reason.and_then(|reason| reason.trapped.as_ref()) {
            Some(trapped) => words.lost_with_trapped(trapped.card),
            None if is_ranking => words.lost_here(),
            None => words.lost_whatever(),
        },
    }
}

/// The target of a mistake that is tried again, or else the mistake on the table.
fn comment(scene: &Scene, board: &Analysing) -> Markup {
    let words = scene.words;
    let Some((target, attempt)) = board.attempt() else {
        return html! { @if let Some(mistake) = board.mistake() { (explanation(scene, board, &mistake)) } };
    };
    let (class, text) = match (attempt, target) {
        (Attempt::Awaited, RetryTarget::AnyWin) => ("target", words.find_a_saving_move()),
        (Attempt::Awaited, RetryTarget::Total(total)) => ("target", words.find_a_best_move(total)),
        (Attempt::Checking, _) if scene.can_search => ("target", words.checking_move()),
        (Attempt::Checking | Attempt::Unknown, _) => ("target", words.cannot_tell()),
        (Attempt::Met, RetryTarget::AnyWin) => ("met", words.saving_move_found()),
        (Attempt::Met, RetryTarget::Total(total)) => ("met", words.best_move_found(total)),
        (Attempt::Missed(Cost::Game), _) => ("played", words.missed_and_loses()),
        (
            Attempt::Missed(Cost::Moves {
                moves,
                proved: true,
            }),
            _,
        ) => ("played", words.missed_and_costs(moves)),
        (Attempt::Missed(Cost::Moves { moves, .. }), _) => {
            ("played", words.missed_and_seems_to_cost(moves))
        }
    };
    html! { p class=(class) { (text) } }
}

fn explanation(scene: &Scene, board: &Analysing, mistake: &BadMove) -> Markup {
    let (words, before) = (scene.words, board.lines().shown().game().position());
    let (number, play) = (mistake.number, words.play(before, mistake.played));
    let verdict = match mistake.cost {
        Cost::Game if mistake.is_undone => words.undone_losing_move(number, &play),
        Cost::Game => words.losing_move(number, &play),
        Cost::Moves { moves, proved } => words.costly_move(number, &play, moves, proved),
    };
    let better = (board.best_win()).filter(|win| win.moves.first() != Some(&mistake.played));
    html! {
        p.played {
            (verdict)
            @if let Some(reason) = mistake.reason { " " (words.reason(reason)) }
        }
        @if let Some(better) = better {
            p.instead { (words.instead(before, better, scene.settings.autoplay)) }
        }
    }
}

/// The best few moves, each of which a press plays.
fn best_moves(words: Words, board: &Analysing) -> Markup {
    let position = board.lines().shown().game().position();
    html! {
        .best role="group" aria-label=(words.best_moves_here()) {
            @for (mv, cost) in board.best_moves() {
                @let control = Control::from(AnalyseControl::TryMove(mv));
                button type="button" data-action=(control.name()) data-control=(encoded(&control)) {
                    (move_list::play(words, position, mv))
                    (cost_label(words, cost, Room::Words))
                }
            }
        }
    }
}

/// How much a label can say.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Room {
    Sign,
    Words,
}

/// A cost in a few characters. One that is not certain has a question mark.
pub(crate) fn cost_label(words: Words, cost: Cost, room: Room) -> Markup {
    let (class, spoken) = match cost {
        Cost::Game => ("cost losing", words.losing()),
        Cost::Moves { moves: 0, proved } => ("cost", words.cost(0, proved)),
        Cost::Moves { moves, proved } => ("cost wasted", words.cost(moves, proved)),
    };
    html! {
        span class={ (class) @if !cost.is_certain() { " unsure" } } title=(spoken) {
            span aria-hidden="true" {
                @match (cost, room) {
                    (Cost::Game, Room::Sign) => (icon("cross")),
                    (Cost::Game, Room::Words) => (words.losing()),
                    (Cost::Moves { moves: 0, .. }, Room::Sign) => (icon("check")),
                    (Cost::Moves { moves: 0, .. }, Room::Words) => (words.best_short()),
                    (Cost::Moves { moves, .. }, _) => { "+" (moves) }
                }
                @if !cost.is_certain() { "?" }
            }
            span.unseen { (spoken) }
        }
    }
}

/// From move to move, and from mistake to mistake.
fn steps(scene: &Scene, board: &Analysing) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    html! {
        .transport {
            (Button::round("previous", PlaybackControl::PreviousMove, words.previous_move()).enabled(enabled.undo))
            (Button::round("next", PlaybackControl::NextMove, words.next_move()).enabled(enabled.redo))
            .mistakes {
                (Button::round("left", AnalyseControl::PreviousMistake, words.previous_mistake()).enabled(board.has_previous_mistake()))
                span aria-hidden="true" { (words.mistakes_short()) }
                (Button::round("right", AnalyseControl::NextMistake, words.next_mistake()).enabled(board.has_next_mistake()))
            }
        }
    }
}

/// The one thing to do about what is on the table, and the way to play on from it.
fn actions(scene: &Scene, board: &Analysing) -> Markup {
    let words = scene.words;
    let retry = (AnalyseControl::RetryMistake, words.try_again_here());
    let back = (AnalyseControl::BackToGame, words.back_to_game());
    let offer = match board.attempt().map(|(_, attempt)| attempt) {
        Some(Attempt::Awaited) => Some((AnalyseControl::ShowAnswer, words.show_answer())),
        Some(Attempt::Missed(_)) => Some(retry),
        _ if board.mistake().is_some() => Some(retry),
        _ => board.lines().shows_variation().then_some(back),
    };
    let take_over = if offer.is_some() {
        "button"
    } else {
        "button primary"
    };
    html! {
        @if let Some((control, label)) = offer { (Button::new("button primary", control, label)) }
        (Button::new(take_over, PlaybackControl::TakeOver, words.take_over_short()).enabled(scene.enabled.take_over))
    }
}
