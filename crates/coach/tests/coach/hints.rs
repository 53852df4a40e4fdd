//! Verdicts and the lines that hints follow.

use fastrand::Rng;
use freecell_protocol::{Solution, Standing};
use freecell_rules::{Move, Pile, Position};
use freecell_solver::{Options, Solver};

use crate::common::{assert_line, can_win, careless, deal, hint, judge, moves, par};

/// Plays as the page does: the hinted move, then autoplay if it is on, keeping the line.
fn follow(mut position: Position, mut line: &[Move], autoplay: bool) -> Position {
    while let Some((&hint, rest)) = line.split_first() {
        position.play(hint).unwrap();
        let automatic = if autoplay {
            position.autoplay()
        } else {
            Vec::new()
        };
        line = rest
            .strip_prefix(&automatic[..])
            .expect("autoplay left the line");
    }
    position
}

pub(crate) fn assert_sensible(start: &Position, line: &[Move]) {
    let mut position = start.clone();
    let mut last_moved = None;
    for &mv in line {
        let cards = position.check(mv).unwrap().to_vec();
        let whole_pile = cards.len() == position.cards(mv.from()).len();
        let idle = match (mv.from(), mv.to()) {
            (Pile::Cell(_), Pile::Cell(_)) => true,
            (Pile::Column(_), to @ Pile::Column(_)) => whole_pile && position.cards(to).is_empty(),
            _ => false,
        };
        assert!(!idle, "{mv} changes nothing in {line:?} from\n{start}");
        // Only a run may need a stop on the way, as the room for it changes.
        let twice = cards.len() == 1 && last_moved.as_ref() == Some(&cards);
        assert!(!twice, "{mv} moves a card again in {line:?} from\n{start}");
        position.play(mv).unwrap();
        last_moved = Some(cards);
    }
}

#[test]
fn hints_win_every_game_called_winnable() {
    let mut rng = Rng::with_seed(4);
    let (mut won, mut lost) = (0, 0);
    for game in 0..200 {
        let autoplay = game % 2 == 0;
        let start = deal(rng.u64(1..=1_000_000), 4);
        let moves = careless(&start, rng.usize(0..30), autoplay, &mut rng);
        let position = start.after(&moves).unwrap();
        match judge(&position, true) {
            Standing::Winnable(Solution { moves: line, .. }) => {
                assert_line(&position, &line);
                assert_sensible(&position, &line);
                assert!(follow(position, &line, autoplay).is_won());
                won += 1;
            }
            Standing::Lost => lost += 1,
            Standing::Unknown => {}
        }
    }
    assert!(
        won >= 50 && lost >= 20 && won + lost >= 198,
        "{won} won, {lost} lost"
    );
}

#[test]
fn autoplay_never_changes_a_verdict() {
    let mut rng = Rng::with_seed(5);
    let mut seen = [0, 0];
    while seen[0] < 15 || seen[1] < 15 {
        let start = deal(rng.u64(1..=1_000_000), 2);
        let before = start.after(&careless(&start, 6, false, &mut rng)).unwrap();
        let mut after = before.clone();
        if !after.autoplay().is_empty() {
            let winnable = can_win(&before);
            for position in [before, after] {
                match judge(&position, false) {
                    Standing::Winnable(_) => assert!(winnable),
                    standing => assert!(!winnable && standing == Standing::Lost),
                }
            }
            seen[usize::from(winnable)] += 1;
        }
    }
}

#[test]
fn a_won_game_has_an_empty_line() {
    let start = deal(1, 4);
    let end = start.after(&par(&start)).unwrap();
    assert_eq!(hint(&end).moves, []);
}

#[test]
fn par_is_no_longer_than_the_first_hint() {
    for number in 1..=3 {
        let start = deal(number, 4);
        let line = par(&start);
        assert_line(&start, &line);
        assert!(hint(&start).moves.len() >= line.len());
    }
}

#[test]
fn a_hint_follows_a_shortest_win_where_one_is_at_hand() {
    let mut solver = Solver::new();
    let mut proved = 0;
    for number in 1..=20 {
        let start = deal(number, 4);
        let opening = solver.solve(&start, Options::default()).verdict;
        let position = start.after(&opening.solution().unwrap()[..30]).unwrap();
        let hint = hint(&position);
        if hint.shortest {
            let optimal = solver.solve(&position, Options::default().optimal());
            assert_eq!(Some(hint.moves.len()), optimal.lower_bound, "{number}");
            proved += 1;
        }
    }
    assert!(proved >= 15, "{proved}");
}

#[test]
fn the_hardest_positions_get_the_answers_of_the_command_line() {
    for number in [57_148, 739_671, 94_717_719] {
        let start = deal(number, 4);
        assert_line(&start, &hint(&start).moves);
    }
    let played = moves("1h 13 41 7a 76 1b 8c b1 71 17 31 73 75 4b 84 42 58 38 35");
    let mut position = deal(43, 4);
    for mv in played {
        position.play(mv).unwrap();
    }
    assert_eq!(judge(&position, true), Standing::Lost);
}
