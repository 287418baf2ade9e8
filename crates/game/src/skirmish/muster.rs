//! Turns the rules' encounters into enemies that can be fought.

use wordlight_rules::{Biome, Budget, Decimal, EncounterInput, RuleError, StatBlock};

use super::foe::{Foe, Intent, Marks};
use crate::content::Lair;
use crate::share::share_of;
use crate::turn::Turn;

pub(crate) fn wild_group(
    turn: &mut Turn,
    cr: Decimal,
    biome: Biome,
) -> Result<Vec<Foe>, RuleError> {
    let input = EncounterInput {
        cr,
        biome,
        party: turn.run.party.strength(),
        budget: Budget::Land,
    };
    let encounter = turn.book.rules.encounter(&input, &mut turn.run.rng)?;
    Ok(group(turn, &encounter.group.enemies))
}

/// The boss, scaled to the party, and then its minions.
pub(crate) fn lair_group(turn: &mut Turn, lair: &Lair) -> Result<Vec<Foe>, RuleError> {
    let (rules, party) = (&turn.book.rules, turn.run.party.strength());
    let minions = rules.boss(&lair.boss, party, &mut turn.run.rng)?.minions;
    let scaled = rules.scale_boss(&template(turn, &lair.boss), party.level)?;
    let boss = Foe {
        name: lair.boss_name.clone(),
        boss: true,
        ..foe(turn, &lair.boss, scaled.stats)
    };
    Ok([boss].into_iter().chain(group(turn, &minions)).collect())
}

/// Enemies of these kinds, numbered where two are alike.
pub(crate) fn group(turn: &Turn, kinds: &[String]) -> Vec<Foe> {
    let member = |(place, kind): (usize, &String)| {
        let mut member = foe(turn, kind, template(turn, kind));
        let alike = |kinds: &[String]| kinds.iter().filter(|&other| other == kind).count();
        if alike(kinds) > 1 {
            member.name = format!("{kind} {}", alike(&kinds[..=place]));
        }
        member
    };
    kinds.iter().enumerate().map(member).collect()
}

fn template(turn: &Turn, kind: &str) -> StatBlock {
    let cr = turn.book.rules.enemies.get(kind).map(|kind| kind.cr);
    turn.book.page(kind).stat_block(cr.unwrap_or_default())
}

fn foe(turn: &Turn, kind: &str, block: StatBlock) -> Foe {
    let combat = &turn.book.content.combat;
    let extra_heroes = Decimal::from(turn.run.party.strength().size - 1);
    let grown = |stat, share| share_of(stat, Decimal::ONE + share * extra_heroes);
    let hp = grown(block.hp, combat.extra_hero_hp);
    let mut stats = turn.book.rules.combat_stats(&block);
    stats.attack = grown(stats.attack, combat.extra_hero_attack);
    Foe {
        kind: kind.to_owned(),
        name: kind.to_owned(),
        page: turn.book.page(kind),
        boss: false,
        cr: block.cr,
        hp,
        max_hp: hp,
        stats,
        intent: Intent::Recover,
        marks: Marks::default(),
    }
}
