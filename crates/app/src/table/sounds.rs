//! What is heard of the cards, each as it lands.

use freecell_rules::{Card, Pile, Position};

use super::motion::Motion;
use crate::{
    effect::{Effect, Sound},
    services::Services,
};

/// Compares each drawing of the table with the last.
#[derive(Default)]
pub(super) struct Sounds {
    position: Option<Position>,
    is_holding: bool,
    is_dealt: bool,
    fanfare: Option<Sound>,
}

impl Sounds {
    /// The next position is a new deal.
    pub(super) fn expect_deal(&mut self) {
        self.is_dealt = true;
    }

    /// The next position ends with this sound, once every card has landed.
    pub(super) fn expect_fanfare(&mut self, sound: Sound) {
        self.fanfare = Some(sound);
    }

    /// Plays what has changed. The first drawing is silent, since browsers would put it off.
    pub(super) fn follow(
        &mut self,
        position: &Position,
        is_holding: bool,
        motion: &Motion,
        services: &mut Services,
    ) {
        let now = Sounds {
            position: Some(position.clone()),
            is_holding,
            ..Sounds::default()
        };
        let (last, out) = (std::mem::replace(self, now), &mut services.out);
        let Some(before) = last
            .position
            .filter(|_| services.saves.profile.settings().sounds)
        else {
            return;
        };
        if last.is_dealt {
            return out.push(Effect::Sound(Sound::Deal, 0));
        }
        if is_holding && !last.is_holding {
            out.push(Effect::Sound(Sound::Pick, 0));
        }
        // Of the cards that land together, one is heard.
        let mut delays = Vec::new();
        for card in Card::all() {
            let (pile, delay) = (
                position.locate(card).0,
                motion.card(card).lands_in(out.time()),
            );
            if pile != before.locate(card).0 && !delays.contains(&delay) {
                let sound = if pile == Pile::Home {
                    Sound::Home(card.rank())
                } else {
                    Sound::Place
                };
                out.push(Effect::Sound(sound, delay));
                delays.push(delay);
            }
        }
        if let Some(sound) = last.fanfare {
            out.push(Effect::Sound(sound, delays.into_iter().max().unwrap_or(0)));
        }
    }
}
