//! Daily runs, and the days that they have earned.

use crate::error::Result;
use crate::transaction::{ReadTransaction, WriteTransaction};

/// When and where a daily run began.
#[derive(Debug, Clone, Copy)]
pub struct DailyStart {
    /// Its learner's time zone, in seconds east.
    pub zone: i64,
    /// Days since 1970, in that zone.
    pub day: i64,
}

impl ReadTransaction<'_> {
    /// The start of a daily run that was started here. Any other game has none.
    pub fn daily_start(&self, campaign: i64) -> Result<Option<DailyStart>> {
        let sql = "SELECT utc_offset, day FROM daily_runs WHERE campaign = ?";
        self.first(sql, [campaign], |row| {
            Ok(DailyStart {
                zone: row.get(0)?,
                day: row.get(1)?,
            })
        })
    }

    /// The days on which a learner played a daily run to its end, the earliest first.
    pub fn streak_days(&self, profile: i64) -> Result<Vec<i64>> {
        let sql = "SELECT day FROM streak_days WHERE profile = ? ORDER BY day";
        self.all(sql, [profile], |row| row.get(0))
    }
}

impl WriteTransaction<'_> {
    /// Notes that a campaign is a daily run.
    pub fn put_daily_run(&self, campaign: i64, start: DailyStart) -> Result<()> {
        let sql = "INSERT INTO daily_runs VALUES (?, ?, ?)";
        self.sql.execute(sql, [campaign, start.zone, start.day])?;
        Ok(())
    }

    /// Adds a day to a learner's streak, unless they have it.
    pub fn add_streak_day(&self, profile: i64, day: i64) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO streak_days VALUES (?, ?)";
        self.sql.execute(sql, [profile, day])?;
        Ok(())
    }
}
