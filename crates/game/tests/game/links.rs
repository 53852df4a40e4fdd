use freecell_game::{Day, Lang, Link, LinkError, Origin, ReplayFault};
use freecell_rules::{CellCount, Refusal};

use crate::support::*;

#[test]
fn a_link_names_a_deal_as_people_type_it() {
    for query in [
        "?deal=11982",
        "deal=11+982",
        "?utm=x&deal=%2311982&cells=4",
        "?deal=11,982&moves=",
    ] {
        let link = Link::parse(query);
        assert_eq!(
            (link.origin, link.replay),
            (Ok(Some(origin(11982))), None),
            "{query}"
        );
    }
    assert_eq!(Link::parse("?lang=EN-gb").lang, Some(Lang::ENGLISH));
    assert_eq!(Link::parse("").origin, Ok(None));
}

#[test]
fn a_bad_link_says_which_part_is_bad() {
    let error = |query: &str| Link::parse(query).origin.unwrap_err();
    for bad in ["0", "8589934592", "-1", "<b>", ""] {
        assert_eq!(error(&format!("?deal={bad}")), LinkError::Deal(bad.into()));
    }
    assert_eq!(error("?deal=1&cells=8"), LinkError::Cells("8".into()));
    assert_eq!(
        error("?daily=2026-02-30"),
        LinkError::Daily("2026-02-30".into())
    );
    assert!(matches!(error("?board=AS"), LinkError::Board(_)));
    assert_eq!(error(&"x".repeat(2_000_000)), LinkError::TooLong);
}

#[test]
fn every_game_reads_back_from_its_own_link() {
    let boards = random_positions(6)
        .into_iter()
        .map(|position| Origin::Board(Box::new(position)));
    for game in boards.chain([
        origin(8_589_934_591),
        origin(1).with_cells(CellCount::MAX).unwrap(),
    ]) {
        assert!(!game.to_string().contains([' ', '+', '\n']));
        assert_eq!(Link::parse(&game.to_string()).origin, Ok(Some(game)));
    }
}

#[test]
fn a_replay_opens_up_to_its_first_bad_move() {
    let moves = ["7a", "7b"].map(mv);
    assert_eq!(origin(617).replay_query(&moves), "deal=617&moves=7a-7b");
    for (rest, refusal) in [("1a", Some(Refusal::CellTaken)), ("oops", None)] {
        let replay = Link::parse(&format!("deal=617&moves=7a-7b-{rest}-7c"))
            .replay
            .unwrap();
        assert_eq!(replay.moves, moves);
        assert_eq!(
            replay.fault,
            Some(ReplayFault {
                number: 3,
                written: rest.into(),
                refusal
            })
        );
    }
}

#[test]
fn days_count_from_1970_and_know_their_month() {
    let christmas = Day::parse("2026-12-25").unwrap();
    assert_eq!((christmas.number(), christmas.weekday()), (20_812, 4));
    assert_eq!(christmas.plus(7).to_string(), "2027-01-01");
    assert_eq!(Day::parse("2028-02-10").unwrap().month().count(), 29);
    assert_eq!(Day::parse("1969-12-31"), None);
}

#[test]
fn a_replay_that_is_illegal_as_written_is_read_as_a_catalogue_solution() {
    let read = |query| Link::parse(query).replay.unwrap();
    assert_eq!(read("deal=77&moves=2h-5a").moves, ["2h", "5a"].map(mv));
    let replay = read("deal=77&moves=2h-5a-8h");
    assert_eq!(replay.fault, None);
    assert!(replay.moves.len() > 3 && replay.moves.contains(&mv("8h")));
    let fault = read("deal=77&moves=2h-5a-8h-1a").fault.unwrap();
    assert_eq!((fault.number, fault.refusal), (4, Some(Refusal::CellTaken)));
}

#[test]
fn a_printed_board_opens_even_if_its_lines_could_be_rows() {
    let board = "Foundations: H-J C-J D-J S-J\nKS\nQH\nKC\nQD\nKH\nQS\nKD\nQC\n";
    let query = format!("board={}", board.replace('\n', "%0A"));
    let origin = Link::parse(&query).origin.unwrap().unwrap();
    assert_eq!(origin.position().to_string(), board);
    assert!(Link::parse(&query.replace("KS", "ks")).origin.is_err());
}
