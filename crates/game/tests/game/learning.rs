//! Attempts at puzzles, and progress.

use freecell_game::{
    Day,
    learning::{AttemptState, Exercise, Fault, Lesson, Mistake, Progress, PuzzleKind},
};
use freecell_protocol::{Request, Solution, Standing};
use freecell_rules::{Move, Position};

use crate::support::{ENDGAME, board, mv};

/// These moves, then those that finish the game.
fn win(position: &Position, notation: &str) -> Vec<Move> {
    let mut moves: Vec<Move> = notation.split_whitespace().map(mv).collect();
    moves.extend(position.after(&moves).unwrap().finishing_moves().unwrap());
    moves
}

/// Two cards to lift, and four cells.
fn puzzle(aim: PuzzleKind) -> Exercise {
    let start = Lesson::Cells.position();
    Exercise::puzzle(aim, start.clone(), &win(&start, "4a 4b")).unwrap()
}

fn answer(exercise: &mut Exercise, notation: &str, lower_bound: usize) {
    let solution = Solution::plain(win(exercise.game().position(), notation));
    exercise.take_answer(&Standing::Winnable(solution), lower_bound);
}

#[test]
fn the_known_win_needs_no_question_and_any_other_as_short_counts() {
    let mut exercise = puzzle(PuzzleKind::Finish);
    assert_eq!(exercise.moves_allowed(), Some(2));
    exercise.game_mut().play(mv("4a"), true).unwrap();
    assert_eq!(
        (exercise.verdict(), exercise.question()),
        (AttemptState::OnTrack, None)
    );

    exercise.game_mut().go_to(0);
    exercise.game_mut().play(mv("4d"), true).unwrap();
    assert!(matches!(
        exercise.question(),
        Some(Request::Check {
            within: Some(12),
            ..
        })
    ));
    answer(&mut exercise, "4a", 12);
    assert_eq!(exercise.verdict(), AttemptState::OnTrack);
    exercise.game_mut().play(mv("4c"), true).unwrap();
    assert_eq!(
        (exercise.verdict(), exercise.moves_used()),
        (AttemptState::Solved, 2)
    );
}

#[test]
fn a_wrong_move_stays_wrong_until_it_is_retried() {
    let mut exercise = puzzle(PuzzleKind::Finish);
    exercise.game_mut().play(mv("4a"), true).unwrap();
    exercise.game_mut().play(mv("1b"), true).unwrap();
    answer(&mut exercise, "4c", 12);
    assert_eq!(exercise.verdict(), AttemptState::Wrong(Fault::TooLong));
    exercise.game_mut().play(mv("4c"), true).unwrap();
    assert!(exercise.game().position().is_won());
    assert_eq!(exercise.verdict(), AttemptState::Wrong(Fault::TooLong));

    exercise.retry();
    assert_eq!(exercise.game().played(), [mv("4a")]);
    assert_eq!(exercise.verdict(), AttemptState::OnTrack);
}

#[test]
fn a_move_is_not_called_wrong_without_a_proof() {
    let mut exercise = puzzle(PuzzleKind::Finish);
    exercise.game_mut().play(mv("4d"), true).unwrap();
    answer(&mut exercise, "1a 4b", 11);
    assert_eq!(
        (exercise.verdict(), exercise.question()),
        (AttemptState::Unknown, None)
    );
}

#[test]
fn moves_that_do_not_win_make_no_puzzle() {
    assert!(Exercise::puzzle(PuzzleKind::Finish, Lesson::Cells.position(), &[mv("4a")]).is_none());
}

#[test]
fn a_puzzle_of_one_move_ends_with_it() {
    let mut best = puzzle(PuzzleKind::BestMove);
    best.game_mut().play(mv("4a"), true).unwrap();
    assert_eq!(best.verdict(), AttemptState::Solved);

    let mut rescue = puzzle(PuzzleKind::KeepWin);
    rescue.game_mut().play(mv("1a"), true).unwrap();
    answer(&mut rescue, "4b 4c", 13);
    assert_eq!(rescue.verdict(), AttemptState::Solved);
}

