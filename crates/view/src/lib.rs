//! The FreeCell page as HTML: a scene in, markup out. It holds no state and needs no browser.
//!
//! - The page is a fixed [`frame`] whose [`REGIONS`] are each a function of the scene.
//! - A control is a real element whose `data-control` holds a [`Control`](freecell_app::Control),
//!   and whose `data-action` is its name.
//! - A strict Content Security Policy forbids `style`, so it is written `data-style`, and the shell
//!   applies it.
//!
//! Nothing here is a stable interface.

mod analysis;
pub mod board;
pub mod cascade;
mod dialogs;
mod editor;
pub mod face;
mod follow;
pub mod journey;
mod learning;
mod links;
mod messages;
mod move_list;
mod panel;
pub mod sound;
mod status;
mod toolbar;
mod victory;
mod widgets;

use freecell_app::Scene;
use maud::{Markup, html};

/// A part of the page that is drawn by itself.
pub struct Region {
    /// The id of the element of the [`frame`] that holds it.
    pub id: &'static str,
    /// What it holds.
    pub draw: fn(&Scene) -> Markup,
}

/// Every region but the table's places, which [`board::places`] draws.
pub const REGIONS: [Region; 8] = [
    region("status", status::draw),
    region("messages", messages::draw),
    region("links", links::draw),
    region("victory", victory::draw),
    region("panel", panel::draw),
    region("toolbar", toolbar::draw),
    region("editor", editor::draw),
    region("sheet", dialogs::draw),
];

const fn region(id: &'static str, draw: fn(&Scene) -> Markup) -> Region {
    Region { id, draw }
}

/// The elements that last as long as the page, with the regions still empty.
pub fn frame() -> Markup {
    html! {
        main.app {
            header #status .status {}
            #messages.messages {}
            .stage {
                .table role="application" tabindex="-1" {
                    #places.region {}
                    #cards.region {}
                }
                #links.region {}
                #victory.region {}
            }
            #panel.region {}
            #toolbar.region {}
            #editor.region {}
            #announcer.unseen role="status" {}
        }
        dialog #sheet .sheet aria-labelledby="sheet-title" {}
    }
}

/// The attributes of the `html` element, for the style sheet. `None` is an absent one.
pub fn root_attributes(scene: &Scene) -> [(&'static str, Option<&'static str>); 9] {
    let theme = if scene.is_dark { "dark" } else { "light" };
    let is_viewing = scene.mode.has_steps();
    [
        ("lang", Some(scene.words.tag())),
        ("data-theme", Some(theme)),
        (
            "data-four-colours",
            scene.settings.four_colours.then_some(""),
        ),
        (
            "data-felt",
            Some(dialogs::settings::felt_name(scene.settings.felt)),
        ),
        ("data-left-handed", scene.settings.left_handed.then_some("")),
        ("data-still", scene.is_still.then_some("")),
        ("data-viewing", is_viewing.then_some("")),
        ("data-editing", scene.mode.editing().map(|_| "")),
        ("data-learning", scene.mode.learning().map(|_| "")),
    ]
}

/// The tab's title, once there is a game.
pub fn title(scene: &Scene) -> Option<String> {
    if scene.is_front_page {
        return Some(scene.words.front_title());
    }
    let name = match scene.mode.learning() {
        Some(study) => study.title(scene.words),
        None if scene.mode.editing().is_some() => scene.words.enter_position(),
        None => scene.words.game_name(scene.table.as_ref()?.origin),
    };
    Some(scene.words.page_title(&name))
}
