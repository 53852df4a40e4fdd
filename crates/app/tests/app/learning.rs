//! Lessons and puzzles, played on the table with the real coach.

use freecell_app::{
    AskCoach, Control, Dialog, Focus, LearnControl, Learning, Navigate, Notice, PlaybackControl,
    Setting, Show, Tool,
};
use freecell_game::{
    LinkError, Origin,
    learning::{AttemptState, Fault, Lesson, PuzzleKind, Task},
};
use freecell_protocol::{Answer, Difficulty, Puzzle, Request};
use freecell_rules::{Move, Pile, Position};

use crate::rig::{Browser, ONE_MOVE, answers_to, board};

/// A way through each lesson, as typed.
const WAYS: [&str; 6] = ["46 4h", "4a 4b", "35 34v2", "4a 46 4b", "67 34", "56 36"];

fn study(browser: &Browser) -> &Learning {
    let study = browser.scene().mode.learning();
    study.expect("a lesson or a puzzle is on the table")
}

fn verdict(browser: &Browser) -> AttemptState {
    study(browser).exercise().verdict()
}

fn saying(browser: &Browser) -> String {
    let saying = study(browser).saying(browser.scene().words);
    saying.replace('\u{a0}', " ")
}

fn next(browser: &mut Browser) {
    browser.act(LearnControl::NextExercise);
    browser.wait(1000);
}

fn level(browser: &Browser) -> usize {
    browser.profile().learning().level()
}

/// The fewest moves that win, if any do.
fn shortest(position: Position) -> Option<usize> {
    let within = None;
    match &answers_to(Request::Check { position, within })[..] {
        [Answer::Checked(checked)] => {
            (checked.standing != freecell_protocol::Standing::Lost).then_some(checked.lower_bound)
        }
        answers => panic!("{answers:?}"),
    }
}

/// A move that keeps the win, but makes it longer by a number of moves in this range.
fn move_costing(position: &Position, costs: std::ops::Range<usize>) -> Option<Move> {
    let best = shortest(position.clone())?;
    position.legal_moves().into_iter().find(|&mv| {
        let after = shortest(position.after(&[mv]).unwrap());
        after.is_some_and(|after| costs.contains(&(after + 1 - best)))
    })
}

fn play_costing(browser: &mut Browser, costs: std::ops::Range<usize>) {
    let mv = move_costing(browser.table().game.position(), costs).unwrap();
    browser.type_keys(&mv.to_string());
}

fn solve(browser: &mut Browser) {
    while verdict(browser) != AttemptState::Solved {
        assert_eq!(verdict(browser), AttemptState::OnTrack);
        let mv = study(browser).exercise().win().unwrap()[0];
        browser.type_keys(&mv.to_string());
    }
}

/// Comes back to the puzzles this many days later.
fn return_after(browser: &mut Browser, days: i32) {
    browser.device.today = browser.device.today.plus(days);
    browser.go_to("learn=puzzle");
    browser.wait(1000);
}

#[test]
fn the_lessons_are_offered_once_until_the_first_move() {
    for link in ["deal=617", "daily=2026-12-25"] {
        assert!(!Browser::at(link).scene().offers_lessons, "{link}");
    }
    let mut browser = Browser::at("");
    assert!(browser.scene().offers_lessons);
    browser.type_keys("7a");
    assert!(!browser.scene().offers_lessons);

    let mut browser = Browser::at("");
    assert!(browser.scene().offers_lessons);
    browser.reload();
    browser.wait(1000);
    assert!(!browser.scene().offers_lessons);
}

