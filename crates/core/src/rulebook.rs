//! The rules and the content that a game is played by.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use wordlight_rules::{
    Cell, Checker, EnemyKind, InvalidRules, Overlay, Problem, RuleError, Ruleset, StatBlock, Tables,
};
use wordlight_world::{CellId, World};

use crate::content::{CONTENT_TOML, Content, Enemy};
use crate::upgrade::{self, SAVE_FORMAT};

static DEFAULT: LazyLock<Rulebook> = LazyLock::new(|| {
    Rulebook::from_toml("")
        .0
        .expect("the default content is valid, as a test shows")
});

static DEFAULT_JSON: LazyLock<Value> = LazyLock::new(|| serde_json::json!(*DEFAULT));

/// A ruleset with the game's content, checked against each other.
///
/// It serialises whole and with its version, so a save keeps the rules that it was started with.
/// When it is read back, it is upgraded and checked again.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Rulebook {
    version: u32,
    pub(crate) rules: Ruleset,
    pub(crate) content: Content,
    /// See [`crate::skirmish::release_dice`].
    pub(crate) narration_draws_dice: bool,
    #[serde(skip)]
    assisted: Ruleset,
    #[serde(skip)]
    creatures: BTreeMap<String, Creature>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRulebook {
    rules: Ruleset,
    content: Content,
    narration_draws_dice: bool,
}

/// A kind of enemy: what the ruleset and the bestiary say of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Creature {
    /// What saves and language packs know it by.
    pub id: String,
    /// What the ruleset, rules files and `eval` know it by.
    pub rules_name: String,
    /// Its CR, category and biomes.
    pub kind: EnemyKind,
    /// Its page, or a plain one with the numbers of the nearest CR.
    pub page: Enemy,
}

impl Creature {
    pub(crate) fn stat_block(&self) -> StatBlock {
        self.page.stat_block(self.kind.cr)
    }
}

impl Rulebook {
    /// Lays a designer's partial file over the defaults. Gives every mistake and warning with its
    /// line, and the rulebook if there was no mistake.
    pub fn from_toml(text: &str) -> (Option<Self>, Vec<Problem>) {
        let mut overlay = Overlay::new(text);
        let (rules, content) = (overlay.ruleset(), overlay.read::<Content>(CONTENT_TOML));
        let mut book = None;
        if let (Some(rules), Some(content)) = (rules, content) {
            overlay.check(|checker| {
                content.check_text(checker);
                let stored = StoredRulebook {
                    rules,
                    content,
                    narration_draws_dice: false,
                };
                book = Self::bind(stored, checker);
            });
        }
        let problems = overlay.finish();
        (
            book.filter(|_| !problems.iter().any(Problem::is_error)),
            problems,
        )
    }

    /// The ruleset.
    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// The content.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The ruleset of a duel, with or without the assist.
    pub fn duel_rules(&self, assist: bool) -> &Ruleset {
        if assist { &self.assisted } else { &self.rules }
    }

    /// The kind of enemy with this id.
    pub fn creature(&self, id: &str) -> Option<&Creature> {
        self.creatures.get(id)
    }

    /// Every kind of enemy.
    pub fn creatures(&self) -> impl Iterator<Item = &Creature> {
        self.creatures.values()
    }

    /// An enemy's CR, health, ability scores and armour class, by its name in the ruleset or its id.
    pub fn stat_block(&self, name: &str) -> Option<StatBlock> {
        let found = self
            .creature(&self.content.enemy_id(name))
            .or(self.creature(name));
        found.map(Creature::stat_block)
    }

    /// A cell's challenge rating and threat.
    pub fn danger(&self, world: &World, cell: CellId) -> Result<Cell, RuleError> {
        self.rules
            .cell(world.distance_from_city(cell), world.max_distance())
    }

    /// The kind of enemy that the ruleset has drawn, or that a checked lair names.
    pub fn named(&self, rules_name: &str) -> &Creature {
        &self.creatures[&self.content.enemy_id(rules_name)]
    }

    /// Use the result only if `checker` has been told of no mistake.
    fn bind(stored: StoredRulebook, checker: &mut Checker) -> Option<Self> {
        let StoredRulebook {
            rules,
            content,
            narration_draws_dice,
        } = stored;
        content.check(&rules, checker);
        let mut gentle = Tables::clone(&rules);
        let duel = &mut gentle.duel;
        duel.boss_hp = duel.boss_hp.saturating_mul(content.assist.boss_hp).ceil();
        duel.boss_attack = duel
            .boss_attack
            .saturating_mul(content.assist.boss_attack)
            .round_dp(2);
        let assisted = Ruleset::try_from(gentle).inspect_err(|invalid| {
            let message = format!("it makes a duel that cannot be played ({invalid})");
            checker.error(&["assist"], message, "use shares nearer to 1");
        });
        Some(Self {
            version: SAVE_FORMAT,
            assisted: assisted.ok()?,
            creatures: creatures(&rules, &content)?,
            rules,
            content,
            narration_draws_dice,
        })
    }
}

/// None if the bestiary is empty.
fn creatures(rules: &Ruleset, content: &Content) -> Option<BTreeMap<String, Creature>> {
    let cr = |name: &str| {
        rules
            .enemies
            .get(name)
            .map(|kind| kind.cr)
            .unwrap_or_default()
    };
    let creature = |(name, kind): (&String, &EnemyKind)| {
        let page = content.bestiary.get(name).cloned().or_else(|| {
            let pages = content.bestiary.iter();
            let (_, nearest) = pages.min_by_key(|(other, _)| (cr(other) - kind.cr).abs())?;
            Some(nearest.stand_in())
        })?;
        let id = content.enemy_id(name);
        Some((
            id.clone(),
            Creature {
                id,
                rules_name: name.clone(),
                kind: kind.clone(),
                page,
            },
        ))
    };
    rules.enemies.iter().map(creature).collect()
}

impl Default for Rulebook {
    fn default() -> Self {
        DEFAULT.clone()
    }
}

impl<'de> Deserialize<'de> for Rulebook {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = upgrade::rulebook(Value::deserialize(deserializer)?, &DEFAULT_JSON);
        let mut checker = Checker::default();
        let book = Self::bind(stored.map_err(D::Error::custom)?, &mut checker);
        let invalid = InvalidRules::among(checker.into_problems());
        book.filter(|_| invalid.problems.is_empty())
            .ok_or_else(|| D::Error::custom(invalid))
    }
}
