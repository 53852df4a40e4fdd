//! The top edge of each card.

use std::sync::LazyLock;

use crate::{
    Picture, median,
    network::{Network, STRIDE},
    picture::Piece,
    piles::{Lane, Lanes},
};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("networks/lanes.bin")));

/// The width of a lane as the network sees it, and of the cards in it.
const LANE: usize = 56;
const CARD: f32 = 48.0;
/// An edge less likely than this is forgotten.
const FAINTEST: f32 = 0.04;
/// A picture with more edges than this is not one board.
const MOST_EDGES: usize = 200;

/// What may be the top edge of a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub centre: f32,
    pub y: f32,
    /// How likely it is to be one.
    pub chance: f32,
}

impl Edge {
    pub(crate) fn is_clear(&self) -> bool {
        self.chance > 0.5
    }
}

pub(crate) struct Edges {
    pub card_width: f32,
    /// From the top of the picture down.
    pub edges: Vec<Edge>,
}

pub(crate) fn find(picture: &Picture, Lanes { card_width, lanes }: Lanes) -> Option<Edges> {
    let look = |card_width: f32| {
        let found = Vec::from_iter(
            lanes
                .iter()
                .flat_map(|lane| along(picture, lane, card_width)),
        );
        let clear = found.iter().filter(|(edge, _)| edge.is_clear());
        Some((median(clear.map(|&(_, width)| width))?, found))
    };
    let (mut measured, mut found) = look(card_width)?;
    if (measured / card_width).ln().abs() > 0.04 {
        (measured, found) = look(measured)?;
    }

    found.sort_by(|one, other| other.0.chance.total_cmp(&one.0.chance));
    let mut edges: Vec<Edge> = Vec::new();
    for (edge, _) in found {
        let is_same = |other: &Edge| {
            (other.centre - edge.centre).abs() < 0.6 * measured
                && (other.y - edge.y).abs() < 0.11 * measured
        };
        if !edges.iter().any(is_same) {
            edges.push(edge);
        }
    }
    edges.sort_by(|one, other| one.y.total_cmp(&other.y));
    (edges.len() <= MOST_EDGES).then_some(Edges {
        card_width: measured,
        edges,
    })
}

/// The edges in a lane, each with the width that its card seems to have.
fn along(picture: &Picture, lane: &Lane, card_width: f32) -> Vec<(Edge, f32)> {
    let step = card_width / CARD;
    let top = lane.top - 0.7 * card_width;
    let rows = ((lane.foot + 0.3 * card_width - top) / step / STRIDE) as usize;
    let answers = NETWORK.run(picture.cut(Piece {
        left: lane.centre - LANE as f32 / 2.0 * step,
        top,
        step,
        width: LANE,
        height: rows * STRIDE as usize,
    }));
    let edge = |row: usize| {
        let [odds, down, across, wider] = [0, 1, 2, 3].map(|channel| answers[(row, 0, channel)]);
        let edge = Edge {
            centre: lane.centre + across / 10.0 * card_width,
            y: top + (row as f32 + 0.5 + down) * STRIDE * step,
            chance: 1.0 / (1.0 + (-odds).exp()),
        };
        (edge, card_width * (wider / 10.0).exp())
    };
    let is_peak = |&row: &usize| {
        let odds = |row: usize| answers[(row, 0, 0)];
        odds(row) >= odds(row - 1).max(odds(row + 1))
    };
    let peaks = (1..rows - 1).filter(is_peak).map(edge);
    peaks.filter(|(edge, _)| edge.chance > FAINTEST).collect()
}
