//! The rules and the content that a game is played by.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use wordlight_rules::{
    Cell, Checker, InvalidRules, Overlay, Problem, RuleError, Ruleset, StatBlock, Tables,
};
use wordlight_world::{CellId, World};

use crate::content::{CONTENT_TOML, Content, Enemy};

static DEFAULT: LazyLock<Rulebook> = LazyLock::new(|| {
    Rulebook::from_toml("")
        .0
        .expect("the default content is valid, as a test shows")
});

/// A ruleset with the game's content, checked against each other.
///
/// It serialises whole, so a save keeps the rules that it was started with, and it is checked
/// again when it is read back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rulebook {
    pub(crate) rules: Ruleset,
    pub(crate) content: Content,
    #[serde(skip)]
    assisted: Ruleset,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    rules: Ruleset,
    content: Content,
}

impl Rulebook {
    /// Lays a designer's partial file over the defaults. Gives every mistake and warning with its
    /// line, and the rulebook if there was no mistake.
    pub fn from_toml(text: &str) -> (Option<Self>, Vec<Problem>) {
        let mut overlay = Overlay::new(text);
        let (rules, content) = (overlay.ruleset(), overlay.read::<Content>(CONTENT_TOML));
        let mut book = None;
        if let (Some(rules), Some(content)) = (rules, content) {
            overlay.check(|checker| book = Self::bind(rules, content, checker));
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

    /// The ruleset of a duel, with or without the assist.
    pub fn duel_rules(&self, assist: bool) -> &Ruleset {
        if assist { &self.assisted } else { &self.rules }
    }

    /// An enemy's CR, health, ability scores and armour class, if the ruleset has it.
    pub fn stat_block(&self, name: &str) -> Option<StatBlock> {
        self.rules
            .enemies
            .get(name)
            .map(|kind| self.page(name).stat_block(kind.cr))
    }

    pub(crate) fn danger(&self, world: &World, cell: CellId) -> Result<Cell, RuleError> {
        self.rules
            .cell(world.distance_from_city(cell), world.max_distance())
    }

    /// An enemy's bestiary page, or a plain one with the numbers of the nearest CR.
    pub(crate) fn page(&self, name: &str) -> Arc<Enemy> {
        let cr = |name: &str| {
            self.rules
                .enemies
                .get(name)
                .map(|kind| kind.cr)
                .unwrap_or_default()
        };
        self.content.bestiary.get(name).cloned().unwrap_or_else(|| {
            let pages = self.content.bestiary.iter();
            let nearest = pages.min_by_key(|(other, _)| (cr(other) - cr(name)).abs());
            Arc::new(nearest.expect("checked content has an enemy").1.stand_in())
        })
    }

    /// Use the result only if `checker` has been told of no mistake.
    fn bind(rules: Ruleset, content: Content, checker: &mut Checker) -> Option<Self> {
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
            assisted: assisted.ok()?,
            rules,
            content,
        })
    }
}

impl Default for Rulebook {
    fn default() -> Self {
        DEFAULT.clone()
    }
}

impl TryFrom<Unchecked> for Rulebook {
    type Error = InvalidRules;

    fn try_from(Unchecked { rules, content }: Unchecked) -> Result<Self, InvalidRules> {
        let mut checker = Checker::default();
        let book = Self::bind(rules, content, &mut checker);
        let invalid = InvalidRules::among(checker.into_problems());
        book.filter(|_| invalid.problems.is_empty()).ok_or(invalid)
    }
}
