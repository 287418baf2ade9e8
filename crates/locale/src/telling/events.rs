//! A command's events, as a screen or a program is given them.

use wordlight_core::facts::{self, Fact, Opponent};

use super::Teller;
use crate::pack::Pack;
use crate::view::{BlowReport, Event, EventKind, Modifier, SpeechReport, StrikeReport};

impl Pack {
    /// A duel turn with its arithmetic written out.
    pub fn speech_report(&self, report: &facts::SpeechReport) -> SpeechReport {
        SpeechReport {
            card: report.card.clone(),
            score: report.score,
            revealed: report.revealed,
            typed: report.typed,
            echoed: report.echoed,
            breakdown: report.breakdown,
            steps: report.breakdown.steps_in(&|words| self.step_words(words)),
            player_hp: report.player_hp,
            boss_hp: report.boss_hp,
        }
    }
}

impl Teller<'_> {
    /// Words the events of the last command that had any. Each has the same line in the log.
    pub fn events(&self, events: &[facts::Event]) -> Vec<Event> {
        let lines = self.last_lines(events.len());
        let worded = events.iter().zip(lines).filter_map(|(event, text)| {
            Some(Event {
                text: text?,
                kind: self.kind(event),
                twist: match event {
                    facts::Event::Fact(Fact::Twisted { twist, .. }) => Some(*twist),
                    _ => None,
                },
            })
        });
        worded.collect()
    }

    fn kind(&self, event: &facts::Event) -> EventKind {
        match event {
            facts::Event::Fact(fact) => self.fact_kind(fact.clone()),
            facts::Event::Struck(report) => EventKind::Struck(Box::new(self.strike_report(report))),
            facts::Event::FoeStruck(report) => {
                EventKind::FoeStruck(Box::new(self.blow_report(report)))
            }
            facts::Event::Spoke(report) => {
                let mut told = self.advice.pack.speech_report(report);
                told.card.cue = self.cue(&report.card);
                EventKind::Spoke(Box::new(told))
            }
            facts::Event::CardTaught(card) => EventKind::CardTaught {
                card: card.id,
                answer: card.answer.clone(),
                romanisation: card.romanisation.clone(),
            },
        }
    }

    fn strike_report(&self, report: &facts::StrikeReport) -> StrikeReport {
        StrikeReport {
            hero: report.scene.hero,
            foe: report.foe,
            action: report.action.clone(),
            words: report.words.clone(),
            judgement: report.judgement.clone(),
            reason: report
                .reason
                .as_ref()
                .map(|reason| self.advice.reason(reason)),
            modifiers: self.modifiers(&report.modifiers),
            breakdown: report.breakdown.clone(),
            steps: report
                .breakdown
                .steps_in(&|words| self.advice.pack.step_words(words)),
            damage: report.damage,
            hp: report.hp,
            aim: report.scene.aid.map(|aid| aid.aim),
            aid: self.advising().aid_report(report),
            prop: report.scene.prop().map(str::to_owned),
            answers_riddle: report.scene.answers_riddle,
            stale: report.stale.map(|stale| self.advising().stale(stale)),
        }
    }

    fn blow_report(&self, report: &facts::BlowReport) -> BlowReport {
        BlowReport {
            foe: report.foe,
            hero: report.scene.hero,
            name: self
                .words
                .enemy_move(&report.scene.kind, report.scene.action)
                .text,
            guarded: report.guarded,
            modifiers: self.modifiers(&report.modifiers),
            breakdown: report.breakdown.clone(),
            steps: report
                .breakdown
                .steps_in(&|words| self.advice.pack.step_words(words)),
            damage: report.damage,
            hp: report.hp,
        }
    }

    pub(super) fn modifiers(&self, modifiers: &[facts::Modifier]) -> Vec<Modifier> {
        modifiers
            .iter()
            .map(|modifier| self.advice.modifier(modifier))
            .collect()
    }

    fn fact_kind(&self, fact: Fact) -> EventKind {
        let content = self.game.book().content();
        match fact {
            Fact::Story { chapter, passage } => EventKind::Story {
                title: self.passage_title(chapter, passage),
            },
            Fact::SignFound { chapter, sign } => EventKind::SignFound {
                found: sign + 1,
                needed: content.lair(chapter).signs.len(),
            },
            Fact::Looted { item, hero } => EventKind::Looted {
                icon: content.items[&item].icon.clone(),
                item,
                hero,
            },
            Fact::SkirmishBegan { foes } => EventKind::SkirmishBegan {
                foes: foes.iter().map(|foe| self.name(foe)).collect(),
            },
            Fact::ThiefCame { .. } => EventKind::Story {
                title: self.name(&Opponent::WordThief),
            },
            Fact::DuelBegan { boss } => EventKind::DuelBegan {
                boss: self.name(&boss),
            },
            Fact::DuelWon { boss } => EventKind::DuelWon {
                boss: self.name(&boss),
            },
            Fact::DuelLeft { .. } => EventKind::DuelLeft,
            Fact::Travelled { path, .. } => EventKind::Travelled { path },
            Fact::Explored { cell, roll, cr } => EventKind::Explored { cell, roll, cr },
            Fact::LairFound { cell, .. } => EventKind::LairFound { cell },
            Fact::Deed(deed) => self.deed_kind(&deed),
            Fact::Rested { price } => EventKind::Rested { price },
            Fact::Bought { item, price, .. } => EventKind::Bought { item, price },
            Fact::Sold { item, price } => EventKind::Sold { item, price },
            Fact::GearMoved { item, hero } => EventKind::GearMoved { item, hero },
            Fact::Healed { hero, amount, hp } => EventKind::Healed { hero, amount, hp },
            Fact::LevelGained { hero, level } => EventKind::LevelGained { hero, level },
            Fact::Trained { hero, stat, gain } => EventKind::Trained { hero, stat, gain },
            Fact::Discovered {
                foe,
                harm,
                reaction,
                ..
            } => EventKind::Discovered {
                foe,
                harm,
                reaction,
            },
            Fact::FoeChanged {
                foe, change, hp, ..
            } => EventKind::FoeChanged { foe, change, hp },
            Fact::Twisted { foe, twist, hp, .. } => EventKind::FoeChanged {
                foe,
                change: twist.nearest_change(),
                hp,
            },
            Fact::Defended { hero } => EventKind::Defended { hero },
            Fact::Infected { hero } => EventKind::Infected { hero },
            Fact::Sickened { hero, damage, hp } => EventKind::Sickened { hero, damage, hp },
            Fact::HeroFell { hero } => EventKind::HeroFell { hero },
            Fact::Fled {
                roll,
                needed,
                escaped,
            } => EventKind::Fled {
                roll,
                needed,
                escaped,
            },
            Fact::SkirmishWon { xp, coin } => EventKind::SkirmishWon { xp, coin },
            Fact::CardRevealed { card, .. } => EventKind::CardRevealed { card },
            Fact::AssistSet { on } => EventKind::AssistSet { on },
            Fact::Defeated { coin_lost, in_duel } => EventKind::Defeated { coin_lost, in_duel },
            Fact::Finished { won } => EventKind::Finished { won },
        }
    }
}
