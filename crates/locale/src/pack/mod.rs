//! A language's messages.

/// A pack's message with its arguments: `say!(pack, "rested", price = 15_u64)`.
macro_rules! say {
    ($pack:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $pack.say(&$id, &args!($($name = $value),*))
    };
}

macro_rules! args {
    ($($name:ident = $value:expr),* $(,)?) => {
        $crate::pack::arguments(&[$((stringify!($name), &$value)),*])
    };
}

mod argument;
mod files;
mod page;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use wordlight_language::Language;

use self::argument::Argument;
pub(crate) use self::argument::Noun;
use self::files::ENGLISH;
pub use self::page::PageMessages;

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
    let load = |tag: String| Pack::new(&tag, files::sources(&tag, "game"));
    files::tags().into_iter().map(load).collect()
});

/// The messages of one language. English stands in for any that it lacks.
pub struct Pack {
    tag: String,
    bundle: FluentBundle<FluentResource>,
}

impl Pack {
    /// The pack that has every message.
    pub fn english() -> &'static Self {
        PACKS
            .iter()
            .find(|pack| pack.is_english())
            .expect("the English pack is built in")
    }

    /// The pack for the first of these BCP 47 tags that has one, or else English.
    pub fn for_languages<'a>(wanted: impl IntoIterator<Item = &'a str>) -> &'static Self {
        choose(&PACKS, wanted).unwrap_or_else(Self::english)
    }

    /// Its language, as a BCP 47 tag.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Its messages for the page.
    pub fn page_messages(&self) -> PageMessages {
        PageMessages::of(&self.tag)
    }

    fn new(tag: &str, sources: Vec<String>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks that isolate a name would end up in example actions, and in what the judge reads.
        bundle.set_use_isolating(false);
        let cases = [
            ("CAPITAL", capitalised as fn(&str) -> String),
            ("LOWER", str::to_lowercase),
        ];
        for (name, change) in cases {
            let added = bundle.add_function(name, move |values, _| match values {
                [FluentValue::String(text)] => change(text).into(),
                _ => FluentValue::Error,
            });
            added.expect("each function has its own name");
        }
        for source in sources {
            bundle.add_resource_overriding(files::parse(source));
        }
        Self {
            tag: tag.to_owned(),
            bundle,
        }
    }

    pub(crate) fn is_english(&self) -> bool {
        self.tag == ENGLISH
    }

    /// A message that the English pack is known to have.
    pub(crate) fn say(&self, id: &str, args: &FluentArgs) -> String {
        let text = self.find(id, args);
        debug_assert!(text.is_some(), "there is no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// A message that no pack may have, since it is named after a designer's id.
    pub(crate) fn find(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let pack = self.or_english(id);
        Some(pack.format(pack.bundle.get_message(id)?.value()?, args))
    }

    /// Like [`Pack::find`], with the message's attributes.
    pub(crate) fn noun(&self, id: &str) -> Option<Noun> {
        let (pack, args) = (self.or_english(id), FluentArgs::new());
        let message = pack.bundle.get_message(id)?;
        let attributes = message.attributes().map(|attribute| {
            (
                attribute.id().to_owned(),
                pack.format(attribute.value(), &args),
            )
        });
        Some(Noun {
            text: pack.format(message.value()?, &args),
            attributes: attributes.collect(),
        })
    }

    /// The ids of a pool's messages: `<pool>-1`, `<pool>-2` and so on, all from one pack.
    pub(crate) fn pool(&self, pool: &str) -> Vec<String> {
        let pack = self.or_english(&format!("{pool}-1"));
        let ids = (1..).map(|number| format!("{pool}-{number}"));
        ids.take_while(|id| pack.bundle.has_message(id)).collect()
    }

    /// Joins names as in "a, b and c".
    pub(crate) fn list(&self, names: impl IntoIterator<Item = String>) -> String {
        let mut names: Vec<_> = names.into_iter().collect();
        let last = names.pop().unwrap_or_default();
        let first = names
            .into_iter()
            .reduce(|first, next| say!(self, "list-more", first = first, next = next));
        match first {
            Some(first) => say!(self, "list-last", first = first, last = last),
            None => last,
        }
    }

    fn or_english(&self, id: &str) -> &Self {
        if self.bundle.has_message(id) {
            self
        } else {
            Self::english()
        }
    }

    fn format(&self, pattern: &Pattern<&str>, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(args), &mut errors);
        // Another language may choose by an attribute that a designer's name does not have.
        debug_assert!(
            errors.is_empty() || !self.is_english(),
            "{text}: {errors:?}"
        );
        text.into_owned()
    }
}

/// A pack for a tag's own region comes before one for its language alone, and that before any other.
fn choose<'a, 'b>(
    packs: &'a [Pack],
    wanted: impl IntoIterator<Item = &'b str>,
) -> Option<&'a Pack> {
    let mut wanted = wanted
        .into_iter()
        .filter_map(|tag| tag.parse::<Language>().ok());
    wanted.find_map(|wanted| {
        let speaks_it = |pack: &&Pack| {
            pack.tag
                .parse()
                .is_ok_and(|tag: Language| tag.primary() == wanted.primary())
        };
        packs
            .iter()
            .filter(speaks_it)
            .min_by_key(|pack| (pack.tag != wanted.as_str(), pack.tag.len()))
    })
}

pub(crate) fn arguments(named: &[(&'static str, &dyn Argument)]) -> FluentArgs<'static> {
    let mut args = FluentArgs::new();
    for (name, value) in named {
        value.put(name, &mut args);
    }
    args
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).collect()
}

/// A name such as `corrupted_lands` as it goes in a message's id.
pub(crate) fn kebab(name: &str) -> String {
    name.to_ascii_lowercase().replace(['_', ' '], "-")
}
