//! A town's people: whoever waits to talk, the smith, and the pedlar of stolen words.

use wordlight_rules::Stat;
use wordlight_world::World;

use super::{Deeds, Journey};
use crate::content::{Content, Craft};
use crate::facts::{Deed, Fact};
use crate::input::{Errand, Refusal, require};
use crate::party::Party;
use crate::turn::Turn;

impl Deeds {
    /// How often the smith has done a craft.
    pub fn rank(&self, craft: Craft) -> usize {
        self.tempered.iter().filter(|&&done| done == craft).count()
    }

    /// The price of a craft's next rank, if the party can have it now.
    pub fn check_tempering(
        &self,
        craft: Craft,
        party: &Party,
        content: &Content,
    ) -> Result<u64, Refusal> {
        let rank = content.smith.ranks.get(self.rank(craft));
        let rank = rank.filter(|_| content.smith.gain(craft) > 0);
        let rank = rank.ok_or(Refusal::FullyTempered)?;
        let is_ready = party.level() >= rank.level.into();
        require(is_ready, Refusal::TemperLevel(rank.level))?;
        party.check_price(rank.price.into())
    }

    /// The price of the next stolen word, if the party can buy it now.
    pub fn check_freeing(&self, party: &Party, content: &Content) -> Result<u64, Refusal> {
        let word = content.pedlar.words.get(self.freed.len());
        party.check_price(word.ok_or(Refusal::NoWordLeft)?.price.into())
    }
}

impl Journey {
    pub(crate) fn run_errand(
        &mut self,
        world: &World,
        turn: &mut Turn,
        errand: &Errand,
    ) -> Result<(), Refusal> {
        self.check_town(world)?;
        match *errand {
            Errand::Reply { reply, task } => self.reply(turn, reply, task),
            Errand::Reveal => self.reveal_reply(turn),
            Errand::Say { score, strict } => self.say(turn, score, strict),
            Errand::Temper(craft) => self.temper(turn, craft),
            Errand::FreeWord => self.free_word(turn),
        }
    }

    fn temper(&mut self, turn: &mut Turn, craft: Craft) -> Result<(), Refusal> {
        let (party, content) = (&mut turn.run.party, &turn.book.content);
        let price = self.deeds.check_tempering(craft, party, content)?;
        let stat = match craft {
            Craft::Weapons => Stat::Attack,
            Craft::Armour => Stat::Hp,
        };
        party.coin -= price;
        party.strengthen(stat, content.smith.gain(craft), content);
        self.deeds.tempered.push(craft);
        turn.emit(Fact::Deed(Deed::Tempered { craft, price }));
        Ok(())
    }

    fn free_word(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        let party = &mut turn.run.party;
        party.coin -= self.deeds.check_freeing(party, &turn.book.content)?;
        let word = self.deeds.freed.len();
        self.deeds.freed.push(self.chapter);
        turn.emit(Fact::Deed(Deed::WordFreed { word }));
        Ok(())
    }
}
