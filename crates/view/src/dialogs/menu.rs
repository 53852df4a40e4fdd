//! The menu: everything that is not on the bar, on one screen of a small phone.

use freecell_app::{AskCoach, Control, Navigate, Scene, Show};
use maud::{Markup, html};

use crate::widgets::Button;

pub(super) fn draw(scene: &Scene) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    html! {
        .menu {
            .tiles {
                (entry("calendar", Show::Calendar, words.daily_deal()))
                (entry("hash", Show::Choose, words.choose_game()))
                (entry("stats", Show::Statistics, words.games_and_statistics()))
                (entry("learn", Show::Learn, words.learn()))
                (entry("edit", Navigate::Edit, words.enter_position()))
                (entry("share", Show::Share, words.share()).enabled(enabled.share))
            }
            div {
                h3 { (words.coach()) }
                (entry("back", AskCoach::WayBack, words.way_back()).enabled(enabled.way_back))
                (entry("eye", AskCoach::WatchFromHere, words.watch_from_here()).enabled(enabled.watch_from_here))
                (entry("play", AskCoach::WatchFromDeal, words.watch_from_start()).enabled(enabled.watch_from_deal))
                (entry("review", AskCoach::Review, words.review_game()).enabled(enabled.review))
            }
            .more {
                (entry("help", Show::Help, words.help()))
                // On a phone, the last entry opens under the finger that pressed Menu.
                (entry("settings", Show::Settings, words.settings()))
            }
        }
    }
}

fn entry(symbol: &'static str, control: impl Into<Control>, label: String) -> Button {
    Button::new("entry", control, label)
        .icon(symbol)
        .duplicate()
}
