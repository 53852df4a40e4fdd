//! What a random player does in the editor, where no card may move that was not asked for.

use fastrand::Rng;
use freecell_app::{
    Control, EditControl, Event, Navigate, PageControl, PictureEvent, Place, Tool, Tray,
};
use freecell_protocol::picture::Unreadable;
use freecell_rules::{Card, CellCount, Variant, text};

use super::steps::ENDGAME;
use crate::rig::{Browser, editing::reading};

pub(super) fn step(browser: &mut Browser, random: &mut Rng) -> String {
    browser.act(PageControl::Close);
    let given = Event::Picture(PictureEvent::Given("blob:picture".into()));
    let control: Control = match random.u32(..16) {
        0..3 => return place_a_card(browser, random),
        3 => {
            let board = text::read_board(ENDGAME, CellCount::STANDARD).unwrap();
            browser.give_picture(
                random
                    .choice([Ok(reading(&board)), Err(Unreadable::NoBoard)])
                    .unwrap(),
            );
            return "give a picture".into();
        }
        4 => {
            browser.send(given);
            return "give a picture that is never read".into();
        }
        5 | 6 => EditControl::Paste(ENDGAME.into()).into(),
        7 => EditControl::Paste(format!("{ENDGAME}\n1a 2b")).into(),
        8..11 => EditControl::SolveDraft.into(),
        11 => EditControl::PlayDraft.into(),
        12 => Navigate::Leave.into(),
        13 => Tool::Undo.into(),
        _ => {
            let controls = [
                EditControl::CopyTable,
                EditControl::ClearDraft,
                EditControl::RemoveCard,
                EditControl::InsertBlank,
                EditControl::NextPile,
                EditControl::MissingAreHome,
                EditControl::ToggleTray(Tray::Paste),
                EditControl::SetRules(Variant::Seahaven.into()),
            ];
            random.choice(controls).unwrap().into()
        }
    };
    browser.act(control.clone());
    format!("{control:?}")
}

/// Only that card, and the one that it replaces, may be anywhere else afterwards.
fn place_a_card(browser: &mut Browser, random: &mut Rng) -> String {
    let card = Card::all().nth(random.usize(..52)).unwrap();
    browser.select(random.usize(..12), random.usize(..5));
    let (before, cursor): (_, Place) = (browser.draft().clone(), browser.editor().cursor());
    let replaced = before.at(cursor).and_then(|entry| entry.card());
    browser.tap(&[card]);
    for other in Card::all().filter(|&it| it != card && Some(it) != replaced) {
        assert_eq!(
            browser.draft().find(Some(other)),
            before.find(Some(other)),
            "{card} moved {other}"
        );
    }
    format!("place {card} at {cursor:?}")
}
