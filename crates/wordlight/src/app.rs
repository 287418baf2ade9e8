//! What every request shares.

use crate::config::Config;
use crate::store::Store;

/// The running game.
pub struct App {
    pub config: Config,
    pub store: Store,
}

impl App {
    pub fn open(config: Config) -> anyhow::Result<Self> {
        let store = Store::open(config.data_dir())?;
        Ok(Self { config, store })
    }
}
