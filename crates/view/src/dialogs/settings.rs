//! The settings, each with a line that says what it does.

use freecell_app::{Control, Scene, Setting, Show};
use freecell_protocol::Difficulty;
use freecell_rules::CellCount;
use freecell_saves::{Felt, Speed, Theme};
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::{Button, Caption, Options, choice, encoded, icon, switch};

pub(super) fn draw(scene: &Scene) -> Markup {
    let (words, settings) = (scene.words, scene.settings);
    let levels = difficulties(scene);
    let difficulty_note = match levels.chosen {
        Some(_) => words.difficulty_note(),
        None => words.difficulty_needs_four(),
    };
    let themes = [
        (Theme::System, words.system()),
        (Theme::Light, words.light()),
        (Theme::Dark, words.dark()),
    ];
    let speeds = [
        (Speed::Slow, words.slow()),
        (Speed::Normal, words.normal()),
        (Speed::Fast, words.fast()),
        (Speed::Off, words.off()),
    ];
    html! {
        .settings {
            .with-icon { (icon("globe")) (language(words)) }
            h3 { (words.play_heading()) }
            (switch(Setting::OneTap, Caption(words.one_tap(), words.one_tap_note()), settings.one_tap))
            (switch(Setting::Autoplay, Caption(words.autoplay(), words.autoplay_note()), settings.autoplay))
            (switch(Setting::LiveVerdict, Caption(words.live_verdict(), words.live_verdict_note()), settings.live_verdict))
            (switch(Setting::LeftHanded, Caption(words.left_handed(), words.left_handed_note()), settings.left_handed))
            @if !scene.next_rules.variant().has_fixed_table() {
                h3 { (words.new_games()) }
                (choice(Caption(words.difficulty_heading(), difficulty_note), &levels))
                (cells(words, settings.cells))
            }
            h3 { (words.display_heading()) }
            (felts(words, settings.felt))
            (choice(Caption(words.theme(), words.theme_note()), &Options::new(Setting::Theme, themes, Some(settings.theme))))
            (choice(Caption(words.animation(), words.animation_note()), &Options::new(Setting::Speed, speeds, Some(settings.speed))))
            (switch(Setting::FourColours, Caption(words.four_colours(), words.four_colours_note()), settings.four_colours))
            (switch(Setting::Clock, Caption(words.show_clock(), words.show_clock_note()), settings.clock))
            (switch(Setting::Sounds, Caption(words.sounds(), words.sounds_note()), settings.sounds))
            (Button::new("button for-keyboards", Show::Keys, words.keyboard()).icon("keyboard").duplicate())
        }
    }
}

/// The difficulties of new games, of which one is chosen if the cells allow a choice.
pub(crate) fn difficulties(scene: &Scene) -> Options {
    let (words, settings) = (scene.words, scene.settings);
    let mut names = vec![(None, words.any_difficulty())];
    names.extend(Difficulty::ALL.map(|level| (Some(level), words.difficulty(level))));
    let chosen = Difficulty::is_offered(scene.next_rules).then_some(settings.difficulty);
    Options::new(Setting::Difficulty, names, chosen)
}

/// A felt's `data-felt`, by which the style sheet knows its colours.
pub(crate) fn felt_name(felt: Felt) -> &'static str {
    match felt {
        Felt::Green => "green",
        Felt::Blue => "blue",
        Felt::Red => "red",
        Felt::Grey => "grey",
    }
}

fn felts(words: Words, chosen: Felt) -> Markup {
    html! {
        .setting.felts role="radiogroup" aria-labelledby="felt-label" {
            div #felt-label { (words.felt()) }
            @for felt in [Felt::Green, Felt::Blue, Felt::Red, Felt::Grey] {
                @let name = words.felt_colour(felt_name(felt));
                input type="radio" name="felt" data-felt=(felt_name(felt)) aria-label=(name) title=(name)
                    data-control=(encoded(&Control::from(Setting::Felt(felt)))) checked[felt == chosen];
            }
        }
    }
}

/// A choice of the number of cells.
fn cells(words: Words, chosen: CellCount) -> Markup {
    let counts = (0..)
        .map_while(CellCount::new)
        .map(|count| (count, count.to_string()));
    choice(
        Caption(words.free_cells(), words.free_cells_note()),
        &Options::new(Setting::Cells, counts, Some(chosen)),
    )
}

/// The site's languages, each in its own name.
fn language(words: Words) -> Markup {
    let options = Options::new(Setting::Language, words.languages(), Some(words.lang()));
    choice(Caption(words.language(), words.language_note()), &options)
}
