//! `wordlight world`: summarises a generated or imported map, and draws it.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;
use wordlight_rules::{Biome, Decimal, Ruleset};
use wordlight_world::{DEFAULT_CELLS, World};

use crate::input::map_file;
use crate::input::rules_file::RulesArg;
use crate::output::{Format, Table};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub struct Args {
    /// Generate the world that this number gives
    #[arg(long, value_name = "N", group = "source")]
    seed: Option<u64>,
    /// How many cells to generate
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CELLS, conflicts_with = "azgaar")]
    cells: usize,
    /// Import a JSON "Full" export of Azgaar's Fantasy Map Generator
    #[arg(long, value_name = "FILE", group = "source")]
    azgaar: Option<PathBuf>,
    /// Draw the map into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rulebook = args.rules.load()?;
    let rules = rulebook.rules();
    let world = match &args.azgaar {
        Some(path) => map_file::read(path, rules)?,
        None => World::generate(args.seed.unwrap_or_default(), args.cells, rules)?,
    };
    if let Some(path) = &args.svg {
        fs::write(path, world.chart(rules).to_svg())
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let summary = Summary::of(&world, rules)?;
    args.format.print(&summary, || summary.tables())
}

#[derive(Serialize)]
struct Summary<'a> {
    name: &'a str,
    cells: usize,
    land_cells: usize,
    reachable_cells: usize,
    towns: usize,
    city: &'a str,
    /// The greatest challenge rating that the party can reach.
    highest_cr: Decimal,
    /// Only the cells that the party can reach.
    biomes: BTreeMap<Biome, usize>,
}

impl<'a> Summary<'a> {
    fn of(world: &'a World, rules: &Ruleset) -> anyhow::Result<Self> {
        let farthest = world
            .reachable()
            .map(|id| world.distance_from_city(id))
            .max();
        Ok(Self {
            name: world.name(),
            cells: world.cells().len(),
            land_cells: world.cells().iter().filter(|cell| cell.is_land()).count(),
            reachable_cells: world.reachable().count(),
            towns: world.towns().len(),
            city: &world.city().name,
            highest_cr: rules
                .cell(farthest.unwrap_or_default(), world.max_distance())?
                .cr,
            biomes: world.reachable_biomes(),
        })
    }

    fn tables(&self) -> String {
        let (mut facts, mut biomes) = (Table::default(), Table::default());
        facts
            .row(&[&"World", &self.name])
            .row(&[&"City of Light", &self.city])
            .row(&[&"Cells", &self.cells])
            .row(&[&"Land cells", &self.land_cells])
            .row(&[&"Reachable cells", &self.reachable_cells])
            .row(&[&"Towns", &self.towns])
            .row(&[&"Highest CR", &self.highest_cr]);
        biomes.row(&[&"Biome", &"Reachable cells"]);
        for (biome, cells) in &self.biomes {
            biomes.row(&[biome, cells]);
        }
        format!("{facts}\n\n{biomes}")
    }
}
