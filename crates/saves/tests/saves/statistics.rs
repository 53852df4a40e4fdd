use freecell_protocol::Rating;
use freecell_rules::Rules;
use freecell_saves::{Now, PersonalBest, Record, Stats, Streak, stars};
use serde_json::json;

use crate::support::*;

#[test]
fn a_game_counts_from_its_first_move() {
    let mut device = Device::new(1);
    device.win();
    let mut watched = device.visit(deal(1));
    watched.note_help(device.now);
    device.give_up(&mut watched);
    assert_eq!(device.summary(), [1, 1, 1, 1]);
    device.played(deal(2), "1a");
    assert_eq!(device.summary(), [2, 1, 1, 1]);
}

#[test]
fn fault_a_win_is_recorded_once_at_the_winning_move() {
    let mut device = Device::new(1);
    let mut session = device.win();
    let win = session.win().unwrap();
    assert_eq!((win.moves, win.elapsed, win.assisted), (88, 87_000, false));
    assert!(device.games().unfinished().is_empty());

    session.note_help(device.now);
    device.go_to(&mut session, 0);
    device.play(&mut session, WIN);
    device.give_up(&mut session);
    assert_eq!(session.record().best_win().unwrap().1, win);
    assert!(!session.record().is_given_up());
    assert_eq!(device.summary(), [1, 1, 1, 1]);
}

#[test]
fn a_shorter_win_after_restart_counts_unless_it_took_more_help() {
    for (helped, best) in [(false, 88), (true, 89)] {
        let mut device = Device::new(1);
        let mut session = device.played(deal(617), &WIN.replacen("4a", "4b ba", 1));
        if helped {
            session.note_help(device.now);
        }
        device.go_to(&mut session, 0);
        device.play(&mut session, WIN);
        assert_eq!(device.summary(), [1, 1, 1, 1]);
        let alone = device.stats().alone;
        assert_eq!(
            (alone.best_moves, alone.best_time),
            (Some(best), Some(88_000))
        );
    }
}

#[test]
fn winning_a_game_that_was_given_up_corrects_the_totals_but_not_the_streak() {
    let mut device = Device::new(1);
    device.win();
    device.win();
    let mut left = device.played(deal(617), &WIN[..2]);
    device.give_up(&mut left);
    device.win();
    assert_eq!(device.summary(), [4, 3, 1, 2]);
    device.play(&mut left, &WIN[2..]);
    assert_eq!(device.summary(), [4, 4, 1, 2]);
}

#[test]
fn an_easier_table_has_its_own_streak_and_records_and_a_harder_one_does_not() {
    let mut device = Device::new(1);
    device.win();
    let mut easier = device.played(origin("deal=1&cells=5"), "1a");
    device.give_up(&mut easier);
    device.played(origin("deal=617&cells=5"), &WIN.replacen("4a", "4b ba", 1));
    device.win();
    assert_eq!(device.summary(), [4, 3, 2, 2]);
    let stats = device.games().stats(easier.origin().rules());
    assert_eq!(
        (stats.streaks.all.best, stats.alone.best_moves),
        (1, Some(89))
    );

    let mut harder = device.played(origin("deal=1&cells=3"), "1a");
    device.give_up(&mut harder);
    assert_eq!(device.summary(), [5, 3, 0, 2]);
    assert_eq!(device.games().tables().len(), 2);
}

#[test]
fn the_streak_is_known_at_the_start_with_no_database_even_if_the_page_closed_at_the_win() {
    let current = |device: &Device| device.streaks(Rules::FREECELL).map(|it| it.all.current);
    let mut device = Device::new(1);
    device.win();
    device.wait(100);
    device.reload();
    assert_eq!(current(&device), Some(1));
    device.win();
    device.reload();
    assert_eq!(current(&device), None);
    device.merge_earlier_formats();
    device.wait(100);
    assert_eq!(current(&device), Some(2));
    assert!(device.storage.is_persistent);
}

#[test]
fn a_win_is_marked_only_if_nothing_was_ever_undone() {
    let mut device = Device::new(1);
    assert!(device.win().win().unwrap().no_undo);
    let mut session = device.played(deal(617), "7a");
    device.go_to(&mut session, 0);
    device.reload();
    let mut session = device.visit(deal(617));
    device.play(&mut session, WIN);
    assert_eq!(device.summary()[1], 2);
    assert_eq!(device.stats().alone.no_undo, 1);
}

#[test]
fn a_win_says_what_it_changed_and_help_is_never_perfect() {
    let (mut device, longer) = (Device::new(1), WIN.replacen("4a", "4b ba", 1));
    for (helped, notation, expected) in [
        (true, &*longer, PersonalBest::First),
        (false, &longer, PersonalBest::FirstWithoutHelp),
        (true, WIN, PersonalBest::StandsWithoutHelp(89)),
        (false, WIN, PersonalBest::Beaten(89)),
        (false, WIN, PersonalBest::Stands(88)),
    ] {
        let mut session = device.new_session(deal(617));
        session.note_par(&moves(WIN), true);
        if helped {
            session.note_help(device.now);
        }
        device.play(&mut session, notation);
        let best = device
            .games()
            .personal_best(&deal(617), session.line().unwrap());
        assert_eq!(best, Some(expected));
        let is_perfect = session.record().is_perfect(session.win().unwrap());
        assert_eq!(is_perfect, !helped && notation == WIN);
    }
    assert_eq!(
        [79, 88, 89, 106, 107].map(|moves| stars(moves, 80)),
        [3, 3, 2, 2, 1]
    );
}

