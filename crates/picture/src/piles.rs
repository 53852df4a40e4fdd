//! Where cards lie in a picture, roughly, and how wide they are.

use std::{iter, ops::Range, sync::LazyLock};

use crate::{
    Picture, best_by, median,
    network::{Network, STRIDE},
    picture::Piece,
};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("networks/piles.bin")));

/// The widths of card that the network knows, and the one from which it counts them.
const WIDTHS: Range<f32> = 13.0..37.0;
const USUAL_WIDTH: f32 = 24.0;
/// A card narrower than this, in the picture's pixels, could not be read.
const NARROWEST: f32 = 24.0;
/// The network is shown no more pixels than this, which bounds both time and memory.
const MOST_PIXELS: f32 = 700_000.0;

/// An upright band of the picture, one card wide, that holds cards.
pub(crate) struct Lane {
    pub centre: f32,
    pub top: f32,
    pub foot: f32,
}

pub(crate) struct Lanes {
    pub card_width: f32,
    pub lanes: Vec<Lane>,
}

/// A spot that seems to be on a pile, and what it says of that pile.
struct Vote {
    centre: f32,
    y: f32,
    card_width: f32,
}

/// By how much to shrink a picture so as to look for its cards, from the widest that could make
/// a board to the narrowest.
pub(crate) fn steps(picture: &Picture) -> impl Iterator<Item = f32> {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let first = (width / 7.0).min(height / 1.5) / 32.0;
    iter::successors(Some(first), |step| Some(step / 2.0)).take_while(move |step| {
        step * 32.0 >= NARROWEST && width * height <= MOST_PIXELS * step * step
    })
}

/// The lanes of the commonest size of card, among those that this step shows.
pub(crate) fn find(picture: &Picture, step: f32) -> Option<Lanes> {
    let mut votes = votes(picture, step);
    let card_width = median(votes.iter().map(|vote| vote.card_width))?;
    if !WIDTHS.contains(&(card_width / step)) {
        return None;
    }
    votes.retain(|vote| (vote.card_width / card_width).ln().abs() < 0.3);
    votes.sort_by(|one, other| one.centre.total_cmp(&other.centre));
    // A whole card gets about four times as many.
    let fewest = (0.2 * (card_width / step / STRIDE).powi(2)).max(3.0) as usize;
    let near = |votes: &[Vote], centre: f32, reach: f32| {
        let before = |x: f32| votes.partition_point(|vote| vote.centre < x);
        before(centre - reach * card_width)..before(centre + reach * card_width)
    };

    let mut lanes = Vec::new();
    let crowd = |votes: &[Vote], vote: &Vote| near(votes, vote.centre, 0.07).len() as f32;
    while let Some(densest) = best_by(&votes, |vote| crowd(&votes, vote)) {
        let mut lane = Vec::from_iter(votes.drain(near(&votes, densest.centre, 0.15)));
        if lane.len() < fewest {
            break;
        }
        lane.sort_by(|one, other| one.y.total_cmp(&other.y));
        let piles = lane.chunk_by(|above, below| below.y - above.y < card_width);
        for pile in piles.filter(|pile| pile.len() >= fewest) {
            lanes.push(Lane {
                centre: median(pile.iter().map(|vote| vote.centre))?,
                top: pile.first()?.y,
                foot: pile.last()?.y,
            });
        }
    }
    Some(Lanes { card_width, lanes })
}

fn votes(picture: &Picture, step: f32) -> Vec<Vote> {
    let side = |pixels: usize| ((pixels as f32 / step / STRIDE).ceil() * STRIDE) as usize;
    let answers = NETWORK.run(picture.cut(Piece {
        left: 0.0,
        top: 0.0,
        step,
        width: side(picture.width()),
        height: side(picture.height()),
    }));
    let middle = |index: usize| (index as f32 + 0.5) * STRIDE * step;
    let on_piles =
        (answers.indexed_iter()).filter(|&((.., channel), &odds)| channel == 0 && odds > 0.0);
    let vote = |((row, column, _), _)| {
        let card_width = USUAL_WIDTH * step * f32::exp(answers[(row, column, 2)]);
        Vote {
            centre: middle(column) + answers[(row, column, 1)] * card_width,
            y: middle(row),
            card_width,
        }
    };
    on_piles.map(vote).collect()
}
