//! No line that the player made is lost.

use freecell_saves::{Followed, LineState};

use crate::support::*;

#[test]
fn a_win_keeps_its_moves_through_restart_and_another_first_move() {
    let mut device = Device::new(1);
    let mut session = device.win();
    device.go_to(&mut session, 0);
    device.play(&mut session, "7a 7b");
    device.reload();
    assert_eq!(device.summary(), [1, 1, 1, 1]);
    let history = device.games().history();
    assert_eq!((history.len(), history[0].line.moves()), (1, moves(WIN)));
    assert_eq!(device.visit(deal(617)).game().played(), moves("7a 7b"));
}

#[test]
fn a_later_win_has_its_own_figures_and_the_game_counts_once() {
    let mut device = Device::new(1);
    let mut session = device.win();
    device.go_to(&mut session, 0);
    session.note_help(device.now);
    device.play(&mut session, &WIN.replacen("4a", "4b ba", 1));
    let figures = |win: freecell_saves::Win| (win.moves, win.elapsed, win.assisted);
    assert_eq!(session.win().map(figures), Some((89, 176_000, true)));
    let best = device.games().best_win(&deal(617)).unwrap().1;
    assert_eq!(figures(best), (88, 87_000, false));
    assert_eq!(device.summary(), [1, 1, 1, 1]);
    assert_eq!(counts(&device.games().history()), [89, 88]);
}

#[test]
fn a_win_undone_once_stays_a_win_and_redone_is_the_same_win() {
    let mut device = Device::new(1);
    let mut session = device.win();
    let win = session.win();
    device.go_to(&mut session, 87);
    device.give_up(&mut session);
    assert_eq!(device.summary(), [1, 1, 1, 1]);
    assert!(device.games().unfinished().is_empty());
    assert_eq!(device.games().history()[0].line.moves(), moves(WIN));

    device.wait(5000);
    device.go_to(&mut session, 88);
    assert_eq!((session.win(), session.record().lines().len()), (win, 1));
}

#[test]
fn a_win_on_one_device_and_a_later_move_on_another_are_both_kept() {
    let (first_moves, rest) = WIN.split_at(9);
    for next in ["2c", "7c"] {
        let (mut a, mut b) = (Device::new(1), Device::new(2));
        let mut on_a = a.played(deal(617), first_moves);
        b.import(&a.exported());
        a.play(&mut on_a, rest);
        b.wait(1_000_000);
        let mut on_b = b.visit(deal(617));
        b.play(&mut on_b, next);

        assert_eq!(a.import(&b.exported()).updated, 1);
        let now = a.now;
        assert_eq!(a.follow(now, &mut on_a), Followed::Unmoved);
        assert_eq!(a.games().history()[0].line.moves(), moves(WIN));
        assert_eq!(counts(&a.games().unfinished()), [4]);
        assert_eq!(a.summary(), [1, 1, 1, 1]);
    }
}

#[test]
fn an_old_backup_revives_nothing_that_was_since_won_or_undone() {
    let mut device = Device::new(1);
    let mut session = device.played(deal(617), "7a 7b");
    let backup = device.exported();
    device.go_to(&mut session, 0);
    device.play(&mut session, WIN);
    assert_eq!(device.import(&backup).unchanged, 1);
    assert!(device.games().unfinished().is_empty());
}

#[test]
fn two_games_of_one_deal_are_resumed_and_abandoned_alone() {
    let (mut a, mut b) = (Device::new(1), Device::new(2));
    let first_35 = WIN
        .split_whitespace()
        .take(35)
        .collect::<Vec<_>>()
        .join(" ");
    a.played(deal(617), &first_35);
    b.wait(100_000);
    b.played(deal(617), "7a 7b 7c");
    a.import(&b.exported());
    assert_eq!(counts(&a.games().unfinished()), [3, 35]);

    let (now, longer) = (a.now, a.games().unfinished()[1].id());
    assert_eq!(a.resume(now, &longer).unwrap().game().played().len(), 35);
    a.reload();
    assert_eq!(a.visit(deal(617)).game().played().len(), 35);
    let shorter = a.games().unfinished()[1].id();
    a.abandon(now, &shorter).unwrap();
    assert_eq!(counts(&a.games().unfinished()), [35]);
}

#[test]
fn a_game_with_two_lines_is_given_up_only_with_the_last() {
    let (mut a, mut b) = (Device::new(1), Device::new(2));
    let mut on_a = a.played(deal(617), "7a");
    b.import(&a.exported());
    let mut on_b = b.visit(deal(617));
    a.play(&mut on_a, "7b");
    b.play(&mut on_b, "1b 2c");
    a.import(&b.exported());
    for is_given_up in [false, true] {
        let (now, line) = (a.now, a.games().unfinished()[0].id());
        a.abandon(now, &line).unwrap();
        assert_eq!(a.games().records()[0].is_given_up(), is_given_up);
    }
}

#[test]
fn an_abandoned_game_is_restored_with_the_streak_after_a_reload_too() {
    let mut device = Device::new(1);
    device.win();
    let mut session = device.played(deal(1), "1a 2b");
    let (now, line) = (device.now, device.games().unfinished()[0].id());
    device.abandon(now, &line).unwrap();
    assert_eq!(device.follow(now, &mut session), Followed::Abandoned);
    device.reload();
    assert_eq!(device.summary(), [2, 1, 0, 1]);
    assert_eq!(device.visit(deal(1)).game().turns(), 0);

    let line = device.games().put_away()[0].id();
    device.restore(now, &line).unwrap();
    device.reload();
    assert_eq!(device.summary(), [2, 1, 1, 1]);
    assert_eq!(device.visit(deal(1)).game().played(), moves("1a 2b"));
}

