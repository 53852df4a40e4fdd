use freecell_game::{Game, Origin};
use freecell_rules::{Card, CellCount, DealNumber, Move, Pile, Position, Rules, Variant, text};

/// Queens and kings alone are left, with a king on a queen so that it does not finish by itself.
pub(crate) const ENDGAME: &str =
    "Foundations: H-J C-J D-J S-J\nQC KC\nKD QD\nKH QH\nKS QS\n:\n:\n:\n:";

pub(crate) fn origin(number: u64) -> Origin {
    Origin::Deal(DealNumber::new(number).unwrap(), Rules::FREECELL)
}

pub(crate) fn board(text: &str, cells: usize) -> Position {
    text::read_board(text, CellCount::new(cells).unwrap()).unwrap()
}

pub(crate) fn card(name: &str) -> Card {
    name.parse().unwrap()
}

pub(crate) fn mv(notation: &str) -> Move {
    notation.parse().unwrap()
}

pub(crate) fn pile(name: char) -> Pile {
    Pile::from_char(name).unwrap()
}

/// Positions of FreeCell from seeded random play.
pub(crate) fn random_positions(count: u64) -> Vec<Position> {
    random_positions_of(Variant::FreeCell, count)
}

/// Positions from seeded random play, on deals with some suits already home so that there is room.
pub(crate) fn random_positions_of(variant: Variant, count: u64) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut positions = Vec::new();
    for number in 1..=count {
        let rules = Rules::new(variant, None, Some(rng.usize(0..=7))).unwrap_or(variant.into());
        let mut layout =
            freecell_rules::GameLayout::from(rules.deal(DealNumber::new(number).unwrap()));
        let home = freecell_rules::Rank::new(rng.u8(0..8));
        let in_play = |card: &Card| Some(card.rank()) > home;
        layout.foundations = [home; 4];
        for column in &mut layout.columns {
            column.retain(in_play);
        }
        for cell in &mut layout.cells {
            *cell = cell.filter(in_play);
        }
        let mut game = Game::new(layout.try_into().unwrap());
        for _ in 0..40 {
            let moves = game.position().legal_moves();
            let Some(&mv) = rng.choice(&moves) else { break };
            game.play(mv, false).unwrap();
            positions.push(game.position().clone());
        }
    }
    positions
}
