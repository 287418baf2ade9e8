//! A hero's judged action, from its numbers to its narration.

use wordlight_rules::{Circumstances, Finding, Harm, Judgement, Stat};

use super::narrator::Material;
use super::sum::Sum;
use super::{Foe, Skirmish, reason};
use crate::content::{Content, Knack, Narration, Trait};
use crate::hero::Hero;
use crate::party::Party;
use crate::refusal::require;
use crate::share::is_share;
use crate::turn::Turn;
use crate::{BestStrike, EventKind, ItemKind, Reaction, Refusal, StrikeReport};

/// How a judged action meets this hero and this enemy.
pub(super) struct Contact {
    /// The judge gave it something. Gear never turns junk into a hit.
    pub lands: bool,
    /// The harm that matters most, if it names any.
    pub harm: Option<Harm>,
    pub reaction: Option<Reaction>,
    /// Set if it is of a kind that the hero's class favours.
    pub knack: Option<Knack>,
}

impl Contact {
    fn new(hero: &Hero, foe: &Foe, judgement: &Judgement) -> Self {
        let lands = !(judgement.feasibility * judgement.potential_damage).is_zero();
        let among = |harms: &[Harm]| {
            judgement
                .harms
                .iter()
                .copied()
                .find(|harm| harms.contains(harm))
        };
        let first = judgement.harms.first().copied();
        let (harm, reaction) = match (&judgement.finding, among(&foe.page.weak_to)) {
            (Finding::Immune, _) => (among(&foe.page.immune_to), Some(Reaction::Immune)),
            _ if !lands => (None, None),
            (Finding::Weakness, weak) => (weak.or(first), Some(Reaction::Weak)),
            (Finding::Sound | Finding::Repeat, weak @ Some(_)) => (weak, Some(Reaction::Weak)),
            _ => (
                first,
                first
                    .filter(|harm| foe.page.resists.contains(harm))
                    .and(Some(Reaction::Resists)),
            ),
        };
        let favoured = among(&hero.class.talent_harms).is_some();
        let knack =
            (lands && favoured && reaction != Some(Reaction::Immune)).then_some(hero.class.knack);
        let overpowered = knack == Some(Knack::Overpower) && reaction == Some(Reaction::Resists);
        Self {
            lands,
            harm,
            reaction: reaction.filter(|_| !overpowered),
            knack,
        }
    }

    pub fn is_one_of(&self, harms: [Harm; 2]) -> bool {
        self.harm.is_some_and(|harm| harms.contains(&harm))
    }
}

impl Skirmish {
    pub(super) fn strike(
        &mut self,
        turn: &mut Turn,
        target: usize,
        text: &str,
        judgement: &Judgement,
        answer_ms: Option<u32>,
    ) -> Result<(), Refusal> {
        self.check_text(turn.book, turn.run, text)?;
        let in_range = is_share(judgement.feasibility) && is_share(judgement.potential_damage);
        require(in_range, Refusal::JudgementRange)?;
        let (rules, content, text) = (&turn.book.rules, &turn.book.content, text.trim());
        let (hero, foe) = (turn.run.party.hero(self.acting)?, self.target(target)?);

        let read = rules.read_words(&self.words, text);
        let words = self.mark_words(text, &read);
        let contact = Contact::new(hero, foe, judgement);
        let mut sum = contest(hero, foe, judgement, &contact, content);
        (sum.input.new_words, sum.input.overused_words) = (words.new, words.worn);
        if contact.lands {
            let circumstances = Circumstances {
                answer_ms,
                used_deck_word: words.deck > 0,
            };
            apply_items(&mut sum, hero, &turn.run.party, content, &circumstances);
        }
        let (breakdown, damage) = sum.work_out(rules, rules.random_factor(&mut turn.run.rng))?;
        let report = StrikeReport {
            hero: self.acting,
            foe: target,
            action: text.to_owned(),
            words,
            judgement: judgement.clone(),
            reason: reason::explain(judgement, &contact, &breakdown, hero, content),
            modifiers: sum.modifiers,
            steps: breakdown.steps(),
            breakdown,
            damage,
            hp: foe.hp.saturating_sub(damage),
        };

        self.words.record(&read);
        self.history.push(text.to_owned());
        turn.run.tally.written_actions += 1;
        if damage > 0 {
            self.due_words
                .iter_mut()
                .for_each(|due| due.retain(|word| !word.is_in(&read)));
            let (hero, foe) = (&mut turn.run.party.heroes[self.acting], &self.foes[target]);
            hero.status.riposte = false;
            let (hero, enemy) = (hero.name.clone(), foe.name.clone());
            turn.run.tally.count_hit(
                BestStrike {
                    action: text.to_owned(),
                    hero,
                    enemy,
                    damage,
                },
                read.new,
            );
        }
        let line = self.narrate_strike(turn, &report, &contact);
        turn.emit(line, EventKind::Struck(Box::new(report)));
        self.wound(turn, target, damage, &contact);
        Ok(())
    }

