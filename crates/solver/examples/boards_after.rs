//! For `bench/solver.sh`: prints, one a line, the board that each of some moves leads to.
//!
//! ```sh
//! cargo run -p freecell-solver --example boards_after -- 617 "7a 7b" "7c 5c"
//! ```

use std::{env, error::Error};

use freecell_rules::{DealNumber, Move, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [deal, played, next] = &arguments[..] else {
        return Err("usage: boards_after DEAL MOVES_PLAYED NEXT_MOVES".into());
    };
    let read = |moves: &str| -> Result<Vec<Move>, _> {
        moves.split_whitespace().map(str::parse).collect()
    };
    let deal = DealNumber::new(deal.parse()?).ok_or("no such deal")?;
    let position = Rules::FREECELL.deal(deal).after(&read(played)?)?;
    for mv in read(next)? {
        let board = position.after(&[mv])?.to_string();
        println!("{}", board.trim_end().replace('\n', " / "));
    }
    Ok(())
}
