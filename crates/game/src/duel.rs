//! A spoken fight: the hand of cards around the rules' duel.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wordlight_rules::{Decimal, DuelInput, DuelPhase, DuelState};

use crate::content::{Content, Item, Lair};
use crate::party::Party;
use crate::refusal::require;
use crate::turn::{Ending, Turn};
use crate::{Choice, Command, DuelCard, EventKind, Refusal, SpeechReport};

/// The most cards that a hand can hold.
pub const MAX_HAND: usize = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Duel {
    pub boss: String,
    pub figure: String,
    pub state: DuelState,
    pub assist: bool,
    pub cards_played: u32,
    /// Empty until the host deals.
    pub hand: Vec<DuelCard>,
    pub ending: Option<Ending>,
    revealed: BTreeSet<i64>,
    /// New cards taught in this duel, which need no second lesson if they are dealt again.
    studied: BTreeSet<i64>,
}

impl Duel {
    pub fn begin(lair: &Lair, turn: &mut Turn) -> Self {
        let assist = turn.run.party.assisted;
        let boss = lair.true_form.clone();
        turn.emit(
            format!("{boss} waits for you to speak."),
            EventKind::DuelBegan { boss: boss.clone() },
        );
        Self {
            boss,
            figure: turn.book.page(&lair.boss).figure.clone(),
            state: DuelState::new(turn.book.duel_rules(assist)),
            assist,
            cards_played: 0,
            hand: Vec::new(),
            ending: None,
            revealed: BTreeSet::new(),
            studied: BTreeSet::new(),
        }
    }

    pub fn apply(&mut self, turn: &mut Turn, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Deal(ref cards) => self.deal(cards),
            Command::Speak { card, score, typed } => self.speak(turn, card, score, typed),
            Command::Choose(Choice::Study { card }) => self.study(turn, card),
            Command::Choose(Choice::Reveal { card }) => self.reveal(turn, card),
            Command::Choose(Choice::Flee) => {
                self.ending = Some(Ending::Fled);
                turn.emit(
                    format!("You back away. {} will wait.", self.boss),
                    EventKind::DuelLeft,
                );
                Ok(())
            }
            Command::Choose(Choice::Defend)
            | Command::Strike { .. }
            | Command::OfferWords(_)
            | Command::Invent { .. } => Err(Refusal::NoSkirmish),
            Command::Choose(_) => Err(Refusal::InFight),
        }
    }

    pub fn card(&self, id: i64) -> Result<&DuelCard, Refusal> {
        self.hand
            .iter()
            .find(|card| card.id == id)
            .ok_or(Refusal::NoSuchCard)
    }

    /// A card that may be spoken or revealed now.
    pub fn ready_card(&self, id: i64) -> Result<&DuelCard, Refusal> {
        let card = self.card(id)?;
        require(!self.needs_study(card), Refusal::NotStudied)?;
        Ok(card)
    }

    pub fn needs_study(&self, card: &DuelCard) -> bool {
        card.new && !self.studied.contains(&card.id)
    }

    pub fn is_revealed(&self, id: i64) -> bool {
        self.revealed.contains(&id)
    }

    /// A card of the hand as the rules would take it, were it spoken at `score`.
    pub fn input(
        &self,
        card: &DuelCard,
        score: Decimal,
        party: &Party,
        content: &Content,
    ) -> DuelInput {
        let item = party
            .duel_item(self.state.phase, content)
            .map(Item::grade)
            .unwrap_or_default();
        DuelInput {
            score,
            complexity: card.complexity,
            item,
            revealed: self.is_revealed(card.id),
        }
    }

    fn deal(&mut self, cards: &[DuelCard]) -> Result<(), Refusal> {
        require(self.hand.is_empty(), Refusal::AlreadyDealt)?;
        let ids: BTreeSet<_> = cards.iter().map(|card| card.id).collect();
        let fits = (1..=MAX_HAND).contains(&cards.len()) && ids.len() == cards.len();
        require(
            fits && cards.iter().all(|card| (1..=5).contains(&card.complexity)),
            Refusal::BadHand,
        )?;
        self.hand = cards.to_vec();
        Ok(())
    }

    fn study(&mut self, turn: &mut Turn, id: i64) -> Result<(), Refusal> {
        let DuelCard {
            cue,
            answer,
            romanisation,
            new,
            ..
        } = self.card(id)?.clone();
        require(new, Refusal::NotNew)?;
        self.studied.insert(id);
        // The line goes into the log, which stays on screen, so it must not hold the answer.
        turn.emit(
            format!("You study \"{cue}\"."),
            EventKind::CardTaught {
                card: id,
                answer,
                romanisation,
            },
        );
        Ok(())
    }

    fn reveal(&mut self, turn: &mut Turn, id: i64) -> Result<(), Refusal> {
        let text = format!("You turn over \"{}\".", self.ready_card(id)?.cue);
        if self.revealed.insert(id) {
            turn.emit(text, EventKind::CardRevealed { card: id });
        }
        Ok(())
    }

    fn speak(
        &mut self,
        turn: &mut Turn,
        id: i64,
        score: Decimal,
        typed: bool,
    ) -> Result<(), Refusal> {
        let card = self.ready_card(id)?.clone();
        require(
            (Decimal::ZERO..=Decimal::ONE_HUNDRED).contains(&score),
            Refusal::ScoreRange,
        )?;
        let input = self.input(&card, score, &turn.run.party, &turn.book.content);
        let breakdown = self.state.play(turn.book.duel_rules(self.assist), &input)?;
        self.cards_played += 1;
        self.hand.clear();
        self.revealed.clear();

        let report = SpeechReport {
            card,
            score,
            revealed: input.revealed,
            typed,
            steps: breakdown.steps(),
            breakdown,
            player_hp: self.state.player_hp,
            boss_hp: self.state.boss_hp,
        };
        turn.run.tally.count_card(&report);
        turn.emit(Self::describe(&report), EventKind::Spoke(Box::new(report)));
        self.settle(turn);
        Ok(())
    }

    fn describe(report: &SpeechReport) -> String {
        let how = if report.typed { "Typed" } else { "Spoken" };
        let (score, damage) = (
            report.score.round_dp(1).normalize(),
            report.breakdown.damage.normalize(),
        );
        match report.breakdown.phase {
            DuelPhase::Attack => format!("{how}, score {score}: you deal {damage}."),
            DuelPhase::Defense => format!("{how}, score {score}: you take {damage}."),
        }
    }

    fn settle(&mut self, turn: &mut Turn) {
        let tally = &mut turn.run.tally;
        if self.state.is_won() {
            self.ending = Some(Ending::Won);
            tally.duels_won += 1;
            tally.assisted_duels += u32::from(self.assist);
            let boss = self.boss.clone();
            turn.emit(
                format!("You have the last word. {boss} is beaten!"),
                EventKind::DuelWon { boss },
            );
        } else if self.state.is_lost() {
            self.ending = Some(Ending::Lost);
            tally.defeats += 1;
        }
    }
}
