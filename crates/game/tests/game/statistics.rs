use freecell_game::{Record, Session, Stats, Win};
use freecell_protocol::Rating;

use crate::support::*;

/// A game whose first move is made at `at`.
fn started(id: &str, at: u64) -> Session {
    let mut session = endgame_session(id);
    play(&mut session, at, "2a");
    session
}

fn won(id: &str, at: u64) -> Record {
    let mut session = started(id, at);
    play(&mut session, at + 1, "1b");
    session.record().clone()
}

fn summary(records: &[Record]) -> [usize; 4] {
    let stats = Stats::of(records);
    [
        stats.all.played,
        stats.all.wins.count,
        stats.streak,
        stats.best_streak,
    ]
}

#[test]
fn a_game_counts_from_its_first_move() {
    let mut watched = endgame_session("a");
    watched.note_help();
    watched.give_up(5);
    assert_eq!(
        summary(&[won("b", 1), watched.record().clone()]),
        [1, 1, 1, 1]
    );
    assert_eq!(
        summary(&[won("b", 1), started("c", 9).record().clone()]),
        [2, 1, 1, 1]
    );
}

#[test]
fn fault_a_win_is_recorded_once_at_the_winning_move() {
    let mut session = started("a", 1000);
    play(&mut session, 4000, "1b");
    let win = Win {
        at: 4000,
        moves: 10,
        elapsed: 3000,
        assisted: false,
    };
    assert_eq!(
        (session.record().won, session.record().open),
        (Some(win), false)
    );

    session.note_help();
    session.change(5000, |game| game.go_to(0));
    play(&mut session, 6000, "1a");
    session.give_up(7000);
    assert_eq!(
        (session.record().won, session.record().given_up),
        (Some(win), None)
    );
    assert_eq!(summary(&[session.record().clone()]), [1, 1, 1, 1]);
}

#[test]
fn a_shorter_win_after_restart_counts_unless_it_took_more_help() {
    for (helped, moves) in [(false, 9), (true, 10)] {
        let mut session = started("a", 1000);
        play(&mut session, 4000, "1b");
        if helped {
            session.note_help();
        }
        session.change(5000, |game| game.go_to(0));
        play(&mut session, 6000, "1a");
        let win = Win {
            at: 4000,
            moves,
            elapsed: 3000,
            assisted: false,
        };
        assert_eq!(session.record().won, Some(win));
        assert_eq!(summary(&[session.record().clone()]), [1, 1, 1, 1]);
    }
}

#[test]
fn winning_a_game_that_was_given_up_corrects_the_totals_but_not_the_streak() {
    let mut left = started("c", 30);
    left.give_up(40);
    let with = |left: &Session| {
        [
            won("a", 10),
            won("b", 20),
            left.record().clone(),
            won("d", 50),
        ]
    };
    assert_eq!(summary(&with(&left)), [4, 3, 1, 2]);
    play(&mut left, 60, "1b");
    assert_eq!(summary(&with(&left)), [4, 4, 1, 2]);
}

#[test]
fn wins_are_told_apart_by_help_and_by_difficulty() {
    let record = |id: &str, moves, elapsed, assisted, cells| {
        let mut record = Record::new(id.into(), origin(1));
        (record.started, record.par) = (Some(1), Some(80));
        record.rating = Some(Rating {
            cells,
            settled: true,
        });
        record.won = Some(Win {
            at: 2,
            moves,
            elapsed,
            assisted,
        });
        record
    };
    // The custom board's ten moves set no record.
    let stats = Stats::of(&[
        record("a", 90, 500, false, 2),
        record("b", 101, 300, false, 2),
        record("c", 79, 100, true, 3),
        won("d", 1),
    ]);
    assert_eq!(
        (
            stats.alone.count,
            stats.alone.best_moves,
            stats.alone.best_time
        ),
        (3, Some(90), Some(300))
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
fn fault_the_clock_runs_from_the_first_move_while_the_table_is_playable() {
    let mut session = endgame_session("a");
    session.run_clock(0, true);
    assert_eq!(session.elapsed(500), 0);
    play(&mut session, 1000, "2a");
    session.run_clock(3000, false);
    assert_eq!(session.elapsed(9000), 2000);
    // A move always finds the clock running afterwards.
    play(&mut session, 10_000, "3b");
    assert_eq!(session.elapsed(10_500), 2500);
    play(&mut session, 11_000, "1c");
    assert_eq!(session.elapsed(99_000), 3000);
}
