### Items, by their ids. A noun is what a player writes to use the item; the English one is what the judge is told.
### Examples are actions for a player who is stuck, in the order of their harms in the item's table.

item-torch = Antorcha de brea
    .the = la antorcha de brea
item-torch-noun = antorcha
    .the = la antorcha
    .words = antorcha, antorchas, tea
item-torch-description = Ahora puedes quemar cosas.
item-torch-example-1 =
    Le prendo fuego { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } con mi antorcha encendida.
item-torch-example-2 =
    Agito la antorcha y le quemo la cara { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } con las llamas.

item-cudgel = Garrote de roble
    .the = el garrote de roble
item-cudgel-noun = garrote
    .the = el garrote
    .words = garrote, garrotes, garrotazo, porra, maza, cachiporra
item-cudgel-description = Dobla armaduras y rompe huesos.
item-cudgel-example-1 =
    Agarro mi garrote con las dos manos y le aplasto la cabeza { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.

item-dagger = Daga para cartas
    .the = la daga para cartas
item-dagger-noun = daga
    .the = la daga
    .words = daga, dagas, cuchillo, cuchillos, puñal, punal, navaja, abrecartas
item-dagger-description = Abre cartas, y otras cosas.
item-dagger-example-1 =
    Me acerco en silencio y apuñalo { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } en el costado con mi daga.

item-shield = Escudo de cometa
    .the = el escudo de cometa
item-shield-noun = escudo
    .the = el escudo
    .words = escudo, escudos
item-shield-description = Detiene golpes, y también da algunos.
item-shield-example-1 =
    Golpeo { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } en la mandíbula con el borde de mi escudo.

item-rope = Cuerda de escalar
    .the = la cuerda de escalar
item-rope-noun = cuerda
    .the = la cuerda
    .words = cuerda, cuerdas, soga, sogas, lazo
item-rope-description = Hace tropezar, ata y atrapa.
item-rope-example-1 =
    Le ato las piernas { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } con mi cuerda y tiro para que caiga.

item-bell = Campana del pregonero
    .the = la campana del pregonero
item-bell-noun = campana de latón
    .the = la campana de latón
    .words = campana, campanas, campanilla, campanita
item-bell-description = Suena tan fuerte que duele. Los buenos oídos la odian.
item-bell-example-1 =
    Toco muy fuerte mi campana de latón junto al oído { $foe-gender ->
        [masculine] { $foe-of }
       *[other] de { $foe-the }
    }.

item-waterskin = Cantimplora sin fondo
    .the = la cantimplora sin fondo
item-waterskin-noun = cantimplora
    .the = la cantimplora
    .words = cantimplora, cantimploras, odre, botella de agua
item-waterskin-description = Siempre llena, siempre helada. Buena contra las llamas.
item-waterskin-example-1 = Echo el agua helada de mi cantimplora sobre { $foe-the }.

item-bow = Arco de cazador
    .the = el arco de cazador
item-bow-noun = arco
    .the = el arco
    .words = arco, arcos, flecha, flechas, flechazo
item-bow-description = Alcanza las cosas que vuelan.
item-bow-example-1 =
    Tenso mi arco y disparo una flecha que atraviesa { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.

item-quill = Pluma de pavo real
    .the = la pluma de pavo real
item-quill-noun = pluma
    .the = la pluma
item-quill-description = Ama las palabras que nunca ha escrito.

item-boots = Botas de liebre
    .the = las botas de liebre
item-boots-noun = botas
    .the = las botas
item-boots-description = No pienses demasiado.

item-jerkin = Chaleco acolchado
    .the = el chaleco acolchado
item-jerkin-noun = armadura de cuero
    .the = la armadura de cuero
item-jerkin-description = Da calor, y es demasiado grueso para casi todos los dientes.

item-sword = Espada de soldado
    .the = la espada de soldado
item-sword-noun = espada
    .the = la espada
    .words = espada, espadas, espadazo
item-sword-description = Simple, afilada y honesta.
item-sword-example-1 =
    Me agacho y le clavo mi espada en la barriga { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.

item-net = Red con pesas
    .the = la red con pesas
item-net-noun = red
    .the = la red
    .words = red, redes
item-net-description = Atrapa todo lo que vuela o corre.
item-net-example-1 =
    Atrapo { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } con mi red pesada y tiro para que caiga al suelo.

item-venom = Beso de víbora
    .the = el beso de víbora
item-venom-noun = frasco de veneno
    .the = el frasco de veneno
    .words = veneno, frasco, vial, ponzoña
item-venom-description = Mata todo lo que tiene sangre, pero es difícil de usar.
item-venom-example-1 =
    Lanzo mi frasco de veneno a la boca abierta { $foe-gender ->
        [masculine] { $foe-of }
       *[other] de { $foe-the }
    }.

item-lute = Laúd del estribillo
    .the = el laúd del estribillo
item-lute-noun = laúd
    .the = el laúd
    .words = laúd, laud
item-lute-description = Una buena canción también es buena la segunda vez.
item-lute-example-1 =
    Toco mi laúd y me burlo del peor fracaso { $foe-gender ->
        [masculine] { $foe-of }
       *[other] de { $foe-the }
    } con una canción.

item-helm = Casco de cubo
    .the = el casco de cubo
item-helm-noun = casco
    .the = el casco
item-helm-description = Muy seguro. Con él es difícil pensar.

item-hourglass = Reloj de arena del jugador
    .the = el reloj de arena del jugador
item-hourglass-noun = reloj de arena
    .the = el reloj de arena
item-hourglass-description = Amable con la gente rápida, cruel con la gente lenta.

item-holy-water = Frasco de agua bendita
    .the = el frasco de agua bendita
item-holy-water-noun = agua bendita
    .the = el agua bendita
    .words = agua bendita, agua sagrada, agua santa, frasco de agua bendita
item-holy-water-description = Quema a los demonios y a los muertos. Cada mañana está lleno otra vez.
item-holy-water-example-1 =
    Le echo agua bendita en la cara { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } y digo una bendición.

item-axe = Hacha del guerrero furioso
    .the = el hacha del guerrero furioso
item-axe-noun = hacha de guerra
    .the = el hacha de guerra
    .words = hacha, hachas, hachazo
item-axe-description = Muy afilada, y nada segura.
item-axe-example-1 =
    Levanto mi hacha de guerra y le doy un tajo en el hombro { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.

item-frost-wand = Dedo del invierno
    .the = el dedo del invierno
item-frost-wand-noun = varita de hielo
    .the = la varita de hielo
    .words = varita de hielo, varita helada, varita de escarcha, varita, dedo del invierno
item-frost-wand-description = Dispara hielo. Las cosas muy calientes se agrietan cuando las alcanza.
item-frost-wand-example-1 =
    Apunto con mi varita y congelo { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } con una ráfaga de hielo.

item-horn = Cuerno de guerra
    .the = el cuerno de guerra
item-horn-noun = cuerno de guerra
    .the = el cuerno de guerra
    .words = cuerno
item-horn-description = Sacude los tejados de las casas y te hace valiente.
item-horn-example-1 =
    Toco tan fuerte mi cuerno de guerra que le reviento los oídos { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.

item-lexicon = Diccionario celoso
    .the = el diccionario celoso
item-lexicon-noun = libro
    .the = el libro
item-lexicon-description = Ama las palabras nuevas y odia las viejas.

item-cloak = Capa de cristales
    .the = la capa de cristales
item-cloak-noun = capa
    .the = la capa
item-cloak-description = Mil pequeños trozos de cristal de colores.

item-sun-amulet = Amuleto del sol
    .the = el amuleto del sol
item-sun-amulet-noun = amuleto sagrado del sol
    .the = el amuleto sagrado del sol
    .words = amuleto, amuletos, talismán, talisman
item-sun-amulet-description = Brilla con luz sagrada cuando se lo pides.
item-sun-amulet-example-1 =
    Levanto mi amuleto del sol y quemo { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } con su luz sagrada.

item-storm-wand = Pluma del trueno
    .the = la pluma del trueno
item-storm-wand-noun = varita de rayos
    .the = la varita de rayos
    .words = varita de rayos, varita del rayo, varita del trueno, varita, pluma del trueno
item-storm-wand-description = Escribe con rayos.
item-storm-wand-example-1 =
    Apunto con mi varita y lanzo un rayo al corazón { $foe-gender ->
        [masculine] { $foe-of }
       *[other] de { $foe-the }
    }.

item-silver-spear = Lanza del amanecer
    .the = la lanza del amanecer
item-silver-spear-noun = lanza de plata bendita
    .the = la lanza de plata bendita
    .words = mi lanza, la lanza, una lanza, su lanza, lanza de plata, lanza bendita, lanza del amanecer, con lanza
item-silver-spear-description = Plata bendita, hecha para luchar contra demonios.
item-silver-spear-example-1 =
    Clavo mi lanza de plata bendita en el negro corazón { $foe-gender ->
        [masculine] { $foe-of }
       *[other] de { $foe-the }
    }.

item-plate = Coraza del farolero
    .the = la coraza del farolero
item-plate-noun = coraza
    .the = la coraza
item-plate-description = Detiene casi todo, pero es muy ruidosa.

item-ring = Anillo de la página limpia
    .the = el anillo de la página limpia
item-ring-noun = anillo
    .the = el anillo
item-ring-description = Brilla mientras no repitas tus palabras.

item-bookmark = Marcapáginas del sabio
    .the = el marcapáginas del sabio
item-bookmark-description = Da más poder a las palabras que estás estudiando.

item-speaking-stone = Piedra que habla
    .the = la piedra que habla
item-speaking-stone-description = Lleva tu voz más lejos en un duelo.

item-prayer-beads = Cuentas de oración
    .the = las cuentas de oración
item-prayer-beads-description = Mantienen tu voz tranquila en un duelo.

item-silver-tongue = Lengua de plata
    .the = la lengua de plata
item-silver-tongue-description = Cada frase que dices en un duelo golpea más fuerte.

item-echo-ward = Caracola del eco
    .the = la caracola del eco
item-echo-ward-description = En un duelo, le devuelve al jefe su propia voz.

item-tonic = Tónico de miel
    .the = el tónico de miel
item-tonic-description = Bueno para las heridas y el dolor de garganta.

item-elixir = Elixir del amanecer
    .the = el elixir del amanecer
item-elixir-description = Sabe como el primer día de las vacaciones.
