//! Which request is served when.

use freecell_coach::{Coach, Difficulty};
use freecell_protocol::{Answer, Request, Solution, Tagged};
use freecell_rules::Rules;
use freecell_solver::{Options, Solver};

use crate::common::{ask, ask_counting, deal, par};

fn coach_of(requests: impl IntoIterator<Item = Request>) -> Coach {
    let mut coach = Coach::new();
    for (id, body) in (0..).zip(requests) {
        coach.ask(Tagged { id, body });
    }
    coach
}

fn drain(coach: &mut Coach) -> Vec<Tagged<Answer>> {
    std::iter::from_fn(|| coach.is_busy().then(|| coach.step()))
        .flatten()
        .collect()
}

/// The ids of the requests, in the order in which they end.
fn endings(coach: &mut Coach) -> Vec<u32> {
    let last = drain(coach)
        .into_iter()
        .filter(|answer| answer.body.is_last());
    last.map(|answer| answer.id).collect()
}

fn verdict() -> Request {
    Request::Verdict {
        position: deal(1, 4),
        short: false,
    }
}

fn new_game(seed: u32) -> Request {
    Request::Deal {
        seed,
        rules: Rules::FREECELL,
        difficulty: None,
    }
}

/// A draw that turns down many hundreds of boards.
fn long_draw() -> Request {
    Request::Deal {
        seed: 2,
        rules: Rules::FREECELL,
        difficulty: Some(Difficulty::Expert),
    }
}

fn review() -> Request {
    let start = deal(1, 4);
    Request::Review {
        moves: par(&start)[..12].to_vec(),
        par: Solution::default(),
        start,
    }
}

fn assess() -> Request {
    Request::Assess { start: deal(2, 4) }
}

fn prove() -> Request {
    Request::Prove {
        start: deal(3, 4),
        known: Vec::new(),
    }
}

#[test]
fn a_paused_request_waits_and_then_gives_the_same_answers() {
    let mut coach = coach_of([prove()]);
    let mut answers: Vec<_> = (0..3).flat_map(|_| coach.step()).collect();
    coach.ask(Tagged {
        id: 0,
        body: Request::Pause,
    });
    assert!(!coach.is_busy());
    coach.ask(Tagged {
        id: 1,
        body: verdict(),
    });
    assert!(drain(&mut coach).iter().map(|answer| answer.id).eq([1]));

    coach.ask(Tagged {
        id: 0,
        body: Request::Resume,
    });
    answers.extend(drain(&mut coach));
    assert!(answers.iter().map(|answer| &answer.body).eq(&ask(prove())));
}

#[test]
fn a_long_search_takes_many_short_steps() {
    let position = deal(11982, 4);
    let positions = Solver::new().solve(&position, Options::default()).positions;
    let (_, steps) = ask_counting(Request::Verdict {
        position,
        short: true,
    });
    assert!(steps as u64 >= positions / 2_000 && steps > 10, "{steps}");
}

#[test]
fn requests_are_served_in_the_order_of_their_variants() {
    let way_back = Request::WayBack {
        start: deal(1, 4),
        moves: Vec::new(),
    };
    let daily = Request::Daily { day: 0 };
    let requests = [
        prove(),
        review(),
        assess(),
        new_game(1),
        daily,
        way_back,
        verdict(),
    ];
    assert_eq!(endings(&mut coach_of(requests)), [6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn the_newest_deal_comes_first_and_the_others_follow() {
    assert_eq!(endings(&mut coach_of([1, 2, 3].map(new_game))), [2, 1, 0]);
}

#[test]
fn a_cancelled_request_says_no_more() {
    let mut coach = coach_of([long_draw(), assess()]);
    coach.step();
    coach.step();
    for id in [0, 99] {
        coach.ask(Tagged {
            id,
            body: Request::Cancel,
        });
    }
    let answers = drain(&mut coach);
    assert_eq!(
        answers.iter().map(|answer| answer.id).collect::<Vec<_>>(),
        [1, 1]
    );
    assert_eq!(coach.step(), []);
}

#[test]
fn a_verdict_takes_the_very_next_step() {
    let (answers, steps) = ask_counting(verdict());
    let mut coach = coach_of([long_draw(), review(), prove()]);
    for _ in 0..5 {
        coach.step();
    }
    coach.ask(Tagged {
        id: 9,
        body: verdict(),
    });
    let said: Vec<Answer> = (0..steps)
        .flat_map(|_| coach.step())
        .map(|answer| answer.body)
        .collect();
    assert_eq!(said, answers);
    assert!(coach.is_busy());
}

#[test]
fn a_long_draw_does_not_starve_an_assessment() {
    assert_eq!(endings(&mut coach_of([long_draw(), assess()])), [1, 0]);
}

#[test]
fn answers_do_not_depend_on_what_else_is_asked() {
    let requests = [review(), assess(), new_game(1), verdict()];
    let together = drain(&mut coach_of(requests.clone()));
    for (id, request) in (0..).zip(requests) {
        let own = together.iter().filter(|answer| answer.id == id);
        assert!(own.map(|answer| &answer.body).eq(&ask(request)));
    }
}
