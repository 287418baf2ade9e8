//! Daily runs, and the days that they have earned.

use crate::error::Result;
use crate::transaction::{ReadTransaction, WriteTransaction};

impl ReadTransaction<'_> {
    /// The time zone of a daily run that was started here, in seconds east. Any other game has none.
    pub fn daily_run_zone(&self, campaign: i64) -> Result<Option<i64>> {
        let sql = "SELECT utc_offset FROM daily_runs WHERE campaign = ?";
        self.first(sql, [campaign], |row| row.get(0))
    }

    /// The days on which a learner played a daily run to its end, the earliest first.
    pub fn streak_days(&self, profile: i64) -> Result<Vec<i64>> {
        let sql = "SELECT day FROM streak_days WHERE profile = ? ORDER BY day";
        self.all(sql, [profile], |row| row.get(0))
    }
}

impl WriteTransaction<'_> {
    /// Notes that a campaign is a daily run, played in this time zone.
    pub fn put_daily_run(&self, campaign: i64, utc_offset: i64) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO daily_runs VALUES (?, ?)";
        self.sql.execute(sql, [campaign, utc_offset])?;
        Ok(())
    }

    /// Adds a day to a learner's streak, unless they have it.
    pub fn add_streak_day(&self, profile: i64, day: i64) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO streak_days VALUES (?, ?)";
        self.sql.execute(sql, [profile, day])?;
        Ok(())
    }
}
