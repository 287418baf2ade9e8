//! Shows a duel, with each card's answer hidden until it is revealed.

use wordlight_core::{Duel, DuelCard, percent};
use wordlight_rules::{Decimal, DuelPhase, ItemGrade};

use crate::telling::Teller;
use crate::view::{CardView, DuelView, Echo, Outlook};

impl Teller<'_> {
    pub(super) fn duel_view(&self, duel: &Duel) -> DuelView {
        let (pack, party, content) = (self.pack, self.game.party(), self.game.book().content());
        let rules = &self.game.book().duel_rules(duel.assist).duel;
        let item = party.duel_item(duel.state.phase, content);
        let opening = duel.opening(self.game.book());
        DuelView {
            boss: self.name(&duel.boss),
            figure: duel.figure.clone(),
            boss_hp: duel.state.boss_hp,
            boss_max_hp: opening.boss_hp,
            player_hp: duel.state.player_hp,
            player_max_hp: opening.player_hp,
            stance: duel.state.phase,
            turn: duel.cards_played + 1,
            speaker: (duel.cards_played / 2) as usize % party.heroes.len(),
            item: item.map_or_else(
                || say!(pack, "bare-voice"),
                |(id, _)| self.words.item(id).text,
            ),
            special: item.is_some_and(|(_, item)| item.grade() == ItemGrade::Special),
            assist: duel.assist.then(|| self.advice.assist().text),
            reveal_price: match duel.state.phase {
                DuelPhase::Attack => say!(
                    self.advice.pack,
                    "reveal-price-attack",
                    percent = percent(rules.attack.reveal_penalty)
                ),
                DuelPhase::Defense => say!(
                    self.advice.pack,
                    "reveal-price-defense",
                    percent = percent(rules.defense.max_reveal_penalty)
                ),
            },
            hand: duel
                .offered()
                .into_iter()
                .map(|card| self.card_view(duel, card))
                .collect(),
            rule: self.duel_rule(duel),
            cards_eaten: duel.cards_eaten(),
        }
    }

    fn card_view(&self, duel: &Duel, card: &DuelCard) -> CardView {
        let revealed = duel.is_revealed(card.id);
        let from = &self.game.book().duel_rules(duel.assist).duel.ratings;
        let outlook = [from.excellent, from.good, from.okay, Decimal::ZERO]
            .into_iter()
            .filter_map(|score| {
                let turn = self.game.foresee_card(duel, card, score)?;
                Some(Outlook {
                    rating: turn.rating,
                    damage: turn.damage,
                })
            });
        CardView {
            id: card.id,
            cue: self.cue(card),
            complexity: card.complexity,
            new: card.new,
            needs_study: duel.needs_study(card),
            revealed,
            answer: revealed.then(|| card.answer.clone()),
            romanisation: card.romanisation.clone().filter(|_| revealed),
            echo: (duel.echo() == Some(card)).then(|| Echo {
                answer: card.answer.clone(),
                romanisation: card.romanisation.clone(),
            }),
            outlook: outlook.collect(),
        }
    }
}
