//! `freecell read`, and the board in a picture that is given as a GAME.

use std::io::Read;

use anyhow::{Context, Result, anyhow, bail};
use freecell_protocol::picture::{MAX_PIXELS, Origin, Reading, Seen, Unreadable};
use freecell_rules::{GameLayout, Position, Rules, Variant};
use serde::Serialize;

use crate::{Status, args, input, output};

#[derive(Serialize)]
struct Record {
    board: String,
    unsure: Vec<String>,
    /// The deal that the board is, with no move played.
    deal: Option<u64>,
    /// The deal that it is, or that its game began as.
    from_deal: Option<u64>,
}

pub(crate) fn run(args: &args::Read) -> Result<Status> {
    let read = || reading(input::open(&args.picture)?);
    let reading = read().with_context(|| input::name(&args.picture))?;
    let (deal, from_deal) = match reading.origin {
        Some(Origin::Start(number)) => (Some(number.get()), Some(number.get())),
        Some(Origin::UnderWay(number)) => (None, Some(number.get())),
        None => (None, None),
    };
    let record = Record {
        board: board(&reading)?,
        unsure: unsure(&reading),
        deal,
        from_deal,
    };
    if args.json {
        output::print(serde_json::to_string(&record)? + "\n")?;
    } else {
        output::print(&record.board)?;
        if let Some(number) = from_deal {
            let stage = if deal.is_some() { "" } else { ", under way" };
            output::note(format_args!("Deal {number}{stage}"));
        }
    }
    if record.unsure.is_empty() {
        return Ok(Status::Success);
    }
    output::note(format_args!(
        "Unsure of {}: compare with the picture",
        record.unsure.join(" ")
    ));
    Ok(Status::Undecided)
}

/// The text of the board in a picture, provided that every card of it is sure.
pub(crate) fn sure_board(file: impl Read) -> Result<String> {
    let reading = reading(file)?;
    let unsure = unsure(&reading).join(" ");
    if !unsure.is_empty() {
        bail!(
            "unsure of {unsure}; write the board to a file with `freecell read`, check those cards, and give that file"
        );
    }
    board(&reading)
}

fn reading(source: impl Read) -> Result<Reading> {
    let mut file = Vec::new();
    source
        .take(freecell_picture::MAX_BYTES as u64 + 1)
        .read_to_end(&mut file)?;
    let outcome =
        freecell_picture::decode(&file).and_then(|picture| freecell_picture::read(&picture));
    outcome.map_err(|why| match why {
        Unreadable::NotAPicture => anyhow!("not a PNG or JPEG picture"),
        Unreadable::Damaged => anyhow!("the picture is damaged or cut short"),
        Unreadable::TooLarge => anyhow!(
            "the picture is too large: the most is {} megapixels, in {} MB",
            MAX_PIXELS / 1_000_000,
            freecell_picture::MAX_BYTES / 1_000_000
        ),
        Unreadable::NoBoard => anyhow!(
            "no board found; the picture must show every column whole, with the cards upright"
        ),
    })
}

fn unsure(reading: &Reading) -> Vec<String> {
    reading.unsure().map(|seen| seen.card.to_string()).collect()
}

fn board(reading: &Reading) -> Result<String> {
    let cells = reading.cells.len();
    let variant = if cells == Rules::MAX_CELLS {
        Variant::EightOff
    } else {
        Variant::FreeCell
    };
    let cards = |column: &Vec<Seen>| column.iter().map(|seen| seen.card).collect();
    let layout = GameLayout {
        rules: Rules::new(variant, Some(reading.columns.len()), Some(cells))?,
        columns: reading.columns.iter().map(cards).collect(),
        cells: reading
            .cells
            .iter()
            .map(|cell| cell.map(|seen| seen.card))
            .collect(),
        foundations: reading
            .foundations
            .map(|top| top.map(|seen| seen.card.rank())),
    };
    Ok(Position::try_from(layout)?.to_string())
}
