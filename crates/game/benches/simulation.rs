//! Times the simulator: duels on one core, and campaigns on one core beside all of them.

use std::sync::Arc;

use criterion::{Criterion, Throughput};
use rayon::{ThreadPool, ThreadPoolBuilder};
use wordlight_game::Rulebook;
use wordlight_game::sim::{self, CampaignPlan, DuelPlan, Skill};

fn main() {
    let book = Arc::new(Rulebook::default());
    let one_core = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    duels(&mut criterion, &book, &one_core);
    campaigns(&mut criterion, &book, &one_core);
    criterion.final_summary();
}

fn duels(criterion: &mut Criterion, book: &Rulebook, one_core: &ThreadPool) {
    // A close duel, and so a long one: about 21 cards.
    let plan = DuelPlan {
        score: 78.0,
        spread: 10.0,
        complexity: 3,
        special_attack: false,
        special_defense: false,
        reveal: 0.0,
        runs: 20_000,
        seed: 1,
    };
    let play = || sim::duels(book.rules(), &plan).unwrap();
    criterion
        .benchmark_group("duels")
        .throughput(Throughput::Elements(plan.runs.into()))
        .bench_function("one core", |bench| bench.iter(|| one_core.install(play)));
}

fn campaigns(criterion: &mut Criterion, book: &Arc<Rulebook>, one_core: &ThreadPool) {
    let plan = CampaignPlan::new(Skill::Average, 200, 1);
    let play = || sim::campaigns(book, &plan).unwrap();
    criterion
        .benchmark_group("200 campaigns")
        .bench_function("one core", |bench| bench.iter(|| one_core.install(play)))
        .bench_function("every core", |bench| bench.iter(play));
}
