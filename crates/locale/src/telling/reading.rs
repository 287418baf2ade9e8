//! Joins what a judge understood of an action to the things that it names.

use wordlight_core::{Action, Means, Misspelt, Reading, Refusal, Skirmish, Written};
use wordlight_language::word_ranges;
use wordlight_rules::Harm::{Blunt, Missile, Sound, Trap, Words as Speech};
use wordlight_rules::{Aim, Decimal, Finding, Harm};

use super::Teller;
use super::mentions::{Lexicon, Mentions};
use crate::pack::Pack;
use crate::words::Words;

/// A judge may take a bare answer for nonsense. Anything longer that it does is a list of guesses.
const BARE_ANSWER_WORDS: usize = 3;
const COIN: &str = "coin";
/// The means that anyone has, each with the aim and the harms that a judge must find for it to be meant.
const EVERYDAY: [(&str, Aim, &[Harm]); 14] = [
    ("fist", Aim::Attack, &[Blunt]),
    ("foot", Aim::Attack, &[Blunt, Trap]),
    ("stone", Aim::Attack, &[Blunt, Missile]),
    ("stick", Aim::Attack, &[Blunt]),
    ("shout", Aim::Attack, &[Sound, Speech]),
    ("song", Aim::Attack, &[Sound, Speech]),
    ("laugh", Aim::Attack, &[Speech]),
    ("push", Aim::Attack, &[Blunt]),
    ("sand", Aim::Hinder, &[]),
    ("dirt", Aim::Hinder, &[]),
    ("herb", Aim::Heal, &[]),
    ("bandage", Aim::Heal, &[]),
    (COIN, Aim::Parley, &[]),
    ("plea", Aim::Parley, &[]),
];
/// These may only say how the hero moves something else, so they are the means when nothing else is named.
const MOVES: [&str; 2] = ["push", "foot"];

