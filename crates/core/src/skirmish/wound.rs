//! What a strike does to an enemy besides its damage.

use std::mem::replace;

use wordlight_rules::Harm;

use super::contact::Contact;
use super::{Foe, Intent, Skirmish};
use crate::content::{Enemy, Knack, Reaction, Trait};
use crate::facts::{Fact, FoeChange};
use crate::share::share_of;
use crate::turn::Turn;

impl Skirmish {
    pub(super) fn wound(&mut self, turn: &mut Turn, target: usize, damage: u32, contact: &Contact) {
        if let (Some(harm), Some(reaction)) = (contact.harm, contact.reaction) {
            self.discover(turn, target, harm, reaction);
        }
        if damage == 0 {
            return;
        }
        let foe = &mut self.foes[target];
        let page = foe.page(turn.book);
        foe.hp = foe.hp.saturating_sub(damage);
        let changes = if foe.hp == 0 {
            vec![foe.go_down(page, contact)]
        } else {
            foe.reel(page, contact)
        };
        if foe.hp == 0 {
            turn.run.bestiary.count_beaten(&foe.kind);
        }
        for change in changes {
            self.announce(turn, target, change);
        }
    }

    pub(super) fn discover(&self, turn: &mut Turn, target: usize, harm: Harm, reaction: Reaction) {
        let foe = &self.foes[target];
        if foe.page(turn.book).reaction_to(harm) == Some(reaction)
            && turn.run.bestiary.discover(&foe.kind, harm, reaction)
        {
            turn.emit(Fact::Discovered {
                foe: target,
                kind: foe.kind.clone(),
                harm,
                reaction,
            });
        }
    }
}

impl Foe {
    /// The health that it would get up with, if this strike felled it.
    pub(super) fn would_rise(&self, page: &Enemy, contact: &Contact) -> Option<u32> {
        let may_rise = !self.marks.risen && contact.reaction != Some(Reaction::Weak);
        page.traits.iter().find_map(|feature| match *feature {
            Trait::Resilient { hp } if may_rise => Some(share_of(self.max_hp, hp).max(1)),
            _ => None,
        })
    }

    fn go_down(&mut self, page: &Enemy, contact: &Contact) -> FoeChange {
        let Some(hp) = self.would_rise(page, contact) else {
            return FoeChange::Fell;
        };
        (self.hp, self.marks.risen) = (hp, true);
        FoeChange::Rose
    }

    /// Takes a hit that it survives. Its weakness and a snare each stagger it once in a fight.
    fn reel(&mut self, page: &Enemy, contact: &Contact) -> Vec<FoeChange> {
        let exposed =
            contact.reaction == Some(Reaction::Weak) && !replace(&mut self.marks.exposed, true);
        let mut changes = Vec::new();
        for &feature in &page.traits {
            let downed = contact.is_one_of([Harm::Missile, Harm::Trap]);
            changes.extend(match feature {
                Trait::Armoured { .. } if exposed => Some(FoeChange::ArmourBroken),
                Trait::Flying { .. } if downed => {
                    first_time(&mut self.marks.grounded, FoeChange::Grounded)
                }
                Trait::Rage { below, .. } if self.is_down_to(below) => {
                    first_time(&mut self.marks.enraged, FoeChange::Enraged)
                }
                _ => None,
            });
        }
        let has_a_move = matches!(self.intent, Intent::Attack { .. } | Intent::Flee);
        let snares = contact.knack == Some(Knack::Snare);
        if has_a_move && (exposed || (snares && !replace(&mut self.marks.snared, true))) {
            self.intent = Intent::Recover;
            changes.push(FoeChange::Staggered);
        } else if contact.knack == Some(Knack::Shake) {
            changes.extend(first_time(&mut self.marks.shaken, FoeChange::Shaken));
        }
        changes
    }
}

/// Sets a mark, and gives `change` if it was not set before.
fn first_time(mark: &mut bool, change: FoeChange) -> Option<FoeChange> {
    (!replace(mark, true)).then_some(change)
}
