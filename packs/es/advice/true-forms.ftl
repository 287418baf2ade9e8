### The rule that a true form sets for its duel: its name, and what it does.

duel-rule-echo = Escucha y repite
duel-rule-echo-text = Cuando te defiendes, el jefe elige la carta y te da su frase. Repetirla no cuesta nada, pero no cuenta como recordarla.
duel-rule-theme = Un solo tema
duel-rule-theme-text = Todas las cartas de este duelo son de un mismo tema: { $theme }.
duel-rule-no-repeats = Sin repetir carta
duel-rule-no-repeats-text = Una carta que ya has jugado no vuelve, a menos que no quede otra por repartir.
duel-rule-hunger = Hambre de palabras
duel-rule-hunger-text =
    { $cards ->
        [one] Cuando está débil, el jefe se come la carta más fácil de cada mano. Nunca se come tus dos últimas cartas.
       *[other] A medida que se debilita, el jefe se come las cartas más fáciles de cada mano, hasta { $cards }. Nunca se come tus dos últimas cartas.
    }
