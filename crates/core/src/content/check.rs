//! Finds the mistakes in content that its shape alone does not show.

use std::collections::BTreeSet;

use wordlight_rules::{Checker, Decimal, Effect, Ruleset, Stat};

use super::{Class, Content, Enemy, Item, ItemKind, Lair, MAX_FOCUS, Trait};

const MAX_LEVEL: u32 = 100;
const MAX_EFFECTS: u32 = 8;
/// The judge reads a description before every action, so a long one slows every turn.
const MAX_DESCRIPTION: usize = 300;

impl Content {
    pub(crate) fn check(&self, rules: &Ruleset, checker: &mut Checker) {
        self.check_campaign(checker);
        self.check_combat(checker);
        self.check_tactics(checker);
        self.daily.check(&self.campaign, checker);
        for (id, class) in &self.classes {
            self.check_class(id, class, checker);
        }
        for (id, lair) in &self.lairs {
            self.check_lair(id, lair, rules, checker);
            self.check_boss(id, lair, checker);
            lair.check_duel(id, checker);
        }
        for (name, enemy) in &self.bestiary {
            checker.known(&["bestiary", name], name, rules.enemies.keys());
            check_enemy(name, enemy, checker);
        }
        self.check_enemy_ids(checker);
        self.check_roads(checker);
        let pageless = rules
            .enemies
            .keys()
            .filter(|&name| !self.bestiary.contains_key(name));
        for name in pageless {
            checker.warn(
                &["enemies", name],
                "it has no bestiary page, so it fights as a plain enemy of its CR",
                format!("add a [bestiary.{name:?}] table"),
            );
        }
        for (id, item) in &self.items {
            check_item(id, item, checker);
        }
    }

    fn check_enemy_ids(&self, checker: &mut Checker) {
        let mut taken = BTreeSet::new();
        for (name, enemy) in &self.bestiary {
            let Some(id) = &enemy.id else { continue };
            let path = ["bestiary", name, "id"];
            if !id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
                checker.error(
                    &path,
                    "it is not an id",
                    "use letters, digits and hyphens, or leave it out",
                );
            } else if !taken.insert(id) {
                checker.error(
                    &path,
                    format!("two enemies have the id `{id}`"),
                    "leave it out of your own enemy's table",
                );
            }
        }
    }

    fn check_campaign(&self, checker: &mut Checker) {
        let campaign = &self.campaign;
        let chapters = ["campaign", "chapters"];
        needs_one(checker, &chapters, campaign.chapters.len(), "lair");
        for id in &campaign.chapters {
            checker.known(&chapters, id, self.lairs.keys());
        }
        self.check_item_ids(
            &["campaign", "starting_pack"],
            &campaign.starting_pack,
            checker,
        );
        for (key, share) in [
            ("defeat_coin_loss", campaign.defeat_coin_loss),
            ("recovery", campaign.recovery),
            ("sell_share", campaign.sell_share),
            ("loot_chance", campaign.loot_chance),
        ] {
            checker.range(&["campaign", key], share, 0..=1);
        }
        checker.range(&["campaign", "gear_slots"], campaign.gear_slots, 1..=12);
        let rises = campaign.level_xp.is_sorted_by(|a, b| a < b) && !campaign.level_xp.contains(&0);
        if !rises || campaign.top_level() > MAX_LEVEL {
            let suggestion = format!("list fewer than {MAX_LEVEL} totals, each above the last");
            checker.error(
                &["campaign", "level_xp"],
                "the levels are not in order",
                suggestion,
            );
        }
        needs_one(checker, &["classes"], self.classes.len(), "class");
        needs_one(checker, &["bestiary"], self.bestiary.len(), "enemy");
    }

    fn check_combat(&self, checker: &mut Checker) {
        let (combat, assist) = (&self.combat, &self.assist);
        for (key, share) in [
            ("guard", combat.guard),
            ("shaken", combat.shaken),
            ("resistance", combat.resistance),
            ("follow_up", combat.follow_up),
        ] {
            checker.range(&["combat", key], share, 0..=1);
        }
        checker.range(&["combat", "extra_hero_hp"], combat.extra_hero_hp, 0..=5);
        checker.range(
            &["combat", "extra_hero_attack"],
            combat.extra_hero_attack,
            0..=5,
        );
        checker.range(&["combat", "flee_roll"], combat.flee_roll, 1..=20);
        for (key, share) in [
            ("boss_hp", assist.boss_hp),
            ("boss_attack", assist.boss_attack),
            ("enemy_moves", assist.enemy_moves),
        ] {
            checker.range(&["assist", key], share, Decimal::new(1, 2)..=Decimal::ONE);
        }
    }

    fn check_class(&self, id: &str, class: &Class, checker: &mut Checker) {
        let at = |key| ["classes", id, key];
        let stat = |stat: Stat| ["classes", id, "stats", stat.name()];
        checker.range(&stat(Stat::Hp), class.stats.get(Stat::Hp), 1..=u16::MAX);
        checker.range(
            &stat(Stat::Focus),
            class.stats.get(Stat::Focus),
            40..=MAX_FOCUS,
        );
        needs_one(checker, &at("examples"), class.examples.len(), "example");
        self.check_item_ids(&at("gear"), &class.gear, checker);
    }

    fn check_lair(&self, id: &str, lair: &Lair, rules: &Ruleset, checker: &mut Checker) {
        let at = |key| ["lairs", id, key];
        checker.known(&at("boss"), &lair.boss, rules.enemies.keys());
        checker.range(&at("level"), lair.level, 1..=self.campaign.top_level());
        checker.range(&at("distance"), lair.distance, 0..=1);
        self.check_item_ids(&at("reward"), &lair.reward, checker);
        for (index, sign) in lair.signs.iter().enumerate() {
            let index = index.to_string();
            checker.range(
                &["lairs", id, "signs", &index, "distance"],
                sign.distance,
                0..=1,
            );
            self.check_item_ids(&["lairs", id, "signs", &index, "gift"], &sign.gift, checker);
        }
        if !self.campaign.chapters.iter().any(|chapter| chapter == id) {
            checker.warn(
                &["lairs", id],
                "no chapter leads here",
                "list it in campaign.chapters",
            );
        }
    }

    pub(super) fn check_item_ids<'a>(
        &self,
        path: &[&str],
        ids: impl IntoIterator<Item = &'a String>,
        checker: &mut Checker,
    ) {
        for id in ids {
            checker.known(path, id, self.items.keys());
        }
    }
}

