//! What each card may be, from what shows of its face.

use std::{array, sync::LazyLock};

use freecell_rules::Card;
use ndarray::s;

use crate::{
    Picture, best_by,
    edges::Edge,
    matching::{Place, Slot},
    network::Network,
    picture::Piece,
    table::Table,
};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("networks/faces.bin")));

/// The signs that the network tells apart, as in `train/shapes.py`. X is the ten. Its next answer
/// is that there is no card, and its last four are the suits.
const SIGNS: &str = "A23456789XJQKVDRBH1TДF";
const SIGN_COUNT: usize = 22;
/// The signs of the thirteen ranks in English, French, German, Dutch, Russian and Italian decks.
const ALPHABETS: [&str; 7] = [
    "A23456789XJQK",
    "A23456789XVDR",
    "123456789XVDR",
    "A23456789XBDK",
    "A23456789XBVH",
    "T23456789XBДK",
    "A23456789XFDR",
];

/// A face as the network sees it: its width, the card's, the rows above the card, and all its rows.
const WIDTH: usize = 96;
const CARD: f32 = 92.0;
const ABOVE: f32 = 2.0;
const MOST_ROWS: usize = 56;
/// How far the piece is shifted for each look at a face, in its own pixels.
const SHIFTS: [(f32, f32); 3] = [(0.0, 0.0), (1.0, -1.0), (-1.0, 1.0)];
/// One look is enough if it leaves less doubt than this.
const PLAIN: f32 = 0.01;

/// The chance of each sign, of there being no card, and of each suit.
struct Look([f32; SIGN_COUNT + 5]);

impl Look {
    fn ranks(&self, alphabet: &str) -> impl Iterator<Item = f32> {
        let index = |sign| SIGNS.chars().position(|known| known == sign);
        alphabet
            .chars()
            .filter_map(index)
            .map(|index| self.0[index])
    }

    fn no_card(&self) -> f32 {
        self.0[SIGN_COUNT]
    }

    fn suits(&self) -> &[f32] {
        &self.0[SIGN_COUNT + 1..]
    }

    fn is_plain(&self) -> bool {
        let is_plain = |chances: &[f32]| chances.iter().any(|&chance| chance > 1.0 - PLAIN);
        is_plain(&self.0[..SIGN_COUNT]) && is_plain(self.suits())
    }
}

/// A slot for each edge of the table.
pub(crate) fn read(picture: &Picture, table: &Table) -> Vec<Slot> {
    let with_look = |(edge, visible, place)| {
        (
            edge,
            visible,
            place,
            look(picture, edge, visible, table.card_width),
        )
    };
    let seen = Vec::from_iter(table.spots().map(with_look));

    let fit = |alphabet: &&str| {
        let share = |look: &Look| look.ranks(alphabet).sum::<f32>() + look.no_card();
        seen.iter().map(|(.., look)| share(look).ln()).sum()
    };
    let alphabet = best_by(ALPHABETS, fit).unwrap_or_default();
    let slot = |(edge, visible, place, look): (Edge, f32, Place, Look)| {
        let ranks = Vec::from_iter(look.ranks(alphabet));
        let mut costs = [0.0; 52];
        for card in Card::all() {
            let rank = ranks[usize::from(card.rank().value()) - 1];
            costs[card.index()] = -(edge.chance * rank * look.suits()[card.suit().index()]).ln();
        }
        Slot {
            edge,
            visible,
            place,
            costs,
            vacancy: -(1.0 - edge.chance * (1.0 - look.no_card())).max(1e-5).ln(),
        }
    };
    seen.into_iter().map(slot).collect()
}

fn look(picture: &Picture, edge: Edge, visible: f32, card_width: f32) -> Look {
    let step = card_width / CARD;
    let glance = |(across, down): (f32, f32)| {
        let rows = ((visible / step + ABOVE - down).round() as usize).clamp(8, MOST_ROWS);
        let mut piece = picture.cut(Piece {
            left: edge.centre + (across - WIDTH as f32 / 2.0) * step,
            top: edge.y + (down - ABOVE) * step,
            step,
            width: WIDTH,
            height: rows.next_multiple_of(8),
        });
        piece.slice_mut(s![rows.., .., ..]).fill(0.0);
        let answers = NETWORK.run(piece);
        let mut chances = array::from_fn(|index| answers[(0, 0, index)]);
        let (signs, suits) = chances.split_at_mut(SIGN_COUNT + 1);
        softmax(signs);
        softmax(suits);
        Look(chances)
    };
    let first = glance(SHIFTS[0]);
    if first.is_plain() {
        return first;
    }
    let looks = [first, glance(SHIFTS[1]), glance(SHIFTS[2])];
    Look(array::from_fn(|index| {
        looks.iter().map(|look| look.0[index]).sum::<f32>() / 3.0
    }))
}

/// Turns scores into chances. None is below a floor, since a strange deck can fool the network.
fn softmax(scores: &mut [f32]) {
    const FLOOR: f32 = 2e-4;
    let greatest = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - greatest).exp()).sum();
    for score in scores {
        *score = ((*score - greatest).exp() / total).max(FLOOR);
    }
}
