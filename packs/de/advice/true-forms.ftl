### The rule that a true form sets for its duel: its name, and what it does.

duel-rule-echo = Hören und nachsprechen
duel-rule-echo-text = Wenn du abwehrst, wählt der Boss die Karte und gibt dir ihren Ausdruck vor. Ihn zu wiederholen kostet nichts, zählt aber nicht als gewusst.
duel-rule-theme = Nur ein Thema
duel-rule-theme-text = Alle Karten in diesem Duell gehören zu einem Thema: { $theme }.
duel-rule-no-repeats = Keine Karte zweimal
duel-rule-no-repeats-text = Eine Karte, die du gespielt hast, kommt nur zurück, wenn keine andere mehr übrig ist.
duel-rule-hunger = Hunger auf Wörter
duel-rule-hunger-text =
    { $cards ->
        [one] Sobald der Boss schwach ist, frisst er aus jeder Hand die leichteste Karte. Deine letzten zwei frisst er nie.
       *[other] Wenn der Boss schwächer wird, frisst er aus jeder Hand die leichtesten Karten, bis zu { $cards } Stück. Deine letzten zwei frisst er nie.
    }
