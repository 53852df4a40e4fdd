//! The settings.

use freecell_game::{Lang, Settings, Speed, Theme};
use freecell_protocol::Difficulty;
use freecell_rules::CellCount;
use freecell_words::Words;
use leptos::prelude::*;

use crate::{
    app::App,
    ui::widgets::{choice, group, heading, paragraph, switch},
};

const LANGUAGES: [Lang; 2] = [Lang::Fr, Lang::En];
const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Off];

pub(super) fn view(app: &'static App) -> AnyView {
    let (words, settings) = (app.words(), app.settings.get());
    let pick = |id, label, names, chosen, set: fn(&mut Settings, usize)| {
        choice(
            id,
            label,
            names,
            chosen,
            Box::new(move |index| app.change_settings(&|settings| set(settings, index))),
        )
    };
    let standard = settings.cells == CellCount::STANDARD;
    let difficulties = [words.any_difficulty()]
        .into_iter()
        .chain(Difficulty::ALL.map(|level| words.difficulty(level)));

    let mut rows = vec![
        choice(
            "language",
            words.language(),
            vec!["Français".into(), "English".into()],
            LANGUAGES.iter().position(|&lang| lang == words.0),
            Box::new(|index| app.choose_language(LANGUAGES[index])),
        ),
        pick(
            "theme",
            words.theme(),
            vec![words.system(), words.light(), words.dark()],
            THEMES.iter().position(|&theme| theme == settings.theme),
            |settings, index| settings.theme = THEMES[index],
        ),
        pick(
            "speed",
            words.animation(),
            vec![words.slow(), words.normal(), words.fast(), words.off()],
            SPEEDS.iter().position(|&speed| speed == settings.speed),
            |settings, index| settings.speed = SPEEDS[index],
        ),
        toggle(app, words.four_colours(), |settings| {
            &mut settings.four_colours
        }),
        toggle(app, words.one_tap(), |settings| &mut settings.one_tap),
        toggle(app, words.autoplay(), |settings| &mut settings.autoplay),
        toggle(app, words.show_clock(), |settings| &mut settings.clock),
        toggle(app, words.live_verdict(), |settings| {
            &mut settings.live_verdict
        }),
        toggle(app, words.sounds(), |settings| &mut settings.sounds),
        heading(words.new_games()),
        cells_choice(
            words,
            settings.cells,
            Box::new(|cells| app.change_settings(&|settings| settings.cells = cells)),
        ),
        pick(
            "difficulty",
            words.difficulty_heading(),
            difficulties.collect(),
            standard.then(|| settings.difficulty.map_or(0, |level| level as usize + 1)),
            |settings, index| {
                settings.difficulty = index.checked_sub(1).map(|level| Difficulty::ALL[level])
            },
        ),
    ];
    rows.extend((!standard).then(|| paragraph("muted", words.difficulty_needs_four())));
    group("settings", rows)
}

/// A choice of the number of cells.
pub(super) fn cells_choice(
    words: Words,
    cells: CellCount,
    set: Box<dyn Fn(CellCount) + Send + Sync>,
) -> AnyView {
    let names = (0..=CellCount::MAX.get()).map(|count| count.to_string());
    choice(
        "cells",
        words.free_cells(),
        names.collect(),
        Some(cells.get()),
        Box::new(move |count| set(CellCount::new(count).unwrap_or_default())),
    )
}

/// The switch of one setting.
pub(super) fn toggle(
    app: &'static App,
    label: String,
    field: fn(&mut Settings) -> &mut bool,
) -> AnyView {
    let on = *field(&mut app.settings.get());
    switch(
        label,
        on,
        Box::new(move |on| app.change_settings(&|settings| *field(settings) = on)),
    )
}
