//! Shows heroes, classes and items.

use wordlight_core::content::{Item, ItemKind};
use wordlight_core::{Hero, Party, Rulebook, percent};
use wordlight_rules::{DuelPhase, ItemGrade, Stat};

use crate::pack::Pack;
use crate::telling::Teller;
use crate::view::{Badge, ClassView, HeroView, ItemView, Training};
use crate::words::Words;

impl Pack {
    /// The classes that a hero can take.
    pub fn classes(&self, book: &Rulebook) -> Vec<ClassView> {
        let (words, content) = (Words::new(self, book), book.content());
        let classes = content.classes.iter().map(|(id, class)| ClassView {
            description: self.passage(&format!("class-{id}-description"), &class.description),
            hero: words.hero_view(
                &Hero::new(&words.class(id).text, id, content),
                &Party::default(),
                &words,
            ),
        });
        classes.collect()
    }
}

impl Teller<'_> {
    pub(super) fn hero_view(&self, hero: &Hero, party: &Party) -> HeroView {
        self.words.hero_view(hero, party, &self.advice)
    }

    pub(super) fn item_views(&self, ids: &[String], party: &Party) -> Vec<ItemView> {
        self.words.item_views(ids, party, &self.advice)
    }
}

/// Names and descriptions are in these words, and what things do is in those of `advice`.
impl Words<'_> {
    fn hero_view(&self, hero: &Hero, party: &Party, advice: &Self) -> HeroView {
        let content = self.book.content();
        let campaign = &content.campaign;
        let level_began = campaign.xp_for(hero.level).unwrap_or_default();
        HeroView {
            name: hero.name.clone(),
            class: hero.class_id.clone(),
            class_name: self.class(&hero.class_id).text,
            talent: advice.pack.talent(hero.class(content)),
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
            gear: self.item_views(&hero.gear, party, advice),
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
        let (pack, status, combat) = (self.pack, &hero.status, &self.book.content().combat);
        let badges = [
            party.assisted.then(|| self.assist()),
            (party.resolve > 0)
                .then(|| pack.badge("condition-resolve", &args!(defense = party.resolve))),
            (status.blessing > 0)
                .then(|| pack.badge("condition-blessed", &args!(defense = status.blessing))),
            status.guarding.then(|| {
                pack.badge(
                    "condition-guarding",
                    &args!(percent = percent(combat.guard)),
                )
            }),
            status
                .riposte
                .then(|| pack.badge("condition-riposte", &args!(attack = combat.riposte))),
            (status.ward)
                .map(|ward| pack.badge("condition-warded", &args!(percent = percent(ward.stops)))),
            status.disease.map(|fever| {
                pack.badge(
                    "condition-fever",
                    &args!(damage = fever.damage, turns = fever.turns),
                )
            }),
            (!hero.is_standing()).then(|| pack.badge("condition-fallen", &args!())),
        ];
        badges.into_iter().flatten().collect()
    }

    fn item_views(&self, ids: &[String], party: &Party, advice: &Self) -> Vec<ItemView> {
        let items = &self.book.content().items;
        ids.iter()
            .filter_map(|id| Some(self.item_view(id, items.get(id)?, party, advice)))
            .collect()
    }

    pub(super) fn item_view(
        &self,
        id: &str,
        item: &Item,
        party: &Party,
        advice: &Self,
    ) -> ItemView {
        let mut effects: Vec<_> = item
            .effects
            .iter()
            .map(|&effect| advice.pack.effect(effect))
            .collect();
        effects.extend(advice.use_of(id, item));
        ItemView {
            id: id.to_owned(),
            name: self.item(id).text,
            icon: item.icon.clone(),
            kind: item.kind,
            description: self.item_description(id),
            effects,
            sells_for: self.book.content().resale(item),
            takers: party.takers(id, item, self.book.content()),
        }
    }

    /// What an item does apart from its effects.
    fn use_of(&self, id: &str, item: &Item) -> Option<String> {
        let pack = self.pack;
        if item.kind == ItemKind::Potion {
            return Some(say!(pack, "use-potion", percent = percent(item.heals)));
        }
        if let Some(duel) = item.duel {
            let attack = &self.book.rules().duel.attack;
            return Some(match (duel.phase, duel.grade) {
                (DuelPhase::Attack, ItemGrade::Regular) => {
                    say!(pack, "use-attack-regular", base = attack.regular_base)
                }
                (DuelPhase::Attack, ItemGrade::Special) => {
                    say!(pack, "use-attack-special", base = attack.special_base)
                }
                (DuelPhase::Defense, ItemGrade::Regular) => say!(pack, "use-defense-regular"),
                (DuelPhase::Defense, ItemGrade::Special) => say!(pack, "use-defense-special"),
            });
        }
        let mut harms: Vec<_> = item.examples.iter().map(|example| example.harm).collect();
        harms.dedup();
        (!harms.is_empty()).then(|| {
            say!(
                pack,
                "use-weapon",
                noun = self.item_noun(id),
                harms = pack.harms(harms)
            )
        })
    }
}
