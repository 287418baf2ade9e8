//! A game in progress: commands in, events out.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use wordlight_world::World;

use crate::duel::Duel;
use crate::journey::Journey;
use crate::party::Party;
use crate::skirmish::Skirmish;
use crate::turn::{Ending, Run, Turn};
use crate::{
    Command, Draft, DuelCard, Event, EventKind, Figures, Mode, Refusal, Rulebook, Setup, Situation,
    Want, quick,
};

const LOG_LINES: usize = 40;

/// A campaign or a quick fight.
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) book: Arc<Rulebook>,
    pub(crate) world: Option<Arc<World>>,
    pub(crate) state: State,
}

/// All of a game that changes. Store it beside the rulebook and the world, which never do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) run: Run,
    pub(crate) journey: Option<Journey>,
    pub(crate) phase: Phase,
    pub(crate) log: VecDeque<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Map,
    Skirmish(Box<Skirmish>),
    Duel(Box<Duel>),
    Over { won: bool },
}

impl Game {
    /// Starts a game. Only a campaign needs a world. The view's log holds the opening lines.
    pub fn new(
        book: Arc<Rulebook>,
        world: Option<Arc<World>>,
        setup: Setup,
    ) -> Result<Self, Refusal> {
        let run = Run {
            rng: ChaCha8Rng::seed_from_u64(setup.seed),
            party: Party::recruit(&setup.heroes, &book.content)?,
            bestiary: <_>::default(),
            tally: <_>::default(),
            setup,
        };
        let state = State {
            run,
            journey: None,
            phase: Phase::Map,
            log: VecDeque::new(),
        };
        let mut game = Self { book, world, state };
        game.play(|turn, world, journey, phase| {
            match turn.run.setup.mode {
                Mode::Campaign => {
                    *journey = Some(Journey::begin(world.ok_or(Refusal::NoWorld)?, turn))
                }
                Mode::QuickSkirmish { level, cr } => *phase = quick::skirmish(turn, level, cr)?,
                Mode::QuickDuel {
                    special_items,
                    assist,
                } => *phase = quick::duel(turn, special_items, assist),
            }
            Ok(())
        })?;
        Ok(game)
    }

    /// Takes up a stored game, with the rulebook and world that it was started with.
    /// For a file from elsewhere, use [`Record::replay`](crate::Record::replay), which trusts nothing.
    pub fn resume(book: Arc<Rulebook>, world: Option<Arc<World>>, state: State) -> Self {
        Self { book, world, state }
    }

    /// What to store after each command.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The choices that it was started with.
    pub fn setup(&self) -> &Setup {
        &self.state.run.setup
    }

    /// The run's figures so far.
    pub fn figures(&self) -> Figures {
        self.state.run.tally.figures(&self.state.run.bestiary)
    }

    /// Whether it was won, once it is over.
    pub fn won(&self) -> Option<bool> {
        match self.state.phase {
            Phase::Over { won } => Some(won),
            _ => None,
        }
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.play(|turn, world, journey, phase| match (&mut *phase, command) {
            (Phase::Over { .. }, _) => Err(Refusal::Over),
            (Phase::Skirmish(skirmish), _) => skirmish.apply(turn, command),
            (Phase::Duel(duel), _) => duel.apply(turn, command),
            (Phase::Map, Command::Choose(choice)) => {
                let (journey, world) = journey.as_mut().zip(world).ok_or(Refusal::NoWorld)?;
                *phase = journey.choose(world, turn, choice)?.unwrap_or(Phase::Map);
                Ok(())
            }
            (Phase::Map, Command::Speak { .. } | Command::Deal(_)) => Err(Refusal::NoDuel),
            (Phase::Map, _) => Err(Refusal::NoSkirmish),
        })
    }

    /// What the host should supply before the player goes on. Ask after every command.
    pub fn wants(&self) -> Option<Want> {
        match &self.state.phase {
            Phase::Duel(duel) if duel.hand.is_empty() => Some(Want::Hand),
            Phase::Skirmish(skirmish) if skirmish.due_words.is_none() => Some(Want::DueWords),
            _ => None,
        }
    }

