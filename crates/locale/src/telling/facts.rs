//! A sentence for each fact.

use wordlight_core::content::Reaction;
use wordlight_core::facts::{Fact, FoeChange, Opponent, Passage};

use super::Teller;

impl Teller<'_> {
    /// None for a passage that was never written.
    pub(super) fn sentence(&self, fact: &Fact) -> Option<String> {
        let (pack, words) = (self.pack, self.words);
        Some(match *fact {
            Fact::Story { chapter, passage } => {
                return Some(self.passage(chapter, passage)).filter(|text| !text.is_empty());
            }
            Fact::Travelled { to, .. } => say!(pack, "travelled", place = self.place(to)),
            Fact::Explored {
                roll, cr: Some(_), ..
            } => say!(pack, "explored-fight", roll = roll),
            Fact::Explored { roll, .. } => say!(pack, "explored-quiet", roll = roll),
            Fact::SignFound { chapter, sign } => {
                let part = format!("sign-{}", sign.saturating_add(1));
                let found = words.of_lair(chapter, &part, |lair| {
                    lair.signs.get(sign).map_or(&None, |sign| &sign.text)
                });
                words.with_clues(found.text, chapter, sign)
            }
            Fact::LairFound { chapter, .. } => say!(pack, "lair-found", lair = words.lair(chapter)),
            Fact::Deed(ref deed) => return self.deed(deed),
            Fact::Rested { price } => say!(pack, "rested", price = price),
            Fact::Looted { ref item, hero } => {
                let (description, item) = (words.item_description(item), words.item(item));
                match hero {
                    Some(hero) => say!(
                        pack,
                        "looted-by-hero",
                        hero = self.hero(hero),
                        item = item,
                        description = description
                    ),
                    None => say!(
                        pack,
                        "looted-into-pack",
                        item = item,
                        description = description
                    ),
                }
            }
            Fact::Bought {
                ref item,
                price,
                hero: Some(hero),
            } => {
                let (hero, item) = (self.hero(hero), words.item(item));
                say!(
                    pack,
                    "bought-for-hero",
                    hero = hero,
                    item = item,
                    price = price
                )
            }
            Fact::Bought {
                ref item, price, ..
            } => say!(
                pack,
                "bought-into-pack",
                item = words.item(item),
                price = price
            ),
            Fact::Sold { ref item, price } => {
                say!(pack, "sold", item = words.item(item), price = price)
            }
            Fact::GearMoved {
                ref item,
                hero: Some(hero),
            } => say!(
                pack,
                "equipped",
                hero = self.hero(hero),
                item = words.item(item)
            ),
            Fact::GearMoved { ref item, .. } => say!(pack, "stowed", item = words.item(item)),
            Fact::Healed { hero, amount, .. } => {
                say!(pack, "healed", hero = self.hero(hero), amount = amount)
            }
            Fact::LevelGained { hero, level } => {
                say!(pack, "level-gained", hero = self.hero(hero), level = level)
            }
            Fact::Trained { hero, stat, gain } => {
                let stat = pack.term("stat", stat.name());
                say!(
                    pack,
                    "trained",
                    hero = self.hero(hero),
                    gain = gain,
                    stat = stat
                )
            }
            Fact::SkirmishBegan { ref foes } => {
                let foes = pack.list(foes.iter().map(|foe| words.called(foe)));
                say!(pack, "skirmish-began", foes = foes)
            }
            Fact::Discovered {
                ref kind,
                harm,
                reaction,
                ..
            } => {
                let harm = pack.harm(harm);
                say!(
                    pack,
                    discovery(reaction),
                    kind = words.enemy(kind),
                    harm = harm
                )
            }
            Fact::FoeChanged {
                ref name, change, ..
            } => say!(pack, news_of(change), foe = words.called(name)),
            Fact::Twisted {
                ref name,
                twist,
                amount,
                ..
            } => words.twist(name, twist, amount),
            Fact::Defended { hero } => say!(pack, "defended", hero = self.hero(hero)),
            Fact::Infected { hero } => say!(pack, "infected", hero = self.hero(hero)),
            Fact::Sickened { hero, damage, .. } => {
                say!(pack, "sickened", hero = self.hero(hero), damage = damage)
            }
            Fact::HeroFell { hero } => say!(pack, "hero-fell", hero = self.hero(hero)),
            Fact::Fled {
                roll,
                needed,
                escaped,
            } => {
                let id = if escaped {
                    "fled-escaped"
                } else {
                    "fled-blocked"
                };
                say!(pack, id, roll = roll, needed = needed)
            }
            Fact::SkirmishWon { xp, coin: 0 } => say!(pack, "skirmish-won-no-coin", xp = xp),
            Fact::SkirmishWon { xp, coin } => say!(pack, "skirmish-won", xp = xp, coin = coin),
            Fact::ThiefCame { after_defeat: true } => say!(pack, "daily-thief-comes-after-defeat"),
            Fact::ThiefCame { .. } => say!(pack, "daily-thief-comes"),
            Fact::DuelBegan { ref boss } => say!(pack, "duel-began", boss = words.opponent(boss)),
            Fact::CardRevealed { ref cue, .. } => {
                say!(pack, "card-revealed", cue = self.logged_cue(cue))
            }
            Fact::DuelWon { ref boss } => say!(pack, "duel-won", boss = words.opponent(boss)),
            Fact::DuelLeft { ref boss } => say!(pack, "duel-left", boss = words.opponent(boss)),
            Fact::AssistSet { on: true } => say!(pack, "assist-on", effect = words.assist().text),
            Fact::AssistSet { on: false } => say!(pack, "assist-off"),
            Fact::Defeated { .. } if self.game.setup().practice => {
                say!(pack, "defeated-in-practice")
            }
            Fact::Defeated { coin_lost, .. } => say!(pack, "defeated", coin = coin_lost),
            Fact::Finished { won: true } => say!(pack, "finished-won"),
            Fact::Finished { .. } if self.game.has_escaped() => say!(pack, "finished-escaped"),
            Fact::Finished { won: false } => say!(pack, "finished-lost"),
        })
    }

    pub(super) fn passage(&self, chapter: usize, passage: Passage) -> String {
        let words = self.words;
        match passage {
            Passage::Opening => self
                .pack
                .passage("campaign-opening", &words.book.content().campaign.opening),
            Passage::Chapter => words.of_lair(chapter, "story", |lair| &lair.story).text,
            Passage::Arrival => words.of_lair(chapter, "arrival", |lair| &lair.arrival).text,
            Passage::Unmasking => {
                words
                    .of_lair(chapter, "unmasking", |lair| &lair.unmasking)
                    .text
            }
            Passage::Victory => words.of_lair(chapter, "victory", |lair| &lair.victory).text,
        }
    }

    pub(super) fn passage_title(&self, chapter: usize, passage: Passage) -> String {
        match passage {
            Passage::Opening => say!(self.pack, "campaign-opening-title"),
            Passage::Chapter => self.pack.heading(&self.game.heading_of(chapter)),
            Passage::Arrival | Passage::Victory => self.words.lair(chapter).text,
            Passage::Unmasking => self.name(&Opponent::TrueForm { chapter }),
        }
    }
}

fn discovery(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Weak => "discovered-weak",
        Reaction::Resists => "discovered-resists",
        Reaction::Immune => "discovered-immune",
    }
}

fn news_of(change: FoeChange) -> &'static str {
    match change {
        FoeChange::Fell => "foe-fell",
        FoeChange::Fled => "foe-fled",
        FoeChange::Rose => "foe-rose",
        FoeChange::Enraged => "foe-enraged",
        FoeChange::Grounded => "foe-grounded",
        FoeChange::ArmourBroken => "foe-armour-broken",
        FoeChange::Staggered => "foe-staggered",
        FoeChange::Shaken => "foe-shaken",
        FoeChange::Waited => "foe-waited",
        FoeChange::Drained => "foe-drained",
    }
}
