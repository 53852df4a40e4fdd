//! Serde support: cards and moves as their notation, numbers as numbers, all checked on reading.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Card, CellCount, Column, DealNumber, Move, Rank};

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
    ($type:ty, $getter:ident, $problem:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.$getter().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::new(Deserialize::deserialize(deserializer)?)
                    .ok_or_else(|| D::Error::custom($problem))
            }
        }
    };
}

as_text!(Card);
as_text!(Move);
as_number!(Rank, value, "a rank is from 1 to 13");
as_number!(Column, index, "a column's index is from 0 to 7");
as_number!(CellCount, get, "a table has from 0 to 7 cells");
as_number!(DealNumber, get, "a deal number is from 1 to 8589934591");
