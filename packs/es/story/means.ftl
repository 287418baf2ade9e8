### How the narrator takes up what an action is done with.

narration-means-1 =
    { $hero } ataca { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } con { $means-the }.
narration-means-2 = { $hero } usa { $means-the } contra { $foe-the }.
narration-means-3 = { $hero } elige { $means-the } y no espera.
narration-means-4 = Es el momento justo para usar { $means-the }, y { $hero } lo sabe.
narration-means-5 = { $hero } confía en { $means-the }.

narration-aid-means-1 = { $hero } aprovecha bien { $means-the }.
narration-aid-means-2 = { $hero } mira { $means-the } y tiene una idea.

means-fist-1 = El puño de { $hero } vuela hacia { $foe-the }.
    .words = puño, puños, puno, punos, puñetazo, puñetazos, punetazo, punetazos, nudillos, trompada, trompadas, derechazo
means-fist-2 = { $hero } no necesita armas, solo una mano fuerte.
means-foot-1 =
    { $hero } le da una patada { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = patada, patadas, pateo, patea, pateamos, patear, patearlo, patearla, patearle, pateando, pateé, puntapié, puntapie, pisotón, pisoton, pisoteo, pisotear, piso al, lo piso, le piso, pisar, con el pie, mi pie, mis pies, mi talón, mi talon
means-foot-2 = El pie de { $hero } es más rápido de lo que { $foe-the } espera.
means-push-1 =
    { $hero } empuja con fuerza { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = empujo, empuja, empujamos, empujar, empujarlo, empujarla, empujarle, empujando, empujé, empuje, empujón, empujon, empujones, embisto, embiste, embestir, embestida, placaje
means-push-2 = { $hero } corre directo contra { $foe-the }.
means-stone-1 =
    { $hero } recoge una piedra y ataca { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = piedra, piedras, piedrita, piedritas, piedrecita, piedrecitas, guijarro, guijarros, pedrada, pedradas, apedreo, apedrear, roca pequeña, pequeña roca
means-stone-2 = Una simple piedra es todo lo que { $hero } necesita.
means-stick-1 =
    { $hero } recoge un palo y ataca { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = palo, palos, palazo, rama, vara, bastón, baston
means-stick-2 = Un trozo de madera es todo lo que { $hero } necesita.
means-shout-1 =
    { $hero } le grita { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = grito, gritos, grita, gritamos, gritar, gritarle, gritando, gritándole, gritandole, grité, grite, chillo, chilla, chillar, chillido, rujo, rugir, rugido, alarido
means-shout-2 = La voz de { $hero } llena el aire.
means-song-1 =
    { $hero } le canta { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = canto, canta, cantamos, cantar, cantarle, cantando, cantándole, cantandole, canté, cante, canción, cancion, canciones
means-song-2 = La canción de { $hero } también es un arma.
means-laugh-1 =
    { $hero } se ríe { $foe-gender ->
        [masculine] { $foe-of }
       *[other] de { $foe-the }
    }.
    .words = me río, me rio, ríe, rie, reímos, reimos, reír, reir, reírme, reirme, reírse, reirse, riendo, riéndome, riendome, risa, risas, carcajada, carcajadas, burlo, burla, burlas, burlamos, burlarme, burlarse, burlándome, burlandome, chiste, chistes, broma, bromas
means-laugh-2 =
    { $hero } se burla { $foe-gender ->
        [masculine] { $foe-of }
       *[other] de { $foe-the }
    }.
means-sand-1 =
    { $hero } le lanza una nube de arena { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = arena
means-sand-2 = La arena vuela por el aire.
means-dirt-1 =
    { $hero } le echa tierra { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = tierra, polvo, barro, lodo, fango
means-dirt-2 = { $hero } no teme luchar con las manos sucias.
means-bandage-1 = { $hero } ata una venda limpia.
    .words = venda, vendas, vendaje, vendajes, vendo, vendar, vendarme, vendarle, vendarlo, vendarla, vendando, tela, paño, trapo, gasa, tirita, curita
means-bandage-2 = { $hero } cubre la herida rápido y con cuidado.
means-herb-1 = { $hero } conoce la hierba correcta.
    .words = hierba, hierbas, yerba, yerbas, hoja, hojas, planta, plantas
means-herb-2 = Hay un buen olor a hierbas.
means-coin-1 =
    { $hero } le ofrece dinero { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
    .words = moneda, monedas, oro, dinero, pago, paga, pagamos, pagar, pagarte, pagarle, pagaros, pagarles, pagaré, pagare, pagaremos, pagaría, pagaria, soborno, soborna, sobornar, sobornarlo, sobornarla, sobornarte, monedero, doy plata, ofrezco plata, mi plata
means-coin-2 = { $hero } habla de dinero, y { $foe-the } escucha.
means-plea-1 =
    { $hero } le suplica { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } que se detenga.
    .words = por favor, porfavor, porfa, ruego, ruega, rogamos, rogar, rogarle, suplico, suplica, suplicamos, suplicar, suplicarle, imploro, implorar, piedad, clemencia, misericordia

means-friend = amigo
    .words = amigo, amiga, amigos, amigas, aliado, aliada, aliados, aliadas, compañero, compañera, compañeros, compañeras, companero, companera, camarada, camaradas, colega
