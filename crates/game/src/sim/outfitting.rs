//! A simulated player between fights: training, resting, shopping and choosing gear.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rust_decimal::prelude::ToPrimitive;
use wordlight_core::content::{Content, Craft, Item, ItemKind};
use wordlight_core::{Choice, Errand, Refusal};
use wordlight_rules::{Condition, Decimal, Effect, Harm, ItemGrade, Stat};

use super::Manner;
use super::player::Player;

const POTIONS: usize = 2;

impl Player<'_> {
    /// Does what a sensible player would before the next fight.
    pub(super) fn outfit(&mut self) -> Result<(), Refusal> {
        self.train()?;
        let (journey, world) = self.game.journey()?;
        let (party, content) = (self.game.party(), self.game.book().content());
        let is_hurt = party
            .heroes
            .iter()
            .any(|hero| hero.missing_hp(content) > hero.max_hp(content) / 4);
        let goes_to_town = is_hurt || journey.lair_found || journey.signs % 2 == 0;
        let (town, here, chapter) = (
            journey.nearest_town(world).cell,
            journey.here,
            journey.chapter,
        );
        if goes_to_town {
            if town != here {
                self.send(Choice::Travel { cell: town.0 })?;
            }
            self.converse()?;
            self.rest_and_stock_up(chapter)?;
        }
        let shop = (goes_to_town && self.manner != Manner::Paster).then_some(chapter);
        for hero in 0..self.game.party().heroes.len() {
            while let Some(steps) = self.best_upgrade(hero, shop) {
                steps.into_iter().try_for_each(|choice| self.send(choice))?;
            }
        }
        if shop.is_some() {
            self.spend_what_is_left()?;
        }
        Ok(())
    }

    /// After gear, pays the smith, and then frees words that cost half the purse at most.
    fn spend_what_is_left(&mut self) -> Result<(), Refusal> {
        loop {
            let (party, content) = (self.game.party(), self.game.book().content());
            let deeds = &self.game.journey()?.0.deeds;
            let priced = |craft| Some((deeds.check_tempering(craft, party, content).ok()?, craft));
            let cheapest = Craft::ALL
                .into_iter()
                .filter_map(priced)
                .min_by_key(|it| it.0);
            let word = deeds.check_freeing(party, content);
            match cheapest {
                Some((_, craft)) => self.send(Errand::Temper(craft))?,
                None if word.is_ok_and(|price| price <= party.coin / 2) => {
                    self.send(Errand::FreeWord)?
                }
                None => return Ok(()),
            }
        }
    }

    fn can_buy(&self, id: &str, item: &Item) -> bool {
        self.game.journey().is_ok_and(|(journey, _)| {
            let price = journey.price(item, self.game.book().content());
            self.game.party().check_purchase(id, item, price).is_ok()
        })
    }

    fn train(&mut self) -> Result<(), Refusal> {
        for hero in 0..self.game.party().heroes.len() {
            for _ in 0..self.game.party().heroes[hero].unspent_levels() {
                let stat = [Stat::Attack, Stat::Hp, Stat::Defense].choose(&mut self.rng);
                self.send(Choice::Train {
                    hero,
                    stat: *stat.unwrap_or(&Stat::Attack),
                })?;
            }
        }
        Ok(())
    }

    fn rest_and_stock_up(&mut self, chapter: usize) -> Result<(), Refusal> {
        let book = self.game.book().clone();
        if self.game.party().is_hurt(book.content()) {
            self.send(Choice::Rest)?;
        }
        if self.manner == Manner::Paster {
            return Ok(());
        }
        let mut stock: Vec<_> = book.content().stock(chapter).collect();
        stock.sort_by_key(|(_, item)| (item.grade(), item.heals));
        for (id, item) in stock.into_iter().rev() {
            let party = self.game.party();
            let potions = book
                .content()
                .items_of(&party.pack)
                .filter(|item| item.kind == ItemKind::Potion)
                .count();
            let wanted = item.grade() == ItemGrade::Special
                || (item.kind == ItemKind::Potion && potions < POTIONS);
            if wanted && self.can_buy(id, item) {
                self.send(Choice::Buy {
                    item: id.clone(),
                    hero: None,
                })?;
            }
        }
        Ok(())
    }

    /// The choices that most improve a hero's gear, from the pack or from a chapter's shop.
    fn best_upgrade(&self, hero: usize, shop: Option<usize>) -> Option<Vec<Choice>> {
        let (party, content) = (self.game.party(), self.game.book().content());
        let gear = &party.heroes[hero].gear;
        let wares = shop.into_iter().flat_map(|chapter| content.stock(chapter));
        let affordable = wares.filter(|(id, item)| self.can_buy(id, item));
        let offers = party
            .pack
            .iter()
            .filter_map(|id| content.items.get_key_value(id))
            .chain(affordable);
        let offers = offers.filter(|(id, item)| item.kind == ItemKind::Gear && !gear.contains(id));

        let is_full = gear.len() >= content.campaign.gear_slots.into();
        let spare = gear
            .iter()
            .filter(|_| is_full)
            .max_by_key(|&spare| worth(without(gear, Some(spare), content)));
        let with = |item| worth(without(gear, spare, content).chain([item]));
        let (id, item) = offers.max_by_key(|&(_, item)| with(item))?;
        if with(item) <= worth(without(gear, None, content)) {
            return None;
        }
        let take = if party.pack.contains(id) {
            Choice::Equip {
                item: id.clone(),
                hero,
            }
        } else {
            Choice::Buy {
                item: id.clone(),
                hero: Some(hero),
            }
        };
        let put_away = spare.map(|spare| Choice::Unequip {
            item: spare.clone(),
            hero,
        });
        Some(put_away.into_iter().chain([take]).collect())
    }
}

fn without<'a>(
    gear: &'a [String],
    spare: Option<&'a String>,
    content: &'a Content,
) -> impl Iterator<Item = &'a Item> {
    gear.iter()
        .filter(move |&id| Some(id) != spare)
        .filter_map(|id| content.items.get(id))
}

/// A rough worth of some gear, in tenths of a point of Attack. Each kind of harm counts once.
fn worth<'a>(gear: impl Iterator<Item = &'a Item>) -> i64 {
    let scaled = |share: Decimal, by: i64| (share * Decimal::from(by)).to_i64().unwrap_or_default();
    let (mut total, mut harms) = (0, BTreeSet::new());
    for item in gear {
        harms.extend(item.examples.iter().map(|example| example.harm));
        let effects = item.effects.iter().map(|effect| match *effect {
            Effect::Attack(by) => 10 * i64::from(by),
            Effect::Defense(by) => 20 * i64::from(by),
            Effect::Hp(by) => 3 * i64::from(by),
            Effect::Focus(_)
            | Effect::Proc {
                when: Condition::DeckWord,
                ..
            } => 0,
            Effect::Feasibility(by) | Effect::PotentialDamage(by) => scaled(by, 200),
            Effect::Proc { multiplier, .. } => scaled(multiplier, 80),
        });
        total += effects.sum::<i64>();
    }
    total
        + harms
            .into_iter()
            .map(|harm| if harm == Harm::Holy { 60 } else { 25 })
            .sum::<i64>()
}
