//! Each lesson can be done and teaches what it says, by a plain search over the rules.

use std::collections::{HashSet, VecDeque};

use freecell_game::learning::{AttemptState, Exercise, Lesson};
use freecell_rules::{Move, Pile, Position, Refusal, Support};

use crate::support::{card, mv};

fn has_freed(lesson: Lesson, position: &Position) -> bool {
    lesson.cards_to_move(position) == 0
}

/// Every position that the `allowed` moves reach, nearest first, with the moves that lead to it.
/// The search goes no further than the lesson's goal.
fn reach(
    lesson: Lesson,
    start: Position,
    allowed: impl Fn(&Position, Move) -> bool,
) -> impl Iterator<Item = (Position, Vec<Move>)> {
    let mut seen: HashSet<Vec<Support>> = HashSet::new();
    let mut waiting = VecDeque::from([(start, Vec::new())]);
    std::iter::from_fn(move || {
        let (position, moves) = waiting.pop_front()?;
        for mv in position.legal_moves() {
            if has_freed(lesson, &position) || !allowed(&position, mv) {
                continue;
            }
            let next = position.after(&[mv]).unwrap();
            let places = freecell_rules::Card::all().map(|card| next.locate(card));
            let supports = places.map(|(pile, index)| next.support(pile, index));
            if seen.insert(supports.collect()) {
                waiting.push_back((next, [&moves[..], &[mv]].concat()));
            }
        }
        Some((position, moves))
    })
}

/// A shortest way to the goal that uses only the `allowed` moves.
fn way(
    lesson: Lesson,
    first: &[&str],
    allowed: impl Fn(&Position, Move) -> bool,
) -> Option<Vec<Move>> {
    let first: Vec<Move> = first.iter().map(|notation| mv(notation)).collect();
    let mut reached = reach(lesson, lesson.position().after(&first).unwrap(), allowed);
    let (_, moves) = reached.find(|(position, _)| has_freed(lesson, position))?;
    Some(moves)
}

fn any(_: &Position, _: Move) -> bool {
    true
}

fn lands_on_a_card(position: &Position, mv: Move) -> bool {
    !position.cards(mv.to()).is_empty()
}

#[test]
fn every_lesson_takes_a_few_moves_and_ends_in_a_win() {
    for lesson in Lesson::ALL {
        assert_eq!(Lesson::named(lesson.name()), Some(lesson));
        assert!(lesson.position().cards_left() <= 18, "{lesson:?}");
        assert!(lesson.position().finishing_moves().is_none(), "{lesson:?}");
        let moves = way(lesson, &[], any).unwrap();
        assert!((1..=3).contains(&moves.len()), "{lesson:?}: {moves:?}");

        let mut exercise = Exercise::lesson(lesson);
        for mv in moves {
            assert_ne!(exercise.verdict(), AttemptState::Solved);
            exercise
                .task()
                .play(exercise.game_mut(), mv, false)
                .unwrap();
        }
        if lesson == Lesson::Moves {
            assert_eq!(exercise.game().position().cards_left(), 10);
            exercise
                .task()
                .play(exercise.game_mut(), mv("4h"), false)
                .unwrap();
        }
        assert_eq!(exercise.verdict(), AttemptState::Solved, "{lesson:?}");
    }
}

/// This is why any way to the goal counts, and why a position that the solver proves lost is one
/// where the goal has slipped away. No move puts a card on a lower one, so it holds for good.
#[test]
fn only_the_cards_over_the_targets_stand_in_the_way_of_a_win() {
    for lesson in Lesson::ALL {
        let mut layout = freecell_rules::Layout::from(lesson.position());
        let mut lifted = Vec::new();
        for column in &mut layout.columns {
            let targets = lesson.targets();
            if let Some(index) = column.iter().position(|card| targets.contains(card)) {
                lifted.extend(column.split_off(index + 1));
            }
            assert!(
                column
                    .windows(2)
                    .all(|pair| pair[0].rank() >= pair[1].rank()),
                "{lesson:?}: {column:?}"
            );
        }
        layout.cells = lifted.into_iter().map(Some).collect();
        let freed = Position::try_from(layout).unwrap();
        assert!(freed.finishing_moves().is_some(), "{lesson:?}");
    }
}

#[test]
fn the_first_lesson_needs_a_card_put_on_another() {
    let elsewhere = |position: &Position, mv| !lands_on_a_card(position, mv);
    assert_eq!(way(Lesson::Moves, &[], elsewhere), None);
    assert_eq!(way(Lesson::Moves, &[], any), Some(vec![mv("46")]));
}

#[test]
fn the_second_needs_a_cell() {
    let no_cell = |_: &Position, mv: Move| !matches!(mv.to(), Pile::Cell(_));
    assert_eq!(way(Lesson::Cells, &[], no_cell), None);
}

#[test]
fn the_third_shows_both_limits_of_a_run() {
    let start = Lesson::Runs.position();
    let too_long = Refusal::RunTooLong {
        length: 3,
        limit: 2,
        to_empty: true,
    };
    assert_eq!(start.check(mv("34v3")), Err(too_long));
    assert_eq!(start.check(mv("35")).unwrap().len(), 3);
    assert_eq!(
        way(Lesson::Runs, &[], any),
        Some(vec![mv("35"), mv("34v2")])
    );
}

#[test]
fn the_fourth_cannot_be_done_with_the_cells_alone() {
    let elsewhere = |position: &Position, mv| !lands_on_a_card(position, mv);
    assert_eq!(Lesson::Aces.targets(), [card("AS")]);
    assert_eq!(way(Lesson::Aces, &[], elsewhere), None);
}

#[test]
fn the_fifth_needs_an_empty_column() {
    let keeps_columns =
        |position: &Position, mv| position.after(&[mv]).unwrap().limits().empty_columns == 0;
    assert_eq!(way(Lesson::EmptyColumn, &[], keeps_columns), None);
    assert!(matches!(
        Lesson::EmptyColumn.position().check(mv("34")),
        Err(Refusal::RunTooLong {
            length: 4,
            limit: 2,
            ..
        })
    ));
}

#[test]
fn the_sixth_is_lost_by_burying_the_two() {
    assert_eq!(way(Lesson::LowCards, &["35"], any), None);
    assert_eq!(way(Lesson::LowCards, &[], any).unwrap().len(), 2);
}
