//! What can be put into a message.

use fluent_bundle::FluentArgs;
use wordlight_rules::Decimal;

/// A name, with whatever its message's attributes say of it, such as its gender or its cases.
#[derive(Debug, Clone, Default)]
pub(crate) struct Noun {
    pub text: String,
    pub attributes: Vec<(String, String)>,
}

impl Noun {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(it, _)| it == name);
        found.map(|(_, value)| value.as_str())
    }

    /// What else a player may call it.
    pub fn words(&self) -> impl Iterator<Item = String> {
        let listed = self.attribute("words").unwrap_or_default().split(',');
        listed
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .map(str::to_owned)
    }

    /// Itself, and then its other words.
    pub fn names(&self) -> Vec<String> {
        [self.text.clone()]
            .into_iter()
            .chain(self.words())
            .collect()
    }
}

impl From<&str> for Noun {
    fn from(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            attributes: Vec::new(),
        }
    }
}

pub(crate) trait Argument {
    fn put(&self, name: &'static str, args: &mut FluentArgs<'static>);
}

impl Argument for Noun {
    fn put(&self, name: &'static str, args: &mut FluentArgs<'static>) {
        self.text.put(name, args);
        for (attribute, value) in &self.attributes {
            args.set(format!("{name}-{attribute}"), value.clone());
        }
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn put(&self, name: &'static str, args: &mut FluentArgs<'static>) {
        T::put(self, name, args);
    }
}

macro_rules! arguments {
    ($convert:path: $($kind:ty),+) => {$(
        impl Argument for $kind {
            fn put(&self, name: &'static str, args: &mut FluentArgs<'static>) {
                args.set(name, $convert(self));
            }
        }
    )+};
}

// Whole numbers can choose a plural. A decimal goes as text, so that it keeps its digits.
arguments!(Clone::clone: u8, u32, u64, usize);
arguments!(ToString::to_string: str, String, Decimal);
