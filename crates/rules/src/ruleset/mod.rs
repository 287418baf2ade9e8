//! A checked set of constants and tables.

mod check;
mod function_words;
mod playability;
pub mod tables;

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize, Serializer};

use self::function_words::FunctionWords;
use crate::encounter::Habitat;
use crate::{Biome, Checker, EnemyKind, InvalidRules, Overlay, RuleError, Tables, UnknownName};

/// The default rules, with a comment on each.
pub const DEFAULT_TOML: &str = include_str!("../default.toml");

static DEFAULT: LazyLock<Ruleset> =
    LazyLock::new(|| Ruleset::from_toml("").expect("the default rules are valid, as a test shows"));

/// The rules of a game. Every rule is a method of it, and its [`Tables`] read as its fields.
///
/// A ruleset is checked when it is made and cannot be changed, so no rule can overflow or divide
/// by zero. Cloning one is cheap.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Tables")]
pub struct Ruleset(Arc<Prepared>);

#[derive(Debug, PartialEq, Eq)]
struct Prepared {
    tables: Tables,
    habitats: [Habitat; Biome::ALL.len()],
    function_words: FunctionWords,
}

impl Ruleset {
    /// The default rules with a partial TOML file laid over them. [`Overlay`] also gives warnings.
    ///
    /// ```
    /// use wordlight_rules::Ruleset;
    ///
    /// let gentle = Ruleset::from_toml("[duel]\nboss_hp = 400")?;
    /// assert_eq!(gentle.duel.boss_hp, 400.into());
    ///
    /// let typo = Ruleset::from_toml("[duel]\nbos_hp = 400").unwrap_err();
    /// assert_eq!(typo.problems[0].line, Some(2));
    /// assert_eq!(typo.problems[0].suggestion, "did you mean `boss_hp`?");
    /// # Ok::<(), wordlight_rules::InvalidRules>(())
    /// ```
    ///
    /// # Errors
    /// With every mistake in the file.
    pub fn from_toml(text: &str) -> Result<Self, InvalidRules> {
        let mut overlay = Overlay::new(text);
        let rules = overlay.ruleset();
        let invalid = InvalidRules::among(overlay.finish());
        rules.filter(|_| invalid.problems.is_empty()).ok_or(invalid)
    }

    /// The ruleset of these tables, unless `checker` is told of a mistake in them.
    fn checked(tables: Tables, checker: &mut Checker) -> Option<Self> {
        let errors_before = checker.error_count();
        check::tables(&tables, checker);
        if checker.error_count() > errors_before {
            return None;
        }
        let rules = Self(Arc::new(Prepared {
            habitats: Biome::ALL.map(|biome| Habitat::new(&tables, biome)),
            function_words: FunctionWords::new(&tables.words),
            tables,
        }));
        playability::check(&rules, checker);
        (checker.error_count() == errors_before).then_some(rules)
    }

    pub(crate) fn habitat(&self, biome: Biome) -> &Habitat {
        &self.0.habitats[biome as usize]
    }

    pub(crate) fn function_words(&self) -> &FunctionWords {
        &self.0.function_words
    }

    pub(crate) fn enemy(&self, field: &'static str, name: &str) -> Result<&EnemyKind, RuleError> {
        self.enemies
            .get(name)
            .ok_or_else(|| RuleError::UnknownEnemy {
                field,
                unknown: UnknownName::new(name, self.enemies.keys().map(String::as_str)),
            })
    }
}

impl Overlay<'_> {
    /// The rules in the file, laid over the default rules and checked. See [`read`](Self::read).
    pub fn ruleset(&mut self) -> Option<Ruleset> {
        let tables = self.read(DEFAULT_TOML)?;
        Ruleset::checked(tables, &mut self.checker)
    }
}

impl Default for Ruleset {
    fn default() -> Self {
        DEFAULT.clone()
    }
}

impl Deref for Ruleset {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.0.tables
    }
}

impl TryFrom<Tables> for Ruleset {
    type Error = InvalidRules;

    fn try_from(tables: Tables) -> Result<Self, InvalidRules> {
        let mut checker = Checker::default();
        Self::checked(tables, &mut checker)
            .ok_or_else(|| InvalidRules::among(checker.into_problems()))
    }
}

impl Serialize for Ruleset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.tables.serialize(serializer)
    }
}
