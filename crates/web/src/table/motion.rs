//! How cards travel. The state has already changed; motion only shows the way there.

use std::fmt::Write;

use freecell_game::{Geometry, Point, carry};
use freecell_rules::{Card, Move, Pile, Position};

/// How long a card takes to cross the table, in milliseconds at normal speed.
pub(super) const GLIDE: i32 = 190;
/// The same for one hop of a run, and the most that all the hops of a run may take to start.
const HOP: i32 = 140;
const RUN_BUDGET: i32 = 700;
/// The same two for autoplay.
const HOME: i32 = 240;
const HOME_BUDGET: i32 = 1500;

/// How the cards get to the next position drawn.
#[derive(Default)]
pub(crate) enum Motion {
    /// They go straight there, all together.
    #[default]
    Glide,
    /// They are there at once.
    None,
    /// They are dealt.
    Deal,
    /// A move and its autoplay. A run travels card by card, unless it was dragged.
    Turn {
        before: Position,
        moves: Vec<Move>,
        dragged: bool,
    },
}

/// One stretch of a card's journey.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) start: i32,
    pub(super) end: i32,
    pub(super) to: Point,
    /// Its z-index on the way: above every card at rest, and above those that left before it.
    pub(super) layer: i32,
}

/// The hops of each card, in deck order. Cards with none glide if they have to move.
pub(super) fn plan(motion: &Motion, position: &Position, geometry: &Geometry) -> Vec<Vec<Hop>> {
    let mut hops = vec![Vec::<Hop>::new(); 52];
    match motion {
        Motion::Glide | Motion::None => {}
        Motion::Deal => {
            for card in Card::all() {
                let (pile, row) = position.locate(card);
                let order = row as i32 * 8
                    + if let Pile::Column(column) = pile {
                        column.index() as i32
                    } else {
                        0
                    };
                let start = order.min(52) * 5;
                hops[card.index()].push(Hop {
                    start,
                    end: start + GLIDE,
                    to: geometry.card(position, card),
                    layer: 100 + order,
                });
            }
        }
        Motion::Turn {
            before,
            moves,
            dragged,
        } => {
            let Some((&first, automatic)) = moves.split_first() else {
                return hops;
            };
            let steps = if *dragged {
                vec![first]
            } else {
                carry(before, first)
            };
            let duration = if steps.len() > 1 || *dragged {
                HOP
            } else {
                GLIDE
            };
            let mut table = before.clone();
            let (mut clock, mut layer) = (0, 100);
            for (steps, duration, budget) in [
                (&steps[..], duration, RUN_BUDGET),
                (automatic, HOME, HOME_BUDGET),
            ] {
                let stagger = (budget / steps.len().max(1) as i32).min(80);
                let mut last_end = clock;
                for &step in steps {
                    let cards = table.check(step).unwrap_or_default().to_vec();
                    let _ = table.play(step);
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
        }
    }
    hops
}

/// The CSS transform that puts a card at a point.
pub(super) fn translation(point: Point) -> String {
    format!("translate({}px,{}px)", point.x, point.y)
}

/// A journey's keyframes as JSON: those of its place, and those of its layer.
///
/// They are two animations because the compositor runs the first only if it is all transforms.
/// The second also lets clicks through to the table for as long as the card is on its way.
pub(super) fn keyframes(from: &str, resting_layer: i32, hops: &[Hop]) -> [String; 2] {
    let total = hops.last().map_or(1, |hop| hop.end);
    let offset = |time: i32| format!("\"offset\":{}e-4", time * 10_000 / total);
    let layer = |time: i32, layer: i32| {
        format!(
            r#"{{{},"zIndex":{layer},"pointerEvents":"none","easing":"step-end"}}"#,
            offset(time)
        )
    };
    let mut at = from.to_owned();
    let mut places = format!(r#"[{{"offset":0,"transform":"{at}"}}"#);
    let mut layers = format!("[{}", layer(0, resting_layer));
    for hop in hops {
        let leaving = std::mem::replace(&mut at, translation(hop.to));
        // Writing to a string cannot fail.
        let _ = write!(
            places,
            r#",{{{},"transform":"{leaving}","easing":"cubic-bezier(.25,.6,.3,1)"}},{{{},"transform":"{at}"}}"#,
            offset(hop.start),
            offset(hop.end)
        );
        let _ = write!(
            layers,
            ",{},{}",
            layer(hop.start, hop.layer),
            layer(hop.end, hop.layer)
        );
    }
    [places + "]", layers + "]"]
}
