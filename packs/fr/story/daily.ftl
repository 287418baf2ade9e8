### The daily run: one skirmish, and then a short duel.

heading-daily = Défi du jour
daily-boss-name = Le Voleur de Mots
    .gender = masculine
    .the = le Voleur de Mots
    .to = au Voleur de Mots
    .of = du Voleur de Mots
daily-thief-comes = Quelque chose de petit saute sur la route avec un sac lourd. Le sac est plein de tes mots ! Dis-les, et ils vont revenir vers toi.
daily-thief-comes-after-defeat = Tu tombes, mais tu as encore ta voix. Quelque chose de petit met tes mots dans un sac. Dis-les, et ils vont revenir vers toi.
daily-won-title = Les mots rentrent à la maison
daily-won = Le voleur s'enfuit avec un sac vide. Il va essayer de nouveau demain.
daily-lost = Le voleur s'échappe avec quelques mots. Tu peux les récupérer demain.
