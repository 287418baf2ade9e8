### The daily run, a short game for each day, and its streak: the days on which one was played.

mode-daily = Tägliche Partie
daily-hint = Etwa fünf Minuten
daily-unfinished = Heutige Partie fortsetzen
daily-done = Für heute geschafft
daily-due =
    { $cards ->
        [0] Keine Karten fällig
        [one] { $cards } Karte fällig
       *[other] { $cards } Karten fällig
    }
daily-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
daily-give-up-warning = Eine Partie, die du aufgibst, zählt nicht für deine Serie.

streak-heading = Tägliche Serie
streak-none = Noch keine Serie
streak-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
streak-best =
    { $days ->
        [one] Dein Rekord: { $days } Tag
       *[other] Dein Rekord: { $days } Tage
    }
streak-counted = Der heutige Tag zählt. Komm morgen wieder!
streak-open = Spiel eine tägliche Partie zu Ende, dann zählt der Tag, egal ob du gewinnst oder verlierst.
streak-last-chance = Gestern hast du nicht gespielt. Spiel heute eine tägliche Partie zu Ende, dann geht deine Serie weiter.
streak-forgives = Ein verpasster Tag macht nichts. Zwei hintereinander beenden die Serie.
streak-week = Die letzten sieben Tage
streak-day-played = { $day }: gespielt
streak-day-not-played = { $day }: nicht gespielt

daily-reviewed = Die Karten dieser Partie
daily-card-learnt = Neu
daily-card-remembered = Gewusst
daily-card-missed = Noch üben
daily-tomorrow = Morgen
daily-due-tomorrow =
    { $cards ->
        [0] Bis morgen wird keine Karte fällig.
        [one] Bis morgen wird { $cards } Karte fällig.
       *[other] Bis morgen werden { $cards } Karten fällig.
    }
