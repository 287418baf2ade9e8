### The daily run, a short game for each day, and its streak: the days on which one was played.

mode-daily = Défi du jour
daily-hint = Environ cinq minutes
daily-unfinished = Continuer le défi du jour
daily-done = Terminé pour aujourd'hui
daily-due =
    { $cards ->
        [0] Aucune carte à réviser
        [one] { $cards } carte à réviser
       *[other] { $cards } cartes à réviser
    }
daily-streak =
    Série : { $days } { $days ->
        [one] jour
       *[other] jours
    }
daily-give-up-warning = Un défi que tu abandonnes ne compte pas pour ta série.

streak-heading = Série quotidienne
streak-none = Pas encore de série
streak-days =
    { $days } { $days ->
        [one] jour
       *[other] jours
    }
streak-best =
    Ton record : { $days } { $days ->
        [one] jour
       *[other] jours
    }
streak-counted = Cette journée compte. Reviens demain !
streak-open = Termine un défi du jour, gagné ou perdu, et cette journée comptera.
streak-last-chance = Tu n'as pas joué hier. Termine un défi aujourd'hui, et ta série continue.
streak-forgives = Un jour manqué est pardonné. Deux de suite mettent fin à la série.
streak-week = Les sept derniers jours
streak-day-played = { $day } : joué
streak-day-not-played = { $day } : pas joué

daily-reviewed = Les cartes de ce défi
daily-card-learnt = Nouvelle
daily-card-remembered = Retenue
daily-card-missed = À travailler
daily-tomorrow = Demain
daily-due-tomorrow =
    { $cards ->
        [0] Aucune carte à réviser d'ici demain.
        [one] { $cards } carte sera à réviser d'ici demain.
       *[other] { $cards } cartes seront à réviser d'ici demain.
    }
