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

#[cfg(test)]
mod actions_tests;
mod argument;
mod message;
mod page;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use wordlight_packs::{ENGLISH, Folder, choose, sources, tags, variables};

use self::argument::Argument;
pub(crate) use self::argument::Noun;
pub use self::message::Message;
pub use self::page::PageMessages;

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
    let load = |tag: String| Pack::new(&tag, game_sources(&tag));
    tags().into_iter().map(load).collect()
});

static REWORDING_ENGLISH: LazyLock<Pack> = LazyLock::new(|| Pack {
    keeps_copies: false,
    ..Pack::new(ENGLISH, game_sources(ENGLISH))
});

static RELEASED: LazyLock<Pack> = LazyLock::new(|| {
    let mut sources = game_sources(ENGLISH);
    sources.extend([include_str!("released.ftl"), include_str!("judge.ftl")].map(str::to_owned));
    Pack::new("en-x-released", sources)
});

/// The messages of one language. English stands in for any that it lacks.
pub struct Pack {
    tag: String,
    bundle: FluentBundle<FluentResource>,
    /// The variables such as `foe-dative` that its messages use.
    attributes: BTreeSet<String>,
    /// Whether default text that a save or a rules file has copied is shown as it stands there.
    pub(crate) keeps_copies: bool,
}

impl Pack {
    /// The pack that has every message.
    pub fn english() -> &'static Self {
        PACKS
            .iter()
            .find(|pack| pack.is_english())
            .expect("the English pack is built in")
    }

    /// English as release 0.1.0 worded it, which is what old saves hold and what judges read.
    pub(crate) fn released() -> &'static Self {
        &RELEASED
    }

    /// The same pack, with today's words even for an old save, as its glossary and translations need.
    pub fn rewording(&'static self) -> &'static Self {
        if self.keeps_copies {
            &REWORDING_ENGLISH
        } else {
            self
        }
    }

    /// Every pack.
    pub fn all() -> &'static [Self] {
        &PACKS
    }

    /// The pack for a BCP 47 tag, if there is one.
    pub fn of(lang: &str) -> Option<&'static Self> {
        choose(Self::all(), Self::tag, lang)
    }

    /// The pack for the first of these BCP 47 tags that has one, or else English.
    pub fn for_languages<'a>(wanted: impl IntoIterator<Item = &'a str>) -> &'static Self {
        (wanted.into_iter().find_map(Self::of)).unwrap_or_else(Self::english)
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
        let mut attributes = BTreeSet::new();
        for file in sources.into_iter().map(parse) {
            let used = variables(file.entries()).into_iter();
            attributes.extend(used.filter(|it| it.contains('-')).map(str::to_owned));
            bundle.add_resource_overriding(file);
        }
        Self {
            tag: tag.to_owned(),
            bundle,
            attributes,
            keeps_copies: tag == ENGLISH,
        }
    }

    /// Whether it is the pack that has every message.
    pub fn is_english(&self) -> bool {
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
        self.noun_with(id, &FluentArgs::new())
    }

    /// Like [`Pack::noun`], for a message that has variables. It need have no text of its own.
    pub(crate) fn noun_with(&self, id: &str, args: &FluentArgs) -> Option<Noun> {
        let pack = self.or_english(id);
        let message = pack.bundle.get_message(id)?;
        let attributes =
            (message.attributes()).map(|it| (it.id().to_owned(), pack.format(it.value(), args)));
        Some(Noun {
            text: (message.value()).map_or_else(String::new, |text| pack.format(text, args)),
            attributes: attributes.collect(),
        })
    }

    /// A name that the message `id` makes of another, whose attributes it keeps unless it has its own.
    pub(crate) fn derived(&self, id: &str, args: &FluentArgs, from: &Noun) -> Noun {
        let mut name = self.noun_with(id, args).unwrap_or_else(|| from.clone());
        let kept = from.attributes.iter().cloned();
        let kept: Vec<_> = kept
            .filter(|(it, _)| name.attribute(it).is_none())
            .collect();
        name.attributes.extend(kept);
        name
    }

    /// The ids of a pool's messages: `<pool>-1`, `<pool>-2` and so on, all from one pack.
    pub(crate) fn pool(&self, pool: &str) -> Vec<String> {
        let pack = self.or_english(&format!("{pool}-1"));
        let ids = (1..).map(|number| format!("{pool}-{number}"));
        ids.take_while(|id| pack.bundle.has_message(id)).collect()
    }

    /// Joins names as in "a, b and c", and so each of their attributes.
    pub(crate) fn list(&self, names: impl IntoIterator<Item = Noun>) -> Noun {
        let names: Vec<_> = names.into_iter().collect();
        let attributes = names.iter().flat_map(|name| &name.attributes);
        let attributes: BTreeSet<_> = attributes.map(|(attribute, _)| attribute).collect();
        let joined = attributes.into_iter().map(|attribute| {
            let each = (names.iter()).map(|name| name.attribute(attribute).unwrap_or(&name.text));
            (attribute.clone(), self.join(each))
        });
        Noun {
            text: self.join(names.iter().map(|name| name.text.as_str())),
            attributes: joined.collect(),
        }
    }

    fn join<'a>(&self, names: impl Iterator<Item = &'a str>) -> String {
        let mut names: Vec<_> = names.map(str::to_owned).collect();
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
        let (args, mut errors) = (self.with_every_attribute(args), Vec::new());
        let text = self
            .bundle
            .format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {text}: {errors:?}", self.tag);
        text.into_owned()
    }

    /// A name that lacks an attribute, as a town's or a designer's does, stands in for it.
    fn with_every_attribute<'a>(&'a self, args: &'a FluentArgs) -> FluentArgs<'a> {
        let lacking = self.attributes.iter().filter_map(|variable| {
            let name = args.get(variable.split_once('-')?.0)?;
            (args.get(variable).is_none()).then_some((variable.as_str(), name))
        });
        let all = args.iter().chain(lacking);
        all.map(|(name, value)| (name, value.clone())).collect()
    }
}

fn game_sources(tag: &str) -> Vec<String> {
    [Folder::Story, Folder::Advice]
        .map(|folder| sources(tag, folder))
        .concat()
}

/// A message with a mistake is left out. The packs' check names it.
fn parse(source: String) -> FluentResource {
    FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest)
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
