//! Three written actions in one battle: fresh words earn damage, worn ones lose it, and an item procs.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use wordlight_rules::{Circumstances, Condition, Effect, Ruleset, StrikeInput, WordTracker};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Ruleset::default();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut battle = WordTracker::new("en");
    let quill = Effect::Proc {
        when: Condition::NewWordsAtLeast(5),
        multiplier: "0.25".parse()?,
    };
    println!("Carrying a quill: {quill}");

    // In a game, a language model or a game master supplies the two judgements.
    for (action, feasibility, potential_damage) in [
        ("I swing my sword at the wolf", "0.9", "0.5"),
        (
            "I vault a log and drive my sword between the ribs of the wolf",
            "0.8",
            "0.9",
        ),
        ("I hit the wolf with my sword", "0.9", "0.4"),
    ] {
        let words = rules.read_words(&battle, action);
        battle.record(&words);
        let mut input = StrikeInput {
            attack: 20,
            defense: 4,
            random_factor: rules.random_factor(&mut rng),
            feasibility: feasibility.parse()?,
            potential_damage: potential_damage.parse()?,
            new_words: words.new.len().try_into()?,
            overused_words: words.overused.len().try_into()?,
            ..StrikeInput::default()
        };
        input.apply(&quill, &Circumstances::default());

        println!(
            "\n{action}\n  New: {:?}, overused: {:?}",
            words.new, words.overused
        );
        for step in rules.strike(&input)?.steps() {
            println!("  {step}");
        }
    }
    Ok(())
}
