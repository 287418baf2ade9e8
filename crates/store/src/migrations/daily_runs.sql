-- The daily runs that were started here, and so count for a streak. An imported one is not among them.
CREATE TABLE daily_runs (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    -- Its learner's time zone, in seconds east of UTC.
    utc_offset INTEGER NOT NULL,
    -- The day on which it began there.
    day INTEGER NOT NULL
) STRICT;

-- The days on which each learner played a daily run to its end: days since 1970, in their time zone.
CREATE TABLE streak_days (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (profile, day)
) STRICT, WITHOUT ROWID;
