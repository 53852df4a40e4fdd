//! No move that the player did not mean, with normal animation.

use freecell_app::{
    Control, Dialog, Event, Mark, Navigate, Notice, Phase, Pointer, Setting, Show, Target, Tool,
};
use freecell_game::Lang;
use freecell_game::Point;

use crate::rig::{Browser, ONE_MOVE, board, card};

pub(crate) fn marked(browser: &Browser, mark: Mark) -> Vec<String> {
    let cards = browser.tab().app.board().unwrap().cards;
    let marked = cards.iter().filter(|card| card.marks.contains(&mark));
    marked.map(|card| card.card.to_string()).collect()
}

fn control(control: impl Into<Control>) -> Option<Target> {
    Some(Target::Control(control.into()))
}

/// Low on a card, where only an uncovered one shows.
fn low_on(browser: &Browser, name: &str) -> Point {
    let Point { x, y } = browser.point_on(name);
    Point { x, y: y + 20 }
}

#[test]
fn a_card_on_its_way_home_takes_the_press_and_does_nothing() {
    // The two of spades is the fifth card to go, half a second after the move.
    for gesture in ["double click", "drag", "right click"] {
        for delay in [0, 100, 250, 550, 850] {
            let mut browser = Browser::at("deal=20");
            let two = low_on(&browser, "2S");
            browser.press(Browser::RIGHT_BUTTON, browser.point_on("4H"), 1, None);
            let played = browser.played();
            assert_eq!(browser.pile_of("2S"), "h");
            browser.wait(delay);
            match gesture {
                "double click" => browser.double_click(Browser::MOUSE, two),
                "drag" => browser.drag(Browser::MOUSE, two, browser.point_on("d")),
                _ => browser.press(Browser::RIGHT_BUTTON, two, 1, None),
            }
            assert_eq!(browser.played(), played, "{gesture} after {delay} ms");
            assert!(marked(&browser, Mark::Selected).is_empty());

            browser.wait(1100);
            browser.drag(Browser::MOUSE, two, browser.point_on("d"));
            assert_eq!(browser.pile_of("KD"), "d");
        }
    }
}

#[test]
fn a_drop_goes_to_the_pile_that_the_card_covers_most() {
    let mut browser = Browser::at("deal=617");
    let width = browser.tab().app.board().unwrap().geometry.card_width;
    let (queen, king) = (browser.point_on("QH"), browser.point_on("KS"));
    let by_edge = |point: Point, beyond: i32| Point {
        x: point.x + width / 2 - 2 + beyond,
        ..point
    };
    browser.drag(Browser::MOUSE, by_edge(queen, 0), by_edge(king, width / 5));
    assert_eq!(browser.pile_of("QH"), browser.pile_of("KS"));
}

#[test]
fn a_drop_outside_the_table_or_mostly_on_its_own_column_is_called_off() {
    let mut browser = Browser::at("deal=617");
    let (queen, king) = (browser.point_on("QH"), browser.point_on("KS"));
    for y in [browser.size.1 + 20, -30] {
        browser.drag(Browser::MOUSE, queen, Point { y, ..king });
        browser.wait(500);
    }
    let nearly_back = Point {
        x: queen.x - 40,
        ..queen
    };
    for (phase, at) in [
        (Phase::Down, queen),
        (Phase::Move, king),
        (Phase::Move, nearly_back),
        (Phase::Up, nearly_back),
    ] {
        browser.point(Browser::MOUSE, phase, at);
    }
    assert_eq!(browser.played(), "");
    assert_eq!(browser.toast(), "");
    assert!(marked(&browser, Mark::Selected).is_empty());
}

#[test]
fn a_double_click_on_a_destination_is_one_action() {
    for pointer in [Browser::MOUSE, Browser::FINGER] {
        let mut browser = Browser::at("deal=617");
        browser.press(pointer, browser.point_on("QH"), 1, None);
        browser.double_click(pointer, browser.point_on("KC"));
        assert_eq!(browser.played(), "83");
        assert!(marked(&browser, Mark::Selected).is_empty());
    }
}

#[test]
fn a_separate_click_on_the_destination_picks_it_up_however_soon() {
    let mut browser = Browser::at("deal=617");
    for name in ["QH", "KC", "KC"] {
        browser.click(name);
    }
    assert_eq!(marked(&browser, Mark::Selected), ["QH", "KC"]);
}

