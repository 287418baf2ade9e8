//! A game in one language: what has happened, and how it stands.

mod draft;
mod events;
mod facts;
mod narrator;
mod screen;

use wordlight_core::facts::{Entry, Journal, Opponent, Place};
use wordlight_core::{Command, Export, Figures, Game, RunSummary};

use self::narrator::Narrator;
use crate::pack::{Noun, Pack};
use crate::words::Words;

/// Words one game, as it stands, in one language.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pack: &'a Pack,
    words: Words<'a>,
    game: &'a Game,
}

impl Pack {
    /// A teller of `game` in this language.
    pub fn tell<'a>(&'a self, game: &'a Game) -> Teller<'a> {
        Teller {
            pack: self,
            words: Words {
                pack: self,
                book: game.book(),
            },
            game,
        }
    }
}

impl Teller<'_> {
    /// The run's figures so far.
    pub fn figures(&self) -> Figures {
        self.game.figures(|opponent| self.name(opponent))
    }

    /// Where the game stands, in brief.
    pub fn summary(&self) -> RunSummary {
        self.game.summary(|opponent| self.name(opponent))
    }

    /// The game as a file. `commands` are all that it has carried out, in order.
    pub fn export(&self, commands: Vec<Command>) -> Export {
        self.game.export(commands, |opponent| self.name(opponent))
    }

    /// The names of the heroes and of a skirmish's enemies, as the player reads them.
    pub fn fighters(&self) -> Vec<String> {
        let heroes = self.game.party().heroes.iter();
        let foes = self.game.skirmish().into_iter().flat_map(|it| &it.foes);
        (heroes.map(|hero| hero.name.clone()))
            .chain(foes.map(|foe| self.name(&foe.name)))
            .collect()
    }

    /// The latest lines of the journal, oldest first.
    pub fn log(&self) -> Vec<String> {
        self.last_lines(Journal::SHOWN)
            .into_iter()
            .flatten()
            .collect()
    }

    /// A line for each of the journal's last entries, except a passage that was never written.
    fn last_lines(&self, count: usize) -> Vec<Option<String>> {
        let entries = self.game.journal().entries();
        let first = entries.len().saturating_sub(count);
        let mut narrator = Narrator::new(*self);
        let mut lines = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            if entry.begins_skirmish() {
                narrator = Narrator::new(*self);
            }
            // The narrator must have told the earlier blows too, so as not to repeat them.
            if index < first && !entry.is_narrated() {
                continue;
            }
            let line = match entry {
                Entry::Strike(scene) => Some(narrator.strike(scene, index)),
                Entry::Blow(scene) => Some(narrator.blow(scene, index)),
                Entry::Fact(fact) => self.sentence(fact),
                Entry::Studied { cue } => Some(say!(self.pack, "card-studied", cue = cue)),
                Entry::Spoke {
                    typed,
                    score,
                    stance,
                    damage,
                } => {
                    let id = format!("{}-{stance}", if *typed { "typed" } else { "spoken" });
                    Some(say!(
                        self.pack,
                        id,
                        score = score.normalize(),
                        damage = damage.normalize()
                    ))
                }
                Entry::Literal(line) => Some(line.clone()),
            };
            lines.extend((index >= first).then_some(line));
        }
        lines
    }

    fn name(&self, opponent: &Opponent) -> String {
        self.words.opponent(opponent).text
    }

    fn hero(&self, index: usize) -> &str {
        self.game
            .party()
            .heroes
            .get(index)
            .map_or("", |hero| &hero.name)
    }

    /// A place as it goes in a sentence.
    fn place(&self, place: Place) -> Noun {
        match place {
            Place::Lair { chapter } => self.words.lair(chapter),
            Place::Town(cell) => {
                let town = self.game.world().and_then(|world| world.town_at(cell));
                town.map_or("", |town| &town.name).into()
            }
            Place::Land(biome) => self.pack.term("place", biome.name()),
        }
    }
}
