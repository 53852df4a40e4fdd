//! What there is to draw of a game, as plain values.

mod board;
mod findings;
mod table;
mod victory;

pub use self::{
    board::{Board, CardScene, Mark},
    findings::{Cost, Par, Winnability},
    table::{Enabled, TableScene},
    victory::{DailyWin, Victory},
};
