//! Shows a duel, with each card's answer hidden until it is revealed.

use wordlight_rules::{Decimal, DuelPhase, ItemGrade};

use super::{CardView, DuelView, Outlook};
use crate::duel::Duel;
use crate::share::percent;
use crate::{DuelCard, Game};

impl Game {
    pub(super) fn duel_view(&self, duel: &Duel) -> DuelView {
        let (party, content) = (&self.state.run.party, &self.book.content);
        let rules = &self.book.duel_rules(duel.assist).duel;
        let item = party.duel_item(duel.state.phase, content);
        DuelView {
            boss: duel.boss.clone(),
            figure: duel.figure.clone(),
            boss_hp: duel.state.boss_hp,
            boss_max_hp: rules.boss_hp,
            player_hp: duel.state.player_hp,
            player_max_hp: rules.player_hp,
            stance: duel.state.phase,
            turn: duel.cards_played + 1,
            speaker: (duel.cards_played / 2) as usize % party.heroes.len(),
            item: item.map_or("Your bare voice", |item| &item.name).to_owned(),
            special: item.is_some_and(|item| item.grade() == ItemGrade::Special),
            assist: duel.assist.then(|| content.assist.to_string()),
            reveal_price: match duel.state.phase {
                DuelPhase::Attack => {
                    format!("−{}% of base damage", percent(rules.attack.reveal_penalty))
                }
                DuelPhase::Defense => format!(
                    "up to {}% more of the blow",
                    percent(rules.defense.max_reveal_penalty)
                ),
            },
            hand: duel
                .hand
                .iter()
                .map(|card| self.card_view(duel, card))
                .collect(),
        }
    }

    fn card_view(&self, duel: &Duel, card: &DuelCard) -> CardView {
        let revealed = duel.is_revealed(card.id);
        let rules = self.book.duel_rules(duel.assist);
        let from = &rules.duel.ratings;
        let outlook = [from.excellent, from.good, from.okay, Decimal::ZERO]
            .into_iter()
            .filter_map(|score| {
                let input = duel.input(card, score, &self.state.run.party, &self.book.content);
                let turn = { duel.state }.play(rules, &input).ok()?;
                Some(Outlook {
                    rating: turn.rating,
                    damage: turn.damage,
                })
            });
        CardView {
            id: card.id,
            cue: card.cue.clone(),
            complexity: card.complexity,
            new: card.new,
            needs_study: duel.needs_study(card),
            revealed,
            answer: revealed.then(|| card.answer.clone()),
            romanisation: card.romanisation.clone().filter(|_| revealed),
            outlook: outlook.collect(),
        }
    }
}
