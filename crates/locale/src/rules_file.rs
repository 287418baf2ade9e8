//! The defaults as a designer's file, with the English text put in beside the numbers.

use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};
use wordlight_core::content::{Beat, CONTENT_TOML};
use wordlight_rules::DEFAULT_TOML;

use crate::pack::{Pack, kebab};
use crate::words::beat_pool;

/// The default rules and content as one commented file, which reads back as the same game.
pub fn default_rules_file() -> String {
    let mut content: DocumentMut = CONTENT_TOML
        .parse()
        .expect("the default content is TOML, as a test shows");
    add_texts(
        content["campaign"].as_table_like_mut(),
        "campaign",
        &["opening", "finale_title", "finale"],
    );
    for (id, class) in entries(&mut content["classes"]) {
        add_entry(
            class,
            &format!("class-{id}"),
            &["name", "description"],
            ("examples", "example"),
        );
    }
    for (id, item) in entries(&mut content["items"]) {
        add_entry(
            item,
            &format!("item-{id}"),
            &["name", "noun", "description"],
            ("examples", "example"),
        );
    }
    for (id, lair) in entries(&mut content["lairs"]) {
        let keys = [
            "name",
            "boss_name",
            "true_form",
            "story",
            "arrival",
            "unmasking",
            "victory",
        ];
        add_entry(lair, &format!("lair-{id}"), &keys, ("signs", "sign"));
        add_fork(&mut lair["fork"], &format!("fork-{id}"));
        add_talk(&mut lair["talk"], &format!("talk-{id}"));
    }
    if let Some(pedlar) = content["pedlar"].as_table_like_mut() {
        edit_list(pedlar, "words", |_, word| {
            let id = word.get("id").and_then(Item::as_str).unwrap_or_default();
            let id = format!("stolen-word-{id}");
            add_texts(Some(word), &id, &["name", "freed"]);
        });
    }
    for (_, enemy) in entries(&mut content["bestiary"]) {
        add_enemy(enemy);
    }
    for beat in Beat::all() {
        let table = match beat {
            Beat::Opening(_) => &mut content["narration"]["openings"],
            _ => &mut content["narration"],
        };
        table[beat.key()] = one_to_a_line(pool(&beat_pool(beat))).into();
    }
    format!("{DEFAULT_TOML}\n{content}")
}

fn entries(section: &mut Item) -> impl Iterator<Item = (String, &mut Table)> {
    let entries = section.as_table_mut().into_iter().flat_map(Table::iter_mut);
    entries.filter_map(|(id, entry)| Some((id.get().to_owned(), entry.as_table_mut()?)))
}

/// Gives a table each of `keys` that has a message. Its name is the message `id` itself.
fn add_texts(table: Option<&mut dyn TableLike>, id: &str, keys: &[&str]) {
    let Some(table) = table else { return };
    for &key in keys {
        let message = match key {
            "name" | "text" | "meaning" => id.to_owned(),
            _ => format!("{id}-{}", kebab(key)),
        };
        if let Some(text) = Pack::english().template(&message) {
            table.insert(key, text.into());
        }
    }
}

/// `list` is the key of a list whose members have a `text`, and what one is called in its message.
fn add_entry(table: &mut Table, id: &str, keys: &[&str], (list, member): (&str, &str)) {
    add_texts(Some(table), id, keys);
    edit_list(table, list, |number, entry| {
        add_texts(Some(entry), &format!("{id}-{member}-{number}"), &["text"]);
    });
}

fn add_fork(fork: &mut Item, id: &str) {
    let Some(fork) = fork.as_table_like_mut() else {
        return;
    };
    add_texts(Some(fork), id, &["text"]);
    edit_list(fork, "roads", |number, road| {
        let keys = ["name", "taken", "lair", "finale"];
        add_texts(Some(road), &format!("{id}-road-{number}"), &keys);
    });
}

fn add_talk(talk: &mut Item, id: &str) {
    let Some(talk) = talk.as_table_like_mut() else {
        return;
    };
    add_texts(Some(talk), id, &["name", "meeting", "puzzled", "parting"]);
    edit_list(talk, "exchanges", |number, exchange| {
        let id = format!("{id}-{number}");
        add_texts(Some(exchange), &id, &["text"]);
        edit_list(exchange, "replies", |number, reply| {
            add_texts(Some(reply), &format!("{id}-reply-{number}"), &["meaning"]);
        });
    });
}

fn add_enemy(enemy: &mut Table) {
    // Without their ids, tables can be copied to start new enemies and moves from.
    let take_id = |table: &mut dyn TableLike| {
        let id = table.remove("id");
        id.as_ref()
            .and_then(Item::as_str)
            .unwrap_or_default()
            .to_owned()
    };
    let id = format!("enemy-{}", take_id(enemy));
    add_texts(Some(enemy), &id, &["description"]);
    edit_list(enemy, "moves", |_, action| {
        let id = format!("move-{}", take_id(action));
        add_texts(Some(action), &id, &["name"]);
        action.insert("lines", pool(&id).into());
    });
    let mut says = Table::new();
    says.set_dotted(true);
    for saying in Beat::all().filter_map(Beat::saying) {
        let lines = pool(&format!("{id}-{saying}"));
        if !lines.is_empty() {
            says[saying] = lines.into();
        }
    }
    enemy["says"] = says.into();
}

/// Edits each table of a list, which it numbers from 1.
fn edit_list(table: &mut dyn TableLike, key: &str, edit: impl Fn(usize, &mut dyn TableLike)) {
    let Some(list) = table.get_mut(key).and_then(Item::as_array_mut) else {
        return;
    };
    for (entry, number) in list
        .iter_mut()
        .filter_map(Value::as_inline_table_mut)
        .zip(1..)
    {
        edit(number, entry);
        entry.fmt();
    }
    *list = one_to_a_line(std::mem::take(list));
}

fn pool(id: &str) -> Array {
    Pack::english().templates(id).into_iter().collect()
}

fn one_to_a_line(mut list: Array) -> Array {
    for member in list.iter_mut() {
        member.decor_mut().set_prefix("\n  ");
    }
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    list
}