/// What a judge said of an action besides its judgement, and whom the player chose to help.
#[derive(Debug, Clone)]
pub struct Understanding {
    /// What it is for.
    pub aim: Aim,
    /// From 0 to 1, how well it would serve an aim other than attack.
    pub strength: Decimal,
    /// Whether it uses something in the scene.
    pub uses_scene: bool,
    /// Its misspelt words.
    pub misspelt: Vec<Misspelt>,
    /// The hero to heal or protect, whoever the action names.
    pub friend: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Thing<'a> {
    Hero(usize),
    /// Another hero, not by name.
    Friend,
    Foe,
    Gear(&'a str),
    Prop(&'a str),
    /// A prop that this fight lacks, or has used up.
    Lacking(&'a str),
    Everyday(&'static str),
    Answer,
    /// The full name of something that the party owns, which may hold another name.
    Belonging,
}

impl<'a> Teller<'a> {
    /// A judged action, with the friend, the means and any answer that it names.
    pub fn read(&self, strike: Written, understood: Understanding) -> Result<Action, Refusal> {
        let skirmish = self.game.skirmish()?;
        let text = respelt(&strike.text, &understood.misspelt);
        let found = self.lexicon(skirmish).find(&text);
        let names = |thing| found.things().any(|&it| it == thing);
        let aim = understood.aim;
        let harm = strike.judgement.harms.first().copied();
        let is_aid = !matches!(aim, Aim::Attack | Aim::None);

        let mut reading = Reading::default();
        if is_aid {
            (reading.aim, reading.strength) = (Some(aim), understood.strength);
        }
        reading.friend = self.friend(skirmish, &found, &understood);
        reading.means = self.means(skirmish, &found, &understood, harm);
        reading.offers_coin = aim == Aim::Parley && names(Thing::Everyday(COIN));
        let is_junk = matches!(
            strike.judgement.finding,
            Finding::Nonsense | Finding::Padded
        );
        reading.answers_riddle =
            names(Thing::Answer) && (!is_junk || word_ranges(&text).count() <= BARE_ANSWER_WORDS);
        reading.nameless = Some(nameless(&found, &text)).filter(|it| *it != strike.text);
        reading.misspelt = understood.misspelt;
        Ok(Action { strike, reading })
    }

    /// Tells whether an action would be stale, as those that the game offers must not be while others are fresh.
    pub(super) fn staleness_test(&self, skirmish: &'a Skirmish) -> impl Fn(&str) -> bool {
        let (fighters, game) = (self.fighters(skirmish), self.game);
        move |text| game.is_stale(&nameless(&fighters.find(text), text))
    }

    /// The packs whose words a player may write: that of their language, and those that they are shown.
    fn vocabularies(&self) -> Vec<Words<'a>> {
        let own = Pack::of(self.game.lang());
        let mut packs: Vec<_> = own.into_iter().chain([self.words.writing]).collect();
        packs.extend(own.is_none().then_some(self.pack));
        packs.dedup_by(|a, b| a.tag() == b.tag());
        packs
            .into_iter()
            .map(|pack| Words::new(pack, self.words.book))
            .collect()
    }

    fn fighters(&self, skirmish: &Skirmish) -> Lexicon<Thing<'a>> {
        let mut lexicon = Lexicon::new(self.game.lang());
        for (index, hero) in self.game.party().heroes.iter().enumerate() {
            lexicon.add(Thing::Hero(index), [hero.name.clone()]);
        }
        for words in self.vocabularies() {
            for foe in &skirmish.foes {
                let name = words.opponent(&foe.name).text;
                lexicon.add(Thing::Foe, words.enemy(&foe.kind).names());
                lexicon.add(Thing::Foe, self.name_words(&name).into_iter().chain([name]));
            }
        }
        lexicon
    }

    fn lexicon(&self, skirmish: &'a Skirmish) -> Lexicon<Thing<'a>> {
        let (mut lexicon, book) = (self.fighters(skirmish), self.words.book);
        let heroes = &self.game.party().heroes;
        let riddler = skirmish
            .riddler(book)
            .and_then(|it| skirmish.foes[it].chapter());
        for words in self.vocabularies() {
            let listed = |id: &str| {
                words
                    .pack
                    .noun_with(id, &args!(hero = "", foe = ""))
                    .unwrap_or_default()
            };
            lexicon.add(Thing::Friend, listed("means-friend").words());
            for (index, hero) in heroes.iter().enumerate() {
                lexicon.add(Thing::Hero(index), [words.class(&hero.class_id).text]);
            }
            for id in &heroes[skirmish.acting].gear {
                lexicon.add(
                    Thing::Gear(id),
                    words
                        .item_noun(id)
                        .names()
                        .into_iter()
                        .chain([words.item(id).text]),
                );
            }
            for id in &self.game.party().pack {
                lexicon.add(Thing::Belonging, [words.item(id).text]);
            }
            for (id, ..) in EVERYDAY {
                lexicon.add(
                    Thing::Everyday(id),
                    listed(&format!("means-{id}-1")).words(),
                );
            }
            for id in book
                .content()
                .props
                .keys()
                .filter(|_| !skirmish.props.is_empty())
            {
                let names = words.prop(id).names().into_iter();
                if skirmish.unused_props().any(|it| it == id) {
                    lexicon.add(Thing::Prop(id), names);
                } else {
                    // Its looser words, such as "mud", may well mean something that is there.
                    lexicon.add(Thing::Lacking(id), names.take(2));
                }
            }
            lexicon.add(
                Thing::Answer,
                riddler.into_iter().flat_map(|it| words.riddle_answers(it)),
            );
        }
        lexicon
    }

    /// Whoever is chosen, or else named. A healer who is well, or who writes of a friend, helps the worst hurt.
    fn friend(
        &self,
        skirmish: &Skirmish,
        found: &Mentions<Thing>,
        understood: &Understanding,
    ) -> Option<usize> {
        let (heroes, content) = (&self.game.party().heroes, self.words.book.content());
        let (acting, heals) = (skirmish.acting, understood.aim == Aim::Heal);
        if !heals && understood.aim != Aim::Protect {
            return None;
        }
        let mut named = found.things().filter_map(|it| match *it {
            Thing::Hero(hero) => Some(hero),
            _ => None,
        });
        let neediest = || {
            let others =
                (0..heroes.len()).filter(|&it| it != acting && (heals || heroes[it].is_standing()));
            others.min_by_key(|&it| {
                u64::from(heroes[it].hp) * 100 / u64::from(heroes[it].max_hp(content))
            })
        };
        let is_for_another = found.things().any(|&it| it == Thing::Friend)
            || (heals && heroes[acting].missing_hp(content) == 0);
        (understood.friend)
            .or_else(|| named.find(|&hero| hero != acting))
            .or_else(|| neediest().filter(|_| is_for_another))
    }

    /// A prop that the judge saw used comes first, then the hero's own means, then any other prop that is named.
    fn means(
        &self,
        skirmish: &Skirmish,
        found: &Mentions<Thing>,
        understood: &Understanding,
        harm: Option<Harm>,
    ) -> Option<Means> {
        let content = self.words.book.content();
        let fits = |id| {
            let mut everyday = EVERYDAY
                .iter()
                .filter(|it| it.0 == id && it.1 == understood.aim);
            everyday
                .any(|(.., harms)| harms.is_empty() || harm.is_some_and(|it| harms.contains(&it)))
        };
        let does_the_harm = |id: &str| {
            content.items[id]
                .examples
                .iter()
                .any(|it| Some(it.harm) == harm)
        };
        // "The bridge of his nose" is no bridge. Nearly any prop can be thrown, or be a trap.
        let is_borne_out = |id: &str| {
            understood.uses_scene
                || harm.is_none_or(|it| [content.props[id].harm, Missile, Trap].contains(&it))
        };
        let ranked = found.things().filter_map(|thing| {
            let owned = str::to_owned;
            Some(match *thing {
                Thing::Prop(id) if understood.uses_scene => (0, Means::Prop(owned(id))),
                Thing::Gear(id) if understood.aim == Aim::Attack && does_the_harm(id) => {
                    (1, Means::Gear(owned(id)))
                }
                Thing::Everyday(id) if fits(id) && !MOVES.contains(&id) => {
                    (2, Means::Everyday(owned(id)))
                }
                Thing::Prop(id) if is_borne_out(id) => (3, Means::Prop(owned(id))),
                // In a parley, a weapon that is named is the enemy's, or is being laid down.
                Thing::Gear(id) if understood.aim != Aim::Parley => (4, Means::Gear(owned(id))),
                Thing::Lacking(id) if understood.aim != Aim::Parley && is_borne_out(id) => {
                    (5, Means::Prop(owned(id)))
                }
                Thing::Everyday(id) if fits(id) => (6, Means::Everyday(owned(id))),
                Thing::Prop(id) => (7, Means::Prop(owned(id))),
                _ => return None,
            })
        });
        let named = ranked.min_by_key(|&(rank, _)| rank).map(|(_, means)| means);
        // Without a pack there are no names to go by, so the judge's harm picks the prop.
        let by_harm = || {
            let is_unnamed = understood.uses_scene && Pack::of(self.game.lang()).is_none();
            let mut props = skirmish.unused_props().filter(|_| is_unnamed);
            props
                .find(|&id| Some(content.props[id].harm) == harm)
                .map(|id| Means::Prop(id.to_owned()))
        };
        named.or_else(by_harm)
    }
}

fn nameless(found: &Mentions<Thing>, text: &str) -> String {
    found.blank(text, |it| matches!(it, Thing::Hero(_) | Thing::Foe))
}

/// The text with each misspelt word as it was meant, so that a slip still names its thing.
fn respelt(text: &str, misspelt: &[Misspelt]) -> String {
    let mut letters: Vec<_> = text.chars().map(String::from).collect();
    for Misspelt { start, end, meant } in misspelt {
        if let (Some(meant), Some([first, rest @ ..])) = (meant, letters.get_mut(*start..*end)) {
            first.clone_from(meant);
            rest.iter_mut().for_each(String::clear);
        }
    }
    letters.concat()
}