fn check_enemy(name: &str, enemy: &Enemy, checker: &mut Checker) {
    let at = |key| ["bestiary", name, key];
    checker.range(&at("hp"), enemy.hp, 1..=u16::MAX);
    if enemy
        .description
        .iter()
        .flat_map(|text| text.chars())
        .count()
        > MAX_DESCRIPTION
    {
        let suggestion = format!("keep it to {MAX_DESCRIPTION} characters");
        checker.error(
            &at("description"),
            "it is too long for the judge",
            suggestion,
        );
    }
    needs_one(checker, &at("moves"), enemy.moves.len(), "move");
    for (index, action) in enemy.moves.iter().enumerate() {
        let index = index.to_string();
        let at = |key| ["bestiary", name, "moves", &index, key];
        checker.range(&at("feasibility"), action.feasibility, 0..=1);
        checker.range(&at("potential_damage"), action.potential_damage, 0..=1);
        checker.range(&at("weight"), action.weight, 1..=u8::MAX);
    }
    for (index, feature) in enemy.traits.iter().enumerate() {
        let path = ["bestiary", name, "traits", &index.to_string()];
        match *feature {
            Trait::Rage { below: share, .. }
            | Trait::Coward { below: share }
            | Trait::Resilient { hp: share }
            | Trait::Spellcaster { pierce: share }
            | Trait::LifeDrain { share }
            | Trait::Flying { feasibility: share } => checker.range(&path, share, 0..=1),
            Trait::Multiattack { attacks } => checker.range(&path, attacks, 1..=10),
            _ => {}
        }
    }
    let shielded = |harm| enemy.immune_to.contains(harm) || enemy.resists.contains(harm);
    if enemy.weak_to.iter().any(shielded) {
        let message = "it is weak to a harm that it also resists or is immune to";
        checker.error(&at("weak_to"), message, "keep each harm in one list");
    }
}

fn check_item(id: &str, item: &Item, checker: &mut Checker) {
    let at = |key| ["items", id, key];
    checker.range(&at("heals"), item.heals, 0..=1);
    if item.effects.len() > MAX_EFFECTS as usize {
        checker.error(
            &at("effects"),
            "too many effects",
            format!("keep {MAX_EFFECTS} at most"),
        );
    }
    for (index, effect) in item.effects.iter().enumerate() {
        let path = ["items", id, "effects", &index.to_string()];
        effect.check(&path, checker);
        let is_stat = matches!(
            effect,
            Effect::Attack(_) | Effect::Defense(_) | Effect::Focus(_) | Effect::Hp(_)
        );
        if item.kind == ItemKind::Potion || (is_stat && item.kind == ItemKind::Relic) {
            checker.error(
                &path,
                "only gear can have this effect",
                "set kind = \"gear\"",
            );
        }
    }
    if item.duel.is_some() && item.kind != ItemKind::Relic {
        checker.error(
            &at("duel"),
            "only a relic works in a duel",
            "set kind = \"relic\"",
        );
    }
    if item.heals.is_zero() == (item.kind == ItemKind::Potion) {
        let suggestion = "give kind = \"potion\" and `heals` together";
        checker.error(
            &at("heals"),
            "potions heal, and nothing else does",
            suggestion,
        );
    }
}

fn needs_one(checker: &mut Checker, path: &[&str], count: usize, what: &str) {
    if count == 0 {
        checker.error(path, "it is empty", format!("give at least one {what}"));
    }
}
