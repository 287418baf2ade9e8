//! Puts each of the simulated players' sentences to a real judge, and keeps its answers beside them.
//!
//! `cargo run -p wordlight-game --example record_judgements -- PROGRAM [FLAGS]` runs `PROGRAM judge FLAGS`.

#[path = "../src/sim/phrasebook.rs"]
#[allow(dead_code, reason = "the simulator uses the rest")]
mod phrasebook;

use std::error::Error;
use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use phrasebook::{Answer, Sentence};
use serde_json::{Value, json};
use wordlight_core::content::Reaction;
use wordlight_core::{Creature, Means, Rulebook};
use wordlight_locale::{Situation, scene_with};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/sentences.jsonl");

/// One question, and where its answer belongs.
struct Question {
    sentence: usize,
    enemy: Option<Reaction>,
    again: bool,
    request: Value,
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(FILE)?;
    let mut sentences =
        (text.lines().map(serde_json::from_str)).collect::<Result<Vec<Sentence>, _>>()?;
    let book = Rulebook::default();
    let mut questions: Vec<_> = (0..sentences.len())
        .flat_map(|it| questions(&book, &sentences, it))
        .collect();
    // The judge reads a situation only once if its questions come together.
    questions
        .sort_by_cached_key(|it| ["enemy", "scene", "hero"].map(|key| it.request[key].to_string()));

    let answers = ask(&questions)?;
    sentences.iter_mut().for_each(|it| it.answers.clear());
    for (question, answer) in questions.iter().zip(answers) {
        let (enemy, again) = (question.enemy, question.again);
        sentences[question.sentence].answers.push(Answer {
            enemy,
            again,
            ..answer
        });
    }
    let lines: Result<Vec<_>, _> = sentences.iter().map(serde_json::to_string).collect();
    Ok(std::fs::write(FILE, lines?.join("\n") + "\n")?)
}

fn ask(questions: &[Question]) -> Result<Vec<Answer>, Box<dyn Error>> {
    let mut input = tempfile::tempfile()?;
    questions
        .iter()
        .try_for_each(|it| writeln!(input, "{}", it.request))?;
    input.rewind()?;
    let mut arguments = std::env::args().skip(1);
    let mut judge = Command::new(arguments.next().ok_or("name the wordlight program")?);
    let output = judge
        .arg("judge")
        .args(arguments)
        .stdin(input)
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err("the judge failed".into());
    }
    let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    Ok(answers.collect::<Result<_, _>>()?)
}

/// Against an enemy that is weak to its harm, one that is immune and one that is neither, where the bestiary has them.
fn questions(book: &Rulebook, sentences: &[Sentence], place: usize) -> Vec<Question> {
    let sentence = &sentences[place];
    let kin = |it: &&Sentence| {
        (&it.skill, it.aim, &it.means, it.harm)
            == (
                &sentence.skill,
                sentence.aim,
                &sentence.means,
                sentence.harm,
            )
    };
    let others = sentences[place + 1..].iter().chain(&sentences[..place]);
    let is_repeatable = !matches!(sentence.means, Some(Means::Prop(_)));
    let earlier = others.filter(|_| is_repeatable).find(kin);
    let mut questions = Vec::new();
    for enemy in [None, Some(Reaction::Weak), Some(Reaction::Immune)] {
        let takes_it_so = |creature: &&Creature| {
            let reaction = sentence
                .tested_harm()
                .and_then(|harm| creature.page.reaction_to(harm));
            reaction.filter(|&it| it != Reaction::Resists) == enemy
        };
        let creatures: Vec<_> = book.creatures().filter(takes_it_so).collect();
        let Some(creature) = creatures.iter().cycle().nth(place) else {
            continue;
        };
        let histories = [None].into_iter().chain(
            earlier
                .filter(|_| enemy != Some(Reaction::Immune))
                .map(Some),
        );
        questions.extend(histories.map(|earlier| Question {
            sentence: place,
            enemy,
            again: earlier.is_some(),
            request: request(book, creature, sentence, earlier),
        }));
    }
    questions
}

fn request(
    book: &Rulebook,
    creature: &Creature,
    sentence: &Sentence,
    earlier: Option<&Sentence>,
) -> Value {
    let content = book.content();
    let mut gear = content.classes["brawler"].gear.clone();
    let biome = creature.kind.biomes.first().copied();
    let here = content
        .props
        .iter()
        .filter(|(_, prop)| biome.is_some_and(|it| prop.biomes.contains(&it)));
    let mut props: Vec<_> = here.map(|(id, _)| id.as_str()).take(2).collect();
    match &sentence.means {
        Some(Means::Gear(id)) if !gear.contains(id) => gear.push(id.clone()),
        Some(Means::Prop(id)) if !props.contains(&id.as_str()) => props.push(id),
        _ => {}
    }
    let situation = Situation::staged(book, "brawler", &gear, creature);
    let foe = format!("the {}", situation.enemy.to_lowercase());
    json!({
        "hero": {"class": situation.class, "items": situation.items},
        "enemy": {
            "name": situation.enemy,
            "description": situation.description,
            "weak_to": situation.weak_to,
            "immune_to": situation.immune_to,
        },
        "scene": scene_with(book, biome, props.into_iter()),
        "history": Vec::from_iter(earlier.map(|it| it.naming(&foe, "Bo"))),
        "action": sentence.naming(&foe, "Bo"),
    })
}