#[test]
fn two_quick_right_clicks_play_one_card_and_two_slow_ones_play_two() {
    let mut browser = Browser::at("deal=617");
    let at = browser.point_on("JD");
    browser.double_click(Browser::RIGHT_BUTTON, at);
    assert_eq!(browser.played(), "1a");
    browser.wait(400);
    browser.press(Browser::RIGHT_BUTTON, at, 1, None);
    assert_eq!(browser.table().game.turns(), 2);
}

#[test]
fn a_double_click_on_the_win_card_deals_once_and_picks_nothing_up() {
    let mut browser = Browser::at(&board(ONE_MOVE, 4));
    browser.type_keys("1a");
    let at = Point { x: 700, y: 300 };
    browser.press(Browser::MOUSE, at, 1, control(Navigate::New));
    let dealt = browser.address().to_owned();
    browser.wait(400);
    browser.press(Browser::MOUSE, at, 2, None);
    assert_eq!(browser.address(), dealt);
    assert!(marked(&browser, Mark::Selected).is_empty());
}

#[test]
fn what_appears_under_a_finger_ignores_the_rest_of_that_gesture() {
    let english = Target::Control(Setting::Language(Lang::ENGLISH).into());
    for (pointer, second) in [
        (Browser::FINGER, Some(english)),
        (Browser::MOUSE, Some(Target::Backdrop)),
        (Browser::FINGER, Some(Target::Other)),
    ] {
        let mut browser = Browser::at("deal=617");
        let at = Point { x: 300, y: 800 };
        browser.press(pointer, at, 1, control(Show::Menu));
        browser.wait(150);
        browser.press(pointer, Point { x: 303, ..at }, 2, second);
        assert!(browser.tab().was_prevented);
        assert_eq!(browser.scene().dialog, Some(&Dialog::Menu));
        assert_eq!(browser.scene().settings.lang, None);

        browser.wait(400);
        browser.press(pointer, at, 1, Some(Target::Backdrop));
        assert_eq!(browser.scene().dialog, None);
    }
}

#[test]
fn undo_takes_every_press_however_fast() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a 7b 7c");
    for count in 1..=3 {
        browser.press(
            Browser::FINGER,
            Point::default(),
            count,
            control(Tool::Undo),
        );
        browser.wait(90);
    }
    assert_eq!(browser.played(), "");
}

#[test]
fn a_double_click_on_a_selected_card_plays_it() {
    let mut browser = Browser::at("deal=617");
    browser.click("JD");
    browser.wait(1000);
    browser.double_click(Browser::MOUSE, browser.point_on("JD"));
    assert_eq!(browser.played(), "1a");
}

#[test]
fn a_pen_with_a_negative_id_drags() {
    let mut browser = Browser::at("deal=617");
    let pen = Pointer {
        id: -1_734_221,
        ..Browser::FINGER
    };
    browser.drag(pen, browser.point_on("JD"), browser.point_on("c"));
    assert_eq!(browser.played(), "1c");
}

#[test]
fn fault_an_interrupted_drag_puts_the_cards_back() {
    let second_finger = Pointer {
        id: 3,
        is_primary: false,
        ..Browser::FINGER
    };
    let interruptions: [&dyn Fn(&mut Browser); 5] = [
        &|browser| browser.point(Browser::FINGER, Phase::Cancel, Point::default()),
        &|browser| browser.point(second_finger, Phase::Down, browser.point_on("KC")),
        &|browser| browser.key("Escape"),
        &|browser| browser.resize(800, 380),
        &|browser| browser.set_hidden(true),
    ];
    for interrupt in interruptions {
        let mut browser = Browser::at("deal=617");
        let cell = browser.point_on("b");
        browser.point(Browser::FINGER, Phase::Down, browser.point_on("JD"));
        browser.point(Browser::FINGER, Phase::Move, cell);
        assert_eq!(marked(&browser, Mark::Dragged), ["JD"]);
        interrupt(&mut browser);
        browser.point(Browser::FINGER, Phase::Up, cell);
        assert_eq!(browser.played(), "");
        assert!(marked(&browser, Mark::Selected).is_empty());
    }
}

