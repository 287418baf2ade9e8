//! What the end of a fight means for the campaign.

use wordlight_world::World;

use super::{Journey, VICTORY_LIGHT};
use crate::facts::{Fact, Passage};
use crate::phase::Phase;
use crate::share::share_of;
use crate::turn::{Ending, Turn};

impl Journey {
    pub(crate) fn after_skirmish(
        &mut self,
        world: &World,
        turn: &mut Turn,
        ending: Ending,
        in_lair: bool,
    ) -> Phase {
        match ending {
            Ending::Won if in_lair => {
                self.duel_losses = Some(0);
                self.tell(turn, Passage::Unmasking);
                return self.begin_duel(turn);
            }
            Ending::Won => {
                turn.roll_loot(self.chapter);
                self.finish_search(world, turn);
            }
            Ending::Lost => self.suffer_defeat(world, turn, false),
            Ending::Fled => {}
        }
        Phase::Map
    }

    pub(crate) fn after_duel(&mut self, world: &World, turn: &mut Turn, ending: Ending) -> Phase {
        if ending == Ending::Won {
            return self.close_chapter(world, turn);
        }
        // Giving up counts towards the assist too: whoever needs it should not have to sit it out.
        let losses = self.duel_losses.unwrap_or_default().saturating_add(1);
        self.duel_losses = Some(losses);
        self.assist_offered |= losses >= turn.book.content.assist.after_losses.into();
        if ending == Ending::Lost {
            self.suffer_defeat(world, turn, true);
        }
        Phase::Map
    }

    fn close_chapter(&mut self, world: &World, turn: &mut Turn) -> Phase {
        let lair = turn.book.content.lair(self.chapter);
        self.light(world, self.here, VICTORY_LIGHT);
        self.tell(turn, Passage::Victory);
        if self.chapter + 1 >= self.lairs.len() {
            return Phase::Over { won: true };
        }
        lair.reward.iter().for_each(|reward| turn.grant(reward));
        turn.heal_everyone();
        self.chapter += 1;
        self.open_chapter(world, turn);
        Phase::Map
    }

    fn suffer_defeat(&mut self, world: &World, turn: &mut Turn, in_duel: bool) {
        let (run, campaign) = (&mut *turn.run, &turn.book.content.campaign);
        let assist = &turn.book.content.assist;
        self.assist_offered |=
            assist.counts_every_defeat && run.tally.defeats >= assist.after_losses.into();
        let coin_lost = if run.setup.practice {
            0
        } else {
            self.here = world.city().cell;
            let purse = u32::try_from(run.party.coin).unwrap_or(u32::MAX);
            u64::from(share_of(purse, campaign.defeat_coin_loss))
        };
        run.party.coin -= coin_lost;
        turn.emit(Fact::Defeated { coin_lost, in_duel });
        turn.heal_everyone();
    }
}
