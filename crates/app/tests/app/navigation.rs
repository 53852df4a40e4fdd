//! Changing game, Back and Forward, streaks and records.

use freecell_app::{AskCoach, Control, Dialog, Navigate, Notice, PageControl, Show, Tool};

use crate::rig::{Browser, ONE_MOVE, board};

/// Deal 1 is won, and 617 begun.
fn on_a_streak() -> Browser {
    let mut browser = Browser::at("deal=1");
    browser.follow_hints();
    browser.act(Navigate::Link("?deal=617".into()));
    browser.wait(1000);
    browser.type_keys("7a");
    browser
}

fn shared(browser: &mut Browser) -> Vec<(String, String)> {
    browser.act(Show::Share);
    let Some(Dialog::Share(sharing)) = browser.scene().dialog else {
        panic!("nothing to share");
    };
    let plain = |text: &str| text.replace('\u{a0}', " ");
    let texts = sharing.texts.iter();
    texts
        .map(|it| (plain(&it.label), plain(&it.text)))
        .collect()
}

#[test]
fn back_closes_a_dialog_then_a_solution_then_leaves_the_game() {
    let mut browser = Browser::at("deal=1");
    browser.act(Navigate::Link("?deal=2".into()));
    browser.wait(1000);
    browser.act(AskCoach::WatchFromDeal);
    browser.wait(100);
    browser.act(Show::Menu);

    browser.travel(-1);
    assert!(browser.scene().dialog.is_none() && !browser.scene().mode.is_playing());
    browser.travel(-1);
    assert!(browser.scene().mode.is_playing());
    assert_eq!(browser.address(), "deal=2");
    browser.travel(-1);
    browser.wait(1000);
    assert_eq!(browser.table().origin.to_string(), "deal=1");
}

#[test]
fn dialogs_that_were_closed_cost_no_extra_back() {
    let mut browser = Browser::at("deal=1");
    for query in ["?deal=2", "?deal=3"] {
        browser.act(Show::Menu);
        browser.act(Navigate::Link(query.into()));
        browser.wait(1000);
        browser.act(Show::Help);
        browser.act(PageControl::Close);
    }
    for query in ["deal=2", "deal=1"] {
        browser.travel(-1);
        browser.wait(1000);
        assert_eq!(browser.table().origin.to_string(), query);
        assert_eq!(browser.address(), query);
    }
}

#[test]
fn a_slip_onto_new_game_can_be_taken_back_with_the_streak_whole() {
    let ways_back: [&dyn Fn(&mut Browser); 4] = [
        &|browser| browser.act(Navigate::ResumeGivenUp),
        &|browser| browser.travel(-1),
        &|browser| {
            browser.type_keys("n");
            browser.act(Navigate::ResumeGivenUp);
        },
        &|browser| {
            browser.reload();
            browser.wait(1000);
            assert!(matches!(browser.notices()[..], [Notice::GivenUp(_)]));
            browser.act(Navigate::ResumeGivenUp);
        },
    ];
    let mut browser = on_a_streak();
    for take_back in ways_back {
        browser.type_keys("n");
        assert!(matches!(browser.notices()[..], [Notice::GivenUp(_)]));
        assert_eq!(browser.stats().streaks.all.current, 0);
        take_back(&mut browser);
        browser.wait(1000);
        assert_eq!((browser.address(), &*browser.played()), ("deal=617", "7a"));
        assert_eq!(browser.notices(), []);
        assert_eq!(browser.stats().streaks.all.current, 1);
    }
}

#[test]
fn the_first_move_of_the_new_deal_ends_the_offer() {
    let mut browser = on_a_streak();
    browser.type_keys("n 1a");
    assert_eq!(browser.notices(), []);
    browser.travel(-1);
    browser.wait(1000);
    assert_eq!(browser.played(), "7a");
    assert_eq!(browser.stats().streaks.all.current, 0);
}

#[test]
fn a_chosen_deal_leads_to_the_next_and_remembers_its_record() {
    let mut browser = Browser::thorough("deal=2");
    browser.type_keys("3a ab ba");
    browser.follow_hints();
    let victory = browser.table().victory.unwrap();
    assert!(victory.leads_to_next && victory.assisted && !victory.is_perfect);
    assert_eq!(victory.streaks, Some((1, 0)));

    browser.go_to("deal=2");
    browser.wait(1000);
    assert_eq!(browser.table().record, Some(victory.moves));
    browser.follow_hints();
    assert_eq!(
        browser.table().victory.unwrap().best,
        Some(freecell_saves::PersonalBest::Beaten(victory.moves as u32))
    );

    browser.act(Navigate::PlayAgain);
    assert_eq!((browser.address(), &*browser.played()), ("deal=2", ""));
    browser.act(Navigate::NextDeal);
    browser.act(Navigate::NextDeal);
    browser.wait(1000);
    assert_eq!(browser.address(), "deal=4");
}

#[test]
fn beating_the_count_of_a_link_is_remarked_on() {
    let game = board(ONE_MOVE, 4);
    let mut browser = Browser::at(&format!("{game}&moves=1a-ab-1h-2h-3h-4h-bh-2h-3h-4h"));
    browser.act(Navigate::PlayThisDeal);
    browser.type_keys("1a");
    assert_eq!(browser.table().victory.unwrap().beaten_link, Some(10));
}

