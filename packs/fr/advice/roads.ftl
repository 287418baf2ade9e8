### Forks, conversations, the smith and stolen words.

advice-talk = { $person } aimerait te parler, dans n'importe quelle ville.
prospect-road = En explorant ici, tu trouveras un indice, et l'autre endroit marqué disparaîtra.
prospect-forked = Aucun indice ici : la piste se sépare, et mène seulement aux deux endroits marqués.

stake-fight = Là-bas, le combat est certain (FP { $cr }).
stake-no-fight = Il n'y aura pas de combat là-bas.
stake-gift = Tu reçois un cadeau : { $item }.
stake-coin =
    Tu reçois { $coin } { $coin ->
        [one] pièce
       *[other] pièces
    }.
stake-discount = Les boutiques baissent leurs prix de { $percent } % jusqu'à la fin de ce chapitre.
stake-weaknesses =
    Tu découvres toutes les faiblesses { $boss-gender ->
        [masculine] { $boss-of }
        [feminine] { $boss-of }
       *[other] de { $boss }
    }.
stake-health = Chaque héros gagne { $hp } PV pour toujours.
stake-lone-boss = { CAPITAL($boss-the) } se battra sans gardes.
stake-lair-defense = Chaque héros a +{ $defense } en Défense dans le repaire de ce chapitre.
stake-wounded-boss = { CAPITAL($boss-the) } commencera l'escarmouche avec { $percent } % de santé en moins.

craft-weapons = Aiguiser les armes
craft-weapons-effect = +{ $gain } en Attaque pour chaque héros, pour toujours.
craft-armour = Renforcer les armures
craft-armour-effect = +{ $gain } PV pour chaque héros, pour toujours.

refusal-nobody-waits = Personne n'attend pour te parler.
refusal-no-such-reply = Cette réponse n'existe pas.
refusal-no-reply-chosen = Choisis d'abord quoi dire.
refusal-fully-tempered = Le forgeron ne peut pas faire mieux.
refusal-temper-level = Le forgeron le fera quand tu auras atteint le niveau { $level }.
refusal-no-word-left = Il ne reste aucun mot volé à acheter.