    /// What a judge needs to know about any action on this target.
    pub fn situation(&self, target: usize) -> Result<Situation, Refusal> {
        self.skirmish()?
            .situation(&self.book, &self.state.run, target)
    }

    /// Like [`Game::situation`], but refuses an action that a strike would refuse.
    pub fn check_action(&self, target: usize, text: &str) -> Result<Situation, Refusal> {
        self.skirmish()?
            .check_text(&self.book, &self.state.run, text)?;
        self.situation(target)
    }

    /// The length and the words of an action that is still being written.
    pub fn preview(&self, text: &str) -> Result<Draft, Refusal> {
        self.skirmish()?.preview(&self.book, &self.state.run, text)
    }

    /// A card of the hand, answer included. Keep the answer from the player.
    pub fn card(&self, id: i64) -> Result<&DuelCard, Refusal> {
        self.duel()?.card(id)
    }

    /// Like [`Game::card`], but refuses a card that cannot be spoken yet.
    pub fn check_card(&self, id: i64) -> Result<&DuelCard, Refusal> {
        self.duel()?.ready_card(id)
    }

    /// Whether a card's model audio may be played: it is new, or has been revealed.
    pub fn may_hear(&self, id: i64) -> bool {
        self.duel()
            .is_ok_and(|duel| duel.is_revealed(id) || duel.card(id).is_ok_and(|card| card.new))
    }

    pub(crate) fn skirmish(&self) -> Result<&Skirmish, Refusal> {
        match &self.state.phase {
            Phase::Skirmish(skirmish) => Ok(skirmish),
            _ => Err(Refusal::NoSkirmish),
        }
    }

    pub(crate) fn duel(&self) -> Result<&Duel, Refusal> {
        match &self.state.phase {
            Phase::Duel(duel) => Ok(duel),
            _ => Err(Refusal::NoDuel),
        }
    }

    pub(crate) fn journey(&self) -> Result<(&Journey, &World), Refusal> {
        self.state
            .journey
            .as_ref()
            .zip(self.world.as_deref())
            .ok_or(Refusal::NoWorld)
    }

    /// Runs one step, then moves on from any fight that it ended, and logs what happened.
    pub(crate) fn play(
        &mut self,
        step: impl FnOnce(
            &mut Turn,
            Option<&World>,
            &mut Option<Journey>,
            &mut Phase,
        ) -> Result<(), Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        let State {
            run,
            journey,
            phase,
            log,
        } = &mut self.state;
        let world = self.world.as_deref();
        let mut turn = Turn {
            book: &self.book,
            run,
            events: Vec::new(),
        };
        step(&mut turn, world, journey, phase)?;
        if let Some(next) = phase.sequel(&mut turn, journey.as_mut().zip(world)) {
            if let Phase::Over { won } = next {
                let text = if won {
                    "You have won."
                } else {
                    "You have lost this one."
                };
                turn.emit(text, EventKind::Finished { won });
            }
            *phase = next;
        }
        log.extend(turn.events.iter().map(|event| event.text.clone()));
        log.drain(..log.len().saturating_sub(LOG_LINES));
        Ok(turn.events)
    }
}

impl Phase {
    /// What follows a fight that has just ended.
    fn sequel(&self, turn: &mut Turn, campaign: Option<(&mut Journey, &World)>) -> Option<Self> {
        let ending = match self {
            Self::Skirmish(skirmish) => skirmish.ending?,
            Self::Duel(duel) => duel.ending?,
            Self::Map | Self::Over { .. } => return None,
        };
        Some(match (self, campaign) {
            (_, None) => Self::Over {
                won: ending == Ending::Won,
            },
            (Self::Skirmish(skirmish), Some((journey, world))) => {
                journey.after_skirmish(world, turn, ending, skirmish.biome.is_none())
            }
            (_, Some((journey, world))) => journey.after_duel(world, turn, ending),
        })
    }
}

impl From<Skirmish> for Phase {
    fn from(skirmish: Skirmish) -> Self {
        Self::Skirmish(Box::new(skirmish))
    }
}

impl From<Duel> for Phase {
    fn from(duel: Duel) -> Self {
        Self::Duel(Box::new(duel))
    }
}
