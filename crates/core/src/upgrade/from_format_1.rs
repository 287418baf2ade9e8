//! Format 1, of release 0.1.0, knew enemies by their English names, and kept sentences and copies
//! of the content in its state. Its rulebook's text stays, as if a designer had written it.

use serde_json::{Map, Value, json};

use crate::content::made_up_id;

const RELEASED_ENEMIES: [&str; 17] = [
    "Corrupted Wolf",
    "Thornling",
    "Dire Bear",
    "Lesser Fire Elemental",
    "Bandit",
    "Dark Cultist",
    "Corrupted Soldier",
    "Mercenary Captain",
    "Zombie",
    "Skeleton Warrior",
    "Corrupted Hound",
    "Wraith",
    "Imp",
    "Possessed Villager",
    "Demon Beast",
    "Hell Knight",
    "Corrupted Arch-Demon",
];

fn released_id(name: &str) -> Option<String> {
    RELEASED_ENEMIES
        .contains(&name)
        .then(|| name.to_ascii_lowercase().replace(' ', "-"))
}

fn enemy_id(name: &str) -> String {
    released_id(name).unwrap_or_else(|| made_up_id(name))
}

pub(super) fn rulebook(book: &mut Value) -> Option<()> {
    for (name, page) in book.pointer_mut("/content/bestiary")?.as_object_mut()? {
        page.as_object_mut()?
            .insert("id".into(), json!(released_id(name)));
    }
    Some(())
}

pub(super) fn state(state: &mut Value) -> Option<()> {
    let chapter = state.pointer("/journey/chapter").cloned();
    run(state.get_mut("run")?)?;
    if let Some(fight) = state.pointer_mut("/phase/skirmish") {
        skirmish(fight.as_object_mut()?, chapter.as_ref())?;
    } else if let Some(boss) = state.pointer_mut("/phase/duel/boss") {
        // A quick duel did not note its chapter.
        *boss = match chapter {
            Some(chapter) => json!({"true_form": {"chapter": chapter}}),
            None => json!({"literal": boss}),
        };
    }
    let fields = state.as_object_mut()?;
    let log = fields.remove("log")?;
    let entries: Vec<_> = log
        .as_array()?
        .iter()
        .map(|line| json!({"literal": line}))
        .collect();
    fields.insert("journal".into(), json!({"dropped": 0, "entries": entries}));
    fields.insert("logic".into(), json!(1));
    Some(())
}

fn run(run: &mut Value) -> Option<()> {
    for hero in run.pointer_mut("/party/heroes")?.as_array_mut()? {
        hero.as_object_mut()?.remove("class");
    }
    for strike in run.pointer_mut("/tally/best_strikes")?.as_array_mut()? {
        let enemy = strike.get_mut("enemy")?;
        *enemy = json!({"literal": enemy});
    }
    let bestiary = run.get_mut("bestiary")?.as_object_mut()?;
    let notes = std::mem::take(bestiary).into_iter();
    bestiary.extend(notes.map(|(name, notes)| (enemy_id(&name), notes)));
    Some(())
}

fn skirmish(fight: &mut Map<String, Value>, chapter: Option<&Value>) -> Option<()> {
    fight.remove("narrator");
    let mut foes = fight.get_mut("foes")?.as_array_mut()?.iter_mut();
    foes.try_for_each(|each| foe(each, chapter))
}

fn foe(foe: &mut Value, chapter: Option<&Value>) -> Option<()> {
    let page = foe.as_object_mut()?.remove("page")?;
    if let Some(action) = foe.pointer_mut("/intent/attack/action") {
        attack(action.as_object_mut()?, page.get("moves")?.as_array()?)?;
    }
    let foe = foe.as_object_mut()?;
    let kind = foe.get("kind")?.as_str()?.to_owned();
    let name = if foe.remove("boss")?.as_bool()? {
        json!({"boss": {"chapter": chapter?}})
    } else {
        let number = foe
            .get("name")?
            .as_str()?
            .strip_prefix(&kind)?
            .trim()
            .parse::<u32>();
        json!({"enemy": {"id": enemy_id(&kind), "number": number.ok()}})
    };
    foe.insert("name".into(), name);
    foe.insert("kind".into(), json!(enemy_id(&kind)));
    Some(())
}

/// An announced move was a copy of one of `moves`, with a line of its own if it was invented.
fn attack(action: &mut Map<String, Value>, moves: &[Value]) -> Option<()> {
    let (name, lines) = (action.remove("name")?, action.remove("lines")?);
    action.remove("weight");
    let written = moves
        .iter()
        .position(|known| known["name"] == name && known["lines"] == lines);
    let index = written.or_else(|| moves.iter().position(|known| known["name"] == name))?;
    action.insert("index".into(), json!(index));
    action.insert(
        "invented".into(),
        json!(lines.get(0).filter(|_| written.is_none())),
    );
    Some(())
}
