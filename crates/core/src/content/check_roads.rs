//! Finds the mistakes in forks, conversations and what towns offer.

use wordlight_rules::{Checker, Decimal};

use super::missing_text::{PACKED, needs};
use super::{Boon, Content, Exchange, Fork, Lair, MAX_FORMS, Talk};

const MAX_REPLIES: usize = 6;
const MAX_FORM_CHARS: usize = 200;
const MAX_RANKS: usize = 50;

impl Content {
    pub(super) fn check_roads(&self, checker: &mut Checker) {
        for (id, lair) in &self.lairs {
            if let Some(fork) = &lair.fork {
                self.check_fork(id, fork, checker);
            }
            if let Some(talk) = &lair.talk {
                self.check_boons(&["lairs", id, "talk", "boons"], &talk.boons, checker);
                for (index, exchange) in talk.exchanges.iter().enumerate() {
                    let index = index.to_string();
                    let path = ["lairs", id, "talk", "exchanges", &index, "replies"];
                    check_replies(&path, exchange, checker);
                }
            }
        }
        let ranks = &self.smith.ranks;
        if ranks.len() > MAX_RANKS || !ranks.is_sorted_by_key(|rank| rank.level) {
            let suggestion = format!("list {MAX_RANKS} at most, from the lowest level up");
            checker.error(&["smith", "ranks"], "they are not in order", suggestion);
        }
    }

    /// Finds what no language pack has text for.
    pub(super) fn check_roads_text(&self, checker: &mut Checker) {
        for (id, lair) in &self.lairs {
            let packed = PACKED.lairs.get(id);
            if packed.is_some_and(|packed| packed.boss != lair.boss) && lair.borrows_a_story() {
                checker.warn(
                    &["lairs", id, "boss"],
                    "the lair's fork, conversation or riddle still tells of the boss that it had",
                    "give them your own text, or set `fork.sign = 0`, `talk.exchanges = []` and `riddle.will = 0`",
                );
            }
            if let (Some(fork), None) = (&lair.fork, packed) {
                needs(&["lairs", id, "fork"], ("text", &fork.text), checker);
                for (index, road) in fork.roads.iter().enumerate() {
                    let path = ["lairs", id, "fork", "roads", &index.to_string()];
                    needs(&path, ("name", &road.name), checker);
                    needs(&path, ("taken", &road.taken), checker);
                }
            }
            if let Some(talk) = &lair.talk {
                check_talk_text(id, talk, packed.and_then(|it| it.talk.as_ref()), checker);
            }
        }
        for (index, word) in self.pedlar.words.iter().enumerate() {
            if PACKED.pedlar.words.iter().all(|it| it.id != word.id) {
                let path = ["pedlar", "words", &index.to_string()];
                needs(&path, ("name", &word.name), checker);
                needs(&path, ("freed", &word.freed), checker);
            }
        }
    }

    fn check_fork(&self, id: &str, fork: &Fork, checker: &mut Checker) {
        if fork.roads.len() != 2 {
            let path = ["lairs", id, "fork", "roads"];
            checker.error(&path, "a fork has two roads", "give two, or set `sign = 0`");
        }
        for (index, road) in fork.roads.iter().enumerate() {
            let index = index.to_string();
            let at = |key| ["lairs", id, "fork", "roads", &index, key];
            if let Some(roll) = road.roll {
                checker.range(&at("roll"), roll, 1..=20);
            }
            self.check_boons(&at("boons"), &road.boons, checker);
        }
    }

    fn check_boons(&self, path: &[&str], boons: &[Boon], checker: &mut Checker) {
        for boon in boons {
            match boon {
                Boon::Gift(item) => checker.known(path, item, self.items.keys()),
                Boon::Discount(share) | Boon::WoundedBoss(share) => {
                    checker.range(path, *share, Decimal::new(1, 2)..=Decimal::new(9, 1));
                }
                _ => {}
            }
        }
    }
}

impl Lair {
    fn borrows_a_story(&self) -> bool {
        (self.fork.iter()).any(|fork| fork.sign > 0 && fork.text.is_none())
            || (self.talk.iter().flat_map(|talk| &talk.exchanges)).any(|it| it.text.is_none())
            || (self.has_riddle() && self.riddle.question.is_none())
    }
}

fn check_replies(path: &[&str], Exchange { replies, .. }: &Exchange, checker: &mut Checker) {
    if replies.len() > MAX_REPLIES || replies.iter().all(|reply| !reply.fits) {
        let suggestion = format!("give {MAX_REPLIES} at most, and one or more with `fits = true`");
        checker.error(path, "the question cannot be answered", suggestion);
    }
    let is_sayable = |form: &String| {
        let phrase = form.split('=').next().unwrap_or_default();
        phrase.contains(char::is_alphanumeric) && form.chars().count() <= MAX_FORM_CHARS
    };
    if (replies.iter()).any(|it| it.say.len() > MAX_FORMS || !it.say.iter().all(is_sayable)) {
        let suggestion =
            format!("give {MAX_FORMS} forms at most, each of 1 to {MAX_FORM_CHARS} characters");
        checker.error(path, "a reply's `say` cannot be scored", suggestion);
    }
}

/// A pack's reply has its text only for the part that it plays there.
fn check_talk_text(id: &str, talk: &Talk, packed: Option<&Talk>, checker: &mut Checker) {
    if packed.is_none() && !talk.exchanges.is_empty() {
        for field in [
            ("name", &talk.name),
            ("puzzled", &talk.puzzled),
            ("parting", &talk.parting),
        ] {
            needs(&["lairs", id, "talk"], field, checker);
        }
    }
    for (index, exchange) in talk.exchanges.iter().enumerate() {
        let packed = packed.and_then(|talk| talk.exchanges.get(index));
        let path = ["lairs", id, "talk", "exchanges", &index.to_string()];
        if packed.is_none() {
            needs(&path, ("text", &exchange.text), checker);
        }
        for (index, reply) in exchange.replies.iter().enumerate() {
            let packed = packed.and_then(|exchange| exchange.replies.get(index));
            if packed.is_none_or(|packed| packed.fits != reply.fits) {
                let index = index.to_string();
                let path = [&path[..], &["replies", &index]].concat();
                needs(&path, ("meaning", &reply.meaning), checker);
            }
        }
    }
}
