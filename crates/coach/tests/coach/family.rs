//! The coach in FreeCell's relatives, and on other tables.

use fastrand::Rng;
use freecell_coach::{Coach, Difficulty, analyse_position, review_game, vetted_deal};
use freecell_protocol::{Answer, Request, Standing, WayBack};
use freecell_rules::{DealNumber, Position, Rules, Variant};

use crate::{
    analysis::{assert_analysis, exact, late_game, plain_shortest},
    common::{ask, assert_line, can_win, careless, judge},
    goals::follow,
    hints::assert_sensible,
    review::assert_better_wins,
    way_back::{assert_true, confirm, way_back},
};

/// Each relative on its own table, then the narrowest table and the widest.
fn games() -> impl Iterator<Item = Rules> {
    let others = [(Variant::FreeCell, 6, 6), (Variant::Bakers, 10, 2)];
    let others = others.map(|(game, columns, cells)| Rules::new(game, Some(columns), Some(cells)));
    let relatives = Variant::ALL[1..].iter().map(|&game| Rules::of(game));
    relatives.chain(others.map(Result::unwrap))
}

fn vetted(rules: Rules, seed: u32) -> Position {
    rules.deal(vetted_deal(seed, rules, None, |_| {}).unwrap().number)
}

fn numbered(game: Variant, number: u64) -> Position {
    Rules::of(game).deal(DealNumber::new(number).unwrap())
}

#[test]
fn every_game_is_vetted_under_its_own_rules_and_has_no_difficulty() {
    for rules in games() {
        for seed in 0..10 {
            let dealt = vetted_deal(seed, rules, Some(Difficulty::Expert), |_| {}).unwrap();
            assert!(dealt.solution.moves.len() <= 100 && dealt.rating.is_none());
            assert_line(&rules.deal(dealt.number), &dealt.solution.moves);
        }
        let start = vetted(rules, 0);
        let answers = ask(Request::Assess { start });
        assert!(matches!(
            answers[..],
            [Answer::Par(Standing::Winnable(_)), Answer::Rated(None)]
        ));
    }
}

#[test]
fn dealing_gives_up_on_a_table_too_cramped_to_win() {
    let rules = Rules::new(Variant::Bakers, Some(6), Some(0)).unwrap();
    assert_eq!(vetted_deal(1, rules, None, |_| {}), None);
}

#[test]
fn a_lost_deal_is_rated_only_where_cells_can_be_added() {
    let assess = |start| match &ask(Request::Assess { start })[..] {
        [Answer::Par(Standing::Lost), Answer::Rated(rating)] => rating.map(|it| it.cells),
        answers => panic!("{answers:?}"),
    };
    assert!(assess(numbered(Variant::Bakers, 10)) > Some(4));
    assert_eq!(assess(numbered(Variant::ForeCell, 1)), None);
    assert_eq!(assess(numbered(Variant::Seahaven, 21)), None);
}

#[test]
fn hints_win_every_game_and_their_goals_come_true() {
    let mut rng = Rng::with_seed(30);
    for rules in games() {
        let mut won = 0;
        for seed in 0..10 {
            let (start, autoplay) = (vetted(rules, seed), seed % 2 == 0);
            let opening = careless(&start, rng.usize(0..3), autoplay, &mut rng);
            let position = start.after(&opening).unwrap();
            let Standing::Winnable(solution) = judge(&position, true) else {
                assert!(!can_win(&position), "{rules}\n{position}");
                continue;
            };
            assert_line(&position, &solution.moves);
            assert_sensible(&position, &solution.moves);
            let (hints, with_goal) = follow(position, &solution, autoplay);
            assert_eq!(hints, with_goal, "{rules}");
            won += 1;
        }
        assert!(won >= 4, "{rules}: {won}");
    }
}

#[test]
fn the_way_back_names_the_losing_move_and_a_true_reason() {
    let mut rng = Rng::with_seed(31);
    for rules in games() {
        let mut confirmed = 0;
        for seed in 0..8 {
            let start = vetted(rules, seed);
            let moves = careless(&start, 30, seed % 2 == 0, &mut rng);
            let WayBack::Found {
                played,
                solution,
                proved,
                reason,
            } = way_back(&start, &moves)
            else {
                panic!("{rules}: a vetted deal can be won");
            };
            let before = start.after(&moves[..played]).unwrap();
            assert_line(&before, &solution.moves);
            assert_eq!(proved, played < moves.len());
            assert!(!proved || !can_win(&start.after(&moves[..=played]).unwrap()));
            if let Some(reason) = reason {
                confirmed += usize::from(confirm(&before, moves[played], &reason, &solution));
                if let Some(cause) = &reason.cause {
                    assert_true(cause, &before, moves[played], solution.moves[0]);
                }
            }
        }
        assert!(confirmed > 0, "{rules}");
    }
}

#[test]
fn reviews_and_analyses_agree_with_proofs_made_alone() {
    let mut rng = Rng::with_seed(32);
    for rules in games() {
        let deal = vetted(rules, 1);
        let start = deal
            .after(&late_game(&deal, 50, &mut rng).unwrap())
            .unwrap();
        let moves = careless(&start, 8, false, &mut rng);
        let points = review_game(&start, &moves).unwrap();
        assert!(assert_better_wins(&start, &moves, &points) > 0, "{rules}");
        for point in points {
            let truth = exact(&start, &moves[..point.played]);
            assert_eq!((point.outlook, point.proved), (truth, true), "{rules}");
        }
        assert_analysis(&mut Coach::new(), &start, &[]);
    }
}

#[test]
fn endgames_agree_with_a_plain_search() {
    let mut rng = Rng::with_seed(33);
    for rules in games() {
        for seed in 0..2 {
            let start = vetted(rules, seed);
            let moves = late_game(&start, 6, &mut rng).unwrap();
            for candidate in analyse_position(&start, &moves).unwrap().moves {
                let line = [&moves[..], &[candidate.mv]].concat();
                let shortest = plain_shortest(&start.after(&line).unwrap());
                let total = shortest.map(|length| line.len() + length);
                assert_eq!((candidate.outlook.total(), candidate.proved), (total, true));
            }
        }
    }
}
