//! Why a command was not carried out, in words for the player.

use wordlight_core::{MAX_HAND, MAX_HEROES, MAX_NAME, Refusal, Rulebook};

use super::Words;
use crate::pack::{Noun, Pack};

impl Pack {
    /// What an item is called under a rulebook.
    pub fn item_name(&self, book: &Rulebook, id: &str) -> String {
        Words::new(self, book).item(id).text
    }

    /// A refusal by a game that has this rulebook. With none, its items are taken to be named already.
    pub fn refusal(&self, refusal: &Refusal, book: Option<&Rulebook>) -> String {
        let item = |id: &str| book.map_or(Noun::from(id), |book| Words::new(self, book).item(id));
        match refusal {
            Refusal::PartySize => say!(self, "refusal-party-size", most = MAX_HEROES),
            Refusal::HeroName => say!(self, "refusal-hero-name", most = MAX_NAME),
            Refusal::SameName(hero) => say!(self, "refusal-same-name", hero = hero),
            Refusal::UnknownClass { class, known } => {
                say!(self, "refusal-unknown-class", class = class, known = known)
            }
            Refusal::Level(top) => say!(self, "refusal-level", top = top),
            Refusal::NoWorld => say!(self, "refusal-no-world"),
            Refusal::Over => say!(self, "refusal-over"),
            Refusal::InFight => say!(self, "refusal-in-fight"),
            Refusal::NoSkirmish => say!(self, "refusal-no-skirmish"),
            Refusal::NoDuel => say!(self, "refusal-no-duel"),
            Refusal::NoSuchHero => say!(self, "refusal-no-such-hero"),
            Refusal::Unreachable => say!(self, "refusal-unreachable"),
            Refusal::AlreadyThere => say!(self, "refusal-already-there"),
            Refusal::SafeGround => say!(self, "refusal-safe-ground"),
            Refusal::NoLair => say!(self, "refusal-no-lair"),
            Refusal::NoRematch => say!(self, "refusal-no-rematch"),
            Refusal::AssistNotOffered(losses) => {
                say!(self, "refusal-assist-not-offered", losses = losses)
            }
            Refusal::NoTown => say!(self, "refusal-no-town"),
            Refusal::Rested => say!(self, "refusal-rested"),
            Refusal::NotForSale => say!(self, "refusal-not-for-sale"),
            Refusal::TooDear { price, coin } => {
                say!(self, "refusal-too-dear", price = price, coin = coin)
            }
            Refusal::AlreadyOwned(id) => say!(self, "refusal-already-owned", item = item(id)),
            Refusal::Priceless(id) => say!(self, "refusal-priceless", item = item(id)),
            Refusal::NotCarried => say!(self, "refusal-not-carried"),
            Refusal::NotGear(id) => say!(self, "refusal-not-gear", item = item(id)),
            Refusal::HandsFull(hero) => say!(self, "refusal-hands-full", hero = hero),
            Refusal::NotAPotion(id) => say!(self, "refusal-not-a-potion", item = item(id)),
            Refusal::Unhurt(hero) => say!(self, "refusal-unhurt", hero = hero),
            Refusal::NoLevelToSpend(hero) => say!(self, "refusal-no-level-to-spend", hero = hero),
            Refusal::NobodyWaits => say!(self, "refusal-nobody-waits"),
            Refusal::NoSuchReply => say!(self, "refusal-no-such-reply"),
            Refusal::NoReplyChosen => say!(self, "refusal-no-reply-chosen"),
            Refusal::FullyTempered => say!(self, "refusal-fully-tempered"),
            Refusal::TemperLevel(level) => say!(self, "refusal-temper-level", level = level),
            Refusal::NoWordLeft => say!(self, "refusal-no-word-left"),
            Refusal::EmptyAction => say!(self, "refusal-empty-action"),
            Refusal::OverFocus { length, focus } => {
                say!(self, "refusal-over-focus", length = length, focus = focus)
            }
            Refusal::OversizedAction { focus } => {
                say!(self, "refusal-oversized-action", focus = focus)
            }
            Refusal::NoSuchTarget => say!(self, "refusal-no-such-target"),
            Refusal::JudgementRange => say!(self, "refusal-judgement-range"),
            Refusal::NoMoveToReplace => say!(self, "refusal-no-move-to-replace"),
            Refusal::BadMove => say!(self, "refusal-bad-move"),
            Refusal::BadHand => say!(self, "refusal-bad-hand", most = MAX_HAND),
            Refusal::AlreadyDealt => say!(self, "refusal-already-dealt"),
            Refusal::NoSuchCard => say!(self, "refusal-no-such-card"),
            Refusal::NotStudied => say!(self, "refusal-not-studied"),
            Refusal::NotNew => say!(self, "refusal-not-new"),
            Refusal::ScoreRange => say!(self, "refusal-score-range"),
            Refusal::Rules(error) => say!(self, "refusal-rules", error = error.to_string()),
        }
    }
}
