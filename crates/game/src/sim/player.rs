//! One simulated player at one game.

use std::sync::Arc;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use wordlight_core::facts::{Event, Fact, Passage};
use wordlight_core::{
    Choice, Command, Game, Mode, Order, Phase, Recruit, Refusal, Rulebook, Setup,
};
use wordlight_locale::Pack;
use wordlight_world::World;

use super::skill::Habits;
use super::writer::Notebook;
use super::{Dealer, Manner, Skill};

/// A run is lost at this many defeats.
const MAX_DEFEATS: u32 = 15;
/// A run is lost at this many commands too, which only rules that allow endless fights reach.
const MAX_COMMANDS: usize = 10_000;
const WIT_WITH_A_HINT: f64 = 0.8;

pub(super) struct Player<'a> {
    pub game: Game,
    pub habits: &'static Habits,
    pub rng: ChaCha8Rng,
    pub takes_assist: bool,
    /// Every card spoken so far.
    pub practised: Vec<i64>,
    pub manner: Manner,
    pub notebook: Notebook,
    /// Whether they have worked out this chapter's riddle.
    pub knows_answer: bool,
    pub commands: Vec<Order>,
    pub damage_taken: u32,
    pub duels_lost: u32,
    /// Each skirmish won outside a lair: its chapter, and its written actions.
    pub skirmish_lengths: Vec<(usize, u32)>,
    /// For each lair that was entered, the defeats there, and whether it fell.
    pub sieges: Vec<Siege>,
    dealer: &'a mut dyn Dealer,
}

#[derive(Default)]
pub(super) struct Siege {
    pub defeats: u32,
    pub has_fallen: bool,
}

/// Who plays, and with which heroes.
pub(super) struct Casting<'a> {
    pub skill: Skill,
    pub party_size: usize,
    /// Classes to take in turn. All of them, if it is empty.
    pub classes: &'a [String],
    pub run: u32,
}

impl Casting<'_> {
    /// Each run starts one class further on, so that lone heroes try every class.
    fn recruits(&self, book: &Rulebook) -> Vec<Recruit> {
        let all: Vec<_> = book.content().classes.keys().cloned().collect();
        let classes = if self.classes.is_empty() {
            &all
        } else {
            self.classes
        };
        let in_turn = classes
            .iter()
            .cycle()
            .skip(self.run as usize % classes.len().max(1));
        let recruit = |(place, class): (usize, &String)| Recruit {
            name: format!("Hero {}", place + 1),
            class: class.clone(),
        };
        in_turn
            .take(self.party_size)
            .enumerate()
            .map(recruit)
            .collect()
    }
}

impl<'a> Player<'a> {
    pub fn new(
        book: &Arc<Rulebook>,
        world: Option<Arc<World>>,
        mode: Mode,
        casting: &Casting,
        mut rng: ChaCha8Rng,
        dealer: &'a mut dyn Dealer,
    ) -> Result<Self, Refusal> {
        let heroes = casting.recruits(book);
        let seed = rng.random::<u32>().into();
        let setup = Setup {
            seed,
            mode,
            heroes,
            lang: "en".into(),
            deck_words: false,
            practice: false,
        };
        let game = Game::new(Arc::clone(book), world, setup)?;
        let heroes = game.party().heroes.iter();
        Ok(Self {
            // Enemies that win the initiative have struck already.
            damage_taken: heroes.map(|hero| hero.missing_hp(book.content())).sum(),
            game,
            habits: casting.skill.habits(),
            rng,
            takes_assist: true,
            practised: Vec::new(),
            manner: Manner::Mixed,
            notebook: Notebook::default(),
            knows_answer: false,
            sieges: Vec::new(),
            commands: Vec::new(),
            duels_lost: 0,
            skirmish_lengths: Vec::new(),
            dealer,
        })
    }

    pub fn play_out(&mut self) -> Result<(), Refusal> {
        while self.game.defeats() < MAX_DEFEATS && self.commands.len() < MAX_COMMANDS {
            match self.game.phase() {
                Phase::Over { .. } => break,
                Phase::Map => self.press_on()?,
                Phase::Skirmish(_) => self.fight()?,
                Phase::Duel(duel) => {
                    let hand = self.dealer.deal_without(&|it| duel.bars(it), &mut self.rng);
                    self.send(Command::Deal(hand))?;
                    self.speak()?;
                }
            }
        }
        Ok(())
    }

    pub fn send(&mut self, command: impl Into<Order>) -> Result<(), Refusal> {
        let command = command.into();
        let in_the_wild = self
            .game
            .skirmish()
            .ok()
            .filter(|skirmish| skirmish.biome.is_some());
        let actions_before = in_the_wild.map(|skirmish| skirmish.history.len() as u32);
        let chapter = self
            .game
            .journey()
            .map_or(0, |(journey, _)| journey.chapter);
        let is_in_lair = in_the_wild.is_none();
        for event in self.game.obey(&command)? {
            match event {
                Event::Spoke(report) => self.dealer.review(&Pack::english().speech_report(&report)),
                Event::FoeStruck(blow) => {
                    self.damage_taken = self.damage_taken.saturating_add(blow.damage)
                }
                Event::Fact(Fact::Sickened { damage, .. }) => {
                    self.damage_taken = self.damage_taken.saturating_add(damage)
                }
                Event::Fact(Fact::Defeated { in_duel, .. }) => {
                    self.duels_lost += u32::from(in_duel);
                    if let Some(siege) = self.sieges.get_mut(chapter).filter(|_| is_in_lair) {
                        siege.defeats += 1;
                    }
                }
                Event::Fact(Fact::Story {
                    passage: Passage::Arrival,
                    ..
                }) => self.enter_lair(chapter),
                Event::Fact(Fact::Story {
                    passage: Passage::Victory,
                    ..
                }) => {
                    self.sieges
                        .iter_mut()
                        .for_each(|siege| siege.has_fallen = true);
                    self.knows_answer = false;
                }
                Event::Fact(Fact::SkirmishBegan { .. }) => self.notebook.in_this_fight.clear(),
                Event::Fact(Fact::SkirmishWon { .. }) => {
                    let last = u32::from(matches!(command.command(), Some(Command::Strike { .. })));
                    self.skirmish_lengths
                        .extend(actions_before.map(|actions| (chapter, actions + last)));
                }
                _ => {}
            }
        }
        self.commands.push(command);
        Ok(())
    }

    /// After a defeat the game hints at the answer, which most players then find.
    fn enter_lair(&mut self, chapter: usize) {
        let is_hinted = self.sieges.len() > chapter;
        self.sieges.resize_with(chapter + 1, Siege::default);
        self.knows_answer |= self.rng.random_bool(if is_hinted {
            WIT_WITH_A_HINT
        } else {
            self.habits.wit
        });
    }

    /// Outfits the party, then follows the objective to the next search or fight.
    fn press_on(&mut self) -> Result<(), Refusal> {
        self.outfit()?;
        let (journey, _) = self.game.journey()?;
        let patience = self.game.book().content().assist.after_losses;
        let is_stuck = journey.assist_offered && journey.duel_losses >= Some(patience.into());
        if self.takes_assist && is_stuck && !self.game.party().assisted {
            self.send(Choice::SetAssist { on: true })?;
        }
        self.pick_road()?;
        if let travel @ Choice::Travel { .. } = self.game.journey()?.0.next_choice() {
            self.send(travel)?;
        }
        self.send(self.game.journey()?.0.next_choice())
    }
}
