//! A boss's rule and riddle, and the twists of a fight.

use wordlight_core::content::{BossRule, Might};
use wordlight_core::facts::{Opponent, Twist};
use wordlight_core::percent;
use wordlight_rules::{Effect, Harm};

use super::Words;
use crate::pack::{Noun, Pack};
use crate::view::Badge;

impl Pack {
    pub(crate) fn rule_badge(&self, rule: BossRule) -> Option<Badge> {
        let args = match rule {
            BossRule::None | BossRule::BuysWords => args!(),
            BossRule::Regrows { share, unless } => {
                args!(percent = percent(share), harm = self.harm(unless))
            }
            BossRule::Forgets { share } => args!(percent = percent(share)),
            BossRule::Gathers { attack, unless } => {
                args!(attack = attack, harm = self.harm(unless))
            }
        };
        Some(self.badge(rule_message(rule)?, &args))
    }

    pub(crate) fn harm(&self, harm: Harm) -> Noun {
        self.term("harm", harm.name())
    }
}

impl Words<'_> {
    /// A sign's text, followed by what it teaches of the boss.
    pub fn with_clues(&self, text: String, chapter: usize, sign: usize) -> String {
        let lair = self.book.content().lair(chapter);
        let rule = (lair.rule_sign() == Some(sign)).then(|| self.rule_clue(chapter));
        let riddle = (lair.riddle_sign() == Some(sign))
            .then(|| self.of_lair(chapter, "clue", |lair| &lair.riddle.clue).text);
        let clues = rule
            .flatten()
            .into_iter()
            .chain(riddle.filter(|it| !it.is_empty()));
        clues.fold(text, |sign, clue| {
            say!(self.pack, "sign-with-clue", sign = sign, clue = clue)
        })
    }

    /// The lair's name, with what it adds to its boss in the words of `advice`.
    pub fn might_badge(&self, chapter: usize, might: Might, advice: &Pack) -> Option<Badge> {
        let gains = [
            Effect::Attack(might.attack.into()),
            Effect::Defense(might.defense.into()),
        ];
        let gains = gains
            .into_iter()
            .filter(|it| !matches!(it, Effect::Attack(0) | Effect::Defense(0)));
        let text = advice
            .list(gains.map(|gain| advice.effect(gain).as_str().into()))
            .text;
        (!text.is_empty()).then(|| Badge {
            name: self.lair(chapter).text,
            text,
        })
    }

    pub fn riddle_question(&self, chapter: usize) -> String {
        self.of_lair(chapter, "question", |lair| &lair.riddle.question)
            .text
    }

    /// All that counts as a riddle's answer, the usual word first.
    pub fn riddle_answers(&self, chapter: usize) -> Vec<String> {
        let own = &self.book.content().lair(chapter).riddle.answers;
        if own.is_empty() {
            self.of_lair(chapter, "answer", |_| &None).names()
        } else {
            own.clone()
        }
    }

    pub fn twist(&self, opponent: &Opponent, twist: Twist, amount: u64) -> String {
        let id = match twist {
            Twist::Missed => "foe-missed",
            Twist::Spared => "foe-spared",
            Twist::Bribed => "foe-bribed",
            Twist::Regrew => "foe-regrew",
            Twist::Gathered => "foe-gathered",
            Twist::Scattered => "foe-scattered",
            Twist::Answered => match self.answered(opponent) {
                Some(passage) => return passage,
                None => "foe-answered",
            },
            _ => "foe-yielded",
        };
        say!(self.pack, id, foe = self.called(opponent), amount = amount)
    }

    /// The pack's passage tells of the pack's answer, and so does not fit a designer's.
    fn answered(&self, opponent: &Opponent) -> Option<String> {
        let Opponent::Boss { chapter } = *opponent else {
            return None;
        };
        let is_packs = self.book.content().lair(chapter).riddle.answers.is_empty();
        let passage = self.of_lair(chapter, "answered", |_| &None).text;
        (is_packs && !passage.is_empty()).then_some(passage)
    }

    fn rule_clue(&self, chapter: usize) -> Option<String> {
        let rule = self.book.content().lair(chapter).rule;
        let harm = match rule {
            BossRule::Regrows { unless, .. } | BossRule::Gathers { unless, .. } => {
                self.pack.harm(unless)
            }
            _ => Noun::default(),
        };
        let (id, boss) = (
            rule_message(rule)?,
            self.opponent(&Opponent::Boss { chapter }),
        );
        Some(say!(
            self.pack,
            format!("{id}-clue"),
            boss = boss,
            harm = harm
        ))
    }
}

fn rule_message(rule: BossRule) -> Option<&'static str> {
    match rule {
        BossRule::None => None,
        BossRule::Regrows { .. } => Some("rule-regrows"),
        BossRule::BuysWords => Some("rule-buys-words"),
        BossRule::Forgets { .. } => Some("rule-forgets"),
        BossRule::Gathers { .. } => Some("rule-gathers"),
    }
}
