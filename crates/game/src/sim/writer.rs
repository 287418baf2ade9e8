//! Turns a simulated player's plan into one of their sentences, with the real judge's answer to it.

use rand::RngExt;
use wordlight_core::content::Reaction;
use wordlight_core::{Action, Means, Reading, Refusal, Written};
use wordlight_rules::{Aim, Decimal, Finding, Judgement, Stat};

use super::Manner;
use super::phrasebook::{Answer, SENTENCES, Sentence};
use super::player::Player;
use super::tactics::Plan;

/// How many sentences a careful player tries before sending one anyway.
const DRAFTS: usize = 3;
/// What every judge leaves of an action that repeats one word for word.
const REPEAT_SHARE: Decimal = Decimal::from_parts(5, 0, 0, false, 1);

/// When each sentence was last written, and by whom in this fight.
#[derive(Default)]
pub(super) struct Notebook {
    written: Vec<usize>,
    pub in_this_fight: Vec<(usize, usize)>,
}

impl Player<'_> {
    /// Sends an action for a plan, unless there is no sentence for it, or its aim is seen to come to nothing.
    pub(super) fn write(&mut self, target: usize, plan: &Plan) -> Result<bool, Refusal> {
        let acting = self.game.skirmish()?.acting;
        let is_careful = self.manner != Manner::Paster && self.rng.random_bool(self.habits.care);
        let mut drafts = self
            .drafts(plan)?
            .into_iter()
            .take(if is_careful { DRAFTS } else { 1 })
            .peekable();
        let is_aid = matches!(plan, Plan::Aid(..));
        while let Some(place) = drafts.next() {
            let action = self.action(target, plan, &SENTENCES[place])?;
            let is_last = drafts.peek().is_none() && !is_aid;
            if !is_careful || is_last || self.looks_sound(&action, is_aid)? {
                self.notebook.written.push(place);
                self.notebook.in_this_fight.push((acting, place));
                return self.send(action).map(|()| true);
            }
        }
        Ok(false)
    }

    /// What the reading on the screen would show. It gives away no immunity.
    fn looks_sound(&self, action: &Action, is_aid: bool) -> Result<bool, Refusal> {
        if is_aid {
            return Ok(self.game.rehearse(action)?.aid.is_some());
        }
        let judgement = &action.strike.judgement;
        let lands = !judgement.potential_damage.is_zero()
            && !matches!(judgement.finding, Finding::Vague | Finding::Repeat);
        Ok(lands || judgement.finding == Finding::Immune)
    }

    /// The sentences that suit a plan, with the least lately written first.
    fn drafts(&mut self, plan: &Plan) -> Result<Vec<usize>, Refusal> {
        let (acting, content) = (self.game.skirmish()?.acting, self.game.book().content());
        let hero = &self.game.party().heroes[acting];
        let phrasebook = if self.manner == Manner::Paster {
            "paster"
        } else {
            self.habits.phrasebook
        };
        let suits = |it: &Sentence| match (plan, &it.means) {
            (Plan::Attack(harm), None | Some(Means::Gear(_))) => it.harm == Some(*harm),
            (Plan::UseProp(id), Some(Means::Prop(_))) => it.harm == Some(content.props[id].harm),
            (Plan::Aid(aim @ (Aim::Heal | Aim::Protect), friend), _) => {
                it.aim == *aim && it.text.contains("{friend}") == (*friend != acting)
            }
            (Plan::Aid(aim, _), _) => it.aim == *aim,
            _ => false,
        };
        let is_at_hand = |&place: &usize| match (&SENTENCES[place].means, plan) {
            (Some(Means::Prop(named)), Plan::UseProp(id)) => named == id,
            (Some(Means::Gear(id)), _) => hero.gear.contains(id),
            _ => true,
        };
        let mut places: Vec<_> = (0..SENTENCES.len())
            .filter(|&it| suits(&SENTENCES[it]) && SENTENCES[it].skill == phrasebook)
            .collect();
        // A designer's own item or prop borrows the sentences of those that do the same harm.
        if places.iter().any(is_at_hand) {
            places.retain(is_at_hand);
        }
        let (written, rng) = (&self.notebook.written, &mut self.rng);
        places.sort_by_cached_key(|place| {
            (
                written.iter().rposition(|it| it == place),
                rng.random::<u32>(),
            )
        });
        Ok(places)
    }

    fn action(
        &mut self,
        target: usize,
        plan: &Plan,
        sentence: &Sentence,
    ) -> Result<Action, Refusal> {
        let (skirmish, book) = (self.game.skirmish()?, self.game.book());
        let (foe, heroes) = (skirmish.target(target)?, &self.game.party().heroes);
        let friend = match *plan {
            Plan::Aid(Aim::Heal | Aim::Protect, friend) => Some(friend),
            _ => None,
        };
        let reaction = sentence
            .tested_harm()
            .and_then(|harm| foe.page(book).reaction_to(harm));
        let is_heard = foe.marks.answered && sentence.aim == Aim::Parley;
        let reaction =
            reaction.filter(|&it| it == Reaction::Weak || (it == Reaction::Immune && !is_heard));
        let own = self
            .notebook
            .in_this_fight
            .iter()
            .filter(|(hero, _)| *hero == skirmish.acting);
        let mut earlier = own.map(|&(_, place)| &SENTENCES[place]);
        let is_word_for_word = earlier.clone().any(|it| it.text == sentence.text);
        let again = earlier.any(|it| {
            (it.aim, &it.means, it.harm) == (sentence.aim, &sentence.means, sentence.harm)
        });
        let mut answer = nearest_answer(sentence, reaction, again && !is_word_for_word);
        if is_word_for_word
            && !answer.judgement.feasibility.is_zero()
            && answer.judgement.finding != Finding::Immune
        {
            answer.judgement.potential_damage *= REPEAT_SHARE;
            answer.strength *= REPEAT_SHARE;
            answer.judgement.finding = Finding::Repeat;
        }

        let mut reading = Reading::default();
        if !matches!(answer.aim, Aim::Attack | Aim::None) {
            (reading.aim, reading.strength, reading.friend) =
                (Some(answer.aim), answer.strength, friend);
            answer.judgement.harms.clear();
        }
        if let Plan::UseProp(id) = plan {
            reading.means = Some(Means::Prop(id.clone()));
        }
        reading.nameless = Some(sentence.naming("", ""));
        let name = format!("the {}", foe.creature(book).rules_name.to_lowercase());
        let text = sentence.naming(&name, &heroes[friend.unwrap_or(skirmish.acting)].name);
        let focus = heroes[skirmish.acting].stat(Stat::Focus, book.content());
        let strike = Written {
            target,
            text: text.chars().take(focus as usize).collect(),
            judgement: answer.judgement,
            answer_ms: Some(self.habits.answer_seconds * self.rng.random_range(400..1600)),
        };
        Ok(Action { strike, reading })
    }
}

