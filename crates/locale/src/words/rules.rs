//! What traits, talents, effects and arithmetic mean.

use fluent_bundle::FluentArgs;
use wordlight_core::content::{Class, Knack, Trait};
use wordlight_core::facts::{self, Cause, Change, Reason};
use wordlight_core::percent;
use wordlight_rules::{Condition, Decimal, Effect, Harm, Stat, StepWords};

use super::Words;
use crate::pack::{Noun, Pack, capitalised, kebab};
use crate::view::{Badge, Modifier};

impl Pack {
    pub(crate) fn term(&self, kind: &str, name: &str) -> Noun {
        let id = format!("{kind}-{}", kebab(name));
        self.noun(&id)
            .unwrap_or_else(|| self.say(&id, &args!()).as_str().into())
    }

    pub(crate) fn harms(&self, harms: impl IntoIterator<Item = Harm>) -> Noun {
        self.list(harms.into_iter().map(|harm| self.harm(harm)))
    }

    /// The message `id` as a name, and `<id>-text` as what it does.
    pub(crate) fn badge(&self, id: &str, args: &FluentArgs) -> Badge {
        Badge {
            name: say!(self, id),
            text: self.say(&format!("{id}-text"), args),
        }
    }

    pub(crate) fn trait_badge(&self, feature: Trait) -> Badge {
        let (id, args) = match feature {
            Trait::PackHunter { attack } => ("trait-pack-hunter", args!(attack = attack)),
            Trait::Rage { below, attack } => (
                "trait-rage",
                args!(attack = attack, percent = percent(below)),
            ),
            Trait::Coward { below } => ("trait-coward", args!(percent = percent(below))),
            Trait::Slow => ("trait-slow", args!()),
            Trait::Resilient { .. } => ("trait-resilient", args!()),
            Trait::Spellcaster { pierce } => {
                ("trait-spellcaster", args!(percent = percent(pierce)))
            }
            Trait::Armoured { defense } => ("trait-armoured", args!(defense = defense)),
            Trait::Multiattack { attacks } => ("trait-multiattack", args!(attacks = attacks)),
            Trait::Disease { damage, turns } => {
                ("trait-disease", args!(damage = damage, turns = turns))
            }
            Trait::LifeDrain { share } => ("trait-life-drain", args!(percent = percent(share))),
            Trait::Flying { .. } => ("trait-flying", args!()),
            Trait::Reckless { attack, defense } => {
                ("trait-reckless", args!(attack = attack, defense = defense))
            }
        };
        self.badge(id, &args)
    }

    pub(crate) fn talent(&self, class: &Class) -> String {
        let id = match class.knack {
            Knack::Overpower => "talent-overpower",
            Knack::Shake => "talent-shake",
            Knack::Snare => "talent-snare",
        };
        let harms = self.harms(class.talent_harms.iter().copied());
        let talent = say!(self, id, attack = class.talent_attack, harms = harms);
        if class.guards_party {
            say!(self, "talent-guards-party", talent = talent)
        } else {
            talent
        }
    }

    pub(crate) fn effect(&self, effect: Effect) -> String {
        match effect {
            Effect::Attack(by) => self.stat_change(Stat::Attack, signed(by)),
            Effect::Defense(by) => self.stat_change(Stat::Defense, signed(by)),
            Effect::Focus(by) => self.stat_change(Stat::Focus, signed(by)),
            Effect::Hp(by) => self.stat_change(Stat::Hp, signed(by)),
            Effect::Feasibility(by) => say!(self, "effect-feasibility", by = signed(by)),
            Effect::PotentialDamage(by) => say!(self, "effect-potential-damage", by = signed(by)),
            Effect::Proc { when, multiplier } => {
                let (id, count) = match when {
                    Condition::AnsweredWithin(seconds) => ("effect-answered-within", seconds),
                    Condition::AnsweredAfter(seconds) => ("effect-answered-after", seconds),
                    Condition::NewWordsAtLeast(count) => ("effect-new-words-at-least", count),
                    Condition::NewWordsAtMost(count) => ("effect-new-words-at-most", count),
                    Condition::OverusedWordsAtLeast(count) => {
                        ("effect-overused-words-at-least", count)
                    }
                    Condition::OverusedWordsAtMost(count) => {
                        ("effect-overused-words-at-most", count)
                    }
                    Condition::DeckWord => ("effect-deck-word", 1),
                };
                say!(
                    self,
                    id,
                    by = signed(multiplier * Decimal::ONE_HUNDRED),
                    count = count
                )
            }
        }
    }

    pub(crate) fn step_words(&self, words: StepWords) -> String {
        match words {
            StepWords::Label(label) => self.term("step", label).text,
            StepWords::RoundedUp(product) => say!(self, "formula-rounded-up", product = product),
            StepWords::RoundedDown(product) => {
                say!(self, "formula-rounded-down", product = product)
            }
            StepWords::New(count) => say!(self, "formula-new", count = count),
            StepWords::Overused(count) => say!(self, "formula-overused", count = count),
            StepWords::Score(score) => say!(self, "formula-score", score = score),
            StepWords::Rating(rating) => self.term("formula", rating.name()).text,
            StepWords::Level(level) => say!(self, "formula-level", level = level),
            StepWords::Reveal => say!(self, "formula-reveal"),
            _ => words.to_string(),
        }
    }

    fn stat_change(&self, stat: Stat, by: String) -> String {
        say!(
            self,
            "effect-stat",
            by = by,
            stat = self.term("stat", stat.name())
        )
    }
}

