//! The chosen cards, laid out as a board.

use freecell_protocol::picture::{Area, Origin, Reading, Seen};
use freecell_rules::{Card, CellCount, DealNumber, Pile, Position, Rules};

use crate::{
    Picture,
    edges::Edge,
    matching::{Choice, Place, Slot},
    table::Table,
};

pub(crate) fn lay_out(
    picture: &Picture,
    table: &Table,
    slots: &[Slot],
    choice: &Choice,
    deal: Option<DealNumber>,
) -> Reading {
    let mut reading = Reading {
        width: picture.width() as u32,
        height: picture.height() as u32,
        columns: vec![Vec::new(); table.columns.len()],
        cells: vec![None; CellCount::STANDARD.get()],
        foundations: [None; 4],
        origin: None,
    };
    let board = &choice.board;
    let shown =
        (slots.iter().zip(&board.cards)).filter_map(|(slot, &card)| Some((Some(slot), card?)));
    let unseen = board
        .homes
        .showing()
        .filter(|&card| board.slot_of(card).is_none());
    let (mut in_cells, mut strays) = (Vec::new(), Vec::new());
    for (slot, card) in shown.chain(unseen.map(|card| (None, card))) {
        let seen = Seen {
            card,
            area: slot.map(|slot| area(&reading, slot, table.card_width)),
            is_sure: choice.is_sure(card),
        };
        match slot.map(|slot| (slot.place, slot.edge)) {
            _ if board.homes.holds(card) => reading.foundations[card.suit().index()] = Some(seen),
            Some((Place::Column(index), _)) => reading.columns[index].push(seen),
            Some((_, edge)) => in_cells.push((cell_of(edge, table, board.homes.side), seen)),
            None => strays.push(seen),
        }
    }

    in_cells.sort_by(|one, other| one.0.total_cmp(&other.0));
    let extra = in_cells.split_off(in_cells.len().min(Rules::MAX_CELLS));
    strays.extend(extra.into_iter().map(|(_, seen)| Seen {
        is_sure: false,
        ..seen
    }));
    reading
        .cells
        .resize(in_cells.len().max(reading.cells.len()), None);
    let mut next = 0;
    for (index, &(wanted, seen)) in in_cells.iter().enumerate() {
        let last = reading.cells.len() - (in_cells.len() - index);
        next = (wanted.round() as usize).clamp(next, last);
        reading.cells[next] = Some(seen);
        next += 1;
    }
    // A crop often leaves out the cells.
    for seen in strays {
        if let Some(cell) = reading.cells.iter_mut().find(|cell| cell.is_none()) {
            *cell = Some(seen);
        } else if let Some(column) = reading.columns.iter_mut().min_by_key(|column| column.len()) {
            column.push(seen);
        }
    }
    doubt_a_narrow_table(&mut reading);
    reading.origin = deal.map(|deal| origin(&reading, deal));
    reading
}

fn area(reading: &Reading, slot: &Slot, card_width: f32) -> Area {
    let span = |start: f32, length: f32, size: u32| {
        let first = (start.round() as u32).min(size - 1);
        (
            first,
            ((start + length).round() as u32).clamp(first + 1, size) - first,
        )
    };
    let (x, width) = span(
        slot.edge.centre - card_width / 2.0,
        card_width,
        reading.width,
    );
    let (y, height) = span(slot.edge.y, slot.visible, reading.height);
    Area {
        x,
        y,
        width,
        height,
    }
}

/// About which cell a card is in. Cells stand in a row over half of the columns, or else two by
/// two beside them.
fn cell_of(edge: Edge, table: &Table, homes: Place) -> f32 {
    let (depth, beyond) = (
        (edge.y - table.top) / table.card_width,
        table.grid.beyond(edge.centre),
    );
    if depth > -0.5 && beyond > 0.9 {
        let is_first = (beyond > 1.95) == (table.grid.off_centre(edge.centre) < 0.0);
        (depth / 1.5).round() * 2.0 + if is_first { 0.0 } else { 1.0 }
    } else if homes == Place::Left {
        table.grid.off_centre(edge.centre) - 0.5
    } else {
        table.grid.place(edge.centre)
    }
}

/// An outer column that is empty while no card is home more likely does not exist: the game may
/// have fewer than eight.
fn doubt_a_narrow_table(reading: &mut Reading) {
    let outer = [reading.columns.first(), reading.columns.last()];
    let in_columns: usize = reading.columns.iter().map(Vec::len).sum();
    if in_columns == 52 && outer.into_iter().flatten().any(Vec::is_empty) {
        for head in reading
            .columns
            .iter_mut()
            .filter_map(|column| column.first_mut())
        {
            head.is_sure = false;
        }
    }
}

fn origin(reading: &Reading, deal: DealNumber) -> Origin {
    let start = Position::deal(deal, CellCount::STANDARD);
    let is_dealt = |(column, seen): (_, &Vec<Seen>)| {
        let cards = Vec::<Card>::from_iter(seen.iter().map(|seen| seen.card));
        cards == start.cards(Pile::Column(column))
    };
    match start.columns().zip(&reading.columns).all(is_dealt) {
        true => Origin::Start(deal),
        false => Origin::UnderWay(deal),
    }
}
