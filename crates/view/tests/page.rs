//! The markup of scenes that are set up by hand.

use freecell_app::{App, DailyWin, Event, Notice, Par, Scene, Show, Start, TableScene, Victory};
use freecell_game::{Game, LinkError, Mobility, Origin};
use freecell_rules::{CellCount, DealNumber};
use freecell_saves::{Now, PersonalBest};
use freecell_view::{REGIONS, board, frame};
use freecell_words::testing;

const VICTORY: Victory = Victory {
    moves: 84,
    elapsed: 247_000,
    assisted: false,
    is_perfect: false,
    beaten_par: None,
    stars: Some(2),
    best: None,
    daily: None,
    beaten_link: None,
    streaks: None,
    leads_to_next: true,
};

/// What a scene borrows.
struct Stage {
    app: App,
    origin: Origin,
    game: Game,
}

impl Stage {
    fn new() -> Stage {
        let origin = Origin::Deal(DealNumber::new(617).unwrap(), CellCount::STANDARD.into());
        Stage {
            app: App::new(Now { wall: 0, steady: 0 }, start()).0,
            game: Game::new(origin.position()),
            origin,
        }
    }

    /// Deal 617 in English.
    fn scene(&self, par: Par, victory: Option<Victory>) -> Scene<'_> {
        let table = TableScene {
            origin: &self.origin,
            game: &self.game,
            mobility: if victory.is_some() {
                Mobility::Won
            } else {
                Mobility::Open
            },
            daily: None,
            par,
            rating: None,
            record: None,
            challenge: None,
            own_win: None,
            streak: 0,
            clock: Some(0),
            verdict: None,
            hint: None,
            victory,
        };
        Scene {
            words: testing::words("en"),
            table: Some(table),
            ..self.app.scene()
        }
    }
}

/// The whole page, with plain spaces.
fn page(scene: &Scene) -> String {
    let regions: String = REGIONS
        .iter()
        .map(|region| (region.draw)(scene).0)
        .collect();
    (frame().0 + &regions).replace('\u{a0}', " ")
}

/// Every value that an attribute takes.
fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    let opening = format!(" {attribute}=\"");
    html.split(&opening)
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect()
}

fn win_card(par: Par, victory: Victory) -> String {
    page(&Stage::new().scene(par, Some(victory)))
}

#[test]
fn ids_and_documented_controls_are_unique_and_every_reference_resolves() {
    let mut stage = Stage::new();
    for dialog in [
        Show::Menu,
        Show::Choose,
        Show::Calendar,
        Show::Games,
        Show::Statistics,
        Show::History,
        Show::Backup,
        Show::Learn,
        Show::Settings,
        Show::Keys,
        Show::Limits,
    ] {
        stage
            .app
            .update(Now::default(), Event::Input(dialog.into()));
        let mut scene = stage.scene(Par::Proved(76), Some(VICTORY));
        assert!(scene.dialog.is_some());
        (scene.notices, scene.enabled.undo) = (vec![&Notice::Stuck], true);
        let html = page(&scene);
        let is_once = |attribute, name| {
            values(&html, attribute)
                .iter()
                .filter(|&&value| value == name)
                .count()
                == 1
        };
        for attribute in ["id", "for", "aria-labelledby", "aria-describedby"] {
            for id in values(&html, attribute)
                .iter()
                .flat_map(|ids| ids.split(' '))
            {
                assert!(is_once("id", id), "{attribute}={id} in {dialog:?}");
            }
        }
        for control in ["new", "restart", "undo", "redo", "hint"] {
            assert!(is_once("data-action", control), "{control} in {dialog:?}");
        }
        assert!(values(&html, "style").is_empty(), "{dialog:?}");
    }
}

