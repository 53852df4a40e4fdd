//! Lessons and puzzles: their heading, the coach's panel, the list of them, and the first offer.

use freecell_app::{LearnControl, Learning, Navigate, PageControl, Scene, Setting, Show};
use freecell_game::learning::{AttemptState, Lesson, Progress, PuzzleKind, Task};
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::{Button, Options, icon};

/// The exercise's name, which opens the list of the others.
pub(crate) fn heading(words: Words, study: &Learning) -> Markup {
    html! { .heading { h1 { (Button::new("title", Show::Learn, study.title(words))) } } }
}

pub(crate) fn panel(words: Words, study: &Learning) -> Markup {
    let exercise = study.exercise();
    let (state, symbol) = match exercise.verdict() {
        AttemptState::Checking => ("checking", "coach"),
        AttemptState::OnTrack => ("on-track", "coach"),
        AttemptState::Wrong(_) => ("wrong", "cross"),
        AttemptState::Unknown => ("unknown", "question"),
        AttemptState::Solved => ("solved", "check"),
    };
    let (class, onward) = match (exercise.verdict(), study.lesson()) {
        (AttemptState::Solved, None) => ("button primary", words.next_puzzle()),
        (AttemptState::Solved, Some(lesson)) if lesson.next().is_some() => {
            ("button primary", words.next_lesson())
        }
        (AttemptState::Solved, Some(_)) => ("button primary", words.play_easy_deal()),
        _ => ("button", words.skip()),
    };
    html! {
        section.panel.study data-task=(exercise.task().name()) data-verdict=(state) aria-label=(words.coach()) {
            .saying role="status" { (icon(symbol)) p { (study.saying(words)) @if let Some(why) = study.explanation(words) { " " (why) } } }
            .actions {
                @if study.lesson().is_some() {
                    (Button::new("button", Navigate::Leave, words.leave_lesson()))
                } @else {
                    (Button::round("close", Navigate::Leave, words.leave_study()))
                    (Button::round("share", Show::Share, words.share()))
                }
                @if let Some(query) = study.analysis_query() {
                    (Button::round("review", Navigate::Link(query), words.review_short()))
                }
                (tally(words, study))
                (Button::new(class, LearnControl::NextExercise, onward))
                @if study.needs_retry() { (Button::new("button primary", LearnControl::TryAgain, words.retry())) }
            }
        }
    }
}

/// One dot for each move that an endgame allows, filled once it is played.
fn tally(words: Words, study: &Learning) -> Markup {
    let exercise = study.exercise();
    let is_endgame = exercise.task() == Task::Puzzle(PuzzleKind::Finish);
    let used = exercise.moves_used();
    html! {
        @match exercise.moves_allowed().filter(|_| is_endgame) {
            Some(allowed) => .tally role="img" aria-label=(words.moves_used(used, allowed)) {
                @for index in 0..allowed { i.used[index < used] {} }
            },
            None => .tally {},
        }
    }
}

/// The body of the dialog that lists the lessons and leads to the puzzles.
pub(crate) fn list(scene: &Scene, progress: &Progress) -> Markup {
    let words = scene.words;
    let levels = (1..=Progress::LAST_LEVEL).map(|level| (level, level.to_string()));
    let levels = Options::new(Setting::PuzzleLevel, levels, Some(progress.level()));
    let due = progress.due(scene.device.today).count();
    html! {
        .syllabus {
            div {
                h3 { (words.lessons()) }
                @for lesson in Lesson::ALL {
                    a.entry href={ "?learn=" (lesson.name()) } {
                        span.step.done[progress.has_done(lesson)] { (lesson.index() + 1) }
                        " " span.label { (words.lesson_title(lesson)) }
                        @if progress.has_done(lesson) { (icon("check")) span.unseen { ", " (words.lesson_done()) } }
                    }
                }
            }
            .stack {
                h3 { (words.puzzles()) }
                p.muted { (words.puzzles_are()) }
                @if due > 0 { p { (words.mistakes_due(due)) } }
                .table-size { div { label for="level" { (words.level()) } select #level { (levels) } } }
                a.button.primary href={ "?learn=" (PuzzleKind::Finish.name()) } { (words.solve_puzzles()) }
            }
        }
    }
}

/// The offer of a first visit. It gives way to any other message.
pub(crate) fn offer(scene: &Scene) -> Markup {
    let words = scene.words;
    html! {
        @if scene.offers_lessons && scene.toast.is_none() && scene.notices.is_empty() {
            .offer {
                a href={ "?learn=" (Lesson::Moves.name()) } { (icon("learn")) (words.lessons_offer()) }
                (Button::round("close", PageControl::DeclineLessons, words.no_thanks()))
            }
        }
    }
}
