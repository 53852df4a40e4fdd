//! Where dragged cards land.

use freecell_game::{Geometry, Point, Selection, Slot};
use freecell_rules::{Pile, Position};

/// The pile that the first of the dragged cards covers most, unless that is its own.
///
/// Where that pile refuses the cards, another that takes them will do if it is covered at least
/// half as much. A column counts all the way down the table.
pub(super) fn landing(
    position: &Position,
    geometry: &Geometry,
    held: Selection,
    offset: Point,
) -> Option<Pile> {
    let home = geometry.card(position, *held.cards(position).first()?);
    let (width, height) = (geometry.card_width, geometry.card_height);
    let overlap = |slot: Slot| {
        let corner = geometry.slot(slot);
        let (across, down) = (home.x + offset.x - corner.x, home.y + offset.y - corner.y);
        let down = match slot {
            Slot::Column(_) => down.min(0),
            _ => down,
        };
        (width - across.abs()).max(0) * (height - down.abs()).max(0)
    };
    let slots = Slot::all(position.rules());
    let best = slots.clone().max_by_key(|&slot| overlap(slot))?;
    if overlap(best) == 0 || best.pile() == held.pile {
        return None;
    }
    let legal = slots
        .filter(|&slot| 2 * overlap(slot) >= overlap(best))
        .filter(|slot| held.drag_to(position, slot.pile()).is_ok())
        .max_by_key(|&slot| overlap(slot));
    Some(legal.unwrap_or(best).pile())
}
