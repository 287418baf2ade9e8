//! A save as its player's screen shows it.

use wordlight_game::{Scene, View};

use super::Campaigns;
use super::questions::{case, phrase};
use super::save::{Remarks, Save, TurnOutcome};
use crate::wire::campaigns::Campaign;
use crate::wire::turns::PlayedTurn;

impl Campaigns {
    /// Shows a save, and has the models prepare for what its player will do next.
    pub(super) fn show(&self, save: Save) -> Campaign {
        let view = save.game.view();
        self.work_ahead(&save, &view);
        Campaign {
            lang: save.game.setup().lang.clone(),
            heading: save.heading.into(),
            view,
        }
    }

    pub(super) fn show_turn(
        &self,
        save: Save,
        TurnOutcome { events, remarks }: TurnOutcome,
    ) -> PlayedTurn {
        let Remarks {
            assessment,
            correction,
            to_narrate,
        } = remarks;
        PlayedTurn {
            campaign: self.show(save),
            events,
            assessment,
            correction,
            narrated: to_narrate.is_some(),
        }
    }

    fn work_ahead(&self, save: &Save, view: &View) {
        match &view.scene {
            Scene::Skirmish(skirmish) => {
                let target = skirmish
                    .foes
                    .iter()
                    .position(|foe| foe.standing)
                    .unwrap_or_default();
                if let Ok(situation) = save.game.situation(target) {
                    self.engines.judge_ahead(case(situation, String::new()));
                }
            }
            Scene::Duel(duel) => {
                let cards = duel
                    .hand
                    .iter()
                    .filter_map(|card| save.game.card(card.id).ok());
                self.engines
                    .prepare_phrases(cards.map(|card| phrase(save, &card.answer)).collect());
            }
            Scene::Map(_) | Scene::Finale { .. } => {}
        }
    }
}
