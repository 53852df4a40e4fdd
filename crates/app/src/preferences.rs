//! What each control of the settings changes.

use freecell_game::Lang;
use freecell_protocol::Difficulty;
use freecell_rules::CellCount;
use freecell_saves::{Settings, Speed, Theme};

use crate::control::Control;

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Off];

/// The settings after this control is used, unless it is none of theirs or its value is not one.
pub(crate) fn changed(mut settings: Settings, control: Control, value: &str) -> Option<Settings> {
    let number = value.parse::<usize>().ok();
    match control {
        Control::Language => settings.lang = Some(Lang::from_tag(value)?),
        Control::Theme => settings.theme = *THEMES.get(number?)?,
        Control::Speed => settings.speed = *SPEEDS.get(number?)?,
        Control::Cells => settings.cells = CellCount::new(number?)?,
        Control::Difficulty => {
            let level = number?.checked_sub(1);
            settings.difficulty = level.and_then(|level| Difficulty::ALL.get(level).copied());
        }
        Control::FourColours => settings.four_colours ^= true,
        Control::OneTap => settings.one_tap ^= true,
        Control::Autoplay => settings.autoplay ^= true,
        Control::Clock => settings.clock ^= true,
        Control::LiveVerdict => settings.live_verdict ^= true,
        Control::Sounds => settings.sounds ^= true,
        Control::BareKeys => settings.bare_keys ^= true,
        _ => return None,
    }
    Some(settings)
}