#[test]
fn holding_a_covered_card_shows_it_and_selects_nothing() {
    let mut browser = Browser::at("deal=617");
    let at = browser.point_on("TH");
    browser.point(Browser::MOUSE, Phase::Down, at);
    browser.wait(500);
    assert_eq!(marked(&browser, Mark::Shown), ["TH"]);
    browser.point(Browser::MOUSE, Phase::Up, at);
    assert!(marked(&browser, Mark::Shown).is_empty());
    assert!(marked(&browser, Mark::Selected).is_empty());
}

#[test]
fn a_touch_player_is_told_once_about_one_tap_moves() {
    let mut browser = Browser::at("deal=617");
    browser.double_click(Browser::FINGER, browser.point_on("JD"));
    assert_eq!(browser.notices(), [Notice::OneTapTip]);
    browser.reload();
    browser.wait(1000);
    browser.double_click(Browser::FINGER, browser.point_on("JH"));
    assert_eq!(browser.table().game.turns(), 2);
    assert_eq!(browser.notices(), []);
}

#[test]
fn with_one_tap_moves_a_double_tap_plays_one_card_and_two_slower_taps_play_two() {
    let mut browser = Browser::at("deal=617");
    browser.act(Setting::OneTap);
    let at = browser.point_on("JD");
    browser.press(Browser::MOUSE, at, 1, None);
    browser.wait(330);
    browser.press(Browser::MOUSE, at, 2, None);
    assert_eq!(browser.played(), "1a");
    browser.wait(300);
    browser.press(Browser::MOUSE, at, 3, None);
    assert_eq!(browser.table().game.turns(), 2);
}

#[test]
fn a_double_tap_is_timed_and_placed_by_the_finger_however_busy_or_changed_the_page() {
    let mut browser = Browser::at("deal=617");
    let (at, time) = (Point { x: 300, y: 800 }, browser.now.steady + 150);
    browser.press(Browser::FINGER, at, 1, control(Show::Menu));
    browser.wait(900);
    for phase in [Phase::Down, Phase::Up] {
        browser.send(Event::Pointer(Pointer {
            phase,
            time,
            // The first tap has moved the table down.
            at: Point { y: 700, ..at },
            in_window: at,
            on_table: false,
            ..Browser::FINGER
        }));
    }
    browser.send(Event::Click {
        target: Target::Control(Setting::Language(Lang::ENGLISH).into()),
        by_pointer: true,
    });
    assert_eq!(browser.scene().settings.lang, None);
}

#[test]
fn a_press_that_an_assistive_tool_imitates_means_the_target_of_its_click() {
    let mut browser = Browser::at("deal=617");
    let imitated = Pointer {
        id: -1,
        ..Browser::MOUSE
    };
    browser.point(imitated, Phase::Down, browser.point_on("JD"));
    browser.point(imitated, Phase::Up, browser.point_on("JD"));
    browser.send(Event::Click {
        target: Target::Card(card("JH")),
        by_pointer: true,
    });
    assert_eq!(marked(&browser, Mark::Selected), ["JH"]);
}

#[test]
fn a_double_tap_acts_once_when_its_second_press_overtakes_its_first_click() {
    let mut browser = Browser::at("deal=617");
    let finger = Pointer {
        on_table: false,
        ..Browser::FINGER
    };
    let click = |control| Event::Click {
        target: Target::Control(control),
        by_pointer: true,
    };
    for phase in [Phase::Down, Phase::Up, Phase::Down] {
        browser.point(finger, phase, Point::default());
        browser.wait(60);
    }
    browser.send(click(Show::Menu.into()));
    browser.point(finger, Phase::Up, Point::default());
    browser.send(click(Setting::Language(Lang::ENGLISH).into()));
    assert_eq!(browser.scene().dialog, Some(&Dialog::Menu));
    assert_eq!(browser.scene().settings.lang, None);
}

#[test]
fn the_tip_about_one_tap_moves_goes_after_a_few_moves() {
    let mut browser = Browser::at("deal=617");
    for _ in 0..6 {
        browser.double_click(Browser::FINGER, browser.point_on("JD"));
        assert_eq!(browser.played(), "1a");
        browser.type_keys("u");
    }
    assert_eq!(browser.notices(), []);
}

#[test]
fn a_press_beside_the_dialog_that_takes_typed_text_leaves_it_open() {
    let mut browser = Browser::at("deal=617");
    browser.act(Show::Choose);
    browser.press(Browser::MOUSE, Point::default(), 1, Some(Target::Backdrop));
    assert!(matches!(browser.scene().dialog, Some(Dialog::Choose(_))));
}
