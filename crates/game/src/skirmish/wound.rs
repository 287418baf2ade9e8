//! What a strike does to an enemy besides its damage.

use std::mem::replace;

use wordlight_rules::Harm;

use super::strike::Contact;
use super::{Foe, Intent, Skirmish};
use crate::content::{Knack, Trait};
use crate::share::share_of;
use crate::turn::Turn;
use crate::wording::harm_name;
use crate::{EventKind, FoeChange, Reaction};

impl Skirmish {
    pub(super) fn wound(&mut self, turn: &mut Turn, target: usize, damage: u32, contact: &Contact) {
        self.note_discovery(turn, target, contact);
        if damage == 0 {
            return;
        }
        let foe = &mut self.foes[target];
        foe.hp = foe.hp.saturating_sub(damage);
        let changes = if foe.hp == 0 {
            vec![foe.go_down(contact)]
        } else {
            foe.reel(contact)
        };
        if foe.hp == 0 {
            turn.run.bestiary.count_beaten(&foe.kind);
        }
        for change in changes {
            self.announce(turn, target, change);
        }
    }

    fn note_discovery(&self, turn: &mut Turn, target: usize, contact: &Contact) {
        let foe = &self.foes[target];
        if let (Some(harm), Some(reaction)) = (contact.harm, contact.reaction)
            && foe.page.reaction_to(harm) == Some(reaction)
            && turn.run.bestiary.discover(&foe.kind, harm, reaction)
        {
            let verb = match reaction {
                Reaction::Weak => "is weak to",
                Reaction::Resists => "resists",
                Reaction::Immune => "is immune to",
            };
            let text = format!(
                "New in the bestiary: the {} {verb} {}.",
                foe.kind,
                harm_name(harm)
            );
            turn.emit(
                text,
                EventKind::Discovered {
                    foe: target,
                    harm,
                    reaction,
                },
            );
        }
    }
}

impl Foe {
    /// The health that it would get up with, if this strike felled it.
    pub(super) fn would_rise(&self, contact: &Contact) -> Option<u32> {
        let may_rise = !self.marks.risen && contact.reaction != Some(Reaction::Weak);
        self.page.traits.iter().find_map(|feature| match *feature {
            Trait::Resilient { hp } if may_rise => Some(share_of(self.max_hp, hp).max(1)),
            _ => None,
        })
    }

    fn go_down(&mut self, contact: &Contact) -> FoeChange {
        let Some(hp) = self.would_rise(contact) else {
            return FoeChange::Fell;
        };
        (self.hp, self.marks.risen) = (hp, true);
        FoeChange::Rose
    }

    /// Takes a hit that it survives. Its weakness and a snare each stagger it once in a fight.
    fn reel(&mut self, contact: &Contact) -> Vec<FoeChange> {
        let exposed =
            contact.reaction == Some(Reaction::Weak) && !replace(&mut self.marks.exposed, true);
        let mut changes = Vec::new();
        for feature in self.page.clone().traits.iter().copied() {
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
