//! The analysis board: costs, mistakes, variations, trying again, and links.

use freecell_app::{
    AnalyseControl, Analysing, AskCoach, Attempt, Cost, Dialog, Mark, Navigate, Notice,
    PageControl, Par, PlaybackControl, RetryTarget, Row, Show, Summary, Tool,
};
use freecell_game::Slot;
use freecell_protocol::Outlook;
use freecell_rules::{DealNumber, Move, Rules, Variant};
use freecell_solver::{Options, Solver};

use crate::rig::{Browser, Conduct, ONE_MOVE, RUN, board};

/// With one cell, it is lost by putting the king of clubs there, and by no move before.
const TIGHT: &str = "Foundations: H-7 C-7 D-7 S-7\n8C TD JC\n8H TH JS\n9C QC KS KC\n9D QD KD\n\
    9H QH KH\nQS TS JD\n8D TC JH\n8S 9S";

fn analysis(browser: &Browser) -> &Analysing {
    browser.scene().mode.analysing().unwrap()
}

fn open(browser: &mut Browser) {
    browser.act(AskCoach::Review);
    browser.wait(1000);
    assert!(!analysis(browser).is_searching());
}

fn act(browser: &mut Browser, control: impl Into<freecell_app::Control>) {
    browser.act(control);
    browser.wait(1000);
}

