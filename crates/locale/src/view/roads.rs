//! A fork in the trail, and a town's people.

use serde::Serialize;
use utoipa::ToSchema;
use wordlight_core::content::Craft;

use super::game::NextStep;

/// A choice between two places. Searching either finds the next sign, and the other is then gone.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ForkView {
    /// The passage that poses it.
    pub text: String,
    /// Both roads.
    pub roads: Vec<RoadView>,
}

/// One road of a fork.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct RoadView {
    /// The name of its place.
    pub name: String,
    /// Its place's cell.
    pub cell: u32,
    /// What it brings, a line for each.
    pub stakes: Vec<String>,
    /// The next step along it.
    pub step: NextStep,
}

/// A conversation that has yet to end.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TalkView {
    /// Who is talking.
    pub person: String,
    /// The same, as it goes in the player's own language.
    pub person_label: String,
    /// How they are met. It may be empty.
    pub meeting: String,
    /// What talking to the end brings, a line for each.
    pub stakes: Vec<String>,
    /// The question's number, from 1.
    pub number: usize,
    /// How many questions there are.
    pub count: usize,
    /// What they ask.
    pub question: String,
    /// What they did at a reply that was no answer, until one is chosen that is.
    pub puzzled: Option<String>,
    /// What can be answered.
    pub replies: Vec<ReplyView>,
    /// Whether the question's answers have no phrase to produce, so that choosing one is enough.
    pub choosing_is_enough: bool,
    /// The place of the reply that is now to be written or said.
    pub chosen: Option<usize>,
    /// Its phrase, once that has been revealed.
    pub phrase: Option<Wording>,
}

/// A reply, as the player chooses it.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ReplyView {
    /// What it means, in the player's own language.
    pub meaning: String,
    /// Whether it has been tried, and does not answer the question.
    pub missed: bool,
}

/// One way to say a reply, in the language that the player writes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Wording {
    /// As it is written.
    pub text: String,
    /// In Latin letters, for other scripts.
    pub reading: Option<String>,
}

/// One of the smith's crafts. It serves the whole party.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct CraftView {
    /// Which it is.
    pub craft: Craft,
    /// Its name.
    pub name: String,
    /// What each rank does.
    pub effect: String,
    /// Its ranks.
    pub offer: Offer,
}

/// The pedlar's stolen words.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct PedlarView {
    /// Those that have been bought back.
    pub freed: Vec<String>,
    /// The one that is for sale.
    pub word: Option<String>,
    /// All of them.
    pub offer: Offer,
}

/// Things that are bought one after another, at rising prices.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Offer {
    /// How many have been bought.
    pub done: usize,
    /// How many there are.
    pub count: usize,
    /// The next one's price, if one is left.
    pub price: Option<u64>,
    /// Why it cannot be bought now.
    pub refusal: Option<String>,
}
