### Where a chapter's trail forks, by its lair's id.

fork-title = Dos caminos
objective-fork =
    Busca en uno de los dos lugares una pista { $lair-gender ->
        [masculine] { $lair-of }
       *[other] de { $lair-the }
    }. No hay tiempo para ambos.

fork-thorn-den = Dos voces gritan en el bosque, y llega la noche. Un lobo joven ha caído en una trampa. Muy lejos, el cazador que puso la trampa está en el suelo con una pierna rota. Solo puedes llegar hasta uno de ellos.
fork-thorn-den-road-1 = La Trampa del Lobo
    .gender = feminine
    .the = la Trampa del Lobo
    .to = a la Trampa del Lobo
    .of = de la Trampa del Lobo
fork-thorn-den-road-1-taken = Abres la trampa. El lobo joven te huele la mano y corre hacia su madre. Todas las bestias del bosque oirán esta historia. El cazador tendrá que encontrar su propio camino a casa.
fork-thorn-den-road-1-lair = El lobo joven aúlla detrás de ti. Las otras bestias lo oyen y no se acercan.
fork-thorn-den-road-1-finale = En el bosque, un lobo con una pata herida todavía recuerda tu mano.
fork-thorn-den-road-2 = El Campamento del Cazador
    .gender = masculine
    .the = el Campamento del Cazador
    .to = al Campamento del Cazador
    .of = del Campamento del Cazador
fork-thorn-den-road-2-taken = Llevas al cazador hasta su hoguera. Te cuenta todo lo que sabe sobre el oso. A lo lejos, el lobo joven deja de llorar.
fork-thorn-den-road-2-finale = Un viejo cazador camina otra vez, y ya no pone trampas.

fork-tollkeep = Dos carros del capitán salen por dos caminos. Uno lleva todas las palabras de una aldea pobre. El otro lleva su oro, y sus mejores soldados lo protegen. Solo puedes detener uno.
fork-tollkeep-road-1 = El Carro de las Palabras
    .gender = masculine
    .the = el Carro de las Palabras
    .to = al Carro de las Palabras
    .of = del Carro de las Palabras
fork-tollkeep-road-1-taken = Rompes las cajas, y las palabras vuelan a casa. Toda la aldea habla a la vez. Todos los pueblos saben lo que has hecho. El oro sigue su camino hacia el capitán.
fork-tollkeep-road-1-finale = Una pequeña aldea habla todo el día y toda la noche, y habla de ti.
fork-tollkeep-road-2 = El Carro del Oro
    .gender = masculine
    .the = el Carro del Oro
    .to = al Carro del Oro
    .of = del Carro del Oro
fork-tollkeep-road-2-taken = El oro es pesado, y con él comprarás buen acero. Detrás de la colina, el otro carro se aleja. La aldea tendrá que esperar sus palabras.
fork-tollkeep-road-2-finale = La gente todavía se ríe del día en que el capitán perdió su oro.

fork-hushed-crypt = Una niña fantasma llora en la niebla porque no encuentra su tumba. Al otro lado del río, los muertos caminan hacia una aldea sin luz. ¿Quiénes te necesitan más, los muertos o los vivos?
fork-hushed-crypt-road-1 = El Camino de la Niña Fantasma
    .gender = masculine
    .the = el Camino de la Niña Fantasma
    .to = al Camino de la Niña Fantasma
    .of = del Camino de la Niña Fantasma
fork-hushed-crypt-road-1-taken = Caminas con ella de tumba en tumba, hasta que encuentra su muñeca. Se acuesta y dice: «No te olvidaré». Al otro lado del río, la gente huye de sus casas.
fork-hushed-crypt-road-1-lair = Una mano pequeña y fría toma tu mano. La niña fantasma no te ha olvidado.
fork-hushed-crypt-road-1-finale = Crecen flores blancas sobre una pequeña tumba, junto a una muñeca.
fork-hushed-crypt-road-2 = La Aldea Oscura
    .gender = feminine
    .the = la Aldea Oscura
    .to = a la Aldea Oscura
    .of = de la Aldea Oscura
fork-hushed-crypt-road-2-taken = Enciendes un fuego en cada puerta, y los muertos se dan la vuelta. Por la mañana, la gente te trae su único tesoro. En algún lugar de la niebla, una niña todavía llora.
fork-hushed-crypt-road-2-finale = Cada invierno, una aldea enciende un fuego en cada puerta para recordarte.

fork-throne = La última campana del mundo cuelga en una torre, y su sonido puede hacerle daño al Archidemonio. En un foso, cien personas esperan atadas con cadenas. Cuando vayas a un lugar, sus guardias cerrarán el otro.
fork-throne-road-1 = La Última Campana
    .gender = feminine
    .the = la Última Campana
    .to = a la Última Campana
    .of = de la Última Campana
fork-throne-road-1-taken = Tocas la campana hasta que se rompe. A lo lejos, algo enorme grita. La gente del foso también lo oye, y tiene que esperar.
fork-throne-road-1-lair = Una larga grieta baja por el gran cuerpo. La última campana todavía suena dentro de él.
fork-throne-road-1-finale = La Ciudad hace una campana nueva con los pedazos de la última.
fork-throne-road-2 = El Foso de las Cadenas
    .gender = masculine
    .the = el Foso de las Cadenas
    .to = al Foso de las Cadenas
    .of = del Foso de las Cadenas
fork-throne-road-2-taken = Rompes las cadenas. Cien personas cantan para ti, y tu corazón se vuelve fuerte. Detrás de ti, la torre cae, y la campana no suena.
fork-throne-road-2-finale = Cien personas vuelven a casa y cantan durante todo el camino.

boon-coin =
    Recibes { $coin } { $coin ->
        [one] moneda
       *[other] monedas
    }.
boon-discount = Hasta el final de este capítulo, pagas un { $percent } % menos en todas las tiendas.
boon-weaknesses =
    Ahora sabes qué le hace más daño { $boss-gender ->
        [masculine] { $boss-to }
       *[other] a { $boss-the }
    }: { $harms-the }.
boon-health = Tu salud sube { $hp } PV.
boon-lone-boss = { CAPITAL($boss-subject) } tiene que luchar sin guardias.
boon-lair-defense = Una bendición te da +{ $defense } de Defensa en esta pelea.
boon-wounded-boss = { CAPITAL($boss-subject) } empieza la pelea con un { $percent } % menos de salud.

condition-blessed = Bendición
condition-blessed-text = +{ $defense } de Defensa en esta pelea.
