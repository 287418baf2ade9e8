//! The game must never hand back an action that it suggested itself.

use wordlight_langid::is_foreign;
use wordlight_packs::{Folder, sources};

use super::{ENGLISH, Pack};

fn ids(is_wanted: fn(&str) -> bool) -> Vec<String> {
    let story = sources(ENGLISH, Folder::Story).concat();
    let ids = story.lines().filter_map(|line| line.split_once(" ="));
    let ids = ids.filter(|(id, _)| is_wanted(id));
    ids.map(|(id, _)| id.to_owned()).collect()
}

/// Each example action and sentence of tiles against each enemy, with the enemy's name.
fn actions(pack: &Pack) -> Vec<(String, [String; 1])> {
    let enemies = ids(|id| id.starts_with("enemy-") && !id.contains(char::is_numeric));
    let enemies = enemies.iter().filter_map(|id| pack.noun(id));
    let examples = ids(|id| id.contains("-example-"));
    let tiles = ids(|id| id.starts_with("tiles-") && id.ends_with(char::is_numeric));
    let mut actions = Vec::new();
    for name in enemies.filter(|it| it.attribute("words").is_some()) {
        let foe = pack.derived("foe-example", &args!(name = name), &name);
        let args = args!(hero = "Ada", friend = "Bo", foe = foe);
        let sentences = tiles.iter().map(|id| {
            let tiles = pack.noun_with(id, &args).unwrap().attributes.into_iter();
            let tiles: Vec<_> = tiles.map(|(_, tile)| tile).collect();
            tiles.join(&say!(pack, "tiles-gap"))
        });
        let all = sentences.chain(examples.iter().map(|id| pack.say(id, &args)));
        actions.extend(all.map(|action| (action, [name.text.clone()])));
    }
    assert!(actions.len() > 1_000, "{}", pack.tag());
    actions
}

#[test]
fn every_packs_own_actions_pass_in_its_language() {
    let mut refused = Vec::new();
    for pack in Pack::all() {
        let actions = actions(pack).into_iter();
        refused.extend(actions.filter(|(action, names)| is_foreign(action, pack.tag(), names)));
    }
    assert_eq!(refused, []);
}

#[test]
fn english_examples_are_handed_back_in_every_other_language() {
    // A sample, since each is weighed again for each language. A few may be left in doubt.
    let english: Vec<_> = actions(Pack::english()).into_iter().step_by(7).collect();
    for pack in Pack::all().iter().filter(|pack| !pack.is_english()) {
        let passed = (english.iter()).filter(|(action, _)| !is_foreign(action, pack.tag(), &[]));
        let passed: Vec<_> = passed.map(|(action, _)| action).collect();
        assert!(
            passed.len() * 20 < english.len(),
            "{}: {passed:?}",
            pack.tag()
        );
    }
}