impl Words<'_> {
    pub fn assist(&self) -> Badge {
        let assist = &self.book.content().assist;
        let [hp, attack, moves] =
            [assist.boss_hp, assist.boss_attack, assist.enemy_moves].map(percent);
        self.pack.badge(
            "condition-assist",
            &args!(hp = hp, attack = attack, moves = moves),
        )
    }

    pub fn modifier(&self, modifier: &facts::Modifier) -> Modifier {
        let pack = self.pack;
        let source = match &modifier.cause {
            Cause::Class(id) => self.class(id).text,
            Cause::Item(id) => self.item(id).text,
            Cause::Trait(feature) => pack.trait_badge(*feature).name,
            Cause::Riposte => say!(pack, "condition-riposte"),
            Cause::Resistance => say!(pack, "cause-resistance"),
            Cause::Resolve => say!(pack, "condition-resolve"),
            Cause::Assist => say!(pack, "condition-assist"),
            Cause::Shaken => say!(pack, "condition-shaken"),
            Cause::Guard => say!(pack, "cause-guard"),
            Cause::FollowUp => say!(pack, "cause-follow-up"),
            Cause::Prop(id) => capitalised(&self.prop(id).text),
            Cause::Stale => say!(pack, "cause-stale"),
            Cause::Opening => say!(pack, "condition-open"),
            Cause::Ward => say!(pack, "condition-warded"),
            Cause::Rule(rule) => pack.rule_badge(*rule).map(|it| it.name).unwrap_or_default(),
            Cause::Lair(chapter) => self.lair(*chapter).text,
            Cause::Fading => say!(pack, "cause-fading"),
            Cause::Words => say!(pack, "cause-words"),
            Cause::Weakness => say!(pack, "cause-weakness"),
            Cause::Bribe => say!(pack, "cause-bribe"),
        };
        let effect = match modifier.change {
            Change::MoreAttack(by) => pack.stat_change(Stat::Attack, signed(by)),
            Change::MoreDefense(by) => pack.stat_change(Stat::Defense, signed(by)),
            Change::LessDefense(by) => pack.stat_change(Stat::Defense, format!("−{by}")),
            Change::FeasibilityTimes(share) => say!(pack, "change-feasibility", share = share),
            Change::PotentialTimes(share) => say!(pack, "change-potential-damage", share = share),
            Change::Effect(effect) => pack.effect(effect),
            Change::PowerTimes(share) => say!(pack, "change-power", share = share),
            Change::WearTimes(share) => say!(pack, "change-wear", share = share),
        };
        Modifier { source, effect }
    }

    pub fn reason(&self, reason: &Reason) -> String {
        let pack = self.pack;
        match reason {
            Reason::MissingItem { item, gear } => {
                let carried = self.carried(gear);
                match item.as_deref().and_then(|item| self.lacked(item)) {
                    Some(item) => say!(pack, "reason-missing-item", item = item, carried = carried),
                    None => say!(pack, "reason-missing-something", carried = carried),
                }
            }
            Reason::NoMagic => say!(pack, "reason-no-magic"),
            Reason::Immune(None) => say!(pack, "reason-immune"),
            Reason::Immune(Some(harm)) => say!(
                pack,
                "reason-immune-to",
                id = harm.name(),
                harm = pack.harm(*harm)
            ),
            Reason::FarFetched => say!(pack, "reason-far-fetched"),
            Reason::Harmless => say!(pack, "reason-harmless"),
            Reason::NoAttack => say!(pack, "reason-no-attack"),
            Reason::Vague => say!(pack, "reason-vague"),
            Reason::Repeat => say!(pack, "reason-repeat"),
            Reason::Padded => say!(pack, "reason-padded"),
            Reason::Nonsense => say!(pack, "reason-nonsense"),
            Reason::WornWords => say!(pack, "reason-worn-words"),
            Reason::Resists(harm) => say!(pack, "reason-resists", harm = pack.harm(*harm)),
            Reason::HardToDo => say!(pack, "reason-hard-to-do"),
            Reason::LittleHarm => say!(pack, "reason-little-harm"),
            Reason::Weakness => say!(pack, "reason-weakness"),
            Reason::Unhurt(hero) => say!(pack, "reason-unhurt", hero = hero),
            Reason::Fallen(hero) => say!(pack, "reason-fallen", hero = hero),
            Reason::Deaf => say!(pack, "reason-deaf"),
            Reason::Riddle => say!(pack, "reason-riddle"),
            Reason::NotHere(id) => say!(pack, "reason-not-here", prop = self.prop(id)),
            Reason::UsedUp(id) => say!(pack, "reason-used-up", prop = self.prop(id)),
            Reason::Feeble => say!(pack, "reason-feeble"),
        }
    }

    /// A judge names what is lacking in English. Another language can only name an item of the game.
    fn lacked(&self, english: &str) -> Option<Noun> {
        if self.pack.is_english() {
            return Some(english.into());
        }
        let in_english = Words::new(Pack::english(), self.book);
        let mut ids = self.book.content().items.keys();
        let id = ids.find(|id| in_english.item_noun(id).text == english)?;
        Some(Words::new(self.pack, self.book).item_noun(id))
    }

    fn carried(&self, gear: &[String]) -> String {
        if gear.is_empty() {
            return say!(self.pack, "carried-nothing");
        }
        let own = Words::new(self.pack, self.book);
        let nouns = gear.iter().map(|id| own.item_noun(id));
        say!(self.pack, "carried", gear = self.pack.list(nouns))
    }
}

/// A number with its sign, and a true minus.
fn signed(by: impl Into<Decimal>) -> String {
    let by = by.into().normalize();
    let sign = if by < Decimal::ZERO { '−' } else { '+' };
    format!("{sign}{}", by.abs())
}
