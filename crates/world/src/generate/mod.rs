//! Makes a world from a seed: cells, relief, rivers, climate, towns, then the wilds.

mod climate;
mod mesh;
mod names;
mod relief;
mod rivers;
mod towns;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use wordlight_rules::Ruleset;

use crate::atlas::{Atlas, LONGER_SIDE};
use crate::wilds::Wilds;
use crate::{MAX_CELLS, MIN_CELLS, World, WorldError, crossings};
use climate::Climate;
use names::Namer;

const WIDTH: i16 = LONGER_SIDE;
const HEIGHT: i16 = 10_000;

impl World {
    /// Makes a world of exactly `cells` cells, the same for a seed on every platform.
    ///
    /// All its land is reachable. Under the default rules that includes all 12 biomes, with plains
    /// and forest round the City of Light and corruption at the far end.
    ///
    /// # Errors
    ///
    /// If `cells` is outside [`MIN_CELLS`] to [`MAX_CELLS`].
    pub fn generate(seed: u64, cells: usize, rules: &Ruleset) -> Result<Self, WorldError> {
        if !(MIN_CELLS..=MAX_CELLS).contains(&cells) {
            return Err(WorldError::CellCount(cells));
        }
        // Each stage has its own stream, so a seed gives the same land at every size.
        let stage = |stream| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            rng.set_stream(stream);
            rng
        };
        let mut naming = stage(0);
        let (name, city_name) = (Namer::land(&mut naming), Namer::city(&mut naming));
        let (cells, corners) = mesh::cut(cells, &mut stage(1));
        let mut atlas = Atlas {
            name,
            width: WIDTH,
            height: HEIGHT,
            corners,
            cells,
            ..Atlas::default()
        };
        let city = relief::raise(&mut atlas, &mut stage(2));
        atlas.rivers = rivers::trace(&atlas, &mut stage(3));
        let climate = Climate::new(&atlas, &mut stage(4));
        climate.plant(&mut atlas);
        atlas.towns = towns::found(&atlas, &climate, city, city_name, &mut stage(5));
        atlas.crossings = crossings::plan(&atlas);

        let mut world = Self::try_from(atlas)?;
        let mut wilds = Wilds::around_city(&mut world);
        wilds.corrupt(&mut stage(6));
        wilds.add_missing_landmarks(&mut stage(7));
        climate.wear(&mut wilds);
        world.assign_biomes(rules);
        Ok(world)
    }
}
