//! The dialogs. One native `dialog` shows them all but the help, which is part of the HTML.

mod calendar;
mod choose;
mod games;
mod keys;
mod limits;
mod menu;
pub(crate) mod settings;
mod share;
mod statistics;
mod transfer;

use freecell_app::{Control, Dialog, Scene};
use maud::{Markup, html};

use crate::{learning, widgets::Button};

pub(crate) fn draw(scene: &Scene) -> Markup {
    let words = scene.words;
    let (name, title, body) = match scene.dialog {
        None | Some(Dialog::Help) => return html! {},
        Some(Dialog::Menu) => ("menu", words.menu(), menu::draw(scene)),
        Some(Dialog::Choose(choice)) => {
            let title = match scene.mode.editor() {
                Some(_) => words.paste(),
                None => words.choose_game(),
            };
            ("choose", title, choose::draw(scene, choice))
        }
        Some(Dialog::Calendar(month)) => (
            "calendar",
            words.daily_deal(),
            calendar::draw(scene, *month),
        ),
        Some(Dialog::Learn) => ("learn", words.learn(), learning::list(scene)),
        Some(Dialog::Games) => ("games", words.unfinished_games(), games::draw(scene)),
        Some(Dialog::Statistics) => ("statistics", words.statistics(), statistics::draw(scene)),
        Some(Dialog::Share(sharing)) => ("share", words.share(), share::draw(scene, sharing)),
        Some(Dialog::Settings) => ("settings", words.settings(), settings::draw(scene)),
        Some(Dialog::Keys) => ("keys", words.keyboard(), keys::draw(scene)),
        Some(Dialog::Limits) => ("limits", words.limits_title(), limits::draw(scene)),
    };
    html! {
        header {
            h2 #sheet-title tabindex="-1" { (title) }
            (Button::round("close", Control::Close, words.close()))
        }
        // With an id of its own, each dialog's body starts afresh, scrolled to the top.
        .sheet-body id={ (name) "-dialog" } tabindex="0" role="group" aria-labelledby="sheet-title" { (body) }
    }
}
