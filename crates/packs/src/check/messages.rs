//! Whether a folder's messages are the English ones, with the same placeholders.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Message};

use super::LISTS;
use crate::files::Folder;
use crate::messages::{Contents, outline, parse};
use crate::sentences::sentences;

const FUNCTIONS: [&str; 2] = ["CAPITAL", "LOWER"];

type Source<'a> = Message<&'a str>;

/// `own` and `english` are all of the folder's text.
pub(super) fn problems(folder: Folder, own: &str, english: &str) -> Vec<String> {
    let (own, english) = (parse(own).body, parse(english).body);
    let mut problems = Vec::new();
    let mut messages = BTreeMap::new();
    for entry in &own {
        match entry {
            Entry::Junk { content } => problems.push(format!("cannot read {:?}", content.trim())),
            Entry::Message(message) if messages.insert(message.id.name, message).is_some() => {
                problems.push(format!("{} is there twice", message.id.name));
            }
            _ => {}
        }
    }
    for entry in &english {
        let Entry::Message(model) = entry else {
            continue;
        };
        let found = match messages.remove(model.id.name) {
            Some(message) => differences(folder, message, model),
            None => vec!["is missing".to_owned()],
        };
        problems.extend(found.iter().map(|it| format!("{} {it}", model.id.name)));
    }
    let unknown = messages.into_keys();
    problems.extend(unknown.map(|id| format!("{id} is not an English message")));
    problems
}

fn differences(folder: Folder, message: &Source, model: &Source) -> Vec<String> {
    let (own, english) = (contents(message), contents(model));
    let mut found = Vec::new();
    let (shown, given) = (names(&own.shown), &english.shown | &english.selectors);
    let unshown = &names(&english.shown) - &shown;
    found.extend(unshown.iter().map(|name| format!("lacks ${name}")));
    let ungiven = match folder {
        Folder::Page => &(&own.shown | &own.selectors) - &given,
        _ => &(&shown | &names(&own.selectors)) - &names(&given),
    };
    found.extend(ungiven.iter().map(|name| format!("is given no ${name}")));
    let is_allowed = |call: &&&str| folder != Folder::Page && FUNCTIONS.contains(call);
    let calls = own.calls.iter().filter(|call| !is_allowed(call));
    found.extend(calls.map(|call| format!("cannot use {call}")));
    // Without a value, a message is tiles, and its attributes are their roles.
    let needed =
        (attributes(model).into_iter()).filter(|it| model.value.is_none() || LISTS.contains(it));
    let lacking = needed.filter(|name| !attributes(message).contains(name));
    found.extend(lacking.map(|name| format!("lacks .{name}")));
    let count = |it: &Source| Some(sentences(&outline(it.value.as_ref()?)).len());
    match (count(message), count(model)) {
        (None, Some(_)) => found.push("has no text".to_owned()),
        (Some(own), Some(english)) if folder == Folder::Story && own != english => {
            found.push(format!("has {own} sentences, and in English {english}"));
        }
        _ => {}
    }
    found
}

fn contents<'a>(message: &'a Source<'a>) -> Contents<'a> {
    let attributes = message.attributes.iter().map(|attribute| &attribute.value);
    Contents::of(message.value.iter().chain(attributes))
}

fn attributes<'a>(message: &Source<'a>) -> Vec<&'a str> {
    let attributes = message.attributes.iter();
    attributes.map(|attribute| attribute.id.name).collect()
}

/// The names that these variables are, or are attributes of.
fn names<'a>(variables: &BTreeSet<&'a str>) -> BTreeSet<&'a str> {
    (variables.iter().filter_map(|it| it.split('-').next())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_slip_is_named() {
        let english = "bite = { $foe } bites { $hero }. Run!";
        for (own, problem) in [
            ("", "bite is missing"),
            ("bite = { $foe } beißt. Lauf!", "bite lacks $hero"),
            (
                "bite = { $foe } beißt { $hero } { $oft }. Lauf!",
                "bite is given no $oft",
            ),
            (
                "bite = { $foe } beißt { $hero }, lauf!",
                "bite has 1 sentences, and in English 2",
            ),
            (
                "bite = { UPPER($foe) } beißt { $hero }. Lauf!",
                "bite cannot use UPPER",
            ),
            ("bite = { $foe", "cannot read \"bite = { $foe\""),
            ("biss = Au!\nbiss = Au!", "biss is there twice"),
        ] {
            assert_eq!(problems(Folder::Story, own, english)[0], problem);
        }
        let declined = "bite = { CAPITAL($foe-nominative) } beißt { $hero }. Lauf!";
        assert_eq!(problems(Folder::Story, declined, english), [""; 0]);
    }

    #[test]
    fn tiles_may_change_their_order_but_not_their_roles() {
        let english = "tiles =\n  .who = I\n  .verb = run";
        let check = |own| problems(Folder::Story, own, english);
        assert_eq!(check("tiles =\n  .verb = a\n  .who = b"), [""; 0]);
        assert_eq!(check("tiles =\n  .verb = corro"), ["tiles lacks .who"]);
    }
}
