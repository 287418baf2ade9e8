//! What an action can do besides damage, as data.

use serde::{Deserialize, Serialize};
use wordlight_rules::{Aim, Biome, Checker, Decimal, Harm};

use super::Content;

const MAX_PROPS: u8 = 4;
const MAX_REMEMBERED_FIGHTS: u8 = 50;
/// The judge reads every prop's name before each action.
const MAX_PROP_NAME: usize = 40;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aims {
    pub names_pick_target: bool,
    pub heal: Rate,
    pub protect: Rate,
    pub hinder: Rate,
    pub parley: Rate,
    pub firm_from: Decimal,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rate {
    pub share: Decimal,
    pub fading: Decimal,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub weakness: Decimal,
    pub bribe: Decimal,
    pub bribe_price: Decimal,
    pub spared_below: Decimal,
    pub gift: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub fewest: u8,
    pub most: u8,
    pub bonus: Decimal,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
    pub harm: Harm,
    #[serde(default)]
    pub biomes: Vec<Biome>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staleness {
    pub fights: u8,
    pub after: u8,
    pub step: Decimal,
    pub floor: Decimal,
    pub likeness: Decimal,
}

impl Aims {
    /// None for an attack, and for an aim that this rulebook leaves without effect.
    pub fn rate(&self, aim: Aim) -> Option<Rate> {
        let rate = match aim {
            Aim::Heal => self.heal,
            Aim::Protect => self.protect,
            Aim::Hinder => self.hinder,
            Aim::Parley => self.parley,
            Aim::Attack | Aim::None => return None,
        };
        (!rate.share.is_zero()).then_some(rate)
    }
}

impl Content {
    pub(super) fn check_tactics(&self, checker: &mut Checker) {
        let (aims, terms, stale) = (&self.aims, &self.surrender, &self.staleness);
        for (key, rate) in [
            ("heal", aims.heal),
            ("protect", aims.protect),
            ("hinder", aims.hinder),
            ("parley", aims.parley),
        ] {
            checker.range(&["aims", key, "share"], rate.share, 0..=10);
            checker.range(&["aims", key, "fading"], rate.fading, 0..=1);
        }
        for (path, value, most) in [
            (["aims", "firm_from"], aims.firm_from, 1),
            (["surrender", "weakness"], terms.weakness, 10),
            (["surrender", "bribe"], terms.bribe, 10),
            (["surrender", "bribe_price"], terms.bribe_price, 10),
            (["surrender", "spared_below"], terms.spared_below, 1),
            (["scenery", "bonus"], self.scenery.bonus, 10),
            (["staleness", "step"], stale.step, 1),
            (["staleness", "floor"], stale.floor, 1),
            (["staleness", "likeness"], stale.likeness, 1),
        ] {
            checker.range(&path, value, 0..=most);
        }
        self.check_item_ids(&["surrender", "gift"], &terms.gift, checker);
        checker.range(&["scenery", "most"], self.scenery.most, 0..=MAX_PROPS);
        checker.range(&["scenery", "fewest"], self.scenery.fewest, 0..=MAX_PROPS);
        checker.range(
            &["staleness", "fights"],
            stale.fights,
            0..=MAX_REMEMBERED_FIGHTS,
        );
        checker.range(
            &["staleness", "after"],
            stale.after,
            1..=MAX_REMEMBERED_FIGHTS,
        );
        for (id, prop) in &self.props {
            let length = prop.name.as_deref().unwrap_or(id).trim().chars().count();
            if !(1..=MAX_PROP_NAME).contains(&length) {
                let suggestion = format!("give it 1 to {MAX_PROP_NAME} characters");
                checker.error(
                    &["props", id, "name"],
                    "a player could not write it",
                    suggestion,
                );
            }
        }
    }
}
