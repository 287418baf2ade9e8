### The rule that a true form sets for its duel: its name, and what it does.

duel-rule-echo = Ouça e repita
duel-rule-echo-text = Quando você se defende, o chefe escolhe a carta e diz a frase dela. Repetir não custa nada, mas não conta como dizer de memória.
duel-rule-theme = Um só tema
duel-rule-theme-text = Todas as cartas deste duelo são de um só tema: { $theme }.
duel-rule-no-repeats = Sem repetir cartas
duel-rule-no-repeats-text = Uma carta que você já jogou não volta, a não ser que não haja mais nenhuma para distribuir.
duel-rule-hunger = Fome de palavras
duel-rule-hunger-text =
    { $cards ->
        [one] Quando fica fraco, o chefe come a carta mais fácil de cada mão. Ele nunca come as suas duas últimas.
       *[other] Conforme enfraquece, o chefe come as cartas mais fáceis de cada mão, até { $cards }. Ele nunca come as suas duas últimas.
    }
