//! Whether a pack is whole, measured against the English one.

mod messages;
mod tables;

use fluent_syntax::ast::Entry;
use wordlight_language::Language;

use crate::files::{ENGLISH, Folder, sources};
use crate::messages::{Contents, parse, patterns};

/// The attribute of an enemy that lists what a player may call it. It is never shown.
const WORDS: &str = "words";
/// The attribute of a reply that lists its other accepted forms. It is never tapped.
const ALSO: &str = "also";
/// Every pack gives these, in words that its glossary need not have.
const LISTS: [&str; 2] = [WORDS, ALSO];

/// Everything that is missing from a pack or wrong with it, a line for each.
pub fn problems(tag: &str) -> Vec<String> {
    let mut problems = Vec::new();
    if !tag.parse().is_ok_and(|it: Language| it.as_str() == tag) {
        problems.push("the folder's name is no language tag, such as pt-BR".to_owned());
    }
    for folder in Folder::ALL {
        let [own, english] = [tag, ENGLISH].map(|tag| sources(tag, folder).join("\n"));
        let found = messages::problems(folder, &own, &english).into_iter();
        problems.extend(found.map(|problem| format!("{}/: {problem}", folder.name())));
    }
    problems.extend(tables::glossary_problems(tag));
    problems.extend(tables::starter_problems(tag));
    problems
}

/// Each run of text in a pack's story, with the id of its message.
pub fn story_texts(tag: &str) -> Vec<(String, String)> {
    let source = [Folder::Story, Folder::Advice].map(|folder| sources(tag, folder).join("\n"));
    let [story, advice] = [parse(&source[0]).body, parse(&source[1]).body];
    // Such a value as `.gender = feminine` is only ever chosen by.
    let keys = Contents::of(story.iter().chain(&advice).flat_map(patterns)).keys;
    let mut texts = Vec::new();
    for entry in &story {
        let Entry::Message(message) = entry else {
            continue;
        };
        let attributes = message
            .attributes
            .iter()
            .filter(|it| !LISTS.contains(&it.id.name));
        let attributes = Contents::of(attributes.map(|attribute| &attribute.value)).texts;
        let attributes = attributes.into_iter().filter(|text| !keys.contains(text));
        let own = Contents::of(&message.value).texts.into_iter();
        let named = |text: &str| (message.id.name.to_owned(), text.to_owned());
        texts.extend(own.chain(attributes).map(named));
    }
    texts
}
