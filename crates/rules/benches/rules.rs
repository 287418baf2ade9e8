//! Times each rule, then times the same strikes in plain Python and checks that the totals agree.

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use criterion::Criterion;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde_json::json;
use wordlight_rules::{
    Biome, Budget, Decimal, DuelInput, DuelState, EncounterInput, ItemGrade, Party, Ruleset,
    StrikeInput, WordTracker, limits,
};

/// Inputs vary, so that the branch predictor cannot learn one of them.
const INPUTS: usize = 1024;

fn main() {
    let rules = Ruleset::default();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let strikes: Vec<_> = (0..INPUTS).map(|_| strike(&rules, &mut rng)).collect();
    let cards: Vec<_> = (0..INPUTS).map(|_| card(&mut rng)).collect();
    let campaign: Vec<_> = (0..INPUTS).map(|_| place(12, 4, &mut rng)).collect();
    let armies: Vec<_> = (0..INPUTS).map(|_| place(100, 20, &mut rng)).collect();
    let crowded = crowded_rules(&mut rng);

    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let c = &mut criterion;
    bench(c, "strike", &strikes, |input| rules.strike(input));
    bench(c, "duel/card", &cards, |card| {
        DuelState::new(&rules).play(&rules, card)
    });
    bench(c, "encounter/campaign", &campaign, |input| {
        rules.encounter(input, &mut rng)
    });
    bench(c, "encounter/large parties", &armies, |input| {
        rules.encounter(input, &mut rng)
    });
    bench(c, "encounter/1000 enemies", &armies, |input| {
        crowded.encounter(input, &mut rng)
    });
    for (lang, action) in [
        (
            "en",
            "I vault the log and drive my torch into its dry branches",
        ),
        ("th", "ฉันกระโดดข้ามขอนไม้แล้วฟันหมาป่าด้วยดาบ"),
    ] {
        let battle = WordTracker::new(lang);
        bench(c, &format!("words/{lang}"), &[action], |action| {
            rules.read_words(&battle, action)
        });
    }
    criterion.final_summary();

    // `cargo test --benches` runs this file too, without the flag.
    if std::env::args().any(|arg| arg == "--bench") {
        compare_with_python(&rules, &strikes);
    }
}

fn bench<Input, Output>(
    criterion: &mut Criterion,
    name: &str,
    inputs: &[Input],
    mut rule: impl FnMut(&Input) -> Output,
) {
    let mut inputs = inputs.iter().cycle();
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| inputs.next().map(|input| rule(black_box(input))))
    });
}

fn strike(rules: &Ruleset, rng: &mut ChaCha8Rng) -> StrikeInput {
    StrikeInput {
        attack: rng.random_range(10..50),
        defense: rng.random_range(0..25),
        random_factor: rules.random_factor(rng),
        feasibility: Decimal::new(rng.random_range(0..=10_000), 4),
        potential_damage: Decimal::new(rng.random_range(0..=10_000), 4),
        new_words: rng.random_range(0..10),
        overused_words: rng.random_range(0..4),
        bonus_multipliers: (0..rng.random_range(0..3))
            .map(|_| Decimal::new(rng.random_range(-50..=50), 2))
            .collect(),
    }
}

fn card(rng: &mut ChaCha8Rng) -> DuelInput {
    DuelInput {
        score: Decimal::new(rng.random_range(400..=1000), 1),
        complexity: rng.random_range(1..=5),
        item: *ItemGrade::ALL.choose(rng).unwrap(),
        revealed: rng.random_bool(0.2),
    }
}

fn place(max_level: u32, max_size: u32, rng: &mut ChaCha8Rng) -> EncounterInput {
    EncounterInput {
        cr: Decimal::new(125 * rng.random_range(1..=192), 3),
        biome: *Biome::ALL.choose(rng).unwrap(),
        party: Party {
            level: rng.random_range(1..=max_level),
            size: rng.random_range(1..=max_size),
        },
        budget: *Budget::ALL.choose(rng).unwrap(),
    }
}

/// As many enemies as a ruleset can hold, with odd CRs, living everywhere.
fn crowded_rules(rng: &mut ChaCha8Rng) -> Ruleset {
    let mut tables = (*Ruleset::default()).clone();
    let mut kind = tables.enemies["Bandit"].clone();
    kind.biomes = Biome::ALL.into();
    for number in tables.enemies.len()..limits::ENEMIES {
        kind.cr = Decimal::new(rng.random_range(500..=200_000), 4);
        tables
            .enemies
            .insert(format!("Enemy {number}"), kind.clone());
    }
    tables.try_into().unwrap()
}

#[derive(Deserialize)]
struct Baseline {
    totals: Vec<u64>,
    seconds_each: f64,
}

/// Both sides take the best of 200 passes over the same strikes.
fn compare_with_python(rules: &Ruleset, strikes: &[StrikeInput]) {
    let python = match run_python(strikes) {
        Ok(baseline) => baseline,
        Err(error) => return eprintln!("No Python baseline: python3 did not run ({error})"),
    };
    let run = || -> Vec<u64> {
        strikes
            .iter()
            .map(|input| black_box(rules.strike(input)).unwrap().total)
            .collect()
    };
    assert_eq!(run(), python.totals, "Rust and Python disagree");
    let time_a_pass = |_| {
        let start = Instant::now();
        black_box(run());
        start.elapsed()
    };
    let rust = (0..200).map(time_a_pass).min().unwrap().as_secs_f64() / strikes.len() as f64;
    println!(
        "strike, same totals on {} inputs: Python {:.0} ns, Rust {:.0} ns, {:.1} times faster",
        strikes.len(),
        python.seconds_each * 1e9,
        rust * 1e9,
        python.seconds_each / rust,
    );
}

fn run_python(strikes: &[StrikeInput]) -> std::io::Result<Baseline> {
    let as_row = |s: &StrikeInput| {
        json!([
            s.attack,
            s.defense,
            s.random_factor,
            s.feasibility,
            s.potential_damage,
            s.new_words,
            s.overused_words,
            s.bonus_multipliers
        ])
    };
    let mut python = Command::new("python3")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/strike.py"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    serde_json::to_writer(
        python.stdin.take().unwrap(),
        &strikes.iter().map(as_row).collect::<Vec<_>>(),
    )?;
    Ok(serde_json::from_slice(&python.wait_with_output()?.stdout)?)
}
