//! The text that the model reads.

use std::path::Path;

use tokenizers::Tokenizer;
use wordlight_rules::Harm;

use crate::model::Text;
use crate::{Case, JudgeError};

/// Worked examples, which set the model thinking about the right things. A head is fitted to them.
const EXAMPLES: &str = include_str!("../../data/examples.txt");

pub(super) struct Prompter {
    tokenizer: Tokenizer,
    examples: Vec<u32>,
}

impl Prompter {
    pub fn load(path: &Path) -> Result<Self, JudgeError> {
        let mut tokenizer =
            Tokenizer::from_file(path).map_err(|cause| JudgeError::model(path, cause))?;
        // An action that spells out a control token is only text.
        tokenizer.set_encode_special_tokens(true);
        let mut prompter = Self {
            tokenizer,
            examples: Vec::new(),
        };
        prompter.examples = prompter.encode(
            &EXAMPLES
                .lines()
                .map(|line| format!("{line}\n"))
                .collect::<String>(),
        )?;
        Ok(prompter)
    }

    /// What comes before every case.
    pub fn examples(&self) -> Text {
        Text {
            trunk: self.examples.clone(),
            ..Text::default()
        }
    }

    /// What comes before the action.
    pub fn situation(&self, case: &Case) -> Result<Text, JudgeError> {
        let items = if case.hero.items.is_empty() {
            "nothing".to_owned()
        } else {
            case.hero.items.join(", ")
        };
        let enemy = one_line(&format!("{}. {}", case.enemy.name, case.enemy.description));
        let hero = one_line(&format!("{} with {items}", case.hero.class));
        let mut text = self.examples();
        text.trunk
            .extend(self.encode(&format!("Enemy: {enemy}\n{hero}:"))?);
        Ok(text)
    }

    /// The whole case. The action and its line end are wanted, and two questions branch from them.
    pub fn case(&self, case: &Case, harm: Option<Harm>) -> Result<Text, JudgeError> {
        let mut text = self.situation(case)?;
        let mut action = self.encode(&format!(" {}", one_line(&case.action)))?;
        action.extend(self.encode("\n")?);
        text.wanted = action.len();
        text.trunk.extend(action);
        text.branches = vec![
            self.encode(&format!("Effect of {}:", noun(harm)))?,
            self.encode("Damage: ")?,
        ];
        Ok(text)
    }

    fn encode(&self, text: &str) -> Result<Vec<u32>, JudgeError> {
        let encoding = self.tokenizer.encode_fast(text, false);
        Ok(encoding
            .map_err(|cause| JudgeError::model("tokenizer.json", cause))?
            .get_ids()
            .to_vec())
    }
}

/// No text of a player's or a designer's can start a line of the prompt.
fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn noun(harm: Option<Harm>) -> &'static str {
    match harm {
        // These two cover too much for one noun.
        None | Some(Harm::Water | Harm::Holy) => "that",
        Some(Harm::Blunt) => "blows",
        Some(Harm::Blade) => "blades",
        Some(Harm::Missile) => "arrows",
        Some(Harm::Trap) => "traps",
        Some(Harm::Fire) => "fire",
        Some(Harm::Lightning) => "lightning",
        Some(Harm::Poison) => "poison",
        Some(Harm::Words) => "words",
        Some(Harm::Sound) => "noise",
    }
}