#[test]
fn a_newcomer_goes_through_every_lesson_to_an_easy_deal() {
    let mut browser = Browser::at("learn=moves");
    for (lesson, way) in Lesson::ALL.into_iter().zip(WAYS) {
        assert_eq!(browser.address(), format!("learn={}", lesson.name()));
        assert_eq!(verdict(&browser), AttemptState::OnTrack);
        browser.type_keys(way);
        assert_eq!(verdict(&browser), AttemptState::Solved, "{lesson:?}");
        assert_eq!(browser.tab().focus, Some(Focus::Control("next-exercise")));
        assert!(browser.profile().learning().has_done(lesson));
        next(&mut browser);
    }
    assert!(browser.scene().mode.is_playing());
    assert_eq!(
        browser.table().rating.unwrap().difficulty(),
        Difficulty::Easy
    );
    assert_eq!(browser.stats().all.played, 0);
}

#[test]
fn hints_lead_through_every_lesson_whatever_the_autoplay_setting() {
    for lesson in Lesson::ALL {
        let mut browser = Browser::at(&format!("learn={}", lesson.name()));
        browser.act(Setting::Autoplay);
        browser.follow_hints();
        assert!(browser.profile().learning().has_done(lesson));
    }
}

#[test]
fn a_long_way_round_counts_and_a_dead_end_is_told() {
    let mut browser = Browser::at("learn=aces");
    browser.type_keys("1a 2b 21 32 31 81 43 46 48");
    assert_eq!(verdict(&browser), AttemptState::Solved);

    let mut browser = Browser::at("learn=low-cards");
    browser.type_keys("35");
    assert!(saying(&browser).starts_with("Plus moyen de dégager le 2 de pique depuis"));
    browser.type_keys("3a");
    assert_eq!(verdict(&browser), AttemptState::Wrong(Fault::Lost));
    browser.act(LearnControl::TryAgain);
    assert_eq!(
        (&*browser.played(), verdict(&browser)),
        ("", AttemptState::OnTrack)
    );
}

#[test]
fn the_game_waits_untouched_behind_lessons_and_puzzles() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    let (stats, clock) = (browser.stats(), browser.table().clock);

    browser.act(Navigate::Link("learn=cells".into()));
    for control in [
        Control::from(AskCoach::WayBack),
        AskCoach::Review.into(),
        AskCoach::WatchFromDeal.into(),
        PlaybackControl::TakeOver.into(),
    ] {
        browser.act(control);
        browser.wait(500);
        assert_eq!(study(&browser).lesson(), Some(Lesson::Cells));
    }
    browser.follow_hints();
    browser.act(Navigate::Link("learn=puzzle".into()));
    browser.wait(1000);
    browser.follow_hints();
    browser.travel(-1);
    assert_eq!((browser.address(), &*browser.played()), ("deal=617", "7a"));
    assert_eq!(browser.table().clock, clock);
    assert_eq!(browser.stats(), stats);

    browser.act(Navigate::Link("learn=cells".into()));
    browser.act(Navigate::New);
    browser.wait(1000);
    assert!(browser.scene().mode.is_playing());
    assert_eq!(browser.stats(), stats);
}

#[test]
fn leaving_a_lesson_that_began_the_visit_finds_a_game() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.go_to("learn=runs");
    browser.wait(1000);
    browser.act(Navigate::Leave);
    browser.wait(1000);
    assert_eq!((browser.address(), &*browser.played()), ("deal=617", "7a"));
}

#[test]
fn only_a_first_try_moves_the_level() {
    let mut browser = Browser::at("learn=puzzle");
    for expected in [2, 2, 3, 3] {
        assert_eq!(study(&browser).exercise().moves_allowed(), Some(expected));
        solve(&mut browser);
        next(&mut browser);
    }
    assert_eq!(level(&browser), 3);
    next(&mut browser);
    assert_eq!(level(&browser), 3);

    for _ in 0..2 {
        play_costing(&mut browser, 1..9);
        assert_eq!(
            saying(&browser),
            "Non : il n’est plus possible de terminer en 4 coups."
        );
        browser.act(LearnControl::TryAgain);
    }
    solve(&mut browser);
    assert_eq!(level(&browser), 2);

    next(&mut browser);
    browser.follow_hints();
    assert_eq!(
        (verdict(&browser), level(&browser)),
        (AttemptState::Solved, 1)
    );
}

