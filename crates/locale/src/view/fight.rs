//! The parts of a view that show a fight.

use serde::Serialize;
use utoipa::ToSchema;
use wordlight_core::facts::Twist;
use wordlight_core::{Fighter, Lore};
use wordlight_rules::{Aim, Decimal, DuelPhase, Rating};

/// A trait or a condition.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Badge {
    /// A word or two.
    pub name: String,
    /// What it does.
    pub text: String,
}

/// A written fight. It is always a hero's turn.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct SkirmishView {
    /// The backdrop's name: a biome or `lair`.
    pub backdrop: String,
    /// The round, from 1.
    pub round: u32,
    /// The hero whose turn it is.
    pub acting: usize,
    /// The enemies, beaten ones included, so that places never shift.
    pub foes: Vec<FoeView>,
    /// Those still standing, in the order in which they act from now.
    pub order: Vec<Fighter>,
    /// The first standing enemy's [`FoeView::examples`].
    pub examples: Vec<String>,
    /// A lesson for this turn, during the first fights.
    pub tip: Option<String>,
    /// Due words that still earn a bonus.
    pub due_words: Vec<String>,
    /// What [`Choice::Defend`](wordlight_core::Choice::Defend) would do.
    pub defend: String,
    /// The chance that fleeing works, in percent.
    pub flee_percent: u32,
    /// An answer within this many seconds sets off the acting hero's gear.
    pub quick_seconds: Option<u32>,
    /// What lies about, used up or not.
    pub props: Vec<PropView>,
    /// Example actions that use a prop, or have another aim than attack.
    pub ideas: Vec<Idea>,
    /// Whether an action that names an enemy goes to it, whichever is the target.
    pub names_pick_target: bool,
}

/// A thing in the scene that one action can use.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PropView {
    /// Its id, which is the same in every language.
    pub id: String,
    /// What a player writes to use it.
    pub name: String,
    /// Its picture's name.
    pub icon: String,
    /// Whether it has been used up.
    pub used: bool,
}

/// An example action that suits this turn.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Idea {
    /// What it is for. An attack uses a prop.
    pub aim: Aim,
    /// The action.
    pub text: String,
}

/// A boss's riddle, which any action that holds its answer solves.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[non_exhaustive]
pub struct RiddleView {
    /// What the boss wants to hear.
    pub question: String,
    /// The answer in the player's own language, once the party has been beaten.
    pub hint: Option<String>,
}

/// How an action would be taken, were it sent now. It tells nothing that is still to be discovered.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct ReadingView {
    /// What it is for.
    pub aim: Aim,
    /// Whether it can be expected to do anything.
    pub works: bool,
    /// The enemy's place in the fight.
    pub target: usize,
    /// The hero whom it would heal or protect.
    pub friend: Option<usize>,
    /// The id of the prop that it would use up.
    pub prop: Option<String>,
    /// What it would do.
    pub text: String,
    /// What else would come of it.
    pub notes: Vec<String>,
    /// What holds it back, or stops it.
    pub warnings: Vec<String>,
}

/// An enemy in a skirmish.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[allow(missing_docs, reason = "the stats are named as the rules name them")]
pub struct FoeView {
    /// Its kind's id, which is the same in every language.
    pub kind: String,
    /// Its name, with a number where two are alike.
    pub name: String,
    /// Its picture's name.
    pub figure: String,
    pub description: String,
    pub boss: bool,
    pub cr: Decimal,
    pub hp: u32,
    pub max_hp: u32,
    pub attack: u32,
    pub defense: u32,
    /// False once it has fallen, fled or given up.
    pub standing: bool,
    pub fled: bool,
    pub traits: Vec<Badge>,
    pub conditions: Vec<Badge>,
    pub lore: Lore,
    /// What it will do next, while it stands.
    pub intent: Option<IntentView>,
    /// Actions against it that work with the acting hero's gear, while it stands.
    pub examples: Vec<String>,
    /// Whether every example has been played in this fight, so that these need rewording.
    pub examples_are_used: bool,
    /// What a parley has still to wear away, if it would listen to one. It is never above `hp`.
    pub will: Option<u32>,
    /// How it gave up, if it has: `yielded`, `spared` or `bribed`.
    pub surrender: Option<Twist>,
    /// A boss's own rule, while that holds.
    pub rule: Option<Badge>,
    /// A boss's riddle, until it is answered.
    pub riddle: Option<RiddleView>,
}

/// An enemy's next move, shown ahead.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct IntentView {
    /// Such as "Bite on Ada, about 6 damage".
    pub text: String,
    /// The hero it aims at, if it attacks.
    pub target: Option<usize>,
    /// About how much it will deal.
    pub damage: u32,
    /// A heavy move: guarding against it staggers the enemy.
    pub heavy: bool,
    /// It is about to run away.
    pub flees: bool,
    /// It has been hindered, and its move will go wide.
    pub misses: bool,
}

/// A spoken fight.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[allow(missing_docs, reason = "the stats are named as the rules name them")]
pub struct DuelView {
    /// The name of the boss's true form.
    pub boss: String,
    /// Its picture's name.
    pub figure: String,
    pub boss_hp: Decimal,
    pub boss_max_hp: Decimal,
    pub player_hp: Decimal,
    pub player_max_hp: Decimal,
    /// Whether this card attacks or defends.
    pub stance: DuelPhase,
    /// The turn, from 1.
    pub turn: u32,
    /// The hero whose voice it is. Heroes take rounds in turn.
    pub speaker: usize,
    /// The item that this turn uses.
    pub item: String,
    /// Whether that item is special.
    pub special: bool,
    /// What the assist changes, while it is on.
    pub assist: Option<String>,
    /// What a reveal costs this turn.
    pub reveal_price: String,
    /// The cards to choose from.
    pub hand: Vec<CardView>,
    /// The rule that the true form sets, while it has one in force.
    pub rule: Option<DuelRuleView>,
    /// How many more cards the hand had before the boss ate them.
    pub cards_eaten: usize,
}

/// A true form's rule.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct DuelRuleView {
    /// Its name, and what it does.
    pub badge: Badge,
    /// The line of story that introduces it.
    pub story: String,
}

/// A phrase that the boss says first. To hear or read it is no reveal.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Echo {
    /// What the player must repeat.
    pub answer: String,
    /// The same in Latin letters, for other scripts.
    pub romanisation: Option<String>,
}

/// A card that was played in a daily run.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ReviewedCard {
    /// What the player was shown.
    pub cue: String,
    /// What they had to say.
    pub answer: String,
    /// Whether it was taught in this run.
    pub new: bool,
    /// Whether it was revealed, or rated below Okay.
    pub missed: bool,
}

/// A card of the hand.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct CardView {
    /// Its id.
    pub id: i64,
    /// What the player is shown.
    pub cue: String,
    /// From 1 to 5.
    pub complexity: u8,
    /// Whether the player has never had it before this hand. Studying it is free.
    pub new: bool,
    /// Whether it must be studied before it is spoken.
    pub needs_study: bool,
    /// Whether it has been turned over.
    pub revealed: bool,
    /// The answer, once revealed.
    pub answer: Option<String>,
    /// The answer in Latin letters, once revealed.
    pub romanisation: Option<String>,
    /// Its answer, if the boss says it first.
    pub echo: Option<Echo>,
    /// Damage dealt, or on a defence turn taken, at each rating from best to worst.
    pub outlook: Vec<Outlook>,
}

/// What a card would do at one rating.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Outlook {
    /// The rating.
    pub rating: Rating,
    /// The damage dealt or taken.
    pub damage: Decimal,
}
