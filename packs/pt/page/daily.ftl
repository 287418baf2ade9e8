### The daily run, a short game for each day, and its streak: the days on which one was played.

mode-daily = Desafio diário
daily-hint = Cerca de cinco minutos
daily-unfinished = Continuar o desafio de hoje
daily-done = Feito por hoje
daily-due =
    { $cards ->
        [0] Nenhuma carta para revisar
        [one] { $cards } carta para revisar
       *[other] { $cards } cartas para revisar
    }
daily-streak =
    Sequência: { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }
daily-give-up-warning = Se você desistir, o desafio não conta para a sua sequência.

streak-heading = Sequência diária
streak-none = Ainda sem sequência
streak-days =
    { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }
streak-best =
    Seu recorde: { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }
streak-counted = O dia de hoje já conta. Volte amanhã!
streak-open = Jogue um desafio diário até o fim, ganhando ou perdendo, e o dia de hoje conta.
streak-last-chance = Você não jogou ontem. Jogue um desafio diário até o fim hoje, e a sua sequência continua.
streak-forgives = Um dia sem jogar é perdoado. Dois seguidos encerram a sequência.
streak-week = Os últimos sete dias
streak-day-played = { $day }: jogou
streak-day-not-played = { $day }: não jogou

daily-reviewed = As cartas deste desafio
daily-card-learnt = Nova
daily-card-remembered = Lembrada
daily-card-missed = Para treinar
daily-tomorrow = Amanhã
daily-due-tomorrow =
    { $cards ->
        [0] Nenhuma carta para revisar até amanhã.
        [one] Até amanhã, você terá { $cards } carta para revisar.
       *[other] Até amanhã, você terá { $cards } cartas para revisar.
    }
