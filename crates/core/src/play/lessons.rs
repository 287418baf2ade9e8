//! Carries out the orders that are no commands.

use super::Game;
use crate::facts::{Event, StrikeReport};
use crate::input::{Action, Errand, Lesson, Order, Reading, Refusal, Written};
use crate::phase::Phase;
use crate::skirmish::{FollowUp, Gist, Skirmish};
use crate::turn::Turn;

impl Game {
    /// Carries out an order, or refuses it and changes nothing.
    pub fn obey(&mut self, order: &Order) -> Result<Vec<Event>, Refusal> {
        match order {
            Order::Command(command) => self.apply(command),
            Order::Action(action) => {
                self.fight(|skirmish, turn| skirmish.act(turn, &action.strike, &action.reading))
            }
            Order::Errand(errand) => self.run_errand(errand),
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
            }) => {
                let strike = Written::new(*target, text, judgement, *answer_ms);
                let reading = Reading {
                    misspelt: misspelt.clone(),
                    ..Reading::default()
                };
                self.fight(|skirmish, turn| skirmish.act(turn, &strike, &reading))
            }
            Order::Lesson(Lesson::FollowUp {
                text,
                judgement,
                mended,
            }) => self.fight(|skirmish, turn| skirmish.follow_up(turn, text, judgement, mended)),
        }
    }

    /// What an action would do, were it played now.
    pub fn rehearse(&self, Action { strike, reading }: &Action) -> Result<StrikeReport, Refusal> {
        let mut turn = Turn {
            book: &self.book,
            run: &mut self.state.run.clone(),
            events: Vec::new(),
        };
        self.skirmish()?
            .weigh(&mut turn, strike, reading)
            .map(|it| it.report)
    }

    /// Whether a sentence, given without its names, has been used so often that it would do less.
    pub fn is_stale(&self, nameless: &str) -> bool {
        let run = &self.state.run;
        run.memory
            .staleness(&self.book, &Gist::of(&self.book, run.lang(), nameless))
            .is_some()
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

    /// The reply that waits to be written or said. Refuses as that would, so that no scorer is asked in vain.
    pub fn check_reply(&self) -> Result<usize, Refusal> {
        self.phase().check_map()?;
        let (journey, world) = self.journey()?;
        journey.check_town(world)?;
        journey.chosen_reply(&self.book.content)
    }

    fn run_errand(&mut self, errand: &Errand) -> Result<Vec<Event>, Refusal> {
        self.play(|turn, world, journey, phase| {
            phase.check_map()?;
            let (journey, world) = journey.as_mut().zip(world).ok_or(Refusal::NoWorld)?;
            journey.run_errand(world, turn, errand)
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
