//! Wordlight's maps: grown from a seed or imported from Azgaar's Fantasy Map Generator.
//!
//! ```
//! use wordlight_rules::Ruleset;
//! use wordlight_world::{DEFAULT_CELLS, World};
//!
//! let world = World::generate(7, DEFAULT_CELLS, &Ruleset::default())?;
//! let (city, town) = (world.city(), &world.towns()[1]);
//! let steps = world.route(city.cell, town.cell).expect("all generated land is reachable");
//! assert_eq!(steps.last(), Some(&town.cell));
//! # Ok::<(), wordlight_world::WorldError>(())
//! ```

mod atlas;
mod azgaar;
mod cell;
mod chart;
mod crossings;
mod error;
mod field;
mod generate;
mod search;
mod wilds;
mod world;

pub use azgaar::{AzgaarError, MAX_AZGAAR_BYTES};
pub use cell::{Cell, CellId, Point, Town};
pub use chart::Chart;
pub use error::WorldError;
pub use wordlight_rules::Terrain;
pub use world::World;

/// The size of a campaign's world unless the player asks for another.
pub const DEFAULT_CELLS: usize = 1_200;
/// The smallest world that can be generated.
pub const MIN_CELLS: usize = 200;
/// The largest world that can be generated or imported.
pub const MAX_CELLS: usize = 200_000;
