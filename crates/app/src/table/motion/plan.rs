//! How cards travel. The state has already changed; motion only shows the way there.

use freecell_game::{Game, Geometry, carry};
use freecell_rules::{Card, Move, Pile, Position};

use crate::effect::Hop;

/// How long a card takes to cross the table, in milliseconds at normal speed.
pub(super) const GLIDE: i32 = 190;
/// The same for one hop of a run, and the most that all the hops of a run may take to start.
const HOP: i32 = 140;
const RUN_BUDGET: i32 = 700;
/// The same two for autoplay.
const HOME: i32 = 240;
const HOME_BUDGET: i32 = 1500;
/// The lowest z-index of a card on its way.
pub(super) const IN_FLIGHT: i32 = 100;

/// How the cards get to the next position shown.
#[derive(Default)]
pub(crate) enum Cue {
    /// They go straight there, all together.
    #[default]
    Glide,
    /// They are dealt.
    Deal,
    /// A move and its autoplay. A run travels card by card, unless it was dragged.
    Turn {
        before: Box<Position>,
        moves: Vec<Move>,
        dragged: bool,
    },
}

impl Cue {
    /// The way from one place of a game to another. Only the next turn is played out.
    pub(crate) fn between(old: &Game, new: &Game) -> Cue {
        match new.played().strip_prefix(old.played()) {
            Some(moves) if new.place() == old.place() + 1 && new.start() == old.start() => {
                Cue::Turn {
                    before: Box::new(old.position().clone()),
                    moves: moves.to_vec(),
                    dragged: false,
                }
            }
            _ => Cue::Glide,
        }
    }
}

/// The hops of each card, in deck order. Cards with none glide if they have to move.
pub(super) fn hops(cue: &Cue, position: &Position, geometry: &Geometry) -> Vec<Vec<Hop>> {
    match cue {
        Cue::Glide => vec![Vec::new(); 52],
        Cue::Deal => Card::all()
            .map(|card| vec![dealt(card, position, geometry)])
            .collect(),
        Cue::Turn {
            before,
            moves,
            dragged,
        } => turn(before, moves, *dragged, geometry),
    }
}

fn dealt(card: Card, position: &Position, geometry: &Geometry) -> Hop {
    let order = match position.locate(card) {
        (Pile::Column(column), row) => (row * 8 + column.index()) as i32,
        _ => 0,
    };
    let start = order.min(52) * 5;
    Hop {
        start,
        end: start + GLIDE,
        to: geometry.card(position, card),
        layer: IN_FLIGHT + order,
    }
}

fn turn(before: &Position, moves: &[Move], dragged: bool, geometry: &Geometry) -> Vec<Vec<Hop>> {
    let mut hops = vec![Vec::<Hop>::new(); 52];
    let Some((&first, automatic)) = moves.split_first() else {
        return hops;
    };
    let steps = if dragged {
        vec![first]
    } else {
        carry(before, first)
    };
    let duration = if steps.len() > 1 || dragged {
        HOP
    } else {
        GLIDE
    };
    let mut table = before.clone();
    let (mut clock, mut layer) = (0, IN_FLIGHT);
    for (steps, duration, budget) in [
        (&steps[..], duration, RUN_BUDGET),
        (automatic, HOME, HOME_BUDGET),
    ] {
        let stagger = (budget / steps.len().max(1) as i32).min(80);
        let mut last_end = clock;
        for &step in steps {
            let cards = table.check(step).unwrap_or_default().to_vec();
            if table.play(step).is_err() {
                return hops;
            }
            for card in cards {
                let journey = &mut hops[card.index()];
                clock = clock.max(journey.last().map_or(0, |hop| hop.end));
                (last_end, layer) = (clock + duration, layer + 1);
                journey.push(Hop {
                    start: clock,
                    end: last_end,
                    to: geometry.card(&table, card),
                    layer,
                });
            }
            clock += stagger;
        }
        clock = last_end;
    }
    hops
}
