### The daily run: one skirmish, and then a short duel.

heading-daily = Tägliche Partie
daily-boss-name = Der Wortdieb
    .article = yes
    .nom = der Wortdieb
    .acc = den Wortdieb
    .dat = dem Wortdieb
    .gen = des Wortdiebs
daily-thief-comes = Etwas Kleines springt mit einem schweren Sack auf die Straße. Der Sack ist voll mit deinen Wörtern! Sag sie, dann fliegen sie nach Hause.
daily-thief-comes-after-defeat = Du fällst, aber du hast noch deine Stimme. Etwas Kleines steckt deine Wörter in einen Sack. Sag sie, dann fliegen sie nach Hause.
daily-won-title = Die Wörter kommen nach Hause
daily-won = Der Dieb flieht mit einem leeren Sack. Morgen versucht er es wieder.
daily-lost = Der Dieb entkommt mit ein paar Wörtern. Morgen kannst du sie zurückgewinnen.
