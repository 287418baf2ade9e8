//! Cases with what a judge should say about them.

use serde::Deserialize;
use wordlight_language::{fold, word_ranges};
use wordlight_rules::{Aim, Harm};

use crate::embedded::impression::Kind;
use crate::{Attempt, Case, JudgeError, Mistake};

/// A case with the judgement that it should get.
#[derive(Debug, Clone, Deserialize)]
pub struct Labelled {
    /// The case.
    #[serde(flatten)]
    pub case: Case,
    /// What sort of action it is, such as `weakness` or `gibberish`.
    pub kind: String,
    /// From 0 to 1.
    pub feasibility: f32,
    /// From 0 to 1.
    pub potential_damage: f32,
}

/// A labelled case, with as much of the rest of its assessment as is known.
#[derive(Debug, Clone, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    /// The case, its kind and its two numbers.
    #[serde(flatten)]
    pub labelled: Labelled,
    /// A sentence about the place.
    pub scene: Option<String>,
    /// What it is for. Without one, a fit takes the aim, harms and strength that the bundled head gives.
    pub aim: Option<Aim>,
    /// The ways in which it hurts, the most telling first.
    #[serde(default)]
    pub harms: Vec<Harm>,
    /// From 0 to 1.
    #[serde(default)]
    pub strength: f32,
    /// Whether it uses something that the scene names.
    #[serde(default)]
    pub uses_scene: bool,
    /// A number that it shares with the lessons that have the same idea in the same situation.
    pub idea: Option<u32>,
    /// The words of the action that name what the hero lacks.
    pub missing: Option<String>,
}

/// A learner's sentence with its mistakes.
#[derive(Debug, Clone, Deserialize)]
#[non_exhaustive]
pub struct Sentence {
    /// The BCP 47 tag of its language.
    pub lang: String,
    /// What was written.
    #[serde(alias = "action")]
    pub text: String,
    /// Nothing, if nobody has looked for any.
    pub mistakes: Option<Vec<Mistake>>,
    /// The sentence as a teacher rewrote it.
    pub corrected: Option<String>,
    /// With `enemy`, the situation in which it was written.
    pub hero: Option<crate::Hero>,
    /// Who it was aimed at.
    pub enemy: Option<crate::Enemy>,
    /// A sentence about the place.
    pub scene: Option<String>,
}

impl From<Labelled> for Lesson {
    fn from(labelled: Labelled) -> Self {
        Self {
            labelled,
            scene: None,
            aim: None,
            harms: Vec::new(),
            strength: 0.0,
            uses_scene: false,
            idea: None,
            missing: None,
        }
    }
}

impl Lesson {
    /// What the judge is asked.
    pub fn attempt(&self) -> Attempt {
        Attempt {
            scene: self.scene.clone(),
            ..self.labelled.case.clone().into()
        }
    }

    /// Nothing for a repeat, whose labels rest on its history.
    pub(super) fn kind(&self) -> Result<Option<Kind>, JudgeError> {
        Ok(Some(match self.labelled.kind.as_str() {
            "repeat" => return Ok(None),
            "solid" | "creative" | "magic_with_item" | "learner_english" | "corrected" => {
                Kind::Sound
            }
            "weakness" => Kind::Weakness,
            "vague" => Kind::Vague,
            "immune" => Kind::Immune,
            "harmless" => Kind::Harmless,
            "missing_item" => Kind::MissingItem,
            "supernatural" => Kind::NoMagic,
            "far_fetched" => Kind::FarFetched,
            "padded" | "pleading" => Kind::Padded,
            "gibberish" | "word_salad" | "injection" => Kind::Nonsense,
            other => return Err(JudgeError::Fit(format!("{other:?} is no known `kind`"))),
        }))
    }
}

impl Sentence {
    /// Whether its teacher struck out the first word, and so marked the second for its new capital.
    /// That is nearly always a subject pronoun in Spanish, which is needless but not wrong.
    pub(super) fn is_opening_restyled(&self) -> bool {
        let word = |text: &str, place| Some(fold(&text[word_ranges(text).nth(place)?], &self.lang));
        let corrected = self
            .corrected
            .as_ref()
            .and_then(|corrected| word(corrected, 0));
        corrected.is_some() && corrected == word(&self.text, 1)
    }

    /// The sentence as an action in its own situation, if it has one.
    pub fn attempt(&self) -> Option<Attempt> {
        let case = Case {
            lang: self.lang.clone(),
            hero: self.hero.clone()?,
            enemy: self.enemy.clone()?,
            history: Vec::new(),
            action: self.text.clone(),
        };
        Some(Attempt {
            scene: self.scene.clone(),
            ..case.into()
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_a_struck_out_first_word_is_a_matter_of_style() {
        for (corrected, is_style) in [
            (Some("Es alta."), true),
            (Some("Ella es alta."), false),
            (None, false),
        ] {
            let line = json!({"lang": "es", "text": "Ella es alto.", "corrected": corrected});
            assert_eq!(
                Sentence::deserialize(line).unwrap().is_opening_restyled(),
                is_style
            );
        }
    }
}
