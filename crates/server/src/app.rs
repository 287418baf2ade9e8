//! What every request shares.

use std::sync::Arc;

use wordlight_game::Rulebook;
use wordlight_world::World;

use crate::campaigns::Campaigns;
use crate::config::Config;
use crate::engines::Engines;
use crate::recent::Recent;
use crate::store::Store;

/// The running server.
pub struct App {
    pub config: Config,
    pub store: Store,
    pub engines: Engines,
    pub campaigns: Campaigns,
    /// The rules of new games. Each save keeps those that it began with.
    pub rulebook: Arc<Rulebook>,
    /// Whether `--rules` was given.
    pub custom_rules: bool,
    /// The map of `--azgaar`.
    pub given_map: Option<Arc<World>>,
    /// Maps that wait for their campaigns.
    pub uploaded_maps: Recent<u32, Arc<World>, 8>,
}

impl App {
    pub fn open(
        config: Config,
        rulebook: Rulebook,
        custom_rules: bool,
        map: Option<World>,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            store: Store::open(config.data_dir())?,
            engines: Engines::new(&config.settings())?,
            config,
            campaigns: Campaigns::default(),
            rulebook: Arc::new(rulebook),
            custom_rules,
            given_map: map.map(Arc::new),
            uploaded_maps: Recent::default(),
        })
    }
}
