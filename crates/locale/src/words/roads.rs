//! The texts of forks, conversations and stolen words.

use wordlight_core::content::{Boon, Exchange, Reply, Road, StolenWord, Talk};
use wordlight_core::facts::Opponent;
use wordlight_core::percent;

use super::Words;
use crate::pack::{Noun, Pack};

type Own<T> = fn(&T) -> &Option<String>;

impl Words<'_> {
    /// The passage that poses a chapter's fork.
    pub fn fork(&self, chapter: usize) -> String {
        let content = self.book.content();
        let own = content.lair(chapter).fork.as_ref().map(|fork| &fork.text);
        let id = format!("fork-{}", content.lair_id(chapter));
        self.pack.passage(&id, own.unwrap_or(&None))
    }

    pub fn road(&self, chapter: usize, road: usize) -> Noun {
        self.of_road(chapter, road, "", |road| &road.name)
    }

    /// A road's text whose message ends in `suffix`.
    pub fn of_road(&self, chapter: usize, road: usize, suffix: &str, own: Own<Road>) -> Noun {
        let content = self.book.content();
        let Some(found) = content.lair(chapter).road(road) else {
            return Noun::default();
        };
        let id = format!("fork-{}-road-{}", content.lair_id(chapter), road + 1);
        self.of_named(&id, &found.name, suffix, own(found))
    }

    /// A text of what is named by the message `id`. What a designer has renamed borrows none from a pack.
    fn of_named(
        &self,
        id: &str,
        name: &Option<String>,
        suffix: &str,
        own: &Option<String>,
    ) -> Noun {
        let is_borrowed = own.is_none() && Pack::is_own(id, name);
        let text = self.pack.name(&format!("{id}{suffix}"), own);
        text.filter(|_| !is_borrowed).unwrap_or_default()
    }

    /// Who waits in a chapter's towns.
    pub fn person(&self, chapter: usize) -> Noun {
        self.of_talk(chapter, "", |talk| &talk.name)
    }

    /// A conversation's text whose message ends in `suffix`.
    pub fn of_talk(&self, chapter: usize, suffix: &str, own: Own<Talk>) -> Noun {
        let content = self.book.content();
        let id = format!("talk-{}", content.lair_id(chapter));
        let talk = content.lair(chapter).talk.as_ref();
        (talk.map(|talk| self.of_named(&id, &talk.name, suffix, own(talk)))).unwrap_or_default()
    }

    pub fn question(&self, id: &str, exchange: &Exchange) -> String {
        self.pack.passage(id, &exchange.text)
    }

    pub fn meaning(&self, id: &str, reply: &Reply) -> String {
        self.pack.passage(id, &reply.meaning)
    }

    pub fn stolen_word(&self, word: usize) -> Noun {
        self.of_stolen_word(word, "", |word| &word.name)
    }

    /// A stolen word's text whose message ends in `suffix`.
    pub fn of_stolen_word(&self, word: usize, suffix: &str, own: Own<StolenWord>) -> Noun {
        let word = self.book.content().pedlar.words.get(word);
        let text = |word: &StolenWord| {
            let id = format!("stolen-word-{}{suffix}", word.id);
            self.pack.name(&id, own(word))
        };
        word.and_then(text).unwrap_or_default()
    }

    /// What a boon will bring.
    pub fn stake(&self, chapter: usize, boon: &Boon) -> String {
        match boon {
            Boon::Gift(item) => say!(self.pack, "stake-gift", item = self.item(item)),
            _ => self.boon_line("stake", chapter, boon),
        }
    }

    /// A boon as it comes to pass. A gift is told as loot, and has no line here.
    pub fn favour(&self, chapter: usize, boon: &Boon) -> String {
        self.boon_line("boon", chapter, boon)
    }

    fn boon_line(&self, tense: &str, chapter: usize, boon: &Boon) -> String {
        let boss = self.opponent(&Opponent::Boss { chapter });
        let (kind, args) = match *boon {
            Boon::Gift(_) => return String::new(),
            Boon::Coin(coin) => ("coin", args!(coin = coin)),
            Boon::Health(hp) => ("health", args!(hp = hp)),
            Boon::Discount(share) => ("discount", args!(percent = percent(share))),
            Boon::LoneBoss => ("lone-boss", args!(boss = boss)),
            Boon::LairDefense(defense) => ("lair-defense", args!(defense = defense)),
            Boon::WoundedBoss(share) => {
                ("wounded-boss", args!(boss = boss, percent = percent(share)))
            }
            Boon::Weaknesses => {
                let name = &self.book.content().lair(chapter).boss;
                let weak_to = &self.book.named(name).page.weak_to;
                if weak_to.is_empty() {
                    return String::new();
                }
                let harms = self.pack.harms(weak_to.iter().copied());
                ("weaknesses", args!(boss = boss, harms = harms))
            }
        };
        self.pack.say(&format!("{tense}-{kind}"), &args)
    }
}
