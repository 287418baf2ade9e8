//! The things that lie about in a fight.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use wordlight_rules::Biome;

use super::{Foe, Skirmish};
use crate::content::{Content, Lair};
use crate::facts::Reason;
use crate::input::Means;
use crate::party::Hero;
use crate::turn::Turn;

/// Props come from a stream of their own, so that the fight's dice are the same without them.
const STREAM: u64 = 1;

/// A prop in a fight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneProp {
    /// Its id in the rulebook.
    pub id: String,
    /// Whether it has been used up.
    pub used: bool,
}

pub(super) fn scatter(turn: &Turn, biome: Option<Biome>, foes: &[Foe]) -> Vec<SceneProp> {
    let content = &turn.book.content;
    let lair = foes.iter().find_map(|foe| foe.lair(turn.book));
    let mut rng = turn.run.rng.clone();
    rng.set_stream(STREAM);
    let most = content.scenery.most;
    let count = rng.random_range(content.scenery.fewest.min(most)..=most);
    let ids = candidates(content, biome, lair);
    let chosen = ids.sample(&mut rng, count.into());
    chosen
        .map(|&id| SceneProp {
            id: id.clone(),
            used: false,
        })
        .collect()
}

fn candidates<'a>(
    content: &'a Content,
    biome: Option<Biome>,
    lair: Option<&Lair>,
) -> Vec<&'a String> {
    let belongs = |id: &String, biomes: &[Biome]| match lair {
        Some(lair) if !lair.props.is_empty() => lair.props.contains(id),
        Some(lair) => lair.biomes.is_empty() || lair.biomes.iter().any(|it| biomes.contains(it)),
        None => biome.is_some_and(|it| biomes.contains(&it)),
    };
    let props = content.props.iter();
    props
        .filter(|(id, prop)| belongs(id, &prop.biomes))
        .map(|(id, _)| id)
        .collect()
}

impl Skirmish {
    /// The ids of the props that can still be used.
    pub fn unused_props(&self) -> impl Iterator<Item = &str> {
        self.props
            .iter()
            .filter(|it| !it.used)
            .map(|it| it.id.as_str())
    }

    pub(super) fn is_at_hand(&self, hero: &Hero, means: &Means) -> bool {
        match means {
            Means::Prop(id) => self.unused_props().any(|it| it == id),
            Means::Gear(id) => hero.gear.contains(id),
            Means::Everyday(_) => true,
        }
    }

    /// Why an action cannot be done with this means, if it is a prop that is not there to use.
    pub(super) fn lack_of(&self, means: &Means) -> Option<Reason> {
        let Means::Prop(id) = means else { return None };
        match self.props.iter().find(|prop| prop.id == *id) {
            Some(prop) => prop.used.then(|| Reason::UsedUp(id.clone())),
            None => Some(Reason::NotHere(id.clone())),
        }
    }

    pub(super) fn use_up(&mut self, id: &str) {
        self.props
            .iter_mut()
            .for_each(|prop| prop.used |= prop.id == id);
    }
}
