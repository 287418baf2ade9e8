//! Tells the player what to do next.

use wordlight_core::facts::{Opponent, Passage};
use wordlight_core::{Advice, Choice, Journey, Phase};
use wordlight_world::World;

use crate::pack::Noun;
use crate::telling::Teller;
use crate::view::{NextStep, Objective};

impl Teller<'_> {
    pub(super) fn objective(&self) -> Objective {
        let mut objective = Objective {
            chapter: self.pack.heading(&self.game.heading()),
            story: String::new(),
            text: match self.game.phase() {
                Phase::Skirmish(_) => say!(self.advice.pack, "objective-skirmish"),
                Phase::Duel(_) => say!(self.advice.pack, "objective-duel"),
                Phase::Map | Phase::Over { .. } => String::new(),
            },
            cell: None,
            step: None,
            advice: None,
            signs_found: 0,
            signs_needed: 0,
            fork: None,
            boons: Vec::new(),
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
            let adviser = self.advising();
            objective.text = self.quest(journey, world);
            objective.step = Some(adviser.next_step(journey, world));
            objective.cell = Some(journey.goal().0);
            objective.fork = self.fork_view(journey, world);
            objective.boons = self.standing_boons(journey);
            objective.advice = self.game.advice(journey).map(|it| adviser.advice(it));
        }
        objective
    }

    fn goal(&self, journey: &Journey, world: &World) -> Noun {
        let goal = journey.place(world, journey.goal());
        let place = self.place(goal);
        if journey.here != journey.goal() && journey.place(world, journey.here) == goal {
            return (self.pack).derived("place-elsewhere", &args!(place = place), &place);
        }
        place
    }

    fn quest(&self, journey: &Journey, world: &World) -> String {
        let (pack, words, chapter) = (self.pack, self.words, journey.chapter);
        let place = self.goal(journey, world);
        if journey.duel_losses.is_some() {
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
        } else if journey.roads().is_some() {
            say!(pack, "objective-fork", lair = words.lair(chapter))
        } else {
            say!(
                pack,
                "objective-sign",
                place = place,
                lair = words.lair(chapter)
            )
        }
    }

    fn next_step(&self, journey: &Journey, world: &World) -> NextStep {
        let (pack, place) = (self.pack, self.goal(journey, world));
        let choice = journey.next_choice();
        let label = match choice {
            Choice::RetryDuel => say!(pack, "button-retry-duel"),
            Choice::EnterLair => say!(pack, "button-enter", place = place),
            Choice::Explore => say!(pack, "button-search"),
            _ => say!(pack, "button-travel", place = place),
        };
        NextStep { label, choice }
    }

    fn advice(&self, advice: Advice) -> String {
        match advice {
            Advice::Train(hero) => say!(self.pack, "advice-train", hero = self.hero(hero)),
            Advice::Buy(item) => say!(self.pack, "advice-buy", item = self.words.item(item)),
            Advice::Rest(hero) => say!(self.pack, "advice-rest", hero = self.hero(hero)),
            Advice::Talk(chapter) => say!(
                self.pack,
                "advice-talk",
                person = self.words.person(chapter)
            ),
            Advice::Equip(item) => say!(self.pack, "advice-equip", item = self.words.item(item)),
        }
    }
}
