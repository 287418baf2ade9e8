//! Shows a town's people: whoever waits to talk, the smith and the pedlar.

use wordlight_core::content::{Craft, MAX_FORMS, Reply};
use wordlight_core::{Journey, Refusal};
use wordlight_language::find_folded;
use wordlight_packs::Glossary;

use crate::pack::Pack;
use crate::telling::Teller;
use crate::view::{CraftView, Offer, PedlarView, ReplyView, TalkView, Wording};

impl Teller<'_> {
    /// Every accepted way to say a reply to the question that is being asked, the usual one first.
    /// There is none if it is no answer, or has no phrase in the language that the player writes.
    ///
    /// Keep them from the player.
    pub fn wordings(&self, reply: usize) -> Vec<Wording> {
        let wordings = || {
            let (journey, _) = self.game.journey().ok()?;
            let (_, asked) = journey.conversation(self.game.book().content())?;
            let found = asked.replies.get(reply).filter(|reply| reply.fits)?;
            self.wordings_of(&self.reply_id(journey, reply), found)
        };
        wordings().unwrap_or_default()
    }

    /// What a typed reply calls the person who waits, as it is written, if it names them.
    pub fn address_in<'t>(&self, text: &'t str) -> Option<&'t str> {
        let name = self.written().person(self.game.journey().ok()?.0.chapter);
        let words = self.name_words(&name.text);
        let found = words
            .iter()
            .find_map(|word| find_folded(text, word, self.game.lang()));
        found.map(|bytes| &text[bytes])
    }

    fn wordings_of(&self, id: &str, reply: &Reply) -> Option<Vec<Wording>> {
        let lang = self.game.lang();
        let wording = |form: &str| {
            let (text, reading) = form.split_once('=').unzip();
            let text = text.unwrap_or(form).trim();
            let reading = reading.map(|reading| reading.trim().to_owned());
            Wording {
                reading: reading.or_else(|| Glossary::of(lang)?.reading_of(text)),
                text: text.to_owned(),
            }
        };
        if !reply.say.is_empty() || Pack::is_own(id, &reply.meaning) {
            return Some(reply.say.iter().map(|form| wording(form)).collect());
        }
        let phrase = Pack::of(lang)?.noun(id)?;
        let others = phrase.attribute("also").unwrap_or_default().split('|');
        let forms = [phrase.text.as_str()].into_iter().chain(others);
        let forms = forms.filter(|form| !form.trim().is_empty());
        Some(forms.take(MAX_FORMS).map(wording).collect())
    }

    fn question_id(&self, journey: &Journey) -> String {
        let lair = self.game.book().content().lair_id(journey.chapter);
        format!("talk-{lair}-{}", journey.deeds.talking.exchange + 1)
    }

    fn reply_id(&self, journey: &Journey, reply: usize) -> String {
        format!("{}-reply-{}", self.question_id(journey), reply + 1)
    }

    pub(super) fn talk_view(&self, journey: &Journey) -> Option<TalkView> {
        let (talk, asked) = journey.conversation(self.game.book().content())?;
        let (words, chapter, talking) = (self.words, journey.chapter, &journey.deeds.talking);
        let replies = (asked.replies.iter().enumerate()).map(|(index, reply)| ReplyView {
            meaning: self.advice.meaning(&self.reply_id(journey, index), reply),
            missed: talking.missed.contains(&index),
        });
        // The player may since have turned to a language that has no phrase for it.
        let (chosen, phrase) = (talking.chosen)
            .and_then(|reply| Some((reply, self.wordings(reply).into_iter().next()?)))
            .unzip();
        let is_puzzled = talking.chosen.is_none() && !talking.missed.is_empty();
        Some(TalkView {
            person: words.person(chapter).text,
            person_label: self.advice.person(chapter).text,
            meeting: words.of_talk(chapter, "-meeting", |it| &it.meeting).text,
            stakes: self.stakes(chapter, &talk.boons),
            number: talking.exchange + 1,
            count: talk.exchanges.len(),
            question: words.question(&self.question_id(journey), asked),
            puzzled: is_puzzled.then(|| words.of_talk(chapter, "-puzzled", |it| &it.puzzled).text),
            replies: replies.collect(),
            choosing_is_enough: (0..asked.replies.len()).all(|it| self.wordings(it).is_empty()),
            chosen,
            phrase: phrase.filter(|_| talking.shown),
        })
    }

    pub(super) fn smith_view(&self, journey: &Journey) -> Vec<CraftView> {
        let (content, pack) = (self.game.book().content(), self.advice.pack);
        let (smith, deeds) = (&content.smith, &journey.deeds);
        let crafts = Craft::ALL.into_iter();
        let crafts = crafts.filter(|&craft| smith.gain(craft) > 0 && !smith.ranks.is_empty());
        let view = |craft: Craft| CraftView {
            craft,
            name: say!(pack, format!("craft-{}", craft.name())),
            effect: say!(
                pack,
                format!("craft-{}-effect", craft.name()),
                gain = smith.gain(craft)
            ),
            offer: self.offer(
                smith.ranks.iter().map(|rank| rank.price).collect(),
                deeds.rank(craft),
                deeds.check_tempering(craft, self.game.party(), content),
            ),
        };
        crafts.map(view).collect()
    }

    pub(super) fn pedlar_view(&self, journey: &Journey) -> Option<PedlarView> {
        let (content, done) = (self.game.book().content(), journey.deeds.freed.len());
        let (stolen, name) = (&content.pedlar.words, |word| {
            self.words.stolen_word(word).text
        });
        (!stolen.is_empty()).then(|| PedlarView {
            freed: (0..done).map(name).collect(),
            word: (done < stolen.len()).then(|| name(done)),
            offer: self.offer(
                stolen.iter().map(|word| word.price).collect(),
                done,
                journey.deeds.check_freeing(self.game.party(), content),
            ),
        })
    }

    fn offer(&self, prices: Vec<u32>, done: usize, allowed: Result<u64, Refusal>) -> Offer {
        Offer {
            done,
            count: prices.len(),
            price: prices.get(done).map(|&price| price.into()),
            refusal: (allowed.err()).map(|refusal| self.advice.pack.refusal(&refusal, None)),
        }
    }
}