#[test]
fn a_puzzles_link_opens_the_same_puzzle_for_someone_else() {
    let mut browser = Browser::at("learn=puzzle");
    browser.act(Show::Share);
    let Some(Dialog::Share(sharing)) = browser.scene().dialog else {
        panic!("the link is not shown");
    };
    let query = sharing.texts[0].text.split_once('?').unwrap().1;
    assert_eq!(query, browser.address());

    let mut friend = Browser::at(query);
    assert_eq!(friend.table().game.start(), browser.table().game.start());
    assert_eq!(study(&friend).exercise().moves_allowed(), Some(2));
    solve(&mut friend);
    let untouched = freecell_game::learning::Progress::default();
    assert_eq!(*friend.profile().learning(), untouched);
}

#[test]
fn a_link_that_makes_no_puzzle_says_so_over_a_game() {
    let finished = ONE_MOVE.replace("QC KC", "KC QC");
    for cards in ["deal=11982".to_owned(), board(&finished, 4)] {
        let browser = Browser::at(&format!("learn=puzzle&{cards}"));
        assert_eq!(browser.notices(), [Notice::NotAPuzzle]);
        assert!(browser.table().origin.number().is_some());
    }
    let browser = Browser::at("learn=juggling");
    assert_eq!(
        browser.notices(),
        [Notice::BadLink(LinkError::Learn("juggling".into()))]
    );
}

#[test]
fn a_late_verdict_is_not_taken_for_the_next_position() {
    let mut browser = Browser::at("learn=low-cards");
    (browser.conduct.delay, browser.conduct.is_late) = (5000, true);
    browser.type_keys("35");
    browser.act(Tool::Undo);
    browser.type_keys("5a");
    assert_eq!(verdict(&browser), AttemptState::Checking);
    browser.wait(3000);
    assert_eq!(verdict(&browser), AttemptState::OnTrack);
}

#[test]
fn a_losing_move_comes_back_until_it_is_put_right() {
    let mut browser = Browser::thorough("deal=23");
    browser.type_keys("7a 7b 5c");
    browser.act(Tool::Hint);
    browser.wait(1000);
    let task = |browser: &Browser| study(browser).exercise().task();

    return_after(&mut browser, 2);
    assert_eq!(task(&browser), Task::Puzzle(PuzzleKind::Finish));
    return_after(&mut browser, 1);
    assert!(saying(&browser).contains("avait fait perdre la partie"));
    browser.type_keys("5c");
    assert_eq!(verdict(&browser), AttemptState::Wrong(Fault::Lost));
    browser.reload();
    browser.wait(1000);
    assert_eq!(verdict(&browser), AttemptState::Wrong(Fault::Lost));
    browser.act(LearnControl::TryAgain);
    solve(&mut browser);
    next(&mut browser);
    assert_eq!(task(&browser), Task::Puzzle(PuzzleKind::Finish));

    return_after(&mut browser, 3);
    assert_eq!(task(&browser), Task::Puzzle(PuzzleKind::KeepWin));
    solve(&mut browser);
    return_after(&mut browser, 30);
    assert_eq!(task(&browser), Task::Puzzle(PuzzleKind::Finish));
}