#[test]
fn moves_replaced_by_a_take_over_can_be_had_back_after_a_reload() {
    let mut device = Device::new(1);
    let mut session = device.played(deal(617), "4a 7b 7c");
    assert!(
        session
            .take_over(device.now, &moves(WIN)[..10], false)
            .is_some()
    );
    device.play(&mut session, "7h");
    device.reload();

    let mut session = device.visit(deal(617));
    assert!(session.record().assisted);
    let own = session.kept_lines()[0].id();
    assert!(session.restore_line(device.now, &own));
    assert_eq!(session.game().played(), moves("4a 7b 7c"));
    assert_eq!(counts(&session.kept_lines()), [11]);
    device.save(&session);
    assert_eq!(counts(&device.games().unfinished()), [3]);
    assert_eq!(device.games().put_away()[0].line.state, LineState::Kept);
}

#[test]
fn a_take_over_keeps_a_line_only_if_it_loses_moves() {
    let mut device = Device::new(1);
    let mut session = device.played(deal(617), "4a 46");
    assert_eq!(session.take_over(device.now, &moves(WIN)[..5], false), None);
    assert!(session.take_over(device.now, &moves("4a"), false).is_some());
    device.play(&mut session, "1b 2c");
    assert_eq!(counts(&session.kept_lines()), [5]);
}

#[test]
fn a_deleted_game_counts_as_it_did_and_no_backup_revives_it() {
    let mut device = Device::new(1);
    device.win();
    device.played(deal(1), "1a 2b");
    let (now, line) = (device.now, device.games().unfinished()[0].id());
    device.delete(&line);
    let line = device.abandon(now, &line).unwrap();
    let backup = device.exported();
    device.delete(&line);
    device.reload();
    assert_eq!(device.import(&backup).unchanged, 2);
    let mut other = Device::new(2);
    assert_eq!(other.import(&device.exported()).set_aside, 0);
    for device in [&mut device, &mut other] {
        assert_eq!(device.summary(), [2, 1, 0, 1]);
        assert!(device.games().put_away().is_empty() && device.games().unfinished().is_empty());
    }
}

#[test]
fn a_losing_line_outlasts_its_undo_and_is_kept_once() {
    let mut device = Device::new(1);
    let mut session = device.played(deal(617), "7a 7b 7c");
    for losing in ["7a 7b 7c", "7a 7b", "7a 7b 7c"] {
        session.note_losing_line(device.now, &moves(losing));
    }
    device.go_to(&mut session, 1);
    device.play(&mut session, "1b");
    device.reload();
    let session = device.visit(deal(617));
    assert_eq!(session.game().played(), moves("7a 1b"));
    let losing = session.losing_lines();
    assert_eq!((losing.len(), losing[0].line.moves()), (1, moves("7a 7b")));
}

#[test]
fn a_refused_move_leaves_no_trace() {
    let mut device = Device::new(1);
    let mut session = device.new_session(deal(617));
    let before = session.record().clone();
    assert!(
        session
            .change(device.now, |game| game.play(moves("7h")[0], true))
            .is_err()
    );
    assert_eq!(session.record(), &before);
}

#[test]
fn a_custom_board_is_kept_with_no_move_and_counts_for_nothing() {
    let mut device = Device::new(1);
    let mut session = device.new_session(endgame());
    session.keep(device.now);
    device.save(&session);
    device.reload();
    assert_eq!(device.summary(), [0; 4]);
    assert_eq!(counts(&device.games().unfinished()), [0]);
}

#[test]
fn the_par_is_proved_once_for_a_deal_and_keeps_its_moves() {
    let mut device = Device::new(1);
    let mut session = device.visit(deal(617));
    session.note_par(&moves(WIN), true);
    device.save(&session);
    device.reload();
    let session = device.visit(deal(617));
    let par = session.record().par.as_ref().unwrap();
    assert_eq!(
        (par.length, par.proved, par.moves()),
        (88, true, moves(WIN))
    );
    assert!(session.record().proof_attempted && !session.is_worth_saving());
}

#[test]
fn the_history_narrows_to_deals_that_no_game_has_won() {
    let mut device = Device::new(1);
    device.played(deal(617), "7a");
    device.played(deal(1), "1a 2b");
    device.win();
    device.played(origin("deal=617&cells=2"), "7a 7b");
    assert_eq!(counts(&device.games().history()), [2, 88, 2, 1]);
    let not_won = device.games().history_not_won();
    let games: Vec<String> = not_won
        .iter()
        .map(|found| found.record.game.to_string())
        .collect();
    assert_eq!(games, ["deal=617&cells=2", "deal=1"]);
}

#[test]
fn a_game_of_ten_thousand_moves_is_saved_whole() {
    let mut device = Device::new(1);
    let mut session = device.visit(deal(617));
    let shuttle = moves(&format!("7a{}", " ab ba".repeat(5000)));
    session.change(device.now, |game| game.extend(&shuttle, true));
    device.save(&session);
    device.reload();
    let resumed = device.visit(deal(617));
    assert_eq!(
        (resumed.game(), resumed.line().unwrap().move_count()),
        (session.game(), 10_001)
    );
}