#[test]
fn shifting_a_card_between_cells_is_no_answer() {
    let start = Lesson::Cells.position().after(&[mv("1a")]).unwrap();
    let mut rescue =
        Exercise::puzzle(PuzzleKind::KeepWin, start.clone(), &win(&start, "4b 4c")).unwrap();
    rescue.game_mut().play(mv("ad"), true).unwrap();
    answer(&mut rescue, "4b 4c", 13);
    assert_eq!(rescue.verdict(), AttemptState::OnTrack);
}

#[test]
fn the_level_follows_the_results_within_its_bounds() {
    let mut progress = Progress::default();
    let mut length_after = |solved, times| {
        (0..times).for_each(|_| progress.score(solved));
        progress.puzzle_length()
    };
    assert_eq!(length_after(false, 3), 2);
    assert_eq!(length_after(true, 1), 2);
    assert_eq!(length_after(true, 1), 3);
    assert_eq!(length_after(true, 40), 8);
    assert_eq!(length_after(false, 1), 7);
}

/// One of 49 mistakes, told apart by where two cards lie.
fn mistake(number: usize) -> Mistake {
    let cell = |index: usize| char::from(b'a' + index as u8);
    let first = format!("2{}", cell(number % 7));
    let second = match number / 7 {
        index if index == number % 7 => "35".to_owned(),
        index => format!("3{}", cell(index)),
    };
    let position = board(ENDGAME, 7).after(&[mv(&first), mv(&second)]).unwrap();
    Mistake {
        aim: PuzzleKind::BestMove,
        played: mv("47"),
        win: win(&position, "18"),
        position,
    }
}

fn day(number: i32) -> Day {
    Day::new(2026, 12, 25).unwrap().plus(number)
}

#[test]
fn a_mistake_comes_back_every_three_days_until_it_is_mended() {
    let mut progress = Progress::default();
    progress.note(mistake(1), day(0));
    progress.note(mistake(1), day(2));
    assert_eq!(progress.due(day(2)).count(), 0);
    assert_eq!(progress.due(day(3)).collect::<Vec<_>>(), [&mistake(1)]);

    progress.revisit(mistake(1), day(4), false);
    assert_eq!(
        [6, 7].map(|number| progress.due(day(number)).count()),
        [0, 1]
    );
    progress.revisit(mistake(1), day(7), false);
    progress.revisit(mistake(1), day(7), true);
    progress.note(mistake(1), day(8));
    assert_eq!(progress.due(day(100)).count(), 0);
}

fn random_progress(rng: &mut fastrand::Rng) -> Progress {
    let mut progress = Progress::default();
    progress.offered = rng.bool();
    progress.finish(Lesson::ALL[rng.usize(..6)]);
    for _ in 0..rng.usize(..40) {
        progress.score(rng.bool());
        progress.revisit(mistake(rng.usize(..49)), day(rng.i32(0..5)), rng.bool());
    }
    progress
}

#[test]
fn copies_merge_in_any_order_and_survive_being_written() {
    let mut rng = fastrand::Rng::with_seed(12);
    for _ in 0..30 {
        let [a, b, c] = [(); 3].map(|()| random_progress(&mut rng));
        let all = a.clone().merge(b.clone()).merge(c.clone());
        assert_eq!(c.clone().merge(b.clone().merge(a.clone())), all);
        assert_eq!(all.clone().merge(b.clone()), all);
        let json = serde_json::to_string(&all).unwrap();
        assert_eq!(
            serde_json::from_str::<Progress>(&json).unwrap().replayed(),
            all
        );
        assert!(all.due(day(100)).count() <= 30);
    }
}

#[test]
fn a_mistake_whose_win_is_cut_short_costs_only_itself() {
    let mut progress = Progress::default();
    progress.finish(Lesson::Aces);
    let (mut damaged, mut cut_short) = (progress.clone(), mistake(3));
    cut_short.win.pop();
    damaged.note(cut_short, day(0));
    assert_eq!(damaged.replayed(), progress);
}

#[test]
fn a_chosen_level_outranks_the_one_before_it() {
    let before = Progress::with_score(9, 9);
    let mut chosen = before.clone();
    chosen.choose_level(2);
    assert_eq!((before.level(), before.merge(chosen).level()), (5, 2));
}
