//! The statistics, and the history of games.

use freecell_app::{Control, GameRow, Navigate, Records, RecordsControl, Scene};
use freecell_protocol::Difficulty;
use freecell_saves::{LineState, Stats, Wins};
use freecell_words::Words;
use maud::{Markup, html};

use super::{
    games::{caption, empty_state, name, show_more, warn_if_partial},
    transfer,
};
use crate::widgets::{Button, encoded, figure, icon};

pub(super) fn draw(scene: &Scene, records: &Records) -> Markup {
    let (words, stats) = (scene.words, &records.stats);
    html! {
        .stack {
            .stack #numbers {
                (warn_if_partial(words, records.is_partial))
                @if !records.is_ready() {
                    (empty_state(&words.loading()))
                } @else if stats.all.played == 0 {
                    (empty_state(&words.no_statistics()))
                } @else {
                    (headline(words, stats))
                    (wins_table(words, stats))
                    (difficulty_table(words, stats))
                    (chart(words, records))
                    (history(words, records))
                }
            }
            (transfer::draw(scene, records.transfer.as_ref()))
        }
    }
}

fn headline(words: Words, stats: &Stats) -> Markup {
    let (played, won, streak) = (stats.all.played, stats.all.wins.count, stats.streaks.all);
    let [played_caption, won_caption, streak_caption] =
        words.tally_captions(played, won, streak.current);
    html! {
        .figures {
            (figure(&played.to_string(), &played_caption))
            (figure(&won.to_string(), &won_caption))
            (figure(&words.percent(won * 100 / played), &words.success()))
            (figure(&streak.current.to_string(), &streak_caption))
            (figure(&streak.best.to_string(), &words.best_streak()))
        }
    }
}

fn wins_table(words: Words, stats: &Stats) -> Markup {
    let row = |label, value: &dyn Fn(&Wins) -> Option<String>| {
        table_row(label, &[value(&stats.alone), value(&stats.assisted)])
    };
    let alone = |label, count: usize| table_row(label, &[Some(count.to_string()), None]);
    let rows = html! {
        (row(words.won(), &|wins| Some(wins.count.to_string())))
        (row(words.perfect_games(), &|wins| Some(wins.perfect.to_string())))
        (alone(words.current_streak(), stats.streaks.alone.current))
        (alone(words.best_streak(), stats.streaks.alone.best))
        (row(words.best_time(), &|wins| Some(words.duration(wins.best_time?))))
        (row(words.best_moves(), &|wins| Some(wins.best_moves?.to_string())))
        (row(words.against_par_heading(), &|wins| Some(words.signed(wins.mean_over_par()?))))
    };
    table(&[words.wins(), words.alone(), words.assisted()], rows)
}

fn difficulty_table(words: Words, stats: &Stats) -> Markup {
    let rows = html! {
        @for (&level, tally) in Difficulty::ALL.iter().zip(&stats.by_difficulty) {
            (table_row(words.difficulty(level), &[
                Some(tally.played.to_string()),
                Some(tally.wins.count.to_string()),
                tally.wins.mean_over_par().map(|over| words.signed(over)),
            ]))
        }
    };
    let headings = [
        words.difficulty_heading(),
        words.played(),
        words.won(),
        words.against_par_heading(),
    ];
    table(&headings, rows)
}

fn table(headings: &[String], rows: Markup) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
            tbody { (rows) }
        }
    }
}

/// A missing value shows as a dash.
fn table_row(heading: String, values: &[Option<String>]) -> Markup {
    html! {
        tr {
            th scope="row" { (heading) }
            @for value in values { td { (value.as_deref().unwrap_or("–")) } }
        }
    }
}

/// One bar for each of the latest wins, as tall as its moves over par.
fn chart(words: Words, records: &Records) -> Markup {
    let wins = &records.recent_wins;
    let tallest = wins
        .iter()
        .fold(10, |tallest, &(over, _)| over.max(tallest));
    html! {
        @if !wins.is_empty() {
            div {
                h3 { (words.recent_wins()) }
                .chart {
                    @for &(over, assisted) in wins {
                        .bar.assisted[assisted] data-style={ "height:" (over.max(0) * 100 / tallest) "%" } {
                            span { (words.signed(over)) }
                        }
                    }
                }
                .legend { span.key { (words.alone()) } span.key.assisted { (words.assisted()) } }
            }
        }
    }
}

fn history(words: Words, records: &Records) -> Markup {
    let narrow = Control::from(RecordsControl::OnlyNotWon);
    html! {
        .paged {
            .list-head {
                h3 { (words.history()) }
                label {
                    (words.only_not_won())
                    input type="checkbox" role="switch" data-action=(narrow.name()) data-control=(encoded(&narrow))
                        checked[records.only_not_won];
                }
            }
            @if records.rows.is_empty() {
                (empty_state(&words.all_won()))
            } @else {
                ul.rows { @for row in &records.rows { li { (history_row(words, row)) } } }
            }
            (show_more(words, records))
        }
    }
}

/// A win opens as a replay; any other game opens to be played.
fn history_row(words: Words, row: &GameRow) -> Markup {
    let LineState::Won(win) = row.state else {
        let (symbol, outcome) = match row.is_given_up {
            true => ("cross", words.outcome_not_won()),
            false => ("clock", words.outcome_open()),
        };
        let control = Control::from(Navigate::Resume(row.id.clone()));
        return html! {
            button.row type="button" data-action=(control.name()) data-control=(encoded(&control)) {
                (icon(symbol)) (caption(words, row, &outcome))
            }
        };
    };
    let mut facts = vec![words.outcome_won(row.moves), words.duration(row.elapsed)];
    facts.extend(row.is_perfect.then(|| words.perfect_aside()));
    facts.extend(win.assisted.then(|| words.helped_aside()));
    facts.extend(row.replay.is_none().then(|| words.moves_not_kept()));
    html! {
        a.row href={ "?" (row.replay.clone().unwrap_or_else(|| row.origin.to_string())) } {
            (icon(if row.is_perfect { "star" } else { "trophy" }))
            (caption(words, row, &facts.join(" · ")))
        }
        @if row.replay.is_some() {
            (Button::round("share", RecordsControl::ShareWin(row.id.clone()), words.share_win(&name(words, row))))
        }
    }
}