#[test]
fn a_players_text_stays_text() {
    let stage = Stage::new();
    let notice = Notice::BadLink(LinkError::Deal("<img src=x>".into()));
    let mut scene = stage.scene(Par::Searching, None);
    (scene.notices, scene.toast) = (vec![&notice], Some((1, "<img src=y>")));
    let html = page(&scene);
    assert_eq!(
        (
            html.matches("&lt;img").count(),
            html.matches("<img").count()
        ),
        (2, 0)
    );
}

#[test]
fn a_proved_minimum_reads_differently_from_a_best_known_win() {
    let stage = Stage::new();
    for (par, fact, is_proved) in [
        (
            Par::BestKnown(80),
            r#"the shortest that we know.">Solution in 80 moves"#,
            false,
        ),
        (
            Par::Proved(80),
            r#"none shorter.">Solution in 80 moves"#,
            true,
        ),
    ] {
        let scene = stage.scene(par, None);
        assert!(page(&scene).contains(fact));
        let attributes = board::attributes(&scene);
        assert!(attributes.contains(&("data-par", Some("80".into()))));
        assert!(attributes.contains(&("data-par-proved", is_proved.then(String::new))));
    }
}

#[test]
fn the_win_card_opens_with_praise_that_fits_the_win() {
    let with = |stars, is_perfect, assisted| Victory {
        stars: Some(stars),
        is_perfect,
        assisted,
        ..VICTORY
    };
    let under = Victory {
        beaten_par: Some(85),
        ..VICTORY
    };
    for (par, victory, praise, caption) in [
        (
            Par::BestKnown(60),
            with(1, false, false),
            "Well done, every",
            "Best known",
        ),
        (
            Par::Proved(70),
            with(2, false, false),
            "Well done, that",
            "Minimum",
        ),
        (Par::Proved(80), with(3, false, false), "Superb", "Minimum"),
        (
            Par::Proved(84),
            with(3, true, false),
            "Hats off: nobody",
            "Minimum",
        ),
        (
            Par::Proved(84),
            with(3, false, true),
            "Well played, with a hand",
            "Minimum",
        ),
        (
            Par::BestKnown(84),
            under,
            "Hats off: 1 move fewer",
            "Best known",
        ),
    ] {
        let html = win_card(par, victory.clone());
        assert!(
            html.contains(&format!(r#"id="win-remarks">{praise}"#)),
            "{praise}"
        );
        assert!(html.contains(caption), "{praise}");
        assert_eq!(html.contains("perfect"), victory.is_perfect, "{praise}");
        assert_eq!(Some(html.matches("earned").count() as u8), victory.stars);
        assert_eq!(html.matches("button primary").count(), 1);
    }
}

#[test]
fn the_win_card_gives_streaks_and_beaten_counts_and_the_limits_go() {
    let victory = Victory {
        best: Some(PersonalBest::Beaten(90)),
        daily: Some(DailyWin {
            run: 31,
            is_month_full: true,
        }),
        beaten_link: Some(86),
        streaks: Some((5, 2)),
        ..VICTORY
    };
    let html = win_card(Par::Unknown, victory);
    for remark in [
        "your record by 6 moves",
        "31 days running",
        "the trophy is yours",
        "2 moves fewer than in the link",
        "5 wins in a row, the last 2 unaided",
    ] {
        assert!(html.contains(remark), "{remark}");
    }
    assert!(values(&html, "data-limit").is_empty());
}

#[test]
fn only_a_deal_chosen_by_number_leads_to_the_next() {
    for leads_to_next in [true, false] {
        let html = win_card(
            Par::Unknown,
            Victory {
                leads_to_next,
                ..VICTORY
            },
        );
        assert_eq!(
            values(&html, "data-same-as").contains(&"next-deal"),
            leads_to_next
        );
    }
}

fn start() -> Start {
    Start {
        seed: 0,
        site: String::new(),
        query: String::new(),
        on_overlay_step: false,
        is_reload: false,
        browser_langs: Vec::new(),
        words: testing::words("en"),
        device: Default::default(),
        page_lang: None,
        first_deal: String::new(),
        local: None,
    }
}
