//! Copies of a record that diverge, merged in any order.

use fastrand::Rng;
use freecell_game::Game;
use freecell_protocol::Rating;
use freecell_saves::{Followed, LineState, Record, Session};

use crate::support::*;

const DEVICES: usize = 3;

fn act(rng: &mut Rng, device: &mut Device, session: &mut Session) {
    // The wall clock is anywhere, and often the same on two devices.
    device.now.wall = rng.u64(0..4) * YEAR;
    let now = device.now;
    let legal = session.game().position().legal_moves();
    // Leaving the king of clubs where it is makes the game last.
    let slow = legal
        .iter()
        .filter(|mv| !mv.to_string().starts_with('1'))
        .collect::<Vec<_>>();
    match (rng.u8(0..20), rng.choice(&legal), rng.choice(slow)) {
        (0, ..) => session.note_help(now),
        (1, ..) => device.give_up(session),
        (2, ..) => device.take_back(session),
        (3, ..) => {
            let start = ["1a", "1b ba", "1c cb ba"][rng.usize(..3)];
            session.note_par(
                &moves(&format!("{start} 1h 2h 3h 4h ah 2h 3h 4h")),
                rng.bool(),
            );
        }
        (4, ..) => session.note_rating(Rating {
            cells: rng.u8(0..3),
            settled: rng.bool(),
        }),
        (5, ..) => drop(session.take_over(now, &moves("2a 3b 4c")[..rng.usize(0..=3)], false)),
        (6, ..) => {
            let played = session.game().played().to_vec();
            session.note_losing_line(now, &played);
        }
        (7, ..) => {
            if let Some(kept) = session.kept_lines().first().map(|kept| kept.id()) {
                session.restore_line(now, &kept);
            }
        }
        (8, ..) => session.change(now, |game| game.go_to(rng.usize(0..4))),
        (9..=11, Some(&mv), _) | (12.., _, Some(&mv)) => {
            session.change(now, |game| game.play(mv, false)).unwrap();
        }
        _ => session.change(now, Game::undo),
    }
    device.save(session);
}

/// Whether the player can open a line that goes through all the moves of this game.
fn can_reach(record: &Record, game: &Game) -> bool {
    record.lines().iter().any(|line| {
        let is_offered = record.is_unfinished(line) || line.win().is_some();
        is_offered
            && record
                .replay(line)
                .unwrap()
                .moves()
                .starts_with(game.moves())
    })
}

#[test]
fn every_win_and_every_unfinished_line_survives_any_order_of_merges() {
    let (mut with_several_lines, mut with_several_wins) = (0, 0);
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut devices: [Device; DEVICES] =
            std::array::from_fn(|index| Device::new(seed * 3 + index as u64));
        devices[0].played(endgame(), "2a");
        let file = devices[0].exported();
        let mut sessions = devices.each_mut().map(|device| {
            device.import(&file);
            device.open(endgame())
        });
        let mut copies = Vec::new();
        let mut wins = Vec::new();
        for _ in 0..rng.u8(0..40) {
            let (one, other) = (rng.usize(..DEVICES), rng.usize(..DEVICES));
            if rng.u8(0..8) == 0 {
                let file = devices[other].exported();
                assert_eq!(devices[one].import(&file).set_aside, 0, "seed {seed}");
                let now = devices[one].now;
                assert_ne!(
                    devices[one].follow(now, &mut sessions[one]),
                    Followed::Abandoned
                );
            } else {
                act(&mut rng, &mut devices[one], &mut sessions[one]);
            }
            wins.extend(
                sessions[one]
                    .win()
                    .map(|win| (win, sessions[one].game().played().to_vec())),
            );
            copies.push(sessions[one].record().clone());
        }
        // Each device then plays on alone, so that nothing it holds has been replaced elsewhere.
        for (device, session) in devices.iter_mut().zip(&mut sessions) {
            let place = usize::from(session.game().place() == 0);
            device.go_to(session, place);
            copies.push(session.record().clone());
        }

        let mut merge_all = || {
            let mut pile = copies.clone();
            pile.extend(rng.choice(&copies).cloned());
            while pile.len() > 1 {
                let other = Record::from_json(&pile.swap_remove(rng.usize(..pile.len())).to_json());
                let index = rng.usize(..pile.len());
                pile[index].merge(&other.unwrap());
            }
            pile.remove(0)
        };
        let merged = merge_all();
        assert_eq!(merged, merge_all(), "seed {seed}");
        for (win, played) in &wins {
            let is_kept = merged
                .wins()
                .any(|(line, own)| own == *win && line.moves() == *played);
            assert!(is_kept, "seed {seed}");
        }
        for session in &sessions {
            assert!(can_reach(&merged, session.game()), "seed {seed}");
        }
        let open = merged
            .lines()
            .iter()
            .filter(|line| line.state == LineState::Open);
        assert!(
            open.clone().count() <= DEVICES,
            "seed {seed}: a replaced line came back"
        );
        with_several_lines +=
            usize::from(open.filter(|line| merged.is_unfinished(line)).count() > 1);
        with_several_wins += usize::from(merged.wins().count() > 1);
    }
    assert!(
        with_several_lines > 100 && with_several_wins > 10,
        "{with_several_lines} {with_several_wins}"
    );
}
