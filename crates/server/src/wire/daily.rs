//! The daily run, and its streak.

use serde::Serialize;
use utoipa::ToSchema;

/// How a learner stands with today's run, in one deck.
#[derive(Serialize, ToSchema)]
pub struct DailyStatus {
    pub streak: Streak,
    /// The phrases that are due now, their own cards included.
    pub due: usize,
    /// Those that will be by the end of tomorrow, unless they are reviewed first.
    pub due_tomorrow: usize,
    /// The id of today's run with this deck, if it is unfinished.
    #[schema(required)]
    pub unfinished: Option<i64>,
}

/// The days on which a learner played a daily run to its end, with any deck.
#[derive(Debug, Serialize, ToSchema)]
pub struct Streak {
    /// The days played since they last missed two in a row.
    pub days: usize,
    /// The most that it has ever been.
    pub longest: usize,
    /// Days since 1970, in the learner's time zone.
    pub today: i64,
    pub done_today: bool,
    /// Whether they missed yesterday, so that missing today would end it.
    pub last_chance: bool,
    /// Whether they played on each of the last seven days, today last.
    pub week: Vec<bool>,
}
