//! Shows a skirmish, with its enemies' next moves and help for a player who is stuck.

use wordlight_rules::{Condition, Effect, Stat};

use super::{Badge, Fighter, FoeView, IntentView, SkirmishView};
use crate::content::{Example, Trait};
use crate::hero::Hero;
use crate::share::percent;
use crate::skirmish::{Foe, Intent, Skirmish};
use crate::wording::fill_names;
use crate::{Game, Reaction};

const EXAMPLES: usize = 3;
/// Tips stop once this many skirmishes are won.
const TAUGHT_AFTER: u32 = 2;

impl Game {
    pub(super) fn skirmish_view(&self, skirmish: &Skirmish) -> SkirmishView {
        let (party, combat) = (&self.state.run.party, &self.book.content.combat);
        let hero = &party.heroes[skirmish.acting];
        let is_standing = |fighter: &Fighter| match *fighter {
            Fighter::Hero(index) => party.heroes[index].is_standing(),
            Fighter::Foe(index) => skirmish.foes[index].is_standing(),
        };
        let covers_all = hero.class.guards_party && party.heroes.len() > 1;
        SkirmishView {
            backdrop: skirmish
                .biome
                .map_or("lair", |biome| biome.name())
                .to_owned(),
            round: skirmish.round,
            acting: skirmish.acting,
            foes: (0..skirmish.foes.len())
                .map(|index| self.foe_view(skirmish, index))
                .collect(),
            order: skirmish.order.iter().copied().filter(is_standing).collect(),
            examples: self.examples(skirmish, hero),
            tip: self.tip(skirmish).map(str::to_owned),
            due_words: skirmish
                .due_words
                .iter()
                .flatten()
                .map(|word| word.shown.clone())
                .collect(),
            defend: format!(
                "{} {}% of each blow and stagger a heavy attacker. Your next hit gets +{} Attack.",
                if covers_all {
                    "The whole party will take"
                } else {
                    "Take"
                },
                percent(combat.guard),
                combat.riposte,
            ),
            flee_percent: 5 * (21 - u32::from(skirmish.flee_roll(combat))),
            quick_seconds: self.quick_seconds(hero),
        }
    }

    fn foe_view(&self, skirmish: &Skirmish, index: usize) -> FoeView {
        let foe = &skirmish.foes[index];
        FoeView {
            name: foe.name.clone(),
            figure: foe.page.figure.clone(),
            description: foe.page.description.clone(),
            boss: foe.boss,
            cr: foe.cr,
            hp: foe.hp,
            max_hp: foe.max_hp,
            attack: foe.stats.attack,
            defense: foe.stats.defense,
            standing: foe.is_standing(),
            fled: foe.marks.fled,
            traits: foe.page.traits.iter().map(Trait::badge).collect(),
            conditions: conditions(foe),
            lore: self.state.run.bestiary.lore(&foe.kind, &foe.page),
            intent: foe.is_standing().then(|| self.intent_view(skirmish, index)),
        }
    }

    fn intent_view(&self, skirmish: &Skirmish, index: usize) -> IntentView {
        let (party, foe) = (&self.state.run.party, &skirmish.foes[index]);
        let damage = skirmish.foresee(&self.book, party, index);
        let idle = |text: &str| IntentView {
            text: text.to_owned(),
            target: None,
            damage,
            heavy: false,
        };
        match &foe.intent {
            Intent::Lumber => idle("Too slow to attack this round"),
            Intent::Recover => idle("Staggered: no attack"),
            Intent::Flee => idle("About to run away"),
            Intent::Attack { action, target } => {
                let target = party.victim(*target);
                let text = format!(
                    "{} on {}, about {damage} damage",
                    action.name, party.heroes[target].name
                );
                IntentView {
                    text,
                    target: Some(target),
                    damage,
                    heavy: action.heavy,
                }
            }
        }
    }

    /// Unused actions that this hero can do and that can hurt the first enemy. A weakness comes
    /// first only once it is known, so that there is still something to find.
    fn examples(&self, skirmish: &Skirmish, hero: &Hero) -> Vec<String> {
        let Some(foe) = skirmish.foes.iter().find(|foe| foe.is_standing()) else {
            return Vec::new();
        };
        let rank = |example: &Example| match foe.page.reaction_to(example.harm) {
            Some(Reaction::Weak) if self.state.run.bestiary.knows(&foe.kind, example.harm) => {
                Some(0)
            }
            Some(Reaction::Weak) | None => Some(1),
            Some(Reaction::Resists) => Some(2),
            Some(Reaction::Immune) => None,
        };
        let mut ranked: Vec<_> = hero
            .examples(&self.book.content)
            .filter_map(|example| Some((rank(example)?, example)))
            .collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        let name = if foe.boss {
            foe.name.clone()
        } else {
            format!("the {}", foe.kind.to_lowercase())
        };
        let focus = hero.stat(Stat::Focus, &self.book.content) as usize;
        let texts = ranked
            .into_iter()
            .map(|(_, example)| fill_names(&example.text, &hero.name, &name));
        let usable =
            |text: &String| text.chars().count() <= focus && !skirmish.history.contains(text);
        texts.filter(usable).take(EXAMPLES).collect()
    }

    fn tip(&self, skirmish: &Skirmish) -> Option<&'static str> {
        let run = &self.state.run;
        let standing = || skirmish.foes.iter().filter(|foe| foe.is_standing());
        let winds_up =
            |foe: &Foe| matches!(&foe.intent, Intent::Attack { action, .. } if action.heavy);
        (run.tally.skirmishes_won < TAUGHT_AFTER).then(|| {
            if run.tally.written_actions == 0 {
                "Write one sentence: what do you do, and with what? Use your gear or the ground around you."
            } else if standing().any(winds_up) {
                "A heavy move is coming. Defend now, and the enemy will be staggered."
            } else if run.bestiary.weaknesses_found() == 0 {
                "Read the enemy's description. It hints at a weakness, and hitting that costs it a move."
            } else {
                "New words hit harder. A word that you have already used twice in this fight weakens you."
            }
        })
    }

    fn quick_seconds(&self, hero: &Hero) -> Option<u32> {
        let effects = self
            .book
            .content
            .items_of(&hero.gear)
            .flat_map(|item| &item.effects);
        let limits = effects.filter_map(|effect| match *effect {
            Effect::Proc {
                when: Condition::AnsweredWithin(seconds),
                ..
            } => Some(seconds),
            _ => None,
        });
        limits.max()
    }
}

fn conditions(foe: &Foe) -> Vec<Badge> {
    let marks = &foe.marks;
    let all = [
        (marks.enraged, "Enraged", "It hits harder."),
        (marks.grounded, "Grounded", "It can no longer fly."),
        (
            marks.exposed,
            "Exposed",
            "Its weakness has been hit, and any armour is broken.",
        ),
        (marks.shaken, "Shaken", "Its next move is weaker."),
        (marks.risen, "Risen", "It will not get up again."),
    ];
    let shown = all
        .into_iter()
        .filter(|&(holds, ..)| holds && foe.is_standing());
    shown
        .map(|(_, name, text)| Badge::new(name, text))
        .collect()
}
