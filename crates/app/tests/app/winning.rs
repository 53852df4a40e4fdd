//! The win card's facts, the celebration, the sounds, and the line that is shared.

use freecell_app::{
    AskCoach, DailyWin, Dialog, Event, Navigate, Phase, PlaybackControl, Setting, ShareControl,
    Show, Sound, Target, Tool,
};
use freecell_game::Point;
use freecell_rules::Rank;
use freecell_saves::PersonalBest;

use crate::rig::{Browser, ONE_MOVE, board};

/// A board that has just been won by these keys.
fn won_by(keys: &str) -> Browser {
    let mut browser = Browser::thorough(&board(ONE_MOVE, 4));
    browser.act(Setting::Autoplay);
    browser.type_keys(keys);
    browser
}

fn shared_line(browser: &mut Browser) -> String {
    browser.act(Show::Share);
    browser.act(ShareControl::Copy(0));
    assert!(matches!(browser.scene().dialog, Some(Dialog::Share(it)) if !it.is_unfolded));
    browser
        .tab()
        .copied
        .as_ref()
        .unwrap()
        .replace('\u{a0}', " ")
}

#[test]
fn a_tap_skips_the_cascade_and_presses_nothing_that_appears_under_it() {
    let mut browser = won_by("1a");
    assert!(browser.scene().is_celebrating);
    let at = Point { x: 300, y: 400 };
    browser.point(Browser::FINGER, Phase::Down, at);
    browser.point(Browser::FINGER, Phase::Up, at);
    browser.send(Event::Click {
        target: Target::Control(Navigate::New.into()),
        by_pointer: true,
    });
    browser.wait(1000);
    assert!(!browser.scene().is_celebrating && browser.table().victory.is_some());
}

#[test]
fn only_the_move_that_wins_is_celebrated() {
    let interruptions: [fn(&mut Browser); 4] = [
        |browser| browser.key("Escape"),
        |browser| browser.act(Show::Menu),
        |browser| browser.reload(),
        |browser| {
            browser.act(Tool::Undo);
            browser.act(Tool::Redo);
        },
    ];
    for (index, interrupt) in interruptions.into_iter().enumerate() {
        let mut browser = won_by("1a");
        interrupt(&mut browser);
        browser.wait(1000);
        assert!(
            !browser.scene().is_celebrating && browser.table().victory.is_some(),
            "{index}"
        );
    }
}

#[test]
fn a_shorter_win_with_help_is_not_perfect_and_leaves_the_record() {
    let mut browser = won_by("2a 3b ac 1d");
    let first = browser.table().victory.unwrap();
    assert_eq!(
        (first.best, first.is_perfect),
        (Some(PersonalBest::First), false)
    );

    browser.act(AskCoach::WatchFromDeal);
    browser.wait(100);
    browser.act(PlaybackControl::Seek(0));
    browser.act(PlaybackControl::TakeOver);
    browser.type_keys("1a");
    let second = browser.table().victory.unwrap();
    assert_eq!(
        (second.moves, second.stars, second.is_perfect),
        (9, Some(3), false)
    );
    assert_eq!(
        second.best,
        Some(PersonalBest::StandsWithoutHelp(first.moves as u32))
    );
    let line = shared_line(&mut browser);
    assert!(
        line.contains("9 coups, avec le coach") && !line.contains("beat="),
        "{line}"
    );
}

#[test]
fn the_short_link_gives_a_friend_the_count_to_beat() {
    let mut browser = won_by("2a ab 1c");
    let (moves, line) = (
        browser.table().game.played().len(),
        shared_line(&mut browser),
    );
    assert!(
        line.contains(&format!("gagnée en {moves} coups ★★☆ ")) && !line.contains("moves="),
        "{line}"
    );
    let query = line.split_once('?').unwrap().1;

    let mut friend = Browser::at(query);
    assert_eq!(friend.table().challenge, Some(moves));
    friend.type_keys("1a");
    assert_eq!(friend.table().victory.unwrap().beaten_link, Some(moves));

    browser.open_tab(query);
    browser.wait(1000);
    assert_eq!(browser.table().challenge, None);
}

#[test]
fn a_count_that_no_win_can_have_is_not_shown() {
    for (count, shown) in [(85, None), (86, Some(86))] {
        let browser = Browser::thorough(&format!("deal=617&beat={count}"));
        assert_eq!(browser.table().challenge, shown);
    }
}

#[test]
fn daily_wins_make_a_run_and_the_streak_shows_in_the_next_game() {
    let mut browser = Browser::at("deal=617");
    for (run, day) in [(1, "2026-12-24"), (2, "2026-12-25")] {
        browser.act(Navigate::Link(format!("daily={day}")));
        browser.wait(1000);
        assert_eq!(browser.table().streak, run - 1);
        browser.follow_hints();
        assert_eq!(
            browser.table().victory.unwrap().daily,
            Some(DailyWin {
                run,
                is_month_full: false
            })
        );
    }
}

#[test]
fn each_card_is_heard_as_it_lands_once_sounds_are_on() {
    assert_eq!(won_by("1a").tab().sounds, []);

    let mut browser = Browser::thorough(&board(ONE_MOVE, 4));
    browser.act(Setting::Sounds);
    browser.click("KC");
    browser.wait(1000);
    browser.click("a");
    browser.act(Navigate::PlayAgain);
    let mut heard = browser.tab().sounds.clone();
    assert_eq!(heard.pop(), Some((Sound::Deal, 0)));
    assert_eq!(heard[..2], [(Sound::Place, 0), (Sound::Pick, 0)]);
    let (fanfare, last) = heard.pop().unwrap();
    assert_eq!(fanfare, Sound::Perfect);
    assert_eq!(
        heard
            .iter()
            .filter(|it| matches!(it.0, Sound::Home(_)))
            .count(),
        8
    );
    assert!(last > 0 && heard.contains(&(Sound::Home(Rank::KING), last)));
}
