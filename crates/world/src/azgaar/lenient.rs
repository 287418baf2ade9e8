//! JSON values as Azgaar's JavaScript writes them.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A number or a flag, which may have been saved as a string or left null.
#[derive(Default, Deserialize)]
#[serde(untagged, expecting = "expected a number")]
pub(super) enum Figure {
    Number(f64),
    Flag(bool),
    Text(String),
    #[default]
    Null,
}

impl Figure {
    /// Zero if it is missing or no number.
    pub fn value(&self) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Flag(flag) => f64::from(*flag),
            Self::Text(text) => text
                .trim()
                .parse()
                .ok()
                .filter(|n: &f64| n.is_finite())
                .unwrap_or(0.0),
            Self::Null => 0.0,
        }
    }

    pub fn is_set(&self) -> bool {
        self.value() != 0.0
    }
}

/// An entry in a list of objects, where `0` or `null` holds an unused place.
pub(super) struct Slot<T>(pub Option<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Slot<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer
            .deserialize_any(SlotVisitor(PhantomData))
            .map(Self)
    }
}

struct SlotVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for SlotVisitor<T> {
    type Value = Option<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_u64<E>(self, _: u64) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_unit<E>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Option<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(Some)
    }
}

/// How the refusal of a [`List`] starts.
pub(super) const OVER_THE_LIMIT: &str = "over the limit of";

/// A list that is refused as soon as it passes `MAX` entries, before it can fill the memory.
pub(super) struct List<T, const MAX: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for List<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for List<T, MAX> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(entry) = entries.next_element()? {
            if self.0.len() == MAX {
                return Err(A::Error::custom(format_args!(
                    "{OVER_THE_LIMIT} {MAX} entries"
                )));
            }
            self.0.push(entry);
        }
        Ok(self)
    }
}
