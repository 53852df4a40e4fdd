//! What each control of the settings changes.

use freecell_game::Lang;
use freecell_protocol::Difficulty;
use freecell_rules::CellCount;
use freecell_saves::{Felt, Speed, Theme};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{effect::Sound, services::Services};

/// A control that changes the setting of the same name. One with no payload switches it on or off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is described as a setting")]
pub enum Setting {
    Language(Lang),
    Theme(Theme),
    Felt(Felt),
    Speed(Speed),
    Cells(CellCount),
    Difficulty(Option<Difficulty>),
    PuzzleLevel(usize),
    FourColours,
    LeftHanded,
    OneTap,
    Autoplay,
    Clock,
    LiveVerdict,
    Sounds,
    BareKeys,
}

impl Setting {
    pub(crate) fn apply(self, services: &mut Services) {
        let mut settings = services.saves.profile.settings();
        match self {
            Setting::Language(lang) => {
                settings.lang = Some(lang);
                services.visit.forget_link_lang();
                services.language.retry();
            }
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Felt(felt) => settings.felt = felt,
            Setting::Speed(speed) => settings.speed = speed,
            Setting::Cells(cells) => settings.cells = cells,
            Setting::Difficulty(level) => settings.difficulty = level,
            Setting::PuzzleLevel(level) => {
                services.saves.profile.set_puzzle(None);
                return services.change_progress(|progress| progress.choose_level(level));
            }
            Setting::FourColours => settings.four_colours ^= true,
            Setting::LeftHanded => settings.left_handed ^= true,
            Setting::OneTap => settings.one_tap ^= true,
            Setting::Autoplay => settings.autoplay ^= true,
            Setting::Clock => settings.clock ^= true,
            Setting::LiveVerdict => settings.live_verdict ^= true,
            Setting::Sounds => settings.sounds ^= true,
            Setting::BareKeys => settings.bare_keys ^= true,
        }
        services.set_settings(settings);
        if self == Setting::Sounds {
            services.sound(Sound::Place);
        }
    }
}
