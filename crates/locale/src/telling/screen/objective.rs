//! Tells the player what to do next.

use wordlight_core::facts::{Opponent, Passage};
use wordlight_core::{Advice, Choice, Journey, Phase};
use wordlight_world::World;

use crate::telling::Teller;
use crate::view::{NextStep, Objective};

impl Teller<'_> {
    pub(super) fn objective(&self) -> Objective {
        let mut objective = Objective {
            chapter: self.pack.heading(&self.game.heading()),
            story: String::new(),
            text: match self.game.phase() {
                Phase::Skirmish(_) => say!(self.pack, "objective-skirmish"),
                Phase::Duel(_) => say!(self.pack, "objective-duel"),
                Phase::Map | Phase::Over { .. } => String::new(),
            },
            cell: None,
            step: None,
            advice: None,
            signs_found: 0,
            signs_needed: 0,
        };
        let Ok((journey, world)) = self.game.journey() else {
            return objective;
        };
        let lair = self.game.book().content().lair(journey.chapter);
        objective.story = match self.game.won() {
            Some(_) => self.closing_words(),
            None => self.passage(journey.chapter, Passage::Chapter),
        };
        (objective.signs_found, objective.signs_needed) = (journey.signs, lair.signs.len());
        if *self.game.phase() == Phase::Map {
            let (text, step) = self.next_step(journey, world);
            (objective.text, objective.step) = (text, Some(step));
            objective.cell = Some(journey.mark.0);
            objective.advice = self.game.advice(journey).map(|advice| self.advice(advice));
        }
        objective
    }

    fn next_step(&self, journey: &Journey, world: &World) -> (String, NextStep) {
        let (pack, words, chapter) = (self.pack, self.words, journey.chapter);
        let goal = journey.place(world, journey.mark);
        let mut place = self.place(goal);
        if journey.here != journey.mark && journey.place(world, journey.here) == goal {
            place.text = say!(pack, "place-elsewhere", place = place);
        }
        let text = if journey.duel_losses.is_some() {
            say!(
                pack,
                "objective-rematch",
                boss = words.opponent(&Opponent::TrueForm { chapter })
            )
        } else if journey.lair_found {
            say!(
                pack,
                "objective-boss",
                boss = words.opponent(&Opponent::Boss { chapter }),
                place = place
            )
        } else {
            say!(
                pack,
                "objective-sign",
                place = place,
                lair = words.lair(chapter)
            )
        };
        let choice = journey.next_choice();
        let label = match choice {
            Choice::RetryDuel => say!(pack, "button-retry-duel"),
            Choice::EnterLair => say!(pack, "button-enter", place = place),
            Choice::Explore => say!(pack, "button-search"),
            _ => say!(pack, "button-travel", place = place),
        };
        (text, NextStep { label, choice })
    }

    fn advice(&self, advice: Advice) -> String {
        match advice {
            Advice::Train(hero) => say!(self.pack, "advice-train", hero = self.hero(hero)),
            Advice::Buy(item) => say!(self.pack, "advice-buy", item = self.words.item(item)),
            Advice::Rest(hero) => say!(self.pack, "advice-rest", hero = self.hero(hero)),
            Advice::Equip(item) => say!(self.pack, "advice-equip", item = self.words.item(item)),
        }
    }
}
