//! Carries out the orders that are no commands.

use super::Game;
use crate::facts::Event;
use crate::input::{Lesson, Order, Refusal};
use crate::phase::Phase;
use crate::skirmish::{FollowUp, Skirmish};
use crate::turn::Turn;

impl Game {
    /// Carries out an order, or refuses it and changes nothing.
    pub fn obey(&mut self, order: &Order) -> Result<Vec<Event>, Refusal> {
        match order {
            Order::Command(command) => self.apply(command),
            Order::Lesson(Lesson::WriteIn(lang)) => self.write_in(lang),
            Order::Lesson(Lesson::DailyRun) => self.make_daily(),
            Order::Lesson(Lesson::Theme(theme)) => self.play(|_, _, _, phase| match phase {
                Phase::Duel(duel) => duel.keep_to_theme(theme.as_deref()),
                _ => Err(Refusal::NoDuel),
            }),
            Order::Lesson(Lesson::MisspeltStrike {
                target,
                text,
                judgement,
                answer_ms,
                misspelt,
            }) => self.fight(|skirmish, turn| {
                skirmish.strike(turn, *target, text, judgement, *answer_ms, misspelt)?;
                skirmish.move_on(turn)
            }),
            Order::Lesson(Lesson::FollowUp {
                text,
                judgement,
                mended,
            }) => self.fight(|skirmish, turn| skirmish.follow_up(turn, text, judgement, mended)),
        }
    }

    /// The hit that mending these words of the party's last strike would earn.
    pub fn follow_up(&self, wrong: &[String]) -> Option<FollowUp> {
        self.skirmish()
            .ok()?
            .follow_up_for(&self.book.rules, &self.state.run, wrong)
    }

    fn fight(
        &mut self,
        step: impl FnOnce(&mut Skirmish, &mut Turn) -> Result<(), Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        self.play(|turn, _, _, phase| match phase {
            Phase::Skirmish(skirmish) => step(skirmish, turn),
            Phase::Over { .. } => Err(Refusal::Over),
            _ => Err(Refusal::NoSkirmish),
        })
    }

    fn write_in(&mut self, lang: &str) -> Result<Vec<Event>, Refusal> {
        self.play(|turn, _, _, phase| {
            turn.run.changed_lang = Some(lang.to_owned());
            if let Phase::Skirmish(skirmish) = phase {
                skirmish.change_language(turn);
            }
            Ok(())
        })
    }
}
