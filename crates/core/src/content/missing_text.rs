//! Finds what a designer added without the text that it needs, which no language pack can have.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use wordlight_rules::{Checker, Overlay, UnknownName};

use super::{CONTENT_TOML, Content, Enemy, Example};

/// What the language packs have text for.
pub(super) static PACKED: LazyLock<Content> = LazyLock::new(|| {
    Overlay::new("")
        .read(CONTENT_TOML)
        .expect("the default content is valid, as a test shows")
});

type Field<'a> = (&'static str, &'a Option<String>);

impl Content {
    pub(crate) fn check_text(&self, checker: &mut Checker) {
        self.check_roads_text(checker);
        for (id, class) in &self.classes {
            let fields = [("name", &class.name), ("description", &class.description)];
            let packed = entry(&["classes", id], &fields, &PACKED.classes, checker);
            let examples = packed.map_or(&[][..], |class| &class.examples);
            check_examples(["classes", id], &class.examples, examples, checker);
        }
        for (id, item) in &self.items {
            let packed = entry(
                &["items", id],
                &[("name", &item.name)],
                &PACKED.items,
                checker,
            );
            let examples = packed.map_or(&[][..], |item| &item.examples);
            check_examples(["items", id], &item.examples, examples, checker);
        }
        for (id, lair) in &self.lairs {
            let fields = [
                ("name", &lair.name),
                ("boss_name", &lair.boss_name),
                ("true_form", &lair.true_form),
            ];
            let packed = entry(&["lairs", id], &fields, &PACKED.lairs, checker);
            if lair.has_riddle() && packed.is_none() {
                let path = ["lairs", id, "riddle"];
                needs(&path, ("question", &lair.riddle.question), checker);
                needs(
                    &path,
                    ("answers", &lair.riddle.answers.first().cloned()),
                    checker,
                );
            }
            let signs = lair.signs.iter().enumerate();
            for (index, sign) in signs.skip(packed.map_or(0, |lair| lair.signs.len())) {
                needs(
                    &["lairs", id, "signs", &index.to_string()],
                    ("text", &sign.text),
                    checker,
                );
            }
        }
        for (id, prop) in &self.props {
            entry(
                &["props", id],
                &[("name", &prop.name)],
                &PACKED.props,
                checker,
            );
        }
        for (name, enemy) in &self.bestiary {
            entry(
                &["bestiary", name],
                &[("description", &enemy.description)],
                &PACKED.bestiary,
                checker,
            );
            check_moves(name, enemy, checker);
        }
    }
}

/// The default entry at `path`. If there is none, the designer's must have `fields`.
fn entry<'a, T>(
    path: &[&str; 2],
    fields: &[Field],
    packed: &'a BTreeMap<String, T>,
    checker: &mut Checker,
) -> Option<&'a T> {
    let found = packed.get(path[1]);
    if let (None, Some((key, _))) = (found, fields.iter().find(|(_, text)| text.is_none())) {
        // It may be a misspelt change to one of the defaults.
        let suggestion = match UnknownName::nearest(path[1], packed.keys().map(String::as_str)) {
            Some(nearest) => format!("add it, or did you mean `{nearest}`?"),
            None => "add it".to_owned(),
        };
        checker.error(path, format!("`{key}` is missing"), suggestion);
    }
    found
}

/// A pack's example fits only the harm that it was written for.
fn check_examples(
    [table, id]: [&str; 2],
    examples: &[Example],
    packed: &[Example],
    checker: &mut Checker,
) {
    for (index, example) in examples.iter().enumerate() {
        if packed
            .get(index)
            .is_none_or(|packed| packed.harm != example.harm)
        {
            needs(
                &[table, id, "examples", &index.to_string()],
                ("text", &example.text),
                checker,
            );
        }
    }
}

fn check_moves(name: &str, enemy: &Enemy, checker: &mut Checker) {
    for (index, action) in enemy.moves.iter().enumerate() {
        let mut packed = PACKED.bestiary.values().flat_map(|page| &page.moves);
        if !packed.any(|packed| packed.id == action.id) {
            needs(
                &["bestiary", name, "moves", &index.to_string()],
                ("name", &action.name),
                checker,
            );
        }
    }
}

pub(super) fn needs(path: &[&str], (key, text): Field, checker: &mut Checker) {
    if text.is_none() {
        checker.error(path, format!("`{key}` is missing"), "add it");
    }
}
