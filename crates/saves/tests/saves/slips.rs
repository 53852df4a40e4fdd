//! A game that was given up is taken back only while that may have been a slip.

use freecell_game::Origin;
use freecell_saves::Session;

use crate::support::*;

/// Gives up a game of this deal for the next, as New game does. Returns its id and the next game.
fn slip(device: &mut Device, number: u64) -> (String, Session) {
    let mut session = device.played(deal(number), "1a 2b");
    device.give_up(&mut session);
    (session.record().id.clone(), device.visit(deal(number + 1)))
}

/// Takes up the offer, and returns the id of the game that comes back.
fn take_back(device: &mut Device) -> Option<String> {
    let (now, line) = (device.now, device.last_given_up()?.id());
    let session = device.resume(now, &line)?;
    device.note_on_table(&session);
    Some(session.record().id.clone())
}

fn reopen(device: &mut Device, origin: Origin) -> Session {
    device.wait(100);
    device.reload();
    device.visit(origin)
}

fn with_a_win() -> Device {
    let mut device = Device::new(1);
    device.win();
    device
}

#[test]
fn a_move_in_another_tab_ends_no_offer_whenever_that_tab_was_opened() {
    for is_opened_first in [true, false] {
        let mut device = with_a_win();
        let first = device.front;
        let second = is_opened_first.then(|| device.open_tab());
        device.front = first;
        let (id, _) = slip(&mut device, 1);
        device.front = second.unwrap_or_else(|| device.open_tab());
        device.played(deal(9), "1a");
        assert!(device.last_given_up().is_none());

        device.front = first;
        reopen(&mut device, deal(2));
        assert_eq!(take_back(&mut device), Some(id));
        assert_eq!(device.summary(), [3, 1, 1, 1]);
    }
}

#[test]
fn each_tab_takes_back_its_own_game() {
    let mut device = with_a_win();
    let tabs = [device.front, device.open_tab()];
    let ids = [(tabs[0], 1), (tabs[1], 5)].map(|(tab, number)| {
        device.front = tab;
        slip(&mut device, number).0
    });
    for (tab, id) in tabs.into_iter().zip(ids) {
        device.front = tab;
        assert_eq!(take_back(&mut device), Some(id));
        device.wait(10);
    }
    assert_eq!(device.summary(), [3, 1, 1, 1]);
}

#[test]
fn an_imported_game_of_the_same_deal_does_not_take_its_place() {
    let (mut device, mut other) = (with_a_win(), Device::new(2));
    let (id, _) = slip(&mut device, 1);
    other.wait(YEAR);
    other.played(deal(1), "3a");
    device.import(&other.exported());
    reopen(&mut device, deal(2));
    assert_eq!(take_back(&mut device), Some(id));
    assert_eq!(device.summary(), [3, 1, 1, 1]);
}

#[test]
fn once_the_next_game_has_a_move_the_loss_stands_after_a_reload_too() {
    for is_reloaded in [false, true] {
        let mut device = with_a_win();
        device.played(deal(1), "1a");
        let (now, line) = (device.now, device.games().unfinished()[0].id());
        let line = device.abandon(now, &line).unwrap();
        if is_reloaded {
            reopen(&mut device, deal(3));
        }
        device.win();
        assert_eq!(device.resume(now, &line).unwrap().game().turns(), 1);
        assert_eq!(device.summary(), [3, 2, 1, 1]);
        assert!(!device.storage.local.keys().any(|key| key.contains("slip")));
    }
}

#[test]
fn taking_back_a_slip_mends_no_earlier_loss_of_that_game() {
    let mut device = with_a_win();
    let (_, mut next) = slip(&mut device, 1);
    device.play(&mut next, "1a");
    assert_eq!(take_back(&mut device), None);
    let mut again = device.visit(deal(1));
    device.give_up(&mut again);
    assert!(take_back(&mut device).is_some());
    assert_eq!(device.summary(), [3, 1, 0, 1]);
}
