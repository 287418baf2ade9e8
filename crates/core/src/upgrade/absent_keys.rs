//! Gives a stored rulebook each key that it lacks, with the value that plays as before.

use serde_json::{Value, json};

/// Every key that was added after release 0.1.0, with the value that plays as a game did without
/// it. A test fails on a new key that is not here. A new key of a single enemy, item, class or
/// lair takes that value as its `#[serde(default)]` instead.
fn as_before() -> Value {
    let idle = json!({"share": 0, "fading": 1});
    json!({
        "content": {
            "combat": {"follow_up": 0, "resolve_against_rules": 0},
            "aims": {
                "names_pick_target": false,
                "heal": idle, "protect": idle, "hinder": idle, "parley": idle,
                "firm_from": 1,
            },
            "surrender": {"weakness": 1, "bribe": 1, "bribe_price": 0, "spared_below": 0, "gift": null},
            "scenery": {"fewest": 0, "most": 0, "bonus": 0},
            "staleness": {"fights": 0, "after": 1, "step": 0, "floor": 1, "likeness": 1},
            "props": {},
            "assist": {"counts_every_defeat": false},
            "smith": {"attack": 0, "hp": 0, "ranks": []},
            "pedlar": {"words": []},
            // No older game is a daily run, so these are never used.
            "daily": {"level": 1, "cr": 1, "boss_hp": 1, "player_hp": 1, "figure": "unknown"},
        },
        "narration_draws_dice": true,
    })
}

/// Lists of things rather than tables of keys. One more enemy or item would change an old game.
const COLLECTIONS: [&str; 7] = [
    "enemies",
    "function_words",
    "classes",
    "lairs",
    "bestiary",
    "items",
    "props",
];

/// A key that release 0.1.0 already had takes its default.
pub(super) fn fill(stored: &mut Value, defaults: &Value) {
    fill_from(stored, &as_before());
    fill_from(stored, defaults);
    // The defaults' own version has come with them.
    stored
        .as_object_mut()
        .map(|fields| fields.remove("version"));
}

fn fill_from(stored: &mut Value, source: &Value) {
    let (Value::Object(stored), Value::Object(source)) = (stored, source) else {
        return;
    };
    for (key, value) in source {
        match stored.get_mut(key) {
            Some(_) if COLLECTIONS.contains(&key.as_str()) => {}
            Some(present) => fill_from(present, value),
            None => drop(stored.insert(key.clone(), value.clone())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rulebook;

    /// The path of every key, apart from those inside a collection.
    fn keys(value: &Value) -> Vec<String> {
        let below = |(key, value): (&String, &Value)| match value {
            Value::Object(_) if !COLLECTIONS.contains(&key.as_str()) => keys(value)
                .iter()
                .map(|rest| format!("{key}.{rest}"))
                .collect(),
            _ => vec![key.clone()],
        };
        value
            .as_object()
            .into_iter()
            .flatten()
            .flat_map(below)
            .collect()
    }

    #[test]
    fn every_key_since_the_release_says_what_plays_as_before() {
        let released: Vec<_> = include_str!("released_keys.txt").lines().collect();
        let mut added = keys(&json!(Rulebook::default()));
        added.retain(|key| key != "version" && !released.contains(&key.as_str()));
        let mut listed = keys(&as_before());
        added.sort();
        listed.sort();
        assert_eq!(added, listed);
    }

    #[test]
    fn a_lacking_key_is_filled_but_a_lacking_item_is_not() {
        let mut stored = json!(Rulebook::default());
        let mut remove = |table: &str, key: &str| {
            let fields = stored.pointer_mut(table).unwrap().as_object_mut().unwrap();
            fields.remove(key).unwrap();
        };
        remove("", "narration_draws_dice");
        remove("/rules/duel", "boss_hp");
        remove("/content", "combat");
        remove("/content/items", "ring");
        let book: Rulebook = serde_json::from_value(stored).unwrap();
        assert!(book.narration_draws_dice);
        assert_eq!(book.rules.duel.boss_hp, 700.into());
        let mut combat = Rulebook::default().content.combat;
        (combat.follow_up, combat.resolve_against_rules) = (0.into(), 0);
        assert_eq!(book.content.combat, combat);
        assert!(!book.content.items.contains_key("ring"));
    }
}
