//! The review: costs, mistakes, the better win and trying again.

use freecell_app::{
    AnalyseControl, Analysing, AskCoach, Cost, Mark, Mode, Par, PlaybackControl, Review, Tool,
};
use freecell_rules::Move;

use crate::rig::{Browser, ONE_MOVE, RUN, board};

fn analysing(browser: &Browser) -> &Analysing {
    match browser.scene().mode {
        Mode::Analyse(analysing) => analysing,
        mode => panic!("{mode:?}"),
    }
}

fn review(browser: &Browser) -> &Review {
    analysing(browser).review()
}

fn open_review(browser: &mut Browser) {
    browser.act(AskCoach::Review);
    browser.wait(1000);
    assert!(analysing(browser).is_complete());
}

fn arrows(browser: &Browser) -> Vec<(Move, Mark)> {
    browser.tab().app.board().unwrap().arrows
}

/// The review of a small game that begins with a card sent to a cell and back, and ends by hints.
fn dawdled() -> Browser {
    let mut browser = Browser::thorough(&board(RUN, 4));
    browser.type_keys("1a a1");
    browser.follow_hints();
    open_review(&mut browser);
    browser
}

#[test]
fn the_costs_add_up_to_the_moves_over_par_and_automatic_moves_are_no_choices() {
    let browser = dawdled();
    let (review, Par::Proved(par)) = (review(&browser), browser.table().par) else {
        panic!("{:?}", browser.table().par);
    };
    let (moves, summary) = (review.playback.game().moves().len(), review.summary());
    assert_eq!((summary.wasted, summary.unproved), (moves - par, 0));
    assert_eq!(summary.wasted, 2);
    assert_eq!(summary.perfect + review.mistakes().count(), summary.choices);
    assert!(summary.choices < moves - 20, "{summary:?}");
}

#[test]
fn a_mistake_shows_the_position_before_it_with_both_moves() {
    let mut browser = dawdled();
    assert_eq!(arrows(&browser), []);
    let numbers: Vec<usize> = review(&browser).mistakes().map(|it| it.number()).collect();
    assert!(!numbers.is_empty() && review(&browser).neighbour(false).is_none());
    for number in numbers {
        browser.act(AnalyseControl::NextMistake);
        let mistake = review(&browser).chosen().unwrap();
        assert_eq!(browser.table().game.played().len(), number - 1);
        let (played, better) = (mistake.played, mistake.better.moves[0]);
        assert_ne!(played, better);
        assert_eq!(
            arrows(&browser),
            [(played, Mark::Mistake), (better, Mark::Hinted)]
        );
    }
    assert!(review(&browser).neighbour(true).is_none());
    browser.act(PlaybackControl::NextMove);
    assert!(review(&browser).chosen().is_none() && arrows(&browser).is_empty());
}

#[test]
fn the_better_win_can_be_stepped_through_and_left() {
    let mut browser = dawdled();
    browser.act(AnalyseControl::NextMistake);
    let (before, par) = (browser.played(), browser.table().par);
    browser.act(AnalyseControl::ShowBetter);
    while browser.scene().enabled.redo {
        assert_eq!(arrows(&browser).len(), 1);
        browser.act(PlaybackControl::NextMove);
    }
    assert!(browser.table().game.position().is_won());
    assert_eq!(Par::Proved(browser.table().game.played().len()), par);
    browser.act(AnalyseControl::CloseBetter);
    assert_eq!((browser.played(), arrows(&browser).len()), (before, 2));
}

#[test]
fn trying_again_starts_before_the_mistake_and_a_hint_gives_the_better_move() {
    let mut browser = Browser::thorough("deal=23");
    browser.type_keys("7a 7b 5c");
    open_review(&mut browser);
    let worst = review(&browser).worst().unwrap();
    assert_eq!((worst.number(), worst.cost), (3, Cost::Game));
    let (id, better) = (worst.id, worst.better.moves[0]);
    browser.act(AnalyseControl::Mistake(id));
    browser.act(PlaybackControl::TakeOver);
    assert!(browser.scene().mode.is_playing());
    assert_eq!(browser.played(), "7a 7b");
    browser.act(Tool::Hint);
    assert_eq!(browser.table().hint, Some(better));
}

#[test]
fn a_losing_move_that_was_undone_and_replaced_is_still_shown() {
    let mut browser = Browser::thorough("deal=23");
    browser.type_keys("7a 7b 5c 1d u u u u 1a");
    assert_eq!(browser.played(), "1a");
    open_review(&mut browser);
    let worst = review(&browser).worst().unwrap();
    assert!(worst.is_undone && worst.reason.is_some());
    let id = worst.id;
    browser.act(AnalyseControl::Mistake(id));
    assert_eq!(browser.played(), "7a 7b");
    assert_eq!(arrows(&browser)[0], ("5c".parse().unwrap(), Mark::Mistake));

    browser.act(PlaybackControl::Seek(1));
    assert_eq!(browser.played(), "1a");
}

#[test]
fn the_better_win_of_a_replay_leaves_its_address_and_the_player_s_moves_alone() {
    let game = board(ONE_MOVE, 4);
    let mut browser = Browser::thorough(&game);
    browser.type_keys("2b");
    browser.go_to(&format!("{game}&moves=2a-ab"));
    browser.wait(1000);
    open_review(&mut browser);
    let address = browser.address().to_owned();
    browser.act(AnalyseControl::NextMistake);
    browser.act(AnalyseControl::ShowBetter);
    assert!(review(&browser).better().is_some());
    assert_eq!(browser.address(), address);
    assert!(!browser.scene().enabled.take_over);
}

#[test]
fn back_goes_from_the_better_line_to_the_review_and_then_to_the_game() {
    let mut browser = dawdled();
    browser.act(AnalyseControl::NextMistake);
    browser.act(AnalyseControl::ShowBetter);
    assert!(review(&browser).better().is_some());
    browser.travel(-1);
    assert!(review(&browser).better().is_none());
    browser.travel(-1);
    assert!(browser.scene().mode.is_playing());
}
