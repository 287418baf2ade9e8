//! A skirmish as a judge is told of it. Judges read English, whatever the player does.

use wordlight_core::{Creature, Game, Refusal, Rulebook};
use wordlight_packs::ENGLISH;
use wordlight_rules::{Biome, Harm};

use crate::pack::Pack;
use crate::words::Words;

/// All that a judge may know about an action, apart from its text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Situation {
    /// The language that the action is written in.
    pub lang: String,
    /// The hero's class.
    pub class: String,
    /// The hero's gear, in plain English nouns.
    pub items: Vec<String>,
    /// The kind of enemy.
    pub enemy: String,
    /// The enemy, in a sentence.
    pub description: String,
    /// What hurts it badly.
    pub weak_to: Vec<Harm>,
    /// What cannot hurt it.
    pub immune_to: Vec<Harm>,
    /// The acting hero's own earlier actions in this fight, oldest first.
    pub history: Vec<String>,
}

impl Situation {
    /// What a judge needs to know about any action by the acting hero on this target.
    pub fn of(game: &Game, target: usize) -> Result<Self, Refusal> {
        let (skirmish, book) = (game.skirmish()?, game.book());
        let (hero, foe) = (
            game.party().hero(skirmish.acting)?,
            skirmish.target(target)?,
        );
        let mut situation = Self::staged(book, &hero.class_id, &hero.gear, foe.creature(book));
        situation.lang = game.lang().to_owned();
        situation.history = game.own_actions(skirmish);
        if foe.marks.answered {
            situation.immune_to.retain(|&harm| harm != Harm::Words);
            situation.description = say!(Pack::released(), "judge-listens");
        }
        Ok(situation)
    }

    /// The first turn of a fight in English, between a hero of this class and gear and this enemy.
    pub fn staged(book: &Rulebook, class: &str, gear: &[String], creature: &Creature) -> Self {
        let words = Words::new(Pack::released(), book);
        Self {
            lang: ENGLISH.to_owned(),
            class: words.class(class).text,
            items: gear.iter().map(|id| words.item_noun(id).text).collect(),
            enemy: words.enemy(&creature.id).text,
            description: words.enemy_description(creature),
            weak_to: creature.page.weak_to.clone(),
            immune_to: creature.page.immune_to.clone(),
            history: Vec::new(),
        }
    }
}

/// The skirmish's place and what can still be used in it. None in a game without props.
pub fn scene_for_judge(game: &Game) -> Option<String> {
    let skirmish = game.skirmish().ok().filter(|it| !it.props.is_empty())?;
    Some(scene_with(
        game.book(),
        skirmish.biome,
        skirmish.unused_props(),
    ))
}

/// A biome, or else a lair, with these props in it.
pub fn scene_with<'a>(
    book: &Rulebook,
    biome: Option<Biome>,
    props: impl Iterator<Item = &'a str>,
) -> String {
    let pack = Pack::released();
    let place = pack.term("judge-place", biome.map_or("lair", |it| it.name()));
    let props = pack.list(props.map(|id| {
        let name = Words::new(pack, book).prop(id).text;
        let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) {
            "an"
        } else {
            "a"
        };
        format!("{article} {name}").as_str().into()
    }));
    let id = if props.text.is_empty() {
        "judge-scene-bare"
    } else {
        "judge-scene"
    };
    say!(pack, id, place = place, props = props)
}
