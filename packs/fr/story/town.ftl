### What coin buys in a town, besides things.

tempered-weapons =
    Tu paies { $price } { $price ->
        [one] pièce
       *[other] pièces
    }, et le forgeron rend tes armes plus tranchantes : +{ $gain } en Attaque.
tempered-armour =
    Tu paies { $price } { $price ->
        [one] pièce
       *[other] pièces
    }, et le forgeron rend ton armure plus solide : +{ $gain } PV.

stolen-word-song = chanson
stolen-word-song-freed = Le mot s'envole par la fenêtre. Quelque part, une femme arrête son travail et commence à chanter.
stolen-word-soup = soupe
stolen-word-soup-freed = Le mot est encore chaud. Ce soir, tout un village sait ce qu'il y a dans la marmite.
stolen-word-friend = ami
stolen-word-friend-freed = Deux vieux messieurs sont assis l'un à côté de l'autre depuis un an. Maintenant, ils savent de nouveau pourquoi.
stolen-word-moon = lune
stolen-word-moon-freed = Le mot monte lentement au-dessus des toits. Tous les enfants montrent le ciel et crient ce mot.
stolen-word-mother = maman
stolen-word-mother-freed = Très loin, un bébé dit son premier mot. Une femme laisse tomber sa tasse et court vers le lit.
stolen-word-tomorrow = demain
stolen-word-tomorrow-freed = C'est le mot le plus lourd de tous. Partout, les gens font de nouveau des projets.

finale-words-bought = Sur le mur de la Cité, les gens écrivent en lettres d'or ce que tu as racheté pour eux : { $words }.
