//! A game in words: what has happened, and how it stands.

mod aid;
mod cues;
mod deeds;
mod draft;
mod events;
mod facts;
mod forecast;
mod lines;
mod mentions;
mod names;
mod narrator;
mod reading;
mod screen;
mod tiles;
mod translation;

use wordlight_core::facts::{Entry, Journal, Opponent, Place};
use wordlight_core::{Export, Figures, Game, Order, RunSummary};

pub use self::cues::Cues;
pub use self::names::Cast;
use self::narrator::Narrator;
pub use self::reading::Understanding;
pub use self::tiles::{Tile, Tiles};
pub use self::translation::Translations;
use crate::pack::{Noun, Pack};
use crate::words::Words;

/// Words one game, as it stands.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    /// The story's.
    pack: &'a Pack,
    words: Words<'a>,
    /// For labels and advice, in the player's own language.
    advice: Words<'a>,
    /// Whether example actions are being shown for their meaning, and not to be written.
    is_translating: bool,
    game: &'a Game,
    /// Where cards' cues are not shown as they were dealt.
    cues: Option<&'a dyn Cues>,
}

impl Pack {
    /// A teller of `game` wholly in this language.
    pub fn tell<'a>(&'a self, game: &'a Game) -> Teller<'a> {
        self.tell_in(self, self, game)
    }

    /// A teller who advises in this language, tells the story in another, and gives examples in a third.
    pub fn tell_in<'a>(&'a self, story: &'a Self, writing: &'a Self, game: &'a Game) -> Teller<'a> {
        let words = |pack| Words {
            pack,
            book: game.book(),
            writing,
        };
        Teller {
            pack: story,
            words: words(story),
            advice: words(self),
            is_translating: false,
            game,
            cues: None,
        }
    }
}

impl<'a> Teller<'a> {
    /// The same teller, with the story in the player's own language.
    fn advising(&self) -> Self {
        Self {
            pack: self.advice.pack,
            words: self.advice,
            ..*self
        }
    }

    /// The words of the language that actions are written in.
    fn written(&self) -> Words<'a> {
        Words::new(self.words.writing, self.words.book)
    }

    /// The run's figures so far.
    pub fn figures(&self) -> Figures {
        self.game.figures(|opponent| self.name(opponent))
    }

    /// Where the game stands, in brief.
    pub fn summary(&self) -> RunSummary {
        self.game.summary(|opponent| self.name(opponent))
    }

    /// The game as a file. `commands` are all that it has carried out, in order.
    pub fn export(&self, commands: Vec<Order>) -> Export {
        self.game.export(commands, |opponent| self.name(opponent))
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
                Entry::Studied { cue } => {
                    Some(say!(self.pack, "card-studied", cue = self.logged_cue(cue)))
                }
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
            Place::Road { chapter, road } => self.words.road(chapter, road),
            Place::Town(cell) => {
                let town = self.game.world().and_then(|world| world.town_at(cell));
                town.map_or("", |town| &town.name).into()
            }
            Place::Land(biome) => self.pack.term("place", biome.name()),
        }
    }
}