#[test]
fn days_in_a_row_make_a_run_and_a_whole_month_a_trophy() {
    let (mut device, first) = (Device::new(1), christmas().first_of_month());
    for offset in (0..32).filter(|&offset| offset != 9).chain([9]) {
        assert_eq!(device.games().calendar().full_months().count(), 0);
        let mut session = device.played(endgame(), "1a 1h 2h 3h 4h ah 2h 3h 4h");
        session.note_daily(first.plus(offset));
        device.save(&session);
        if offset == 12 {
            let calendar = device.games().calendar();
            let runs = [11, 12, 13, 14].map(|today| calendar.run(first.plus(today)));
            assert_eq!(runs, [3, 3, 3, 0]);
        }
    }
    let calendar = device.games().calendar();
    assert_eq!(Vec::from_iter(calendar.full_months()), [first]);
    assert_eq!(calendar.run(first.plus(31)), 32);
}

#[test]
fn a_pasted_board_does_not_lengthen_a_streak() {
    let mut device = Device::new(1);
    device.win();
    device.played(endgame(), "1a 1h 2h 3h 4h ah 2h 3h 4h");
    assert_eq!(device.summary(), [2, 2, 1, 1]);
}

#[test]
fn help_ends_the_streak_without_help_and_no_other() {
    let mut device = Device::new(1);
    for helped in [false, false, true, false] {
        let mut session = device.new_session(deal(617));
        if helped {
            session.note_help(device.now);
        }
        device.play(&mut session, WIN);
    }
    let stats = device.stats();
    assert_eq!(
        stats.streaks.all,
        Streak {
            current: 4,
            best: 4
        }
    );
    assert_eq!(
        stats.streaks.alone,
        Streak {
            current: 1,
            best: 2
        }
    );
}

#[test]
fn the_players_win_lowers_the_par_and_is_perfect_once_that_is_proved() {
    let mut device = Device::new(1);
    let mut session = device.win();
    assert_eq!(session.record().par, None);
    session.note_par(&moves(&WIN.replacen("4a", "4b ba", 1)), false);
    device.save(&session);
    assert_eq!(session.record().par.as_ref().unwrap().moves(), moves(WIN));
    assert_eq!(device.stats().all.wins.perfect, 0);
    session.note_par(&moves(WIN), true);
    device.save(&session);
    assert_eq!(device.stats().all.wins.perfect, 1);
}

#[test]
fn wins_are_told_apart_by_help_and_by_difficulty() {
    let record = |moves: u32, elapsed: u64, assisted: bool, cells| {
        let mut game = json(EXPORT_V1)["games"][2].take();
        game["game"] = json!("deal=11982");
        game["won"] = json!({ "at": 2, "moves": moves, "elapsed": elapsed, "assisted": assisted });
        (game["par"], game["rating"]) = (
            json!(80),
            json!(Rating {
                cells,
                settled: true
            }),
        );
        Record::from_json(&game.to_string()).unwrap()
    };
    // The custom board's nine moves set no record.
    let board = Device::new(1).played(endgame(), "1a 1h 2h 3h 4h ah 2h 3h 4h");
    let stats = Stats::of(
        &[
            record(90, 50_000, false, 2),
            record(101, 30_000, false, 2),
            record(79, 10_000, true, 3),
            board.record().clone(),
        ],
        Rules::FREECELL,
    );
    assert_eq!(
        (
            stats.alone.count,
            stats.alone.best_moves,
            stats.alone.best_time
        ),
        (3, Some(90), Some(30_000))
    );
    assert_eq!(
        (stats.alone.mean_over_par(), stats.assisted.mean_over_par()),
        (Some(16), Some(-1))
    );
    assert_eq!(
        stats.by_difficulty.map(|tally| tally.wins.count),
        [0, 2, 1, 0]
    );
}

#[test]
fn order_does_not_depend_on_the_wall_clock() {
    let mut device = Device::new(1);
    device.now.wall += 3 * YEAR;
    let mut left = device.played(deal(1), "1a");
    device.give_up(&mut left);
    // Another game takes its place as the last on the table, so the next visit does not read it.
    device.visit(deal(2));
    device.now.wall -= 3 * YEAR;
    for _ in 0..3 {
        device.wait(100);
        device.reload();
        device.win();
    }
    assert_eq!(device.summary(), [4, 3, 3, 3]);
    assert_eq!(counts(&device.games().history()), [88, 88, 88, 1]);
}

#[test]
fn fault_the_clock_runs_from_the_first_move_while_the_table_is_playable() {
    // The wall clock jumps by years, both ways.
    let at = |steady| Now {
        wall: steady % 7 * YEAR,
        steady,
    };
    let mut session = Device::new(1).new_session(endgame());
    let play = |session: &mut freecell_saves::Session, steady, notation| {
        session
            .change(at(steady), |game| game.play(moves(notation)[0], true))
            .unwrap();
    };
    session.run_clock(at(0), true);
    assert_eq!(session.elapsed(at(500)), 0);
    play(&mut session, 1000, "2a");
    session.run_clock(at(3000), false);
    assert_eq!(session.elapsed(at(9000)), 2000);
    // A move always finds the clock running afterwards.
    play(&mut session, 10_000, "3b");
    assert_eq!(session.elapsed(at(10_500)), 2500);
    play(&mut session, 11_000, "1c");
    assert_eq!(session.elapsed(at(99_000)), 3000);
}
