### The daily run: one skirmish, and then a short duel.

heading-daily = Partida diaria
daily-boss-name = El Ladrón de Palabras
    .gender = masculine
    .the = el Ladrón de Palabras
    .to = al Ladrón de Palabras
    .of = del Ladrón de Palabras
    .subject = el Ladrón de Palabras
daily-thief-comes = Algo pequeño salta al camino con un saco pesado. ¡El saco está lleno de tus palabras! Dilas, y volarán a casa.
daily-thief-comes-after-defeat = Caes, pero todavía tienes tu voz. Algo pequeño está guardando tus palabras en un saco. Dilas, y volarán a casa.
daily-won-title = Las palabras vuelven a casa
daily-won = El ladrón huye con el saco vacío. Mañana lo intentará otra vez.
daily-lost = El ladrón escapa con algunas palabras. Puedes recuperarlas mañana.
