### The daily run, a short game for each day, and its streak: the days on which one was played.

mode-daily = Daily run
daily-hint = About five minutes
daily-unfinished = Go on with today's run
daily-done = Done for today
daily-due =
    { $cards ->
        [0] No cards due
        [one] { $cards } card due
       *[other] { $cards } cards due
    }
daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-give-up-warning = A run that you give up does not count for your streak.

## The streak, at the end of a run and under Progress.

streak-heading = Daily streak
streak-none = No streak yet
streak-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
streak-best =
    { $days ->
        [one] Your longest: { $days } day
       *[other] Your longest: { $days } days
    }
streak-counted = Today counts. Come back tomorrow!
streak-open = Play a daily run to its end, won or lost, and today counts.
streak-last-chance = You missed yesterday. Play a daily run to its end today, and your streak goes on.
streak-forgives = One missed day is forgiven. Two in a row end the streak.
# Names the row of the last seven days, for screen readers. $day is a day of the week.
streak-week = The last seven days
streak-day-played = { $day }: played
streak-day-not-played = { $day }: not played

## At the end of a run.

daily-reviewed = The cards of this run
# How each of those cards went.
daily-card-learnt = New
daily-card-remembered = Remembered
daily-card-missed = To practise
daily-tomorrow = Tomorrow
daily-due-tomorrow =
    { $cards ->
        [0] No card falls due by tomorrow.
        [one] { $cards } card will be due by tomorrow.
       *[other] { $cards } cards will be due by tomorrow.
    }
