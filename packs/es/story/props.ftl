### Props: things that lie about in a fight, by their ids.
### `.the` has the article, and `.none` says that there is none.

prop-beehive = colmena
    .the = la colmena
    .none = ninguna colmena
    .words = colmena, colmenas, panal, panales, abeja, abejas, enjambre
prop-beehive-line = { $hero } va hacia la colmena, y salen muchas abejas furiosas.
prop-beehive-example-1 = Le lanzo la colmena al enemigo, y las abejas lo pican.

prop-log = tronco caído
    .the = el tronco caído
    .none = ningún tronco caído
    .words = tronco caido, troncos caídos, tronco, troncos, leño, leños
prop-log-line = { $hero } encuentra otra forma de usar el viejo tronco.
prop-log-example-1 = Hago rodar el tronco pesado contra el enemigo.

prop-cart = carro
    .the = el carro
    .none = ningún carro
    .words = carro, carros, carreta, carretas, carromato, carretilla
prop-cart-line = Las viejas ruedas del carro chillan cuando { $hero } ataca.
prop-cart-example-1 = Empujo el carro pesado contra el enemigo.

prop-boulder = peñasco
    .the = el peñasco
    .none = ningún peñasco
    .words = peñasco, peñascos, penasco, peña, pedrusco, roca, piedra grande, piedra enorme, piedra gigante, gran piedra, enorme piedra
prop-boulder-line = { $hero } usa el peñasco en la pelea, y el suelo tiembla.
prop-boulder-example-1 = Hago rodar el peñasco y aplasto al enemigo.

prop-bridge = puente de cuerda
    .the = el puente de cuerda
    .none = ningún puente de cuerda
    .words = puente, puentes, puente de cuerdas, puente colgante
prop-bridge-line = { $hero } convierte el puente de cuerda en una trampa.
prop-bridge-example-1 = Sacudo el puente de cuerda para que el enemigo caiga.

prop-brazier = brasero
    .the = el brasero
    .none = ningún brasero
    .words = brasero, braseros, brasa, brasas, carbón, carbon, carbones
prop-brazier-line = Saltan chispas del brasero cuando { $hero } ataca.
prop-brazier-example-1 = Vuelco el brasero encendido sobre el enemigo de una patada.

prop-campfire = hoguera
    .the = la hoguera
    .none = ninguna hoguera
    .words = hoguera, hogueras, fogata, fogatas, lumbre, brasas, ascuas, al fuego, en el fuego
prop-campfire-line = La hoguera ruge y lucha junto a { $hero }.
prop-campfire-example-1 = Empujo al enemigo a la hoguera.

prop-bucket = cubo de agua
    .the = el cubo de agua
    .none = ningún cubo de agua
    .words = balde, baldes, cubo, cubos, cubeta, cubetas
prop-bucket-line = { $hero } alcanza el cubo, y el agua vuela por todas partes.
prop-bucket-example-1 = Echo el cubo de agua fría sobre el enemigo.

prop-vine = liana
    .the = la liana
    .none = ninguna liana
    .words = liana, lianas, enredadera, enredaderas, bejuco, bejucos
prop-vine-line = En las manos de { $hero }, la liana se convierte en un arma.
prop-vine-example-1 = Hago tropezar al enemigo con la liana larga.

prop-mud = hoyo de barro
    .the = el hoyo de barro
    .none = ningún hoyo de barro
    .words = lodazal, barrizal, hoyo, barro, lodo, fango, pozo, foso
prop-mud-line = { $hero } deja que el barro profundo haga el trabajo.
prop-mud-example-1 = Empujo al enemigo al profundo hoyo de barro.

prop-cactus = cactus
    .the = el cactus
    .none = ningún cactus
    .words = cactus, cacto, cactos, nopal, nopales
prop-cactus-line = { $hero } aprovecha cada espina del cactus.
prop-cactus-example-1 = Empujo al enemigo contra las espinas del cactus.

prop-icicle = carámbano
    .the = el carámbano
    .none = ningún carámbano
    .words = carambano, carámbanos, carambanos, estalactita, estalactitas
prop-icicle-line = El carámbano se rompe, justo como { $hero } planeaba.
prop-icicle-example-1 = Rompo el carámbano y se lo clavo al enemigo.

prop-barrel = barril
    .the = el barril
    .none = ningún barril
    .words = barril, barriles, tonel, toneles, barrica, barricas
prop-barrel-line = { $hero } ataca, y el barril se rompe en pedazos.
prop-barrel-example-1 = Estrello el barril pesado contra el enemigo.

prop-anchor = ancla
    .the = el ancla
    .none = ninguna ancla
    .words = ancla, anclas
prop-anchor-line = { $hero } usa el ancla pesada en la pelea.
prop-anchor-example-1 = Golpeo al enemigo con el ancla pesada.

prop-pillar = columna agrietada
    .the = la columna agrietada
    .none = ninguna columna agrietada
    .words = columna rota, columnas, columna, el pilar, un pilar, del pilar, al pilar, pilares
prop-pillar-line = { $hero } ataca, y la vieja columna cae en una nube de polvo.
prop-pillar-example-1 = Derribo la columna agrietada sobre el enemigo.

prop-chain = cadena colgante
    .the = la cadena colgante
    .none = ninguna cadena colgante
    .words = cadena, cadenas
prop-chain-line = La cadena colgante suena cuando { $hero } ataca.
prop-chain-example-1 = Ato al enemigo con la cadena colgante y tiro con fuerza.

prop-mushroom = seta venenosa
    .the = la seta venenosa
    .none = ninguna seta venenosa
    .words = seta, setas, hongo, hongos, champiñón, champiñon, champinon, champiñones, esporas
prop-mushroom-line = { $hero } ataca, y un polvo verde sale de la seta.
prop-mushroom-example-1 = Recojo la seta venenosa del suelo y la lanzo a la cara del enemigo.

prop-lava = charco de lava
    .the = el charco de lava
    .none = ningún charco de lava
    .words = la lava, magma, lava
prop-lava-line = { $hero } deja que la lava ardiente haga el trabajo.
prop-lava-example-1 = Empujo al enemigo al charco de lava.

prop-geyser = géiser
    .the = el géiser
    .none = ningún géiser
    .words = geiser, géiseres, geiseres, géyser, geyser, fuente termal
prop-geyser-line = El géiser explota, justo como { $hero } planeaba.
prop-geyser-example-1 = Empujo al enemigo al agua hirviente del géiser.

prop-gong = gong
    .the = el gong
    .none = ningún gong
    .words = gong, gongs, gongo
prop-gong-line = { $hero } ataca, y el gong ruge como un trueno.
prop-gong-example-1 = Toco muy fuerte el gong junto al enemigo.

prop-candle = vela sagrada
    .the = la vela sagrada
    .none = ninguna vela sagrada
    .words = la vela, vela, velas, cirio, cirios, candela, veladora
prop-candle-line = La vela sagrada brilla intensamente para { $hero }.
prop-candle-example-1 = Quemo al enemigo con la luz sagrada de la vela.

prop-cliff = borde del acantilado
    .the = el borde del acantilado
    .none = ningún acantilado
    .words = acantilado, acantilados, precipicio, precipicios, barranco, abismo, por el borde, al vacío, al vacio
prop-cliff-line = { $hero } lleva la pelea hasta el borde del acantilado.
prop-cliff-example-1 = Golpeo al enemigo y lo empujo por el borde del acantilado.
