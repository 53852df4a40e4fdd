//! A solution, as it is followed in another program.

use freecell_app::{
    AskCoach, Course, Dialog, EditControl, FollowControl, Following, Loss, Mark, Mode, Navigate,
    Par, PlaybackControl, Show,
};
use freecell_game::Origin;
use freecell_rules::{DealNumber, Pile, Rules, Variant};

use crate::rig::{Browser, editing::deal};

impl Browser {
    fn following(&self) -> &Following {
        match self.scene().mode {
            Mode::Follow(following) => following,
            mode => panic!("nothing is being followed in {mode:?}"),
        }
    }

    fn progress(&self) -> (usize, usize) {
        self.following().playback().progress()
    }

    fn step_on(&mut self, steps: usize) {
        for _ in 0..steps {
            self.act(PlaybackControl::NextMove);
        }
    }

    fn loss(&self) -> &Loss {
        match self.following().course() {
            Course::Lost(loss) => loss,
            course => panic!("{course:?} is no loss"),
        }
    }
}

#[test]
fn a_solution_starts_paused_and_shows_the_move_to_make_next() {
    let mut browser = Browser::at("deal=617&solution");
    browser.wait(10_000);
    let moves = browser.scene().mode.solution().unwrap().to_vec();
    assert_eq!(
        (browser.progress(), &*browser.played()),
        ((1, moves.len()), "")
    );
    browser.step_on(15);
    assert_eq!(
        browser.tab().app.board().unwrap().arrows,
        [(moves[15], Mark::Hinted)]
    );
    assert!(
        browser
            .said()
            .starts_with(&format!("16 sur {}. ", moves.len())),
        "{}",
        browser.said()
    );
}

#[test]
fn a_solution_from_the_deal_is_as_short_as_the_title_says() {
    let browser = Browser::thorough("deal=617&solution");
    assert_eq!(
        (browser.progress(), browser.table().par),
        ((1, 86), Par::Proved(86))
    );
}

#[test]
fn a_reload_keeps_the_solution_and_the_place_with_no_solver() {
    let mut from_play = Browser::at("deal=617");
    from_play.type_keys("7a");
    from_play.act(AskCoach::WatchFromHere);
    from_play.wait(1000);
    for mut browser in [from_play, Browser::at("deal=617&solution")] {
        browser.act(FollowControl::SingleCards);
        browser.step_on(30);
        let shown = (browser.progress(), browser.table().game.clone());
        browser.conduct.is_broken = true;
        browser.reload();
        browser.wait(1000);
        assert_eq!((browser.progress(), browser.table().game.clone()), shown);
    }
}

#[test]
fn closing_a_solution_leaves_no_trace_in_the_history() {
    let mut browser = Browser::at("deal=617");
    browser.act(AskCoach::WatchFromDeal);
    browser.wait(1000);
    browser.act(Navigate::Leave);
    browser.act(Navigate::Link("deal=2".into()));
    browser.wait(1000);
    browser.travel(-1);
    browser.wait(1000);
    assert_eq!(
        (browser.address(), browser.scene().mode.is_playing()),
        ("deal=617", true)
    );
}

#[test]
fn every_way_of_showing_a_solution_wins_in_every_game_and_keeps_the_place() {
    let mut games_with_runs = 0;
    for game in [Variant::FreeCell, Variant::EightOff, Variant::Seahaven] {
        let mut browser = Browser::at(&format!("deal=3&game={game}&solution"));
        browser.step_on(12);
        let (position, (_, whole)) = (browser.table().game.position().clone(), browser.progress());

        browser.act(FollowControl::SingleCards);
        assert_eq!(*browser.table().game.position(), position);
        let steps = Vec::from_iter(browser.following().playback().steps());
        assert!(
            steps
                .iter()
                .all(|(before, mv)| before.check(*mv).unwrap().len() == 1)
        );
        games_with_runs += usize::from(steps.len() > whole);

        browser.act(FollowControl::SkipAutomatic);
        let shown = Vec::from_iter(browser.following().playback().steps());
        assert!(shown.len() < steps.len() - 20);
        for (before, mv) in shown.iter().skip(1).filter(|(_, mv)| mv.to() == Pile::Home) {
            assert!(!before.is_safe(before.check(*mv).unwrap()[0]));
        }
        browser.step_on(shown.len());
        assert!(browser.table().game.position().is_won());
    }
    assert!(games_with_runs > 0);
}

#[test]
fn all_of_a_solution_is_copied_and_shared_wherever_the_player_is_in_it() {
    let mut browser = Browser::at("deal=617&solution");
    browser.step_on(3);
    let moves = browser.scene().mode.solution().unwrap().to_vec();
    browser.act(FollowControl::CopyList);
    let copied = browser.tab().copied.clone().unwrap();
    assert_eq!(copied.lines().count(), moves.len() + 1);
    assert!(
        copied.lines().nth(1).unwrap().contains("colonne"),
        "{copied}"
    );

    browser.act(Show::Share);
    let Some(Dialog::Share(sharing)) = browser.scene().dialog else {
        panic!("nothing is shared");
    };
    assert!(format!("{sharing:?}").contains(browser.address()));
    let friend = Browser::at(browser.address());
    assert_eq!(friend.scene().mode.solution(), Some(&moves[..]));
    assert_eq!(friend.progress().0, 1);
}

#[test]
fn a_lost_board_says_why_and_offers_its_deal_from_the_start() {
    let moves = "8a 8b 8c 3d 58".split(' ').map(|it| it.parse().unwrap());
    let lost = deal(739_671).after(&Vec::from_iter(moves)).unwrap();
    let mut browser = Browser::thorough("edit");
    browser.paste(&lost.to_string());
    browser.act(EditControl::SolveDraft);
    browser.wait(1000);
    let start = Origin::Deal(DealNumber::new(739_671).unwrap(), Rules::FREECELL);
    assert_eq!(browser.loss().deal, Some(start));
    assert!(browser.loss().reason.is_some());
    assert_eq!(browser.notices(), []);

    assert_eq!(Browser::at("deal=11982&solution").loss().deal, None);
}
