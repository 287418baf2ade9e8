### The daily run, a short game for each day, and its streak: the days on which one was played.

mode-daily = Partida diaria
daily-hint = Unos cinco minutos
daily-unfinished = Sigue con la partida de hoy
daily-done = Listo por hoy
daily-due =
    { $cards ->
        [0] Nada por repasar
        [one] { $cards } carta por repasar
       *[other] { $cards } cartas por repasar
    }
daily-streak =
    Racha: { $days } { $days ->
        [one] día
       *[other] días
    }
daily-give-up-warning = Si te rindes, la partida no cuenta para tu racha.

streak-heading = Racha diaria
streak-none = Aún no hay racha
streak-days =
    { $days } { $days ->
        [one] día
       *[other] días
    }
streak-best =
    Tu récord: { $days } { $days ->
        [one] día
       *[other] días
    }
streak-counted = El día de hoy ya cuenta. ¡Vuelve mañana!
streak-open = Termina una partida diaria, ganes o pierdas, y el día de hoy contará.
streak-last-chance = Ayer no jugaste. Termina hoy una partida diaria y tu racha seguirá.
streak-forgives = Un día sin jugar se perdona. Dos seguidos rompen la racha.
streak-week = Los últimos siete días
streak-day-played = { $day }: jugaste
streak-day-not-played = { $day }: no jugaste

daily-reviewed = Las cartas de esta partida
daily-card-learnt = Nueva
daily-card-remembered = Recordada
daily-card-missed = Por practicar
daily-tomorrow = Mañana
daily-due-tomorrow =
    { $cards ->
        [0] Mañana no habrá cartas por repasar.
        [one] Mañana habrá { $cards } carta por repasar.
       *[other] Mañana habrá { $cards } cartas por repasar.
    }
