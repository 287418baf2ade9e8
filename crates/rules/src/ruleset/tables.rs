//! The constants and tables of a [`Ruleset`](crate::Ruleset), shaped as in its TOML.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{Biome, Rating, Terrain, Tier};

/// Declares a table that refuses unknown keys.
macro_rules! tables {
    ($($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)+ })+) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a table")]
        pub struct $name {
            $($(#[$doc])* pub $field: $type,)+
        }
    )+};
}

tables! {
    /// Every constant and table, not yet checked. Change a copy, then make a ruleset of it with `try_from`.
    Tables {
        /// Written actions.
        strike: StrikeRules,
        /// What counts as a word.
        words: WordRules,
        /// From ability scores to a fight's numbers.
        abilities: AbilityRules,
        /// Spoken cards.
        duel: DuelRules,
        /// Danger on the map.
        cells: CellRules,
        /// Each terrain's combat biome.
        terrain: BTreeMap<Terrain, Biome>,
        /// Budgets and groups.
        encounters: EncounterRules,
        /// XP and coin.
        rewards: RewardRules,
        /// Boss scaling and minions.
        boss: BossRules,
        /// The enemies by name.
        enemies: BTreeMap<String, EnemyKind>,
    }

    /// The constants of a strike.
    #[derive(Copy)]
    #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
    StrikeRules {
        /// Base damage when Attack equals Defense.
        parity_damage: Decimal,
        /// Base damage for each point of Attack over Defense.
        damage_per_point: Decimal,
        /// The least base damage.
        min_base_damage: Decimal,
        /// The worst luck.
        min_random_factor: Decimal,
        /// The best luck.
        max_random_factor: Decimal,
        /// What a perfect judgement multiplies the base damage by.
        judgement_impact: Decimal,
        /// New words that earn nothing.
        new_words_before_bonus: u32,
        /// The share earned by each further new word.
        new_word_bonus: Decimal,
        /// The share lost by each overused word.
        overused_word_penalty: Decimal,
    }

    /// What counts as a word.
    WordRules {
        /// Earlier uses that make a word overused.
        overused_after: u32,
        /// Words that never count, separated by spaces, by language.
        function_words: BTreeMap<String, String>,
    }

    /// The linear map from ability scores to a fight's numbers.
    AbilityRules {
        /// Attack at Strength 0.
        attack_base: Decimal,
        /// Attack for each point of Strength.
        attack_per_strength: Decimal,
        /// Defense at AC and Constitution 0.
        defense_base: Decimal,
        /// Defense for each point of AC.
        defense_per_ac: Decimal,
        /// Defense for each point of Constitution.
        defense_per_constitution: Decimal,
        /// Initiative at Dexterity 0.
        initiative_base: Decimal,
        /// Initiative for each point of Dexterity.
        initiative_per_dexterity: Decimal,
    }

    /// The constants of a duel.
    DuelRules {
        /// The player's HP at the start.
        player_hp: Decimal,
        /// The boss's HP at the start.
        boss_hp: Decimal,
        /// The boss's blow before any defence.
        boss_attack: Decimal,
        /// The score from which complexity counts.
        complexity_gate: Decimal,
        /// The score that each rating starts at.
        ratings: RatingScores,
        /// Attacking.
        attack: DuelAttack,
        /// Defending.
        defense: DuelDefense,
    }

    /// The lowest score of each rating.
    RatingScores {
        /// Where Excellent starts.
        excellent: Decimal,
        /// Where Good starts.
        good: Decimal,
        /// Where Okay starts.
        okay: Decimal,
    }

    /// An amount for each rating.
    ByRating {
        /// For Excellent.
        excellent: Decimal,
        /// For Good.
        good: Decimal,
        /// For Okay.
        okay: Decimal,
        /// For Needs Improvement.
        needs_improvement: Decimal,
    }

    /// The constants of an attack in a duel.
    DuelAttack {
        /// A regular item's damage.
        regular_base: Decimal,
        /// A special item's damage.
        special_base: Decimal,
        /// The multiplier before any term.
        base_multiplier: Decimal,
        /// Added for the rating.
        rating_bonus: ByRating,
        /// Added for complexity 1 to 5.
        complexity_bonus: [Decimal; 5],
        /// Taken off for a reveal.
        reveal_penalty: Decimal,
    }

    /// The constants of a defence in a duel.
    DuelDefense {
        /// The multiplier before any term.
        base_multiplier: Decimal,
        /// Taken off for the rating, with a regular item.
        regular_reduction: ByRating,
        /// Taken off for the rating, with a special item.
        special_reduction: ByRating,
        /// Taken off for complexity 1 to 5.
        complexity_reduction: [Decimal; 5],
        /// The most of those reductions that a reveal cancels.
        max_reveal_penalty: Decimal,
        /// The least share of the blow that lands.
        min_multiplier: Decimal,
        /// The largest share of the blow that lands.
        max_multiplier: Decimal,
    }

    /// Danger on the map.
    CellRules {
        /// The CR at the map's edge and beyond.
        max_cr: Decimal,
        /// What a cell's CR is rounded to.
        cr_step: Decimal,
        /// Where each threat level ends.
        threats: ThreatBounds,
        /// The CR's multiplier by d20 roll. 0 means no encounter.
        rolls: Vec<MultiplierRow>,
    }

    /// The highest CR of each threat level.
    ThreatBounds {
        /// Where safe ends.
        safe: Decimal,
        /// Where trivial ends.
        trivial: Decimal,
        /// Where low ends.
        low: Decimal,
        /// Where moderate ends.
        moderate: Decimal,
        /// Where high ends.
        high: Decimal,
    }

    /// A multiplier for the counts above the row before, up to a bound.
    MultiplierRow {
        /// The highest count of this row.
        up_to: u32,
        /// Its multiplier.
        multiplier: Decimal,
    }

    /// Budgets and groups.
    EncounterRules {
        /// Where each tier ends.
        tiers: TierBounds,
        /// The XP budget for each hero and level.
        xp_per_level: XpByTier,
        /// From an XP budget to a CR.
        xp_to_cr: Vec<BudgetRow>,
        /// The XP for each CR beyond that table.
        xp_per_extra_cr: u32,
        /// The multiplier by group size. The last row is the largest group.
        group_multipliers: Vec<MultiplierRow>,
        /// The share of the target that a group should reach.
        min_share: Decimal,
        /// The share of the target that a group may not pass.
        max_share: Decimal,
        /// How often a group is one larger than it need be, if that makes it more varied.
        extra_enemy_chance: Decimal,
        /// Whose enemies appear where none lives.
        fallback_biome: Biome,
    }

    /// The highest rolled CR of each tier.
    TierBounds {
        /// Where easy ends.
        easy: Decimal,
        /// Where medium ends.
        medium: Decimal,
        /// Where hard ends.
        hard: Decimal,
    }

    /// An amount of XP for each tier.
    XpByTier {
        /// For easy.
        easy: u32,
        /// For medium.
        medium: u32,
        /// For hard.
        hard: u32,
        /// For deadly.
        deadly: u32,
    }

    /// The CR of XP budgets below a bound.
    BudgetRow {
        /// The lowest budget that is past this row.
        below: u32,
        /// Their CR.
        cr: Decimal,
    }

    /// XP and coin.
    RewardRules {
        /// XP by CR.
        xp: Vec<XpRow>,
        /// The XP for each whole CR beyond that table.
        xp_per_extra_cr: u32,
        /// The XP that makes one coin.
        xp_per_coin: u32,
    }

    /// The XP of enemies from a CR up to the next row's.
    XpRow {
        /// The lowest CR of this row.
        cr: Decimal,
        /// Their XP.
        xp: u32,
    }

    /// Boss scaling and minions.
    BossRules {
        /// How far above the party's level a boss's CR is.
        cr_above_party: u32,
        /// AC gained for each 1.0 of scale factor above 1.
        ac_per_scale: u32,
        /// The heroes that bring one minion.
        heroes_per_minion: u32,
        /// The fewest minions.
        min_minions: u32,
        /// The most minions.
        max_minions: u32,
        /// How many of the strongest lesser kin can be minions.
        minion_kinds: u32,
    }

    /// An enemy, as far as encounters care.
    EnemyKind {
        /// Its challenge rating.
        cr: Decimal,
        /// Its family, from which a boss draws minions.
        category: Category,
        /// Where it lives.
        biomes: Vec<Biome>,
        /// Whether it is only ever met as a boss.
        #[serde(default)]
        boss: bool,
    }
}

