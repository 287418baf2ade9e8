//! Shows heroes, classes and items.

use wordlight_rules::{DuelPhase, ItemGrade, Stat};

use super::{Badge, ClassView, HeroView, ItemView, Training};
use crate::content::Item;
use crate::hero::Hero;
use crate::party::Party;
use crate::share::percent;
use crate::wording::{harm_name, listed};
use crate::{ItemKind, Rulebook};

impl Rulebook {
    /// The classes that a hero can take.
    pub fn classes(&self) -> Vec<ClassView> {
        let party = Party::default();
        let classes = self.content.classes.iter().map(|(id, class)| ClassView {
            description: class.description.clone(),
            hero: self.hero_view(&Hero::new(&class.name, id, class, &self.content), &party),
        });
        classes.collect()
    }

    pub(super) fn hero_view(&self, hero: &Hero, party: &Party) -> HeroView {
        let (content, campaign) = (&self.content, &self.content.campaign);
        let level_began = campaign.xp_for(hero.level).unwrap_or_default();
        HeroView {
            name: hero.name.clone(),
            class: hero.class_id.clone(),
            class_name: hero.class.name.clone(),
            talent: hero.class.talent(),
            level: hero.level,
            xp: party.xp.saturating_sub(level_began),
            xp_needed: campaign
                .xp_for(hero.level + 1)
                .map(|next| next - level_began),
            hp: hero.hp,
            max_hp: hero.max_hp(content),
            attack: hero.stat(Stat::Attack, content),
            defense: hero.stat(Stat::Defense, content),
            focus: hero.stat(Stat::Focus, content),
            gear: self.item_views(&hero.gear),
            gear_slots: campaign.gear_slots.into(),
            unspent_levels: hero.unspent_levels(),
            training: Stat::ALL
                .map(|stat| Training {
                    stat,
                    gain: campaign.training.get(stat),
                })
                .into(),
            conditions: self.conditions(hero, party),
        }
    }

    fn conditions(&self, hero: &Hero, party: &Party) -> Vec<Badge> {
        let resolve = party.resolve;
        let (status, combat) = (&hero.status, &self.content.combat);
        let guard = || {
            Badge::new(
                "Guarding",
                format!("Takes {}% of each blow.", percent(combat.guard)),
            )
        };
        let riposte = || {
            Badge::new(
                "Riposte",
                format!("+{} Attack on the next hit.", combat.riposte),
            )
        };
        let fever = status.disease.map(|disease| {
            Badge::new(
                "Fever",
                format!(
                    "Loses {} HP a turn, {} more times.",
                    disease.damage, disease.turns
                ),
            )
        });
        let fallen = || Badge::new("Fallen", "Gets up after the fight, or with a potion.");
        let resolved = || {
            Badge::new(
                "Resolve",
                format!("+{resolve} Defense until you win a skirmish."),
            )
        };
        let assist = || Badge::new("Assist", self.content.assist.to_string());
        let badges = [
            party.assisted.then(assist),
            (resolve > 0).then(resolved),
            status.guarding.then(guard),
            status.riposte.then(riposte),
            fever,
            (!hero.is_standing()).then(fallen),
        ];
        badges.into_iter().flatten().collect()
    }

    pub(super) fn item_views(&self, ids: &[String]) -> Vec<ItemView> {
        ids.iter()
            .filter_map(|id| Some(self.item_view(id, self.content.items.get(id)?)))
            .collect()
    }

    pub(super) fn item_view(&self, id: &str, item: &Item) -> ItemView {
        let mut effects: Vec<_> = item.effects.iter().map(ToString::to_string).collect();
        effects.extend(self.use_of(item));
        ItemView {
            id: id.to_owned(),
            name: item.name.clone(),
            icon: item.icon.clone(),
            kind: item.kind,
            description: item.description.clone(),
            effects,
            sells_for: self.content.resale(item),
        }
    }

    /// What an item does apart from its effects.
    fn use_of(&self, item: &Item) -> Option<String> {
        if item.kind == ItemKind::Potion {
            return Some(format!(
                "Heals {}% of a hero's health, and cures fever",
                percent(item.heals)
            ));
        }
        if let Some(duel) = item.duel {
            let attack = &self.rules.duel.attack;
            return Some(match (duel.phase, duel.grade) {
                (DuelPhase::Attack, ItemGrade::Regular) => {
                    format!("Regular duel attack: base {}", attack.regular_base)
                }
                (DuelPhase::Attack, ItemGrade::Special) => {
                    format!("Special duel attack: base {}", attack.special_base)
                }
                (DuelPhase::Defense, ItemGrade::Regular) => "Regular duel defence".to_owned(),
                (DuelPhase::Defense, ItemGrade::Special) => {
                    "Special duel defence: good speech blocks more".to_owned()
                }
            });
        }
        let mut harms: Vec<_> = item
            .examples
            .iter()
            .map(|example| harm_name(example.harm))
            .collect();
        harms.dedup();
        (!harms.is_empty())
            .then(|| format!("Write \"{}\" to fight with {}", item.noun(), listed(harms)))
    }
}
