//! A walk from the City of Light to the edge of the map, ending at a boss.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wordlight_rules::{Budget, EncounterInput, Party, RuleError, Ruleset, Terrain};

fn main() -> Result<(), RuleError> {
    let rules = Ruleset::default();
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let party = Party::of([3, 4]);
    let road = [
        (40, Terrain::Grassland),
        (150, Terrain::Forest),
        (400, Terrain::Marsh),
        (700, Terrain::Ruins),
        (1000, Terrain::Corrupted),
    ];

    for (distance, terrain) in road {
        let cell = rules.cell(distance.into(), 1000.into())?;
        let roll = rules.roll(cell.cr, rng.random_range(1..=20))?;
        print!(
            "{terrain}, CR {} ({}), rolled {}: ",
            cell.cr, cell.threat, roll.roll
        );
        let Some(cr) = roll.rolled_cr else {
            println!("all quiet");
            continue;
        };
        let input = EncounterInput {
            cr,
            biome: rules.biome_of(terrain),
            party,
            budget: Budget::Land,
        };
        let group = rules.encounter(&input, &mut rng)?.group;
        println!("{} for {} XP", group.enemies.join(", "), group.xp);
    }

    println!("\nA Dire Bear as the boss:");
    for step in rules.boss("Dire Bear", party, &mut rng)?.steps() {
        println!("  {step}");
    }
    Ok(())
}
