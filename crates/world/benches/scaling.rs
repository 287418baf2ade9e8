//! Making a world should take time in proportion to its cells: compare 10,000 with 100,000.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/export.rs"]
mod export;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use wordlight_rules::Ruleset;
use wordlight_world::{DEFAULT_CELLS, World};

/// An export of islands, each with its towns and landmarks, in a square of about `cells` cells.
fn archipelago(cells: usize) -> Vec<u8> {
    let side = cells.isqrt();
    let row = |row: &&str| row.chars().cycle().take(side).collect::<String>();
    let picture: Vec<_> = export::ISLES.iter().cycle().take(side).map(row).collect();
    export::draw(&picture).to_string().into_bytes()
}

fn main() {
    let rules = Ruleset::default();
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut group = criterion.benchmark_group("world");
    group.sampling_mode(SamplingMode::Flat);
    for cells in [DEFAULT_CELLS, 10_000, 100_000] {
        group.throughput(Throughput::Elements(cells as u64));
        group.bench_function(BenchmarkId::new("generate", cells), |bencher| {
            bencher.iter(|| World::generate(1, cells, &rules).unwrap());
        });
        let file = archipelago(cells);
        group.bench_function(BenchmarkId::new("import", cells), |bencher| {
            bencher.iter(|| World::from_azgaar(&file, &rules).unwrap());
        });
    }
    group.finish();
    criterion.final_summary();
}