#[test]
fn a_costly_detour_of_ones_own_comes_back_and_a_friends_does_not() {
    let (start, detour) = (0..)
        .find_map(
            |seed| match answers_to(Request::Puzzle { seed, length: 4 }).pop() {
                Some(Answer::Puzzle(Puzzle { start, .. })) => {
                    move_costing(&start, 2..9).map(|detour| (start, detour))
                }
                answer => panic!("{answer:?}"),
            },
        )
        .unwrap();
    let origin = Origin::Board(Box::new(start.clone()));

    let mut browser = Browser::thorough(&origin.replay_query(&[detour]));
    browser.act(AskCoach::Review);
    browser.wait(1000);
    return_after(&mut browser, 3);
    assert_eq!(
        study(&browser).exercise().task(),
        Task::Puzzle(PuzzleKind::Finish)
    );

    let mut browser = Browser::thorough(&origin.to_string());
    browser.type_keys(&detour.to_string());
    browser.act(AskCoach::Review);
    browser.wait(1000);
    return_after(&mut browser, 3);
    assert_eq!(*browser.table().game.start(), start);
    browser.type_keys(&detour.to_string());
    assert_eq!(saying(&browser), "Non : un autre coup gagne plus vite.");
    browser.act(LearnControl::TryAgain);
    play_costing(&mut browser, 0..1);
    assert_ne!(browser.table().game.played()[0].to(), Pile::Home);
    assert_eq!(verdict(&browser), AttemptState::Solved);
}

#[test]
fn a_reload_or_a_return_keeps_the_puzzle_its_moves_and_its_credit() {
    let mut browser = Browser::at("learn=puzzle");
    for _ in 0..2 {
        let mv = study(&browser).exercise().win().unwrap()[0];
        browser.type_keys(&mv.to_string());
        let (address, played) = (browser.address().to_owned(), browser.played());
        let title = study(&browser).title(browser.scene().words);
        browser.reload();
        browser.wait(1000);
        assert_eq!(study(&browser).title(browser.scene().words), title);
        browser.act(Navigate::Leave);
        browser.wait(1000);
        return_after(&mut browser, 0);
        assert_eq!((browser.address(), browser.played()), (&*address, played));
        solve(&mut browser);
        // Its result counts once.
        browser.reload();
        browser.wait(1000);
        next(&mut browser);
    }
    assert_eq!(level(&browser), 2);
}

#[test]
fn a_chosen_level_gives_its_puzzles_and_a_wrong_move_is_explained() {
    let mut browser = Browser::at("learn=puzzle");
    browser.act(Setting::PuzzleLevel(3));
    return_after(&mut browser, 0);
    assert_eq!(study(&browser).exercise().moves_allowed(), Some(4));
    let explanation = |browser: &Browser| study(browser).explanation(browser.scene().words);
    play_costing(&mut browser, 1..9);
    assert!(explanation(&browser).is_some_and(|text| text.contains("pour ")));
    browser.act(LearnControl::TryAgain);
    assert_eq!(explanation(&browser), None);
}

#[test]
fn a_mistake_that_was_only_looked_at_stays_due() {
    let mut browser = Browser::thorough("deal=23");
    browser.type_keys("7a 7b 5c");
    browser.act(Tool::Hint);
    browser.wait(1000);
    let task = |browser: &Browser| study(browser).exercise().task();
    for days in [3, 0] {
        return_after(&mut browser, days);
        assert_eq!(task(&browser), Task::Puzzle(PuzzleKind::KeepWin));
        next(&mut browser);
        assert_eq!(task(&browser), Task::Puzzle(PuzzleKind::Finish));
    }
}

#[test]
fn the_lesson_on_empty_columns_says_what_to_keep_free() {
    let mut browser = Browser::at("learn=columns");
    assert!(saying(&browser).contains("sans remplir la case"));
    browser.type_keys("5a");
    assert!(
        saying(&browser).contains("Libérez la case"),
        "{}",
        saying(&browser)
    );
}

#[test]
fn a_finished_puzzle_opens_on_the_analysis_board() {
    let mut browser = Browser::at("learn=puzzle");
    assert_eq!(study(&browser).analysis_query(), None);
    solve(&mut browser);
    let (start, query) = (
        browser.table().game.start().clone(),
        study(&browser).analysis_query(),
    );
    browser.act(Navigate::Link(query.unwrap()));
    browser.wait(1000);
    assert!(matches!(
        browser.scene().mode,
        freecell_app::Mode::Analyse(_)
    ));
    assert_eq!(*browser.table().game.start(), start);
}
