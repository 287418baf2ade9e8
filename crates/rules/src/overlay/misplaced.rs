//! Advice for a key that is spelt right, but stands under the wrong table or none.

use toml::Table;

/// A key of more tables than this, such as every enemy's `cr`, has no one place to go.
const MOST_HOMES: usize = 3;

/// Where `key` belongs, if `defaults` have it.
pub(super) fn advice(defaults: &Table, key: &str) -> Option<String> {
    let homes: Vec<_> = (homes(defaults, key).iter())
        .map(|path| format!("`[{path}]`"))
        .collect();
    (1..=MOST_HOMES)
        .contains(&homes.len())
        .then(|| format!("put it under {}", homes.join(" or ")))
}

/// The dotted paths of the tables within `parent` that have `key`.
fn homes(parent: &Table, key: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (name, value) in parent {
        let Some(table) = value.as_table() else {
            continue;
        };
        let name = if name.contains(' ') {
            format!("{name:?}")
        } else {
            name.clone()
        };
        found.extend(table.contains_key(key).then(|| name.clone()));
        found.extend((homes(table, key).iter()).map(|inner| format!("{name}.{inner}")));
    }
    found
}
