//! The menu: everything that is not on the bar, on one screen of a small phone.

use freecell_app::{Control, Scene};
use freecell_game::Lang;
use maud::{Markup, html};

use super::settings;
use crate::widgets::{Button, icon};

pub(super) fn draw(scene: &Scene) -> Markup {
    let (words, enabled) = (scene.words, scene.enabled);
    let entry = |symbol, control, label| {
        Button::new("entry", control, label)
            .icon(symbol)
            .duplicate()
    };
    let other = if words.0 == Lang::Fr {
        Lang::En
    } else {
        Lang::Fr
    };
    html! {
        .menu {
            // Three to a row, and room for six.
            .tiles {
                (entry("calendar", Control::Calendar, words.daily_deal()))
                (entry("hash", Control::Choose, words.choose_game()))
                (entry("games", Control::Games, words.unfinished_games()))
                (entry("stats", Control::Statistics, words.statistics()))
                (entry("learn", Control::Learn, words.learn()))
                (entry("edit", Control::Edit, words.enter_position()))
            }
            div {
                h3 { (words.coach()) }
                .with-icon { (icon("coach")) (settings::live_verdict(scene)) }
                @if enabled.restore_moves {
                    (entry("undo", Control::RestoreMoves, words.restore_moves()))
                }
                (entry("back", Control::WayBack, words.way_back()).enabled(enabled.way_back))
                (entry("eye", Control::WatchFromHere, words.watch_from_here()).enabled(enabled.watch_from_here))
                (entry("play", Control::WatchFromDeal, words.watch_from_start()).enabled(enabled.watch_from_deal))
                (entry("review", Control::Review, words.review_game()).enabled(enabled.review))
            }
            .more {
                (entry("share", Control::Share, words.share()).enabled(enabled.share))
                (entry("settings", Control::Settings, words.settings()))
                .region lang=(other.tag()) {
                    (entry("globe", Control::Language, words.other_language()).value(other.tag().into()))
                }
                (entry("help", Control::Help, words.help()))
                // On a phone, the last entry opens under the finger that pressed Menu.
                (entry("keyboard", Control::Keys, words.keyboard()))
            }
        }
    }
}
