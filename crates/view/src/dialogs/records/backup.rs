//! Export and import.

use freecell_app::{Backup, RecordsControl, Scene};
use freecell_saves::{ImportFailure, Imported, Transfer, Unreadable};
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::{Button, icon};

pub(super) fn draw(scene: &Scene, backup: &Backup) -> Markup {
    let (words, transfer) = (scene.words, backup.transfer.as_ref());
    let progress = match transfer {
        Some(Transfer::Exporting) => Some(0),
        Some(&Transfer::Importing(percent)) => Some(percent),
        _ => None,
    };
    let offered = match &transfer {
        Some(Transfer::Imported(imported)) => imported.settings,
        _ => None,
    };
    html! {
        .stack.data #data {
            p { (words.data_stays()) }
            .actions {
                (Button::new("button", RecordsControl::Export, words.export()).icon("download").enabled(progress.is_none()))
                label.button {
                    (icon("upload")) span.label { (words.import()) }
                    input #import .unseen type="file" accept=".json,application/json" disabled[progress.is_some()];
                }
            }
            #result-of-transfer tabindex="-1" {
                p.outcome role="status" { @if let Some(transfer) = &transfer { (outcome(words, transfer)) } }
                @if let Some(percent) = progress {
                    progress max="100" value=(percent) aria-label=(words.progress()) {}
                }
                @if let Some(offered) = offered {
                    @if offered == scene.settings {
                        p.muted role="status" { (words.settings_applied()) }
                    } @else {
                        p.muted { (words.settings_differ()) }
                        (Button::new("button", RecordsControl::ApplySettings, words.apply_settings()))
                    }
                }
            }
            @if scene.device.has_separate_app { p.partial { (words.home_screen()) } }
            @if backup.set_aside > 0 && progress.is_none() {
                .set-aside {
                    p.muted { (words.unreadable_kept(backup.set_aside)) }
                    (Button::new("button", RecordsControl::ClearSetAside, words.clear_unreadable()).icon("trash"))
                }
            }
        }
    }
}

fn outcome(words: Words, transfer: &Transfer) -> String {
    match transfer {
        Transfer::Exporting => words.writing_file(),
        Transfer::Exported(exported) if exported.complete => words.exported(exported.games),
        Transfer::Exported(_) => words.export_partial(),
        Transfer::ExportFailed => words.export_failed(),
        Transfer::Importing(_) => words.reading_file(),
        Transfer::Imported(imported) if imported.stored => changes(words, imported),
        Transfer::Imported(_) => words.import_refused(),
        Transfer::ImportFailed(why) => match why {
            ImportFailure::TooLarge => words.import_too_large(),
            ImportFailure::NotRead => words.import_not_read(),
            ImportFailure::Unreadable(Unreadable::Damaged) => words.import_damaged(),
            ImportFailure::Unreadable(Unreadable::Newer) => words.import_newer(),
        },
    }
}

fn changes(words: Words, imported: &Imported) -> String {
    let mut sentences = vec![words.imported(imported.added + imported.updated)];
    sentences.extend((imported.unchanged > 0).then(|| words.already_here(imported.unchanged)));
    sentences.extend(imported.learning.then(|| words.learning_imported()));
    sentences.extend((imported.set_aside > 0).then(|| words.imported_aside(imported.set_aside)));
    words.sentences(sentences)
}
