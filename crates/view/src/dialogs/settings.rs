//! The settings, each with a line that says what it does.

use freecell_app::{Control, Scene};
use freecell_game::Lang;
use freecell_protocol::Difficulty;
use freecell_rules::CellCount;
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::{Caption, choice, setting, switch};

pub(super) fn draw(scene: &Scene) -> Markup {
    let (words, settings) = (scene.words, scene.settings);
    let (levels, level) = difficulties(scene);
    let difficulty_note = match level {
        Some(_) => words.difficulty_note(),
        None => words.difficulty_needs_four(),
    };
    let themes = [words.system(), words.light(), words.dark()];
    let speeds = [words.slow(), words.normal(), words.fast(), words.off()];
    html! {
        .settings {
            h3 { (words.play_heading()) }
            (switch(Control::OneTap, Caption(words.one_tap(), words.one_tap_note()), settings.one_tap))
            (switch(Control::Autoplay, Caption(words.autoplay(), words.autoplay_note()), settings.autoplay))
            (live_verdict(scene))
            h3 { (words.new_games()) }
            (choice(Control::Difficulty, Caption(words.difficulty_heading(), difficulty_note), &levels, level))
            (cells(words, Control::Cells, settings.cells))
            h3 { (words.display_heading()) }
            (language(words))
            (choice(Control::Theme, Caption(words.theme(), words.theme_note()), &themes, Some(settings.theme as usize)))
            (choice(Control::Speed, Caption(words.animation(), words.animation_note()), &speeds, Some(settings.speed as usize)))
            (switch(Control::FourColours, Caption(words.four_colours(), words.four_colours_note()), settings.four_colours))
            (switch(Control::Clock, Caption(words.show_clock(), words.show_clock_note()), settings.clock))
            (switch(Control::Sounds, Caption(words.sounds(), words.sounds_note()), settings.sounds))
        }
    }
}

/// The names of the difficulties of new games, and the one chosen if the cells allow a choice.
pub(crate) fn difficulties(scene: &Scene) -> (Vec<String>, Option<usize>) {
    let (words, settings) = (scene.words, scene.settings);
    let mut names = vec![words.any_difficulty()];
    names.extend(Difficulty::ALL.map(|level| words.difficulty(level)));
    let chosen = settings.difficulty.map_or(0, |level| level as usize + 1);
    (
        names,
        (settings.cells == CellCount::STANDARD).then_some(chosen),
    )
}

pub(super) fn live_verdict(scene: &Scene) -> Markup {
    let caption = Caption(scene.words.live_verdict(), scene.words.live_verdict_note());
    switch(Control::LiveVerdict, caption, scene.settings.live_verdict)
}

/// A choice of the number of cells.
pub(super) fn cells(words: Words, control: Control, chosen: CellCount) -> Markup {
    let counts: Vec<String> = (0..=CellCount::MAX.get())
        .map(|count| count.to_string())
        .collect();
    choice(
        control,
        Caption(words.free_cells(), words.free_cells_note()),
        &counts,
        Some(chosen.get()),
    )
}

fn language(words: Words) -> Markup {
    let id = Control::Language.name();
    let field = html! {
        select id=(id) data-action=(id) aria-describedby={ (id) "-note" } {
            @for (lang, name) in [(Lang::Fr, "Français"), (Lang::En, "English")] {
                option value=(lang.tag()) lang=(lang.tag()) selected[lang == words.0] { (name) }
            }
        }
    };
    setting(id, Caption(words.language(), words.language_note()), field)
}
