//! Serde support: cards and moves as their notation, numbers as numbers, all checked on reading.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer},
};

use crate::{
    Card, CellCount, Column, DealNumber, GameLayout, Layout, Move, Position, Rank, Rules, Variant,
};

macro_rules! as_text {
    ($type:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?
                    .parse()
                    .map_err(D::Error::custom)
            }
        }
    };
}

macro_rules! as_number {
    ($type:ty, $getter:ident, $new:expr, $problem:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.$getter().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $new(Deserialize::deserialize(deserializer)?)
                    .ok_or_else(|| D::Error::custom($problem))
            }
        }
    };
}

as_text!(Card);
as_text!(Move);
as_text!(Variant);
as_number!(Rank, value, Rank::new, "a rank is from 1 to 13");
as_number!(Column, index, any_column, "a column's index is from 0 to 9");
as_number!(
    CellCount,
    get,
    CellCount::new,
    "a table has from 0 to 7 cells"
);
as_number!(
    DealNumber,
    get,
    DealNumber::new,
    "a deal number is from 1 to 8589934591"
);

fn any_column(index: usize) -> Option<Column> {
    (index < Rules::MAX_COLUMNS).then_some(Column(index as u8))
}

/// [`Rules`] as they are stored.
#[derive(Serialize, Deserialize)]
struct StoredRules {
    game: Variant,
    columns: usize,
    cells: usize,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredRules {
            game: self.variant(),
            columns: self.column_count(),
            cells: self.cell_count().get(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let stored = StoredRules::deserialize(deserializer)?;
        Rules::new(stored.game, Some(stored.columns), Some(stored.cells)).map_err(D::Error::custom)
    }
}

/// A [`Position`] as it is stored. One of FreeCell on eight columns is its [`Layout`], in every
/// format. Any other is a `Layout` with no card, followed by `relative`, so that a reader of
/// layouts refuses it and never takes it for FreeCell.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Layout")]
struct StoredPosition {
    columns: [Vec<Card>; 8],
    cells: Vec<Option<Card>>,
    foundations: [Option<Rank>; 4],
    relative: Option<GameLayout>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.rules() == Rules::from(self.cell_count()) {
            return Layout::from(self.clone()).serialize(serializer);
        }
        let stored = StoredPosition {
            relative: Some(self.clone().into()),
            ..StoredPosition::default()
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let fields = &["columns", "cells", "foundations", "relative"];
        let stored = deserializer.deserialize_struct("Layout", fields, PositionVisitor)?;
        let position = match stored.relative {
            Some(layout) => Position::try_from(layout),
            None => Position::try_from(Layout {
                columns: stored.columns,
                cells: stored.cells,
                foundations: stored.foundations,
            }),
        };
        position.map_err(D::Error::custom)
    }
}

/// Reads `relative` only where it was written, which a format without field names cannot tell.
struct PositionVisitor;

impl<'de> Visitor<'de> for PositionVisitor {
    type Value = StoredPosition;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<StoredPosition, A::Error> {
        StoredPosition::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<StoredPosition, A::Error> {
        let missing = A::Error::missing_field;
        let mut stored = StoredPosition {
            columns: fields.next_element()?.ok_or_else(|| missing("columns"))?,
            cells: fields.next_element()?.ok_or_else(|| missing("cells"))?,
            foundations: fields
                .next_element()?
                .ok_or_else(|| missing("foundations"))?,
            relative: None,
        };
        if stored.columns.iter().all(Vec::is_empty) && stored.foundations == [None; 4] {
            stored.relative = fields.next_element()?.flatten();
        }
        Ok(stored)
    }
}