fn arrows(browser: &Browser) -> Vec<(Move, Mark)> {
    browser.tab().app.board().unwrap().arrows
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

/// The board of a small game that begins with a card sent to a cell and back, and ends by hints.
fn dawdled() -> Browser {
    let mut browser = Browser::thorough(&board(RUN, 4));
    browser.type_keys("1a a1");
    browser.follow_hints();
    open(&mut browser);
    browser
}

fn lost_deal_23() -> Browser {
    let mut browser = Browser::thorough("deal=23");
    browser.type_keys("7a 7b 5c 1d");
    open(&mut browser);
    browser
}

#[test]
fn the_summary_agrees_with_the_list_the_counter_and_the_par() {
    let mut browser = dawdled();
    let Summary::Played(tally) = analysis(&browser).summary() else {
        panic!("{:?}", analysis(&browser).summary());
    };
    assert!(tally.is_won && tally.proved && tally.wasted == 2);
    assert_eq!(browser.table().par, Par::Proved(tally.moves - tally.wasted));

    let rows = Vec::from_iter(analysis(&browser).lines().own().rows_from(0));
    let cost = |row: &Row| match row.cost {
        Some(Cost::Moves {
            moves,
            proved: true,
        }) => moves,
        cost => panic!("{cost:?}"),
    };
    assert_eq!(rows.iter().map(cost).sum::<usize>(), tally.wasted);
    assert_eq!(
        rows.iter().filter(|row| cost(row) > 0).count(),
        tally.mistakes
    );
    assert!(rows.len() < tally.moves - 20, "automatic moves have no row");
    for row in &rows {
        browser.act(PlaybackControl::NextMove);
        assert_eq!(browser.table().game.played().len(), row.after);
    }
    assert_eq!(browser.table().game.played().len(), tally.moves);
}

#[test]
fn a_mistake_shows_the_position_before_it_with_both_moves() {
    let mut browser = dawdled();
    assert!(analysis(&browser).mistake().is_none() && !analysis(&browser).has_previous_mistake());
    let rows = analysis(&browser).lines().own().rows_from(0);
    let mistakes = Vec::from_iter(rows.filter(Row::is_mistake));
    assert!(!mistakes.is_empty());
    for row in mistakes {
        act(&mut browser, AnalyseControl::NextMistake);
        let (played, better) = (
            analysis(&browser).mistake().unwrap().played,
            analysis(&browser).best_win().unwrap().moves[0],
        );
        assert_eq!(browser.table().game.played().len(), row.before);
        assert_ne!(played, better);
        assert_eq!(
            arrows(&browser),
            [(played, Mark::Mistake), (better, Mark::Hinted)]
        );
    }
    assert!(!analysis(&browser).has_next_mistake());
}

#[test]
fn the_best_moves_win_in_the_par_of_every_game() {
    for &variant in Variant::ALL {
        let deal = Rules::of(variant).deal(DealNumber::new(2).unwrap());
        let verdict = Solver::new().solve(&deal, Options::default()).verdict;
        let win = verdict.solution().unwrap();
        let late = deal.after(&win[..win.len() - 40]).unwrap();
        let mut browser = Browser::thorough(&freecell_game::Origin::of(late).to_string());
        open(&mut browser);
        assert_eq!(analysis(&browser).summary(), Summary::NoMove);
        while browser.scene().enabled.hint {
            act(&mut browser, Tool::Hint);
        }
        let table = browser.table();
        assert!(table.game.position().is_won() && table.victory.is_none());
        assert_eq!(
            table.par,
            Par::Proved(table.game.played().len()),
            "{variant}"
        );
        assert_eq!(browser.stats().all.played, 0);
    }
}

#[test]
fn a_moved_card_starts_a_variation_and_the_game_is_one_press_away() {
    let mut browser = Browser::thorough(&board(RUN, 4));
    browser.type_keys("1a a1");
    open(&mut browser);
    act(&mut browser, PlaybackControl::Seek(1));
    let cost = analysis(&browser).cost_of(mv("ac"));
    assert_eq!(
        cost,
        Some(Cost::Moves {
            moves: 1,
            proved: true
        })
    );
    browser.type_keys("ac");
    let lines = analysis(&browser).lines();
    let (variation, fork) = lines.variation().unwrap();
    assert!(lines.shows_variation() && fork == 1);
    assert_eq!(
        (browser.played().as_str(), variation.cost_after(1)),
        ("1a ac", cost)
    );

    act(&mut browser, AnalyseControl::BackToGame);
    assert_eq!(browser.played(), "1a");
    browser.type_keys("a1");
    assert!(!analysis(&browser).lines().shows_variation());
    act(&mut browser, AnalyseControl::SeekVariation(2));
    assert_eq!(browser.played(), "1a ac");
    act(&mut browser, Navigate::Leave);
    assert_eq!(browser.table().game.history(), "1a a1");
}

#[test]
fn a_card_in_hand_shows_its_cost_on_each_place_that_takes_it() {
    let mut browser = lost_deal_23();
    let card = browser.table().game.position().check(mv("5c")).unwrap()[0];
    browser.click(&card.to_string());
    let shown = browser.tab().app.board().unwrap();
    let cost = |to: &str| {
        let slot = Slot::of(to.parse().unwrap(), card);
        shown.costs.iter().find(|it| it.0 == slot).map(|it| it.1)
    };
    assert_eq!(
        (cost("c"), cost("d"), cost("a")),
        (Some(Some(Cost::Game)), Some(Some(Cost::Game)), None)
    );
    assert_eq!(shown.costs.len(), shown.moves_in_hand.len());

    browser.key("Escape");
    assert!(browser.scene().mode.analysing().is_some());
    assert_eq!(browser.tab().app.board().unwrap().costs, []);
}

#[test]
fn a_lost_game_opens_on_its_losing_move_and_says_why_it_is_lost() {
    let mut browser = lost_deal_23();
    assert_eq!(analysis(&browser).summary(), Summary::LostBy(3));
    let mistake = analysis(&browser).mistake().unwrap();
    assert_eq!((mistake.played, mistake.cost), (mv("5c"), Cost::Game));
    assert!(mistake.reason.is_some() && browser.played() == "7a 7b");
    assert_eq!(analysis(&browser).standing().outlook, Outlook::Total(81));

    act(&mut browser, PlaybackControl::NextMove);
    assert_eq!(analysis(&browser).standing().outlook, Outlook::Lost);
    assert!(analysis(&browser).reason().unwrap().trapped.is_some());
    assert_eq!(analysis(&browser).best_moves(), []);
}

#[test]
fn trying_again_hides_the_answers_and_says_whether_the_target_is_met() {
    let mut browser = lost_deal_23();
    let best = analysis(&browser).best_moves()[0].0;
    act(&mut browser, AnalyseControl::RetryMistake);
    let attempt = |browser: &Browser| analysis(browser).attempt().unwrap();
    assert_eq!(attempt(&browser), (RetryTarget::AnyWin, Attempt::Awaited));
    assert!(analysis(&browser).best_moves().is_empty() && analysis(&browser).best_win().is_none());
    assert_eq!(arrows(&browser), [(mv("5c"), Mark::Mistake)]);

    browser.type_keys("5d");
    assert_eq!(attempt(&browser).1, Attempt::Missed(Cost::Game));
    act(&mut browser, AnalyseControl::RetryMistake);
    assert_eq!(
        (browser.played().as_str(), attempt(&browser).1),
        ("7a 7b", Attempt::Awaited)
    );
    browser.type_keys(&best.to_string());
    assert_eq!(attempt(&browser).1, Attempt::Met);
}

#[test]
fn the_target_of_a_detour_is_the_shortest_win() {
    let mut browser = dawdled();
    act(&mut browser, AnalyseControl::NextMistake);
    let (par, best) = (
        browser.table().par.moves().unwrap(),
        analysis(&browser).best_moves()[0].0,
    );
    let mistake = analysis(&browser).mistake().unwrap();
    let (played, cost) = (mistake.played, mistake.cost);
    act(&mut browser, AnalyseControl::RetryMistake);
    browser.type_keys(&played.to_string());
    assert_eq!(
        analysis(&browser).attempt(),
        Some((RetryTarget::Total(par), Attempt::Missed(cost)))
    );
    act(&mut browser, Tool::Undo);
    browser.type_keys(&best.to_string());
    assert_eq!(
        analysis(&browser).attempt(),
        Some((RetryTarget::Total(par), Attempt::Met))
    );
}

#[test]
fn play_goes_on_from_a_position_with_help_and_a_hint_gives_its_best_move() {
    let mut browser = lost_deal_23();
    let best = analysis(&browser).best_moves()[0].0;
    browser.act(PlaybackControl::TakeOver);
    assert!(browser.scene().mode.is_playing());
    assert_eq!(browser.played(), "7a 7b");
    browser.act(Tool::Hint);
    assert_eq!(browser.table().hint, Some(best));
    browser.follow_hints();
    assert!(browser.table().victory.unwrap().assisted);
}

#[test]
fn a_losing_move_that_was_undone_and_replaced_is_still_shown() {
    let mut browser = Browser::thorough(&board(TIGHT, 1));
    browser.type_keys("3a u 8a");
    open(&mut browser);
    let undone = Vec::from_iter(analysis(&browser).undone_losses());
    assert_eq!(undone, [(0, &[mv("3a")][..])]);
    act(&mut browser, AnalyseControl::UndoneLoss(0));
    let mistake = analysis(&browser).mistake().unwrap();
    assert!(mistake.is_undone && mistake.reason.is_some() && browser.played().is_empty());
    assert_eq!(arrows(&browser)[0], (mv("3a"), Mark::Mistake));

    browser.act(PlaybackControl::Seek(1));
    assert_eq!(browser.played(), "8a");
}

#[test]
fn a_link_opens_the_same_position_and_variation() {
    let game = board(RUN, 4);
    let mut browser = Browser::thorough(&game);
    browser.type_keys("1a a1");
    open(&mut browser);
    act(&mut browser, PlaybackControl::Seek(1));
    browser.type_keys("ac cd");
    act(&mut browser, PlaybackControl::PreviousMove);
    let address = format!("{game}&moves=1a-a1&analyse=1&variation=ac-cd&step=1");
    assert_eq!(browser.address(), address);
    browser.act(Show::Share);
    let Some(Dialog::Share(sharing)) = browser.scene().dialog else {
        panic!("no dialog");
    };
    assert!(sharing.texts[0].text.ends_with(&address));

    browser.reload();
    browser.wait(1000);
    for mut browser in [browser, Browser::thorough(&address)] {
        assert_eq!(
            (browser.played().as_str(), browser.address()),
            ("1a ac", &*address)
        );
        act(&mut browser, PlaybackControl::NextMove);
        assert_eq!(browser.played(), "1a ac cd");
        act(&mut browser, PlaybackControl::Seek(2));
        assert_eq!(browser.played(), "1a a1");
    }
}

#[test]
fn a_link_s_variation_stops_at_an_illegal_move_and_says_so() {
    let browser = Browser::thorough(&(board(RUN, 4) + "&analyse=7&variation=1a-2a&step=9"));
    assert_eq!(browser.played(), "1a");
    assert!(browser.scene().toast.unwrap().1.contains("2a"));
}

#[test]
fn a_link_leaves_the_player_s_moves_alone_and_playing_on_keeps_them() {
    let game = board(RUN, 4);
    let mut browser = Browser::thorough(&game);
    browser.type_keys("1b");
    browser.go_to(&format!("{game}&moves=1a-ab&analyse=1"));
    browser.wait(1000);
    assert!(browser.scene().mode.is_replay() && browser.played() == "1a");
    act(&mut browser, PlaybackControl::TakeOver);
    assert_eq!(
        (browser.played().as_str(), browser.address()),
        ("1a", &*game)
    );
    act(&mut browser, AskCoach::RestoreMoves);
    assert_eq!(browser.played(), "1b");
}

#[test]
fn back_goes_from_a_variation_to_the_game_s_line_and_then_to_the_game() {
    let game = board(RUN, 4);
    let mut browser = Browser::thorough(&game);
    browser.type_keys("1a");
    open(&mut browser);
    browser.type_keys("ab");
    assert!(analysis(&browser).lines().shows_variation());
    browser.travel(-1);
    assert!(!analysis(&browser).lines().shows_variation());
    browser.travel(-1);
    assert!(browser.scene().mode.is_playing() && browser.address() == game);
}

#[test]
fn the_board_fills_in_once_a_failed_worker_is_tried_again() {
    let mut browser = Browser::new();
    browser.conduct.is_broken = true;
    browser.open_tab(&board(ONE_MOVE, 4));
    browser.wait(1000);
    browser.type_keys("2a");
    act(&mut browser, AskCoach::Review);
    assert_eq!(browser.notices(), [Notice::SolverFailed]);
    assert!(!browser.scene().can_search && analysis(&browser).best_moves().is_empty());

    browser.conduct = Conduct {
        is_thorough: true,
        ..Conduct::default()
    };
    act(&mut browser, PageControl::Retry);
    assert!(matches!(analysis(&browser).summary(), Summary::Played(_)));
    assert!(analysis(&browser).standing().proved && !analysis(&browser).best_moves().is_empty());
}

#[test]
fn a_slow_way_back_says_that_it_is_searching_and_a_hint_does_not_cancel_it() {
    let mut browser = Browser::thorough(&board(TIGHT, 1));
    browser.type_keys("3a");
    browser.conduct.delay = 2500;
    act(&mut browser, AskCoach::WayBack);
    assert!(browser.scene().toast.unwrap().1.contains("cherche"));
    act(&mut browser, Tool::Hint);
    browser.wait(1000);
    assert!(matches!(browser.notices()[..], [Notice::Mistake(_)]));
    assert!(browser.scene().toast.is_none() && browser.played().is_empty());
}