named_enum! {
    /// A family of enemies.
    Category {
        /// Beasts, plants and elementals.
        Nature = "nature",
        /// Outlaws, cultists and soldiers.
        Human = "human",
        /// The restless dead.
        Undead = "undead",
        /// Fiends, and those whom they possess.
        Demon = "demon",
    }
}

impl Tables {
    /// The enemies that live in a biome and can be met there at random.
    pub fn natives(&self, biome: Biome) -> impl Iterator<Item = (&String, &EnemyKind)> {
        self.enemies
            .iter()
            .filter(move |(_, kind)| !kind.boss && kind.biomes.contains(&biome))
    }
}

impl ByRating {
    pub(crate) fn of(&self, rating: Rating) -> Decimal {
        match rating {
            Rating::Excellent => self.excellent,
            Rating::Good => self.good,
            Rating::Okay => self.okay,
            Rating::NeedsImprovement => self.needs_improvement,
        }
    }
}

impl XpByTier {
    pub(crate) fn of(&self, tier: Tier) -> u32 {
        match tier {
            Tier::Easy => self.easy,
            Tier::Medium => self.medium,
            Tier::Hard => self.hard,
            Tier::Deadly => self.deadly,
        }
    }
}

/// The multiplier for a count from 1 to the last row's bound.
pub(crate) fn multiplier_for(rows: &[MultiplierRow], count: u32) -> Option<Decimal> {
    rows.iter()
        .find(|row| (1..=row.up_to).contains(&count))
        .map(|row| row.multiplier)
}
