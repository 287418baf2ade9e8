//! A game with a host that deals for it and keeps its commands.

use std::sync::{Arc, LazyLock};

use wordlight_game::{
    Choice, Command, DuelCard, Event, EventKind, Game, MapView, Mode, Recruit, Refusal, Rulebook,
    Scene, Setup, Want,
};
use wordlight_rules::{Decimal, Finding, Harm, Judgement, Ruleset};
use wordlight_world::World;

pub static WORLD: LazyLock<Arc<World>> =
    LazyLock::new(|| Arc::new(World::generate(1, 600, &Ruleset::default()).unwrap()));

/// A brawler who fells anything with one strike, and cannot be felled.
pub const MIGHTY: &str = "[classes.brawler]\nstats = { attack = 5000, defense = 5000, hp = 500 }\n";

pub fn book(file: &str) -> Arc<Rulebook> {
    let (book, problems) = Rulebook::from_toml(file);
    Arc::new(book.unwrap_or_else(|| panic!("{problems:#?}")))
}

pub fn setup(mode: Mode) -> Setup {
    let heroes = vec![Recruit {
        name: "Ada".into(),
        class: "brawler".into(),
    }];
    Setup {
        seed: 3,
        mode,
        heroes,
        lang: "en".into(),
        deck_words: false,
        practice: false,
    }
}

/// Cards 1 to 5 have those complexities. Card 6 is new.
pub fn hand() -> Command {
    let card = |id: u8| DuelCard {
        id: id.into(),
        cue: format!("cue {id}"),
        answer: format!("secret {id}"),
        romanisation: Some(format!("secret reading {id}")),
        complexity: id.min(5),
        new: id == 6,
    };
    Command::Deal((1..=6).map(card).collect())
}

pub fn strike(target: usize, text: &str, percent: i64) -> Command {
    let potential_damage = Decimal::new(percent, 2);
    let judgement = Judgement {
        feasibility: Decimal::ONE,
        potential_damage,
        harms: vec![Harm::Holy],
        finding: Finding::Sound,
    };
    Command::Strike {
        target,
        text: text.into(),
        judgement,
        answer_ms: None,
    }
}

pub fn speak(card: i64, score: i64) -> Command {
    Command::Speak {
        card,
        score: score.into(),
        typed: false,
    }
}

pub struct Table {
    pub game: Game,
    pub commands: Vec<Command>,
    pub events: Vec<Event>,
}

impl Table {
    pub fn new(book: Arc<Rulebook>, setup: Setup) -> Self {
        let world = (setup.mode == Mode::Campaign).then(|| Arc::clone(&WORLD));
        let mut table = Self {
            game: Game::new(book, world, setup).unwrap(),
            commands: Vec::new(),
            events: Vec::new(),
        };
        table.deal();
        table
    }

    pub fn campaign(file: &str) -> Self {
        Self::new(book(file), setup(Mode::Campaign))
    }

    pub fn try_send(&mut self, command: impl Into<Command>) -> Result<Vec<EventKind>, Refusal> {
        let command = command.into();
        let events = self.game.apply(&command)?;
        self.commands.push(command);
        self.events.extend(events.iter().cloned());
        self.deal();
        Ok(events.into_iter().map(|event| event.kind).collect())
    }

    #[track_caller]
    pub fn send(&mut self, command: impl Into<Command>) -> Vec<EventKind> {
        self.try_send(command).unwrap()
    }

    #[track_caller]
    pub fn map(&self) -> MapView {
        match self.game.view().scene {
            Scene::Map(map) => *map,
            other => panic!("not on the map: {other:?}"),
        }
    }

    /// What a player would do who only ever takes the obvious step, judged and scored so.
    pub fn obvious(&self, percent: i64) -> Option<Command> {
        let view = self.game.view();
        Some(match view.scene {
            Scene::Map(_) => view.objective.step?.choice.into(),
            Scene::Skirmish(fight) => strike(
                fight.foes.iter().position(|foe| foe.standing)?,
                "I smite it",
                percent,
            ),
            Scene::Duel(_) => speak(5, percent),
            Scene::Finale { .. } => return None,
        })
    }

    /// Takes obvious steps until one has such an event, and gives that event.
    #[track_caller]
    pub fn play_until(&mut self, percent: i64, stop: fn(&EventKind) -> bool) -> EventKind {
        for _ in 0..500 {
            let command = self.obvious(percent).expect("the game ended first");
            if let Some(event) = self.send(command).into_iter().find(stop) {
                return event;
            }
        }
        panic!("it never happened");
    }

    pub fn go_to_city(&mut self) {
        self.send(Choice::Travel {
            cell: WORLD.city().cell.0,
        });
    }

    fn deal(&mut self) {
        if self.game.wants() == Some(Want::Hand) {
            self.send(hand());
        }
    }
}
