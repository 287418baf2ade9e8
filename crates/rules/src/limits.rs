//! The largest inputs that the rules take. Within them, no step can overflow or lose a digit.

/// Attack, Defense, HP, AC and ability scores.
pub const STAT: u32 = 100_000;
/// A party's level.
pub const PARTY_LEVEL: u32 = 1_000;
/// Heroes in a party.
pub const PARTY_SIZE: u32 = 100;
/// A challenge rating.
pub const CR: u32 = 1_000;
/// A distance on the map.
pub const DISTANCE: u64 = 1_000_000_000_000_000;
/// New or overused words in one strike.
pub const WORDS: u32 = 10_000;
/// Item multipliers in one strike.
pub const BONUSES: usize = 100;
/// Kinds of enemy in a ruleset.
pub const ENEMIES: usize = 1_000;
/// Bytes in a rules file.
pub const RULES_BYTES: usize = 512 * 1024;