#[test]
fn closing_a_replay_returns_to_the_game_that_was_on_the_table() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    for in_a_new_page in [false, true] {
        match in_a_new_page {
            true => browser.go_to("deal=1&moves=1a"),
            false => browser.act(Navigate::Link("?deal=1&moves=1a".into())),
        }
        browser.wait(1000);
        assert_eq!(browser.address(), "deal=1&moves=1a");
        browser.act(Navigate::Leave);
        assert_eq!((browser.address(), &*browser.played()), ("deal=617", "7a"));
    }
}

#[test]
fn a_later_visit_deals_a_vetted_game_without_waiting_for_the_worker() {
    let mut browser = Browser::at("");
    let first = browser.address().to_owned();
    browser.conduct.is_silent = true;
    browser.go_to("");
    assert_ne!(browser.address(), first);
    assert!(browser.table().par.moves().is_some_and(|par| par <= 100));
}

#[test]
fn a_stored_deal_whose_win_does_not_replay_is_not_dealt() {
    let mut browser = Browser::at("");
    let mut values = browser.storage.local.iter_mut();
    let (_, stored) = values.find(|(key, _)| key.ends_with("next-deal")).unwrap();
    let last_move = stored.rfind(',').unwrap()..stored.rfind(']').unwrap();
    stored.replace_range(last_move, "");
    browser.conduct.is_silent = true;
    browser.go_to("");
    assert!(browser.scene().table.is_none());
}

/// Opens deal 617, whose saved `7a` the database takes five seconds to find.
fn returning_while_storage_is_slow() -> Browser {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.go_to("deal=1");
    browser.wait(1000);
    browser.storage.faults.database_delay = 5000;
    browser.go_to("deal=617");
    browser
}

#[test]
fn the_saved_game_comes_back_when_slow_storage_answers() {
    let mut browser = returning_while_storage_is_slow();
    browser.wait(500);
    assert_eq!(browser.played(), "");
    browser.wait(15_000);
    assert_eq!(browser.played(), "7a");
}

#[test]
fn a_move_typed_as_slow_storage_answers_is_kept_beside_the_saved_game() {
    let mut browser = returning_while_storage_is_slow();
    browser.wait(4800);
    browser.type_keys("1a");
    browser.wait(15_000);
    assert_eq!(browser.played(), "1a");
    assert!(matches!(browser.notices()[..], [Notice::Found(..)]));
}

#[test]
fn a_won_daily_deal_is_shared_in_one_line_that_keeps_its_date() {
    let mut browser = Browser::at("daily=2026-12-25");
    assert!(browser.scene().daily_awaits);
    browser.follow_hints();
    assert!(!browser.scene().daily_awaits);
    let (moves, texts) = (browser.table().game.played().len(), shared(&mut browser));
    let line = &texts[0].1;
    assert!(line.starts_with("FreeCell — Donne du 2026-12-25"), "{line}");
    assert!(line.contains(&format!("gagnée en {moves} coups, avec le coach")));
    assert!(line.ends_with("&daily=2026-12-25") && !line.contains('\n'));

    let mut friend = Browser::at(line.split_once('?').unwrap().1);
    friend.follow_hints();
    assert!(!friend.scene().daily_awaits);
}

#[test]
fn the_solver_s_moves_are_not_shared_as_the_player_s() {
    let mut browser = Browser::at(&board(ONE_MOVE, 4));
    browser.act(AskCoach::WatchFromDeal);
    browser.wait(1000);
    browser.act(freecell_app::PlaybackControl::Toggle);
    browser.wait(20_000);
    assert!(browser.table().game.position().is_won());
    let labels = Vec::from_iter(shared(&mut browser).into_iter().map(|(label, _)| label));
    assert!(
        labels.contains(&"Lien pour voir cette solution".into()),
        "{labels:?}"
    );
    assert!(!labels.concat().to_lowercase().contains("vos "));
    assert!(!labels.contains(&"Votre résultat".into()));
}

#[test]
fn the_clock_stands_still_behind_a_replay() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.act(Show::Menu);
    let clock = browser.table().clock;
    browser.act(PageControl::Close);
    browser.act(Navigate::Link("?deal=617&moves=1a".into()));
    browser.wait(600_000);
    browser.act(Navigate::Leave);
    assert_eq!((browser.table().clock, &*browser.played()), (clock, "7a"));
}

#[test]
fn a_long_game_restarted_by_a_slip_can_be_had_back_even_after_other_moves() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.act(Tool::Restart);
    assert_eq!(browser.notices(), []);
    while browser.table().game.place() < 10 {
        browser.act(Tool::Hint);
        browser.wait(500);
    }
    let played = browser.played();
    browser.act(Tool::Restart);
    assert_eq!(browser.notices(), [Notice::Restarted]);
    browser.type_keys("1d");
    browser.reload();
    browser.wait(1000);
    assert_eq!(browser.played(), "1d");
    browser.act(AskCoach::RestoreMoves);
    assert_eq!(browser.played(), played);
}

#[test]
fn the_game_given_up_is_still_offered_after_a_look_at_the_editor() {
    let mut browser = on_a_streak();
    for control in [
        Control::from(Navigate::New),
        Navigate::Edit.into(),
        Navigate::Leave.into(),
    ] {
        browser.act(control);
        browser.wait(1000);
    }
    assert!(matches!(browser.notices()[..], [Notice::GivenUp(_)]));
}
