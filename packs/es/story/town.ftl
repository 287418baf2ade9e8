### What coin buys in a town, besides things.

tempered-weapons =
    Pagas { $price } { $price ->
        [one] moneda
       *[other] monedas
    }, y el herrero deja tus armas bien afiladas: +{ $gain } de Ataque.
tempered-armour =
    Pagas { $price } { $price ->
        [one] moneda
       *[other] monedas
    }, y el herrero hace más fuerte tu armadura: +{ $gain } PV.

stolen-word-song = canción
stolen-word-song-freed = La palabra sale volando por la ventana. En algún lugar, una mujer deja de trabajar y empieza a cantar.
stolen-word-soup = sopa
stolen-word-soup-freed = La palabra todavía está caliente. Esta noche, toda una aldea sabe qué hay en la olla.
stolen-word-friend = amigo
stolen-word-friend-freed = Dos hombres viejos han pasado un año sentados juntos. Ahora recuerdan por qué.
stolen-word-moon = luna
stolen-word-moon-freed = La palabra sube lentamente sobre los tejados. Todos los niños señalan el cielo y la gritan.
stolen-word-mother = mamá
stolen-word-mother-freed = Muy lejos, un bebé dice su primera palabra. Una mujer deja caer su taza y corre hacia la cama.
stolen-word-tomorrow = mañana
stolen-word-tomorrow-freed = Es la palabra más pesada de todas. Por todas partes, la gente empieza a hacer planes otra vez.

finale-words-bought = En el muro de la Ciudad, la gente escribe con letras de oro lo que has recuperado para todos: { $words }.
