//! A simulated player in a duel, and the score that a scorer would give them.

use rand::RngExt;
use wordlight_core::{Choice, Command, Duel, DuelCard, Refusal};
use wordlight_rules::{Decimal, DuelPhase};

use super::duels::{draw_score, to_score};
use super::player::Player;

const SPREAD: f64 = 10.0;
/// Points lost for each level of complexity above the middle one, and gained for each below.
const PER_LEVEL: f64 = 2.5;
/// Points lost on a card that has never been spoken. Practice wears this down.
const UNFAMILIAR: f64 = 4.0;

impl Player<'_> {
    /// Plays the card that promises most, studying or revealing it as a learner would.
    pub(super) fn speak(&mut self) -> Result<(), Refusal> {
        let duel = self.game.duel()?;
        let card = duel
            .offered()
            .into_iter()
            .max_by_key(|card| self.promise(duel, card));
        let card = card.ok_or(Refusal::BadHand)?;
        let (id, needs_study, mean) = (card.id, duel.needs_study(card), self.mean_score(card));
        let is_echo = duel.echo() == Some(card);
        if needs_study {
            self.send(Choice::Study { card: id })?;
        }
        let forgetting = self.habits.forgetting * self.strangeness(id);
        if !is_echo && self.rng.random_bool(forgetting) {
            self.send(Choice::Reveal { card: id })?;
        }
        let score = draw_score(mean, SPREAD, &mut self.rng);
        self.practised.push(id);
        self.send(Command::Speak {
            card: id,
            score,
            typed: false,
        })
    }

    /// 1 for a card never spoken, falling towards 0.
    fn strangeness(&self, id: i64) -> f64 {
        1.0 / (1 + self.practised.iter().filter(|&&card| card == id).count()) as f64
    }

    fn mean_score(&self, card: &DuelCard) -> f64 {
        self.habits.speech
            - PER_LEVEL * (f64::from(card.complexity) - 3.0)
            - UNFAMILIAR * self.strangeness(card.id)
    }

    /// A card's worth over a bad, a usual and a good try.
    fn promise(&self, duel: &Duel, card: &DuelCard) -> Decimal {
        let mean = self.mean_score(card);
        let tries = [mean - SPREAD, mean, mean + SPREAD]
            .into_iter()
            .filter_map(|score| self.game.foresee_card(duel, card, to_score(score)));
        let damage: Decimal = tries.map(|turn| turn.damage).sum();
        if duel.state.phase == DuelPhase::Attack {
            damage
        } else {
            -damage
        }
    }
}
