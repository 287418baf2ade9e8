### What coin buys in a town, besides things.

tempered-weapons =
    { $price ->
        [one] Du zahlst { $price } Münze, und der Schmied macht deine Waffen scharf: +{ $gain } Angriff.
       *[other] Du zahlst { $price } Münzen, und der Schmied macht deine Waffen scharf: +{ $gain } Angriff.
    }
tempered-armour =
    { $price ->
        [one] Du zahlst { $price } Münze, und der Schmied macht deine Rüstung stark: +{ $gain } LP.
       *[other] Du zahlst { $price } Münzen, und der Schmied macht deine Rüstung stark: +{ $gain } LP.
    }

stolen-word-song = Lied
stolen-word-song-freed = Das Wort fliegt aus dem Fenster. Irgendwo unterbricht eine Frau ihre Arbeit und beginnt zu singen.
stolen-word-soup = Suppe
stolen-word-soup-freed = Das Wort ist noch warm. Heute Abend weiß ein ganzes Dorf, was im Topf ist.
stolen-word-friend = Freund
stolen-word-friend-freed = Zwei alte Männer sitzen seit einem Jahr Seite an Seite. Jetzt wissen sie wieder, warum.
stolen-word-moon = Mond
stolen-word-moon-freed = Das Wort steigt langsam über die Dächer. Alle Kinder zeigen zum Himmel und rufen es.
stolen-word-mother = Mama
stolen-word-mother-freed = Weit weg sagt ein Baby sein erstes Wort. Eine Frau lässt ihre Tasse fallen und rennt zum Bett.
stolen-word-tomorrow = morgen
stolen-word-tomorrow-freed = Es ist das schwerste Wort von allen. Überall beginnen die Leute wieder, Pläne zu machen.

finale-words-bought = An die Mauer der Stadt des Lichts schreiben die Leute in Gold, was du für sie zurückgekauft hast: { $words }.