/// The answer that was given in the most similar case. A designer's enemy may take a harm as none of the game's does.
fn nearest_answer(sentence: &Sentence, enemy: Option<Reaction>, again: bool) -> Answer {
    let distance = |it: &Answer| (it.enemy != enemy, it.enemy.is_some(), it.again != again);
    let nearest = sentence.answers.iter().min_by_key(|it| distance(it));
    let mut answer = nearest
        .expect("each sentence has answers, as a test shows")
        .clone();
    if enemy == Some(Reaction::Immune) && answer.enemy != enemy {
        (answer.judgement.potential_damage, answer.judgement.finding) =
            (Decimal::ZERO, Finding::Immune);
    }
    answer
}

/// A riddle's answer needs no judge.
pub(super) fn answer(target: usize) -> Action {
    let judgement = Judgement {
        feasibility: Decimal::ZERO,
        potential_damage: Decimal::ZERO,
        harms: Vec::new(),
        finding: Finding::Harmless,
    };
    let mut reading = Reading::default();
    reading.answers_riddle = true;
    let strike = Written {
        target,
        text: "I know the answer".into(),
        judgement,
        answer_ms: None,
    };
    Action { strike, reading }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sentence_has_been_put_to_the_judge() {
        assert!(SENTENCES.len() > 800);
        for sentence in SENTENCES.iter() {
            assert!(
                sentence
                    .answers
                    .iter()
                    .any(|it| it.enemy.is_none() && !it.again),
                "{sentence:?}"
            );
        }
    }
}
