### Forks, conversations, the smith and stolen words.

advice-talk = { $person } quiere hablar contigo, en cualquier pueblo.
prospect-road = Si exploras aquí, encontrarás una pista, y el otro lugar marcado desaparecerá.
prospect-forked = Aquí no hay pistas: el rastro se divide y solo lleva a los dos lugares marcados.

stake-fight = Allí habrá una pelea inevitable, con VD { $cr }.
stake-no-fight = Allí no habrá pelea.
stake-gift = Recibes un regalo: { $item }.
stake-coin =
    Recibes { $coin } { $coin ->
        [one] moneda
       *[other] monedas
    }.
stake-discount = Las tiendas cobran un { $percent } % menos hasta el final de este capítulo.
stake-weaknesses =
    Descubres todos los puntos débiles { $boss-gender ->
        [masculine] { $boss-of }
       *[other] de { $boss-the }
    }.
stake-health = Cada héroe gana { $hp } PV para siempre.
stake-lone-boss = { CAPITAL($boss-subject) } luchará sin guardias.
stake-lair-defense = Cada héroe tiene +{ $defense } de Defensa en la guarida de este capítulo.
stake-wounded-boss = { CAPITAL($boss-subject) } empezará el combate con un { $percent } % menos de salud.

craft-weapons = Afilar las armas
craft-weapons-effect = +{ $gain } de Ataque para cada héroe, para siempre.
craft-armour = Reforzar la armadura
craft-armour-effect = +{ $gain } PV para cada héroe, para siempre.

refusal-nobody-waits = Nadie está esperando para hablar contigo.
refusal-no-such-reply = Esa respuesta no existe.
refusal-no-reply-chosen = Primero elige qué decir.
refusal-fully-tempered = El herrero ya no puede mejorarlo más.
refusal-temper-level = El herrero lo hará cuando alcances el nivel { $level }.
refusal-no-word-left = Ya no queda ninguna palabra robada por comprar.