    fn narrate_strike(
        &mut self,
        turn: &mut Turn,
        report: &StrikeReport,
        contact: &Contact,
    ) -> String {
        let (lines, foe) = (&turn.book.content.narration, &self.foes[report.foe]);
        let by_harm = contact.harm.and_then(|harm| lines.openings.get(&harm));
        let fumbled = report.damage == 0 && contact.reaction != Some(Reaction::Immune);
        let (own_results, results) = results_of(lines, foe, report, contact);
        let material = Material {
            openings: if fumbled {
                &lines.fumble
            } else {
                by_harm.unwrap_or(&lines.plain)
            },
            own_results,
            results,
            hero: &turn.run.party.heroes[report.hero].name,
            foe: &foe.called(),
        };
        self.narrator.tell(&material, &mut turn.run.rng)
    }
}

/// Hero against enemy: their stats, with the class's talent and the enemy's traits.
fn contest(
    hero: &Hero,
    foe: &Foe,
    judgement: &Judgement,
    contact: &Contact,
    content: &Content,
) -> Sum {
    let attack = hero.stat(Stat::Attack, content);
    let mut sum = Sum::new(
        attack,
        foe.stats.defense,
        judgement.feasibility,
        judgement.potential_damage,
    );
    if !contact.lands {
        return sum;
    }
    if contact.knack.is_some() {
        sum.raise_attack(&hero.class.name, hero.class.talent_attack);
    }
    if hero.status.riposte {
        sum.raise_attack("Riposte", content.combat.riposte);
    }
    if contact.reaction == Some(Reaction::Resists) {
        sum.scale_potential("Resistance", content.combat.resistance);
    }
    let armour_holds = !foe.marks.exposed && contact.knack != Some(Knack::Overpower);
    for feature in &foe.page.traits {
        match *feature {
            Trait::Armoured { defense }
                if armour_holds && contact.is_one_of([Harm::Blade, Harm::Missile]) =>
            {
                sum.raise_defense(feature.name(), defense);
            }
            Trait::Flying { feasibility }
                if !foe.marks.grounded && contact.is_one_of([Harm::Blunt, Harm::Blade]) =>
            {
                sum.scale_feasibility(feature.name(), feasibility);
            }
            Trait::Reckless { defense, .. } => sum.lower_defense(feature.name(), defense.into()),
            _ => {}
        }
    }
    sum
}

/// The hero's gear in order, then the party's relics.
fn apply_items(
    sum: &mut Sum,
    hero: &Hero,
    party: &Party,
    content: &Content,
    circumstances: &Circumstances,
) {
    let relics = content
        .items_of(&party.pack)
        .filter(|item| item.kind == ItemKind::Relic);
    for item in content.items_of(&hero.gear).chain(relics) {
        for effect in &item.effects {
            if sum.input.apply(effect, circumstances) {
                sum.note(&item.name, effect.to_string());
            }
        }
    }
}

/// The enemy's own lines and the general ones that are true of this strike's damage.
fn results_of<'a>(
    lines: &'a Narration,
    foe: &'a Foe,
    report: &StrikeReport,
    contact: &Contact,
) -> (&'a [String], &'a [String]) {
    let says = &foe.page.says;
    // A judge may see a weakness that the bestiary does not list, and the enemy's lines would not fit it.
    let is_listed = contact.harm.and_then(|harm| foe.page.reaction_to(harm)) == contact.reaction;
    let percent_lost = u64::from(report.damage) * 100 / u64::from(foe.max_hp.max(1));
    match (report.damage, contact.reaction) {
        (0, Some(Reaction::Immune)) if is_listed => (&says.immune, &lines.immune),
        (0, Some(Reaction::Immune)) => (&[], &lines.immune),
        (0, _) => (&[], &lines.nothing),
        _ if report.hp == 0 && foe.would_rise(contact).is_some() => (&[], &lines.falls),
        _ if report.hp == 0 => (&says.falls, &lines.falls),
        _ if percent_lost < 10 => (&[], &lines.graze),
        (_, Some(Reaction::Weak)) if is_listed => (&says.weak, &lines.weak),
        (_, Some(Reaction::Weak)) => (&[], &lines.weak),
        _ if percent_lost < 45 => (&says.hurt, &lines.hit),
        _ => (&[], &lines.heavy),
    }
}
