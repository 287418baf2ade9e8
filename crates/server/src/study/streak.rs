//! A learner's streak: the days on which they played a daily run to its end.

use crate::wire::daily::Streak;

/// Days played may be this far apart, which forgives one missed day between them.
const LONGEST_STEP: i64 = 2;
const WEEK: i64 = 7;

/// How the streak stands `today`. `played` is in order, and has each day once.
pub fn on(today: i64, played: &[i64]) -> Streak {
    let streaks = || played.chunk_by(|day, next| next - day <= LONGEST_STEP);
    // Today is not missed until it is over.
    let since_last = played.last().map(|last| today - last);
    let is_alive = since_last.is_some_and(|days| days <= LONGEST_STEP);
    let has_played = |day| played.binary_search(&day).is_ok();
    Streak {
        days: streaks()
            .next_back()
            .filter(|_| is_alive)
            .map_or(0, <[_]>::len),
        longest: streaks().map(<[_]>::len).max().unwrap_or_default(),
        today,
        done_today: has_played(today),
        last_chance: since_last == Some(LONGEST_STEP),
        week: (today - WEEK + 1..=today).map(has_played).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::day;

    const HOUR: i64 = 3_600;

    #[test]
    fn one_missed_day_is_forgiven_and_two_end_the_streak() {
        let played = [10, 11, 13, 15];
        let stands = |today| {
            let streak = on(today, &played);
            (streak.days, streak.done_today, streak.last_chance)
        };
        assert_eq!(stands(15), (4, true, false));
        assert_eq!(stands(16), (4, false, false));
        assert_eq!(stands(17), (4, false, true));
        assert_eq!(stands(18), (0, false, false));
    }

    #[test]
    fn a_new_streak_starts_from_one_and_the_longest_is_kept() {
        let streak = on(16, &[10, 11, 13, 16]);
        assert_eq!((streak.days, streak.longest), (1, 3));
        assert_eq!(streak.week, [true, true, false, true, false, false, true]);
        let none = on(16, &[]);
        assert_eq!((none.days, none.longest, none.last_chance), (0, 0, false));
    }

    #[test]
    fn a_day_ends_at_the_learners_own_midnight() {
        let evening = 100 * 24 * HOUR + 20 * HOUR;
        let days = |offset| [evening, evening + 2 * HOUR].map(|time| day(time, offset));
        assert_eq!(days(0), [100, 100]);
        assert_eq!(days(3 * HOUR), [100, 101]);
        assert_eq!(days(7 * HOUR), [101, 101]);
        assert_eq!(day(100 * 24 * HOUR, -HOUR), 99);
    }

    #[test]
    fn flying_west_into_yesterday_loses_nothing() {
        assert_eq!(on(14, &[13, 14, 15]).days, 3);
    }
}
