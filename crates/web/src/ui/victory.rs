//! The win: a card over the emptied columns, and a shower of suits.

use freecell_rules::Suit;
use leptos::prelude::*;

use super::widgets::{Button, drawing, figure, group, icon, live, paragraph};
use crate::{
    app::{App, Sheet},
    browser::{self, dom, time},
    table::{self, Table},
};

const CONFETTI: usize = 44;

pub(super) fn view(app: &'static App, table: &'static Table) -> AnyView {
    let is_won = Memo::new(move |_| {
        !app.is_viewing()
            && app.with_game(|game| game.place() > 0 && game.position().is_won()) == Some(true)
    });
    live(move || {
        is_won.get().then(|| {
            // The winning move has enough to draw already.
            let is_drawn = RwSignal::new(false);
            time::after_next_frame(move || {
                is_drawn.try_set(true);
                dom::focus(".win");
            });
            on_cleanup(|| {
                if dom::find::<web_sys::Element>(".win:focus-within").is_some() {
                    dom::focus(".table");
                }
            });
            let confetti = move || {
                is_drawn.get().then(|| group("confetti", (0..CONFETTI).map(confetto).collect()))
            };
            view! {
                <div class="victory" style=("--wait", move || format!("{}ms", table.motion_time.get()))>
                    {live(confetti)}
                    {live(move || summary(app))}
                </div>
            }
            .into_any()
        })
    })
}

fn confetto(index: usize) -> AnyView {
    let suit = Suit::ALL[index % 4];
    let chance = || (browser::random() % 100).to_string();
    view! {
        <i style=("--x", chance()) style=("--lag", chance()) style=("--spin", chance())>
            {drawing("", table::suit(suit))}
        </i>
    }
    .into_any()
}

fn summary(app: &'static App) -> Option<AnyView> {
    let (words, session) = (app.words(), app.session.read());
    let session = session.as_ref()?;
    let (record, moves) = (session.record(), session.game().played().len());
    let mut figures = vec![figure(moves.to_string(), words.moves_heading())];
    figures.extend(record.par.map(|par| figure(par.to_string(), words.par())));
    figures.push(figure(
        words.duration(session.elapsed(time::now())),
        words.time(),
    ));

    let daily = record.daily.map(|day| words.daily_of(&words.date(day)));
    let mut body = Vec::from_iter(daily.map(|name| paragraph("muted", name)));
    body.push(group("figures", figures));
    body.extend(
        record
            .par
            .map(|par| paragraph("", words.against_par(moves, par))),
    );
    body.extend(
        record
            .won
            .filter(|win| win.assisted)
            .map(|_| paragraph("muted", words.with_help())),
    );
    body.push(group(
        "actions",
        vec![
            Button::new("button primary", words.new_game())
                .icon("new")
                .on_click(|| app.new_game()),
            Button::new("button", words.review_short())
                .icon("review")
                .named("review")
                .on_click(|| app.review_game()),
            Button::new("button", words.share())
                .icon("share")
                .on_click(|| app.show(Sheet::Share)),
        ],
    ));
    Some(
        view! { <section class="win" tabindex="-1">{icon("trophy")} <h2>{words.victory()}</h2> {body}</section> }
            .into_any(),
    )
}
