//! What the party has chosen and paid for, and the boons that come of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wordlight_rules::{Decimal, Stat};

use super::{Journey, Talking};
use crate::content::{Boon, Content, Craft, Item, Reaction};
use crate::facts::{Deed, Fact, Giver};
use crate::party::Party;
use crate::share::share_of;
use crate::skirmish::Foe;
use crate::turn::Turn;

/// The party's choices so far.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Deeds {
    /// The road taken in each chapter.
    pub roads: BTreeMap<usize, usize>,
    /// The chapters whose conversation was held to its end.
    pub talks: BTreeSet<usize>,
    /// How far this chapter's has come.
    pub talking: Talking,
    /// The smith's work, in order.
    pub tempered: Vec<Craft>,
    /// The chapter in which each stolen word was bought back.
    pub freed: Vec<usize>,
}

impl Deeds {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The boons that were earned in a chapter.
    pub fn boons<'a>(&self, chapter: usize, content: &'a Content) -> Vec<(Giver, &'a Boon)> {
        let road = self.roads.get(&chapter).map(|&road| Giver::Road(road));
        let talk = self.talks.contains(&chapter).then_some(Giver::Talk);
        let given = |giver| (offered(giver, chapter, content).iter()).map(move |it| (giver, it));
        road.into_iter().chain(talk).flat_map(given).collect()
    }

    /// What is told of them as the party enters a chapter's lair.
    pub(crate) fn in_lair(&self, chapter: usize, content: &Content) -> Vec<Deed> {
        let road = self.roads.get(&chapter);
        let recalled = road.map(|&road| Deed::RoadRecalled { chapter, road });
        let boons = self.boons(chapter, content).into_iter();
        let favours = boons.filter(|(_, boon)| boon.waits_for_lair());
        let favours = favours.map(|(giver, boon)| Deed::Favoured {
            chapter,
            giver,
            boon: boon.clone(),
        });
        recalled.into_iter().chain(favours).collect()
    }

    /// Whether they could have been done by the time of `chapter`.
    pub(super) fn fit(&self, chapter: usize, content: &Content) -> bool {
        let mut chapters = self.roads.keys().chain(&self.talks).chain(&self.freed);
        chapters.all(|&earlier| earlier <= chapter)
            && (self.roads.iter()).all(|(&of, &road)| content.lair(of).road(road).is_some())
            && self.talks.iter().all(|&of| content.lair(of).talk.is_some())
            && self.talking.fits(content.lair(chapter).talk.as_ref())
            && (Craft::ALL.iter()).all(|&craft| self.rank(craft) <= content.smith.ranks.len())
            && self.freed.len() <= content.pedlar.words.len()
    }
}

fn offered(giver: Giver, chapter: usize, content: &Content) -> &[Boon] {
    let lair = content.lair(chapter);
    match giver {
        Giver::Road(road) => lair.road(road).map_or(&[], |road| &road.boons),
        Giver::Talk => lair.talk.as_ref().map_or(&[], |talk| &talk.boons),
    }
}

impl Party {
    /// What a boon would be to this party: a gift that it has no use for is the item's price.
    pub fn would_get(&self, boon: &Boon, content: &Content) -> Boon {
        match boon {
            Boon::Gift(id) => match content.items.get(id) {
                Some(item) if !self.has_use_for(id, item) => Boon::Coin(item.price),
                _ => boon.clone(),
            },
            _ => boon.clone(),
        }
    }
}

impl Journey {
    /// What shops ask for an item now. It is never less than they pay, or trading would mint coin.
    pub fn price(&self, item: &Item, content: &Content) -> u64 {
        let boons = self.deeds.boons(self.chapter, content).into_iter();
        let discounts = boons.filter_map(|(_, boon)| match boon {
            Boon::Discount(share) => Some(*share),
            _ => None,
        });
        let price = share_of(
            item.price,
            Decimal::ONE - discounts.max().unwrap_or_default(),
        );
        u64::from(price).max(content.resale(item).unwrap_or_default())
    }

    /// Gives the boons that do not wait for the lair.
    pub(super) fn bestow(&self, turn: &mut Turn, giver: Giver) {
        let (book, chapter) = (turn.book, self.chapter);
        let content = &book.content;
        for boon in offered(giver, chapter, content) {
            let party = &mut turn.run.party;
            let boon = party.would_get(boon, content);
            match &boon {
                Boon::Coin(coin) => party.coin = party.coin.saturating_add((*coin).into()),
                Boon::Health(hp) => party.strengthen(Stat::Hp, *hp, content),
                Boon::Weaknesses => {
                    let boss = book.named(&content.lair(chapter).boss);
                    for &harm in &boss.page.weak_to {
                        turn.run.bestiary.discover(&boss.id, harm, Reaction::Weak);
                    }
                }
                Boon::Discount(_) => {}
                Boon::Gift(item) => {
                    turn.grant(item);
                    continue;
                }
                Boon::LoneBoss | Boon::LairDefense(_) | Boon::WoundedBoss(_) => continue,
            }
            turn.emit(Fact::Deed(Deed::Favoured {
                chapter,
                giver,
                boon,
            }));
        }
    }

    /// Lets the boons that have waited change a lair's fight. Its boss is the first of `foes`.
    pub(super) fn favour_in_lair(&self, turn: &mut Turn, foes: &mut Vec<Foe>) {
        let content = &turn.book.content;
        for (_, boon) in self.deeds.boons(self.chapter, content) {
            match *boon {
                Boon::LoneBoss => foes.truncate(1),
                Boon::WoundedBoss(share) => foes[0].hp -= share_of(foes[0].hp, share),
                Boon::LairDefense(defense) => {
                    for hero in &mut turn.run.party.heroes {
                        hero.status.blessing = hero.status.blessing.saturating_add(defense);
                    }
                }
                _ => {}
            }
        }
        for deed in self.deeds.in_lair(self.chapter, content) {
            turn.emit(Fact::Deed(deed));
        }
    }
}
