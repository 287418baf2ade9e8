//! Tells the player what to do next.

use wordlight_rules::ItemGrade;
use wordlight_world::World;

use super::{NextStep, Objective};
use crate::content::Item;
use crate::game::Phase;
use crate::journey::Journey;
use crate::{Choice, Game, ItemKind, Mode};

impl Game {
    pub(crate) fn objective(&self) -> Objective {
        let text = match &self.state.phase {
            Phase::Skirmish(_) => "Pick an enemy, and write what you do.",
            Phase::Duel(_) => "Pick a card, and say its answer aloud.",
            Phase::Map | Phase::Over { .. } => "",
        };
        let is_duel = matches!(self.setup().mode, Mode::QuickDuel { .. });
        let mut objective = Objective {
            chapter: if is_duel {
                "Quick duel"
            } else {
                "Quick skirmish"
            }
            .to_owned(),
            story: String::new(),
            text: text.to_owned(),
            cell: None,
            step: None,
            advice: None,
            signs_found: 0,
            signs_needed: 0,
        };
        let Ok((journey, world)) = self.journey() else {
            return objective;
        };
        let lair = self.book.content.lair(journey.chapter);
        objective.chapter = self.book.content.chapter_title(journey.chapter);
        objective.story.clone_from(&lair.story);
        (objective.signs_found, objective.signs_needed) = (journey.signs, lair.signs.len());
        if self.state.phase == Phase::Map {
            let (text, step) = self.next_step(journey, world);
            (objective.text, objective.step) = (text, Some(step));
            objective.cell = Some(journey.mark.0);
            objective.advice = self.advice(journey);
        }
        objective
    }

    fn next_step(&self, journey: &Journey, world: &World) -> (String, NextStep) {
        let content = &self.book.content;
        let (lair, place) = (
            content.lair(journey.chapter),
            journey.name_of(world, content, journey.mark),
        );
        let text = if journey.duel_losses.is_some() {
            format!(
                "{} still waits. You need not fight the guards again.",
                lair.true_form
            )
        } else if journey.lair_found {
            format!("Face {} in {place}.", lair.boss_name)
        } else {
            format!("Search {place} for a sign of {}.", lair.name)
        };
        let choice = journey.next_choice();
        let label = match choice {
            Choice::RetryDuel => "Try the duel again".to_owned(),
            Choice::EnterLair => format!("Enter {place}"),
            Choice::Explore => "Search here".to_owned(),
            _ => format!("Travel to {place}"),
        };
        (text, NextStep { label, choice })
    }

    fn advice(&self, journey: &Journey) -> Option<String> {
        let (party, content) = (&self.state.run.party, &self.book.content);
        if let Some(hero) = party.heroes.iter().find(|hero| hero.unspent_levels() > 0) {
            return Some(format!("{} has a new level to spend.", hero.name));
        }
        let special = content.stock(journey.chapter).find(|(id, item)| {
            item.grade() == ItemGrade::Special && party.check_purchase(id, item).is_ok()
        });
        if let Some((_, item)) = special.filter(|_| journey.lair_found) {
            return Some(format!(
                "Any town sells the {}, which makes duels much easier.",
                item.name
            ));
        }
        if journey.duel_losses.is_some() {
            return None;
        }
        let bearable_share = if journey.lair_found { 10 } else { 3 };
        let mut heroes = party.heroes.iter();
        if let Some(hero) =
            heroes.find(|hero| hero.missing_hp(content) > hero.max_hp(content) / bearable_share)
        {
            return Some(format!(
                "{} is hurt. A night at any town's inn heals everyone.",
                hero.name
            ));
        }
        let newest = |item: &&Item| item.chapter.map(usize::from) == Some(journey.chapter + 1);
        let spare = content
            .items_of(&party.pack)
            .filter(|item| item.kind == ItemKind::Gear)
            .find(newest);
        spare.map(|item| {
            format!(
                "The {} does nothing in the pack. Give it to a hero.",
                item.name
            )
        })
    }
}
