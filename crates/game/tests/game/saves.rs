use freecell_game::{Archive, Lang, Record, Session, Settings, Stats, Theme, Unreadable};
use freecell_protocol::Rating;

use crate::support::*;

/// An export of format 1. Every later version must open it, whole.
const EXPORT_V1: &str = include_str!("../fixtures/export-v1.json");

#[test]
fn format_1_opens_whole() {
    let archive = Archive::read(EXPORT_V1.as_bytes()).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&archive.to_json()), json(EXPORT_V1));
    assert_eq!(
        (archive.settings.lang, archive.settings.theme),
        (Some(Lang::En), Theme::Dark)
    );
    assert_eq!(archive.set_aside, ["{\"version\":1,\"id\":"]);

    let stats = Stats::of(&archive.games);
    assert_eq!((stats.all.played, stats.all.wins.count), (4, 1));
    let unfinished = archive.games[0].replay().unwrap();
    assert_eq!(
        (unfinished.place(), unfinished.turns(), unfinished.start()),
        (2, 3, &origin(617).position())
    );

    // A stored game and stored settings are the same JSON as in an export.
    assert_eq!(
        Record::from_json(&json(EXPORT_V1)["games"][0].to_string()).as_ref(),
        Ok(&archive.games[0])
    );
    assert_eq!(
        Settings::from_json(&json(EXPORT_V1)["settings"].to_string()),
        Ok(archive.settings)
    );
}

#[test]
fn an_export_survives_a_windows_editor() {
    let utf16: Vec<u8> = format!("\u{feff}{}", EXPORT_V1.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(Archive::read(&utf16), Archive::read(EXPORT_V1.as_bytes()));
}

#[test]
fn newer_is_told_from_damaged() {
    assert_eq!(
        Archive::read(br#"{"version":2,"other":[]}"#),
        Err(Unreadable::Newer)
    );
    assert_eq!(
        Record::from_json(
            &endgame_session("a")
                .record()
                .to_json()
                .replace("\"version\":1", "\"version\":2")
        ),
        Err(Unreadable::Newer)
    );
    for damaged in ["", "[]", "{}", r#"{"version":1}"#, &EXPORT_V1[..500]] {
        assert_eq!(Archive::read(damaged.as_bytes()), Err(Unreadable::Damaged));
    }
}

#[test]
fn one_damaged_game_is_set_aside_and_spoils_no_other() {
    for (good, bad) in [("7a 7b 7c", "7a 7a 7c"), ("\"deal=617\"", "\"deal=0\"")] {
        let archive = Archive::read(EXPORT_V1.replace(good, bad).as_bytes()).unwrap();
        assert_eq!((archive.games.len(), archive.set_aside.len()), (3, 2));
        assert!(archive.set_aside[1].contains(bad));
    }
}

#[test]
fn copies_merge_to_the_same_record_in_any_order_and_any_number_of_times() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let copies: [Record; 3] = std::array::from_fn(|_| {
            let mut session = endgame_session("same");
            for _ in 0..rng.u8(0..5) {
                let now = rng.u64(0..4);
                match (
                    rng.u8(0..7),
                    rng.choice(session.game().position().legal_moves()),
                ) {
                    (3, _) => session.note_help(),
                    (0, _) => session.give_up(now),
                    (1, _) => session.note_solver_win(rng.usize(8..12)),
                    (2, _) => session.note_rating(Rating {
                        cells: rng.u8(0..3),
                        settled: rng.bool(),
                    }),
                    (_, Some(mv)) => session.change(now, |game| game.play(mv, false)).unwrap(),
                    _ => session.change(now, |game| game.undo()),
                }
            }
            session.record().clone()
        });
        let merged = |order: &[usize]| {
            order[1..]
                .iter()
                .fold(copies[order[0]].clone(), |mut record, &index| {
                    record.merge(&copies[index]);
                    record
                })
        };
        for order in [&[2, 1, 0][..], &[1, 2, 0], &[0, 2, 1, 2, 0]] {
            assert_eq!(merged(order), merged(&[0, 1, 2]));
        }
        assert_eq!(
            merged(&[0, 1, 2]).won.is_some(),
            copies.iter().any(|copy| copy.won.is_some())
        );
    }
}

#[test]
fn a_move_is_the_latest_even_when_the_devices_clock_goes_back() {
    let mut session = endgame_session("a");
    play(&mut session, 5000, "2a");
    let mut stored = session.record().clone();
    play(&mut session, 10, "3b");
    stored.merge(session.record());
    assert_eq!(stored.moves_played(), session.game().played().len());
}

#[test]
fn a_second_tab_follows_its_own_deal_and_no_other() {
    let (mut first, mut second) = (endgame_session("a"), endgame_session("b"));
    play(&mut first, 1, "2a");
    assert!(second.follow(first.record()));
    assert_eq!(
        (second.game(), &second.record().id),
        (first.game(), &first.record().id)
    );
    assert!(!Session::new("c".into(), origin(1)).follow(first.record()));
}

#[test]
fn a_game_of_ten_thousand_moves_is_saved_whole() {
    let mut game = freecell_game::Game::new(origin(617).position());
    game.extend(
        &[&[mv("7a")][..], &[mv("ab"), mv("ba")].repeat(5000)].concat(),
        true,
    );
    let mut session = Session::new("a".into(), origin(617));
    session.change(1, |own| *own = game);
    let resumed = Session::resume(Record::from_json(&session.record().to_json()).unwrap()).unwrap();
    assert_eq!(
        (resumed.game(), resumed.record().moves_played()),
        (session.game(), 10_001)
    );
}

#[test]
fn an_export_of_several_megabytes_opens() {
    let mut archive = Archive::read(EXPORT_V1.as_bytes()).unwrap();
    archive.games = vec![archive.games[0].clone(); 10_000];
    let json = format!("\u{feff}{}", archive.to_json());
    assert!(json.len() > 2_000_000);
    assert_eq!(Archive::read(json.as_bytes()), Ok(archive));
}
