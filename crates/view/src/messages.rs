//! The messages beside the table: the one that passes, and those that stay.

use freecell_app::{
    AskCoach, Control, Mistake, Navigate, Notice, PageControl, Scene, Setting, Show, Tool,
};
use freecell_saves::Unreadable;
use maud::{Markup, html};

use crate::{
    learning,
    widgets::{Button, icon},
};

pub(crate) fn draw(scene: &Scene) -> Markup {
    html! {
        // Each saying is a new paragraph, so that it is spoken even when it repeats.
        #toast role="status" {
            @if let Some((number, text)) = scene.toast { p id={ "toast-" (number) } { (text) } }
        }
        (learning::offer(scene))
        .notices role="status" aria-atomic="false" {
            @for (index, notice) in scene.notices.iter().enumerate() {
                @let (symbol, text) = saying(scene, notice);
                @let offers = offers(scene, notice);
                .notice {
                    (icon(symbol))
                    // Beside a sideways table it scrolls, which keys must be able to do.
                    p.text tabindex="0" { (text) }
                    @if !offers.0.is_empty() { .actions { (offers) } }
                    (Button::round("close", PageControl::Dismiss(index), scene.words.close()))
                }
            }
        }
    }
}

/// A notice's icon and text.
fn saying(scene: &Scene, notice: &Notice) -> (&'static str, String) {
    let words = scene.words;
    match notice {
        Notice::Stuck => ("warning", words.stuck()),
        Notice::Circling => ("warning", words.circling()),
        Notice::PositionLost => ("coach", words.position_lost()),
        Notice::DealLost(_) => ("coach", lost_from_start(scene)),
        Notice::CannotTell => ("coach", words.cannot_tell()),
        Notice::Mistake(mistake) => ("coach", explain(scene, mistake)),
        Notice::Replaced => ("warning", words.moves_replaced()),
        Notice::Restarted => ("restart", words.restarted_and_kept()),
        Notice::NothingToPlay => ("check", words.nothing_to_play()),
        Notice::GivenUp(origin) => ("flame", words.given_up(&words.game_name(origin))),
        Notice::Difference(variant) => ("learn", words.variant_difference(variant.name())),
        Notice::OneTapTip => ("hint", words.one_tap_tip()),
        Notice::Dealing(count) => (
            "clock",
            words.sentences([words.dealing(), words.turned_down(*count as usize)]),
        ),
        Notice::BadLink(error) => ("warning", words.link_error(error)),
        Notice::NotAPuzzle => ("warning", words.not_a_puzzle()),
        Notice::NoDeal => ("warning", words.no_winnable_deal()),
        Notice::FutureDay => ("warning", words.future_day()),
        Notice::SolverSlow => ("clock", words.solver_slow()),
        Notice::SolverFailed if scene.table.is_none() => ("warning", words.cannot_deal()),
        Notice::SolverFailed => ("warning", words.coach_failed()),
        Notice::CannotSave => ("warning", words.cannot_save()),
        Notice::SetAside(Unreadable::Damaged) => ("warning", words.damaged_save()),
        Notice::SetAside(Unreadable::Newer) => ("warning", words.newer_save()),
        Notice::Found(origin, _) => ("games", words.found_late(&words.game_name(origin))),
        Notice::Update => ("download", words.update_ready()),
    }
}

/// What a notice offers to do.
fn offers(scene: &Scene, notice: &Notice) -> Markup {
    let (words, has_game) = (scene.words, scene.table.is_some());
    let board = scene
        .table
        .as_ref()
        .filter(|it| it.origin.number().is_none());
    let explanation = board.map(|it| it.origin.solution_query(&[]));
    html! {
        @match notice {
            Notice::Stuck | Notice::Circling => {
                @if scene.enabled.undo { (plain(Tool::Undo, words.undo()).duplicate()) }
                @if scene.enabled.way_back { (primary(AskCoach::WayBack, words.way_back_short())) }
            }
            Notice::PositionLost if scene.enabled.way_back => (primary(AskCoach::WayBack, words.way_back_short())),
            // A board from elsewhere has the cells that it has, and its solution says what to do.
            Notice::DealLost(_) if explanation.is_some() => {
                a.button.primary href={ "?" (explanation.unwrap_or_default()) } { (words.why_lost()) }
            }
            Notice::DealLost(Some(easier)) => {
                a.button.primary href={ "?" (easier) } { (words.try_with(easier.cells().get())) }
            }
            Notice::Mistake(_) => (plain(AskCoach::WatchFromHere, words.show_better()).duplicate()),
            Notice::Replaced | Notice::Restarted => (plain(AskCoach::RestoreMoves, words.restore_moves())),
            Notice::GivenUp(_) => (plain(Navigate::ResumeGivenUp, words.take_back())),
            Notice::Found(_, line) => (primary(Navigate::Resume(line.clone()), words.resume())),
            Notice::OneTapTip => (primary(Setting::OneTap, words.switch_on())),
            // Without a game, there would be nothing to go back to.
            Notice::Dealing(_) if has_game => (plain(Navigate::StopDealing, words.stop())),
            Notice::SolverSlow | Notice::SolverFailed => {
                (primary(PageControl::Retry, words.retry()))
                @if !has_game { (plain(Show::Choose, words.choose_game()).duplicate()) }
            }
            Notice::Update => (primary(PageControl::Update, words.update())),
            _ => {}
        }
    }
}

fn primary(control: impl Into<Control>, label: String) -> Button {
    Button::new("button primary", control, label)
}

fn plain(control: impl Into<Control>, label: String) -> Button {
    Button::new("button", control, label)
}

/// A custom board may be a position from the middle of a game, and so is not called a deal.
fn lost_from_start(scene: &Scene) -> String {
    let words = scene.words;
    match &scene.table {
        Some(table) if table.origin.number().is_some() => {
            words.deal_lost(table.origin.cells().get())
        }
        Some(table) => words.board_lost(table.origin.cells().get()),
        None => words.no_win_exists(),
    }
}

fn explain(scene: &Scene, mistake: &Mistake) -> String {
    let (words, before) = (scene.words, &mistake.before);
    let mut sentences = Vec::new();
    match mistake.losing {
        Some((number, mv)) => {
            sentences.push(words.losing_move(number, &words.play(before, mv)));
            sentences.extend(mistake.reason.as_ref().map(|reason| words.reason(reason)));
        }
        None => sentences.push(words.last_proved()),
    }
    sentences.push(words.instead(before, &mistake.better, scene.settings.autoplay));
    words.sentences(sentences)
}
