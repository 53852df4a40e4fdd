//! The statistics.

use freecell_app::{RecordsControl, Scene, Statistics};
use freecell_game::{Day, Origin};
use freecell_protocol::Difficulty;
use freecell_rules::{Rules, Variant};
use freecell_saves::{FirstDeals, Stats, Tally, Wins};
use freecell_words::Words;
use maud::{Markup, html};

use super::empty_state;
use crate::widgets::{Options, figure};

/// A bar of moves over par is full at this many, unless a week had more.
const OVER_PAR_SCALE: i64 = 20;

pub(super) fn draw(scene: &Scene, shown: &Statistics) -> Markup {
    let (words, stats) = (scene.words, &shown.stats);
    if stats.all.played == 0 {
        return html! {
            (empty_state(&words.no_statistics()))
            @if scene.device.has_separate_app { p.partial { (words.home_screen()) } }
        };
    }
    let is_only_freecell = scene.next_rules.variant() == Variant::FreeCell
        && Vec::from_iter(&shown.tables) == [&Rules::FREECELL];
    let is_standard = shown.table == Rules::from(shown.table.variant());
    let is_easier = |it: &Rules| it.variant() == shown.table.variant() && *it != shown.table;
    html! {
        @if !is_only_freecell { (chooser(words, shown)) }
        (headline(words, stats))
        @if is_standard && shown.tables.iter().any(is_easier) { p.muted { (words.easier_tables_apart()) } }
        @if let Some(deals) = shown.first_deals { (first_deals(words, deals)) }
        @if !shown.weeks.is_empty() { (weeks(words, &shown.weeks)) }
        (wins_table(words, stats))
        @if Difficulty::applies_to(shown.table) { (difficulty_table(words, stats)) }
    }
}

fn chooser(words: Words, shown: &Statistics) -> Markup {
    let names = shown.tables.iter().map(|&rules| {
        let mut parts = words.table_facts(rules);
        parts.insert(0, words.variant_name(rules.variant().name()));
        (rules, parts.join(" · "))
    });
    let options = Options::new(RecordsControl::Table, names, Some(shown.table));
    html! {
        .setting.table-chooser {
            select data-action=(options.name()) aria-label=(words.statistics_of()) { (options) }
        }
    }
}

fn headline(words: Words, stats: &Stats) -> Markup {
    let (played, won, streak) = (stats.all.played, stats.all.wins.count, stats.streaks.all);
    html! {
        .figures {
            (figure(&played.to_string(), &words.played_caption(played)))
            (figure(&won.to_string(), &words.won_caption(won)))
            (figure(&words.percent(stats.all.percent_won()), &words.success()))
            (figure(&streak.current.to_string(), &words.current_streak()))
            (figure(&streak.best.to_string(), &words.best_streak()))
        }
    }
}

fn first_deals(words: Words, deals: FirstDeals) -> Markup {
    html! {
        .first-deals {
            p { (words.first_deals_won(deals.won)) }
            @if let Some(number) = deals.next {
                @let origin = Origin::Deal(number, Rules::FREECELL);
                a.button href={ "?" (origin) } { (words.play_first_not_won(&number.to_string())) }
            }
        }
    }
}

/// For each week, a bar for the share of games won and one for the moves over par.
fn weeks(words: Words, weeks: &[(Day, Tally)]) -> Markup {
    let means = weeks.iter().filter_map(|(_, it)| it.wins.mean_over_par());
    let scale = means.fold(OVER_PAR_SCALE, i64::max);
    let bar = |text: String, percent: i64| {
        html! { .meter { span { (text) } span.track { span data-style={ "width:" (percent.max(0)) "%" } {} } } }
    };
    let rows = html! {
        @for (monday, tally) in weeks {
            tr {
                th scope="row" { (words.short_date(*monday)) }
                td { (bar(words.percent(tally.percent_won()), tally.percent_won() as i64)) }
                td.over-par {
                    @match tally.wins.mean_over_par() {
                        Some(over) => (bar(words.signed(over), over * 100 / scale)),
                        None => "–",
                    }
                }
            }
        }
    };
    let headings = [words.week_of(), words.won(), words.against_par_heading()];
    html! { .weeks { (table(&headings, rows)) } }
}

fn wins_table(words: Words, stats: &Stats) -> Markup {
    let row = |label, value: &dyn Fn(&Wins) -> Option<String>| {
        table_row(label, &[value(&stats.alone), value(&stats.assisted)])
    };
    let alone = |label, count: usize| table_row(label, &[Some(count.to_string()), None]);
    let rows = html! {
        (row(words.won(), &|wins| Some(wins.count.to_string())))
        (row(words.no_undo(), &|wins| Some(wins.no_undo.to_string())))
        (alone(words.perfect_games(), stats.alone.perfect))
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
