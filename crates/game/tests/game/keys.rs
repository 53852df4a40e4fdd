use freecell_game::{Command, Cursor, Direction, Key, Keyboard, Slot};
use freecell_rules::{Card, Rank};

use crate::support::*;

fn key<'a>(key: &'a str, code: &'a str) -> Key<'a> {
    Key {
        key,
        code,
        control: false,
        shift: false,
    }
}

fn last_of(keys: &[Key<'_>]) -> Option<Command> {
    let mut keyboard = Keyboard::default();
    keys.iter().fold(None, |_, &key| keyboard.press(key, true))
}

#[test]
fn digits_go_by_the_physical_key_and_letters_by_what_is_printed() {
    for three in [key("3", "Digit3"), key("\"", "Digit3"), key("3", "Numpad3")] {
        assert_eq!(last_of(&[three]), Some(Command::Pile(pile('3'))));
    }
    assert_eq!(
        last_of(&[key("é", "Digit2")]),
        Some(Command::Pile(pile('2')))
    );
    assert_eq!(last_of(&[key("A", "KeyQ")]), Some(Command::Pile(pile('a'))));
    assert_eq!(
        last_of(&[Key {
            control: true,
            ..key("z", "KeyW")
        }]),
        Some(Command::Undo)
    );
    assert_eq!(last_of(&[key("?", "KeyM")]), Some(Command::Keys));
}

#[test]
fn a_run_length_and_a_rank_follow_their_key() {
    let (seven, v, shift) = (
        key("7", "Digit7"),
        key("v", "KeyV"),
        key("Shift", "ShiftLeft"),
    );
    assert_eq!(
        last_of(&[seven, v, shift, key("3", "Digit3")]),
        Some(Command::Length(3))
    );
    assert_eq!(
        last_of(&[seven, v, key("b", "KeyB")]),
        Some(Command::Length(11))
    );
    assert_eq!(last_of(&[v]), None);
    assert_eq!(
        last_of(&[key("t", "KeyT"), key("r", "KeyR")]),
        Some(Command::Find(Rank::KING))
    );
}

#[test]
fn bare_keys_can_be_switched_off_and_the_browsers_shortcuts_are_left_alone() {
    assert_eq!(Keyboard::default().press(key("n", "KeyN"), false), None);
    assert_eq!(
        Keyboard::default().press(key("ArrowUp", "ArrowUp"), false),
        Some(Command::Arrow(Direction::Up))
    );
    assert_eq!(
        last_of(&[Key {
            control: true,
            ..key("r", "KeyR")
        }]),
        None
    );
}

#[test]
fn arrows_reach_every_slot_and_every_part_of_a_run() {
    for position in random_positions(4) {
        let mut seen = vec![Cursor::default()];
        let mut next = 0;
        while let Some(&cursor) = seen.get(next) {
            next += 1;
            for direction in [
                Direction::Left,
                Direction::Right,
                Direction::Up,
                Direction::Down,
            ] {
                let moved = cursor.moved(direction, &position, false);
                seen.extend((!seen.contains(&moved)).then_some(moved));
            }
        }
        assert!(Slot::all(position.rules()).all(|slot| seen.contains(&Cursor::at(slot))));
        let taken: Vec<Card> = seen
            .iter()
            .filter_map(|cursor| Some(cursor.selection(&position)?.cards(&position)[0]))
            .collect();
        assert!(
            position
                .sources()
                .flat_map(|pile| position.run(pile))
                .all(|card| taken.contains(card))
        );
    }
}
