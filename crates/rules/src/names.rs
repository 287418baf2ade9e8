//! Closed sets of names, and suggestions for a name that is nearly right.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, VariantAccess, Visitor};

/// A name that is not one of those allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown name `{name}`: {suggestion}")]
pub struct UnknownName {
    /// The name as it was given.
    pub name: String,
    /// The nearest allowed name as a question, or else a list of them.
    pub suggestion: String,
}

impl UnknownName {
    /// Describes `name`, which is not among `known`.
    pub fn new<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        const LONGEST_ECHO: usize = 60;
        const LONGEST_LIST: usize = 20;
        let name: String = name.chars().take(LONGEST_ECHO).collect();
        let known: Vec<_> = known.into_iter().collect();
        let listed: Vec<_> = known
            .iter()
            .take(LONGEST_LIST)
            .map(|name| format!("`{name}`"))
            .collect();
        let more = if known.len() > LONGEST_LIST {
            ", …"
        } else {
            ""
        };
        let suggestion = match Self::nearest(&name, known) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None if listed.is_empty() => "remove it".to_owned(),
            None => format!("use one of {}{more}", listed.join(", ")),
        };
        Self { name, suggestion }
    }

    /// The one of `known` that `name` looks like a slip for, if any.
    pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
        const SIMILAR_ENOUGH: f64 = 0.8;
        let name = name.to_lowercase();
        let similarity = |other: &str| {
            let other = other.to_lowercase();
            let is_part = name.len() > 2 && other.contains(&name);
            strsim::jaro_winkler(&name, &other).max(if is_part { SIMILAR_ENOUGH } else { 0.0 })
        };
        let scored = known.into_iter().map(|other| (similarity(other), other));
        let (score, nearest) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (score >= SIMILAR_ENOUGH).then_some(nearest)
    }
}

/// Reads a variant's place in its enum from either of its spellings.
#[derive(Clone, Copy)]
pub(crate) struct Spellings {
    pub names: &'static [&'static str],
    pub variants: &'static [&'static str],
}

impl<'de> Visitor<'de> for Spellings {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<usize, A::Error> {
        let (index, variant) = access.variant_seed(self)?;
        variant.unit_variant().map(|()| index)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        let place = |list: &[&str]| list.iter().position(|&known| known == name);
        place(self.names)
            .or_else(|| place(self.variants))
            .ok_or_else(|| E::unknown_variant(name, self.names))
    }

    // Formats without names, such as bincode, give the place itself.
    fn visit_u64<E: de::Error>(self, place: u64) -> Result<usize, E> {
        let index = usize::try_from(place).ok();
        index
            .filter(|&index| index < self.names.len())
            .ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(place), &self))
    }
}

impl<'de> DeserializeSeed<'de> for Spellings {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

/// Declares an enum whose variants have the same names in JSON, TOML, flags and messages.
macro_rules! named_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        /// Also reads a variant's Rust name, which release 0.1.0's OpenAPI document gives.
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let spellings = $crate::names::Spellings {
                    names: &[$($text),+],
                    variants: &[$(stringify!($variant)),+],
                };
                let index = deserializer.deserialize_enum(stringify!($name), spellings.names, spellings)?;
                Ok(Self::ALL[index])
            }
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: [Self; [$($text),+].len()] = [$(Self::$variant),+];

            /// The name in JSON and TOML.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($text => Ok(Self::$variant),)+
                    _ => Err($crate::UnknownName::new(name, [$($text),+])),
                }
            }
        }
    };
}
