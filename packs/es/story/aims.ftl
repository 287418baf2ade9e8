### Healing, protecting, hindering and parleys. The narrator tells each as an opening and a result.

narration-heal-self-1 = { $hero } se detiene para curarse una herida.
narration-heal-self-2 = { $hero } descansa un momento para recuperar fuerzas.
narration-heal-friend-1 = { $hero } corre a ayudar a { $friend }.
narration-heal-friend-2 = { $hero } cuida de { $friend }.
narration-protect-self-1 = { $hero } piensa primero en la defensa.
narration-protect-self-2 = { $hero } ve venir el peligro.
narration-protect-friend-1 = { $hero } se mueve rápido para proteger a { $friend }.
narration-protect-friend-2 = { $hero } no dejará que nada le haga daño a { $friend }.
narration-hinder-1 = { $hero } usa un truco contra { $foe-the }.
narration-hinder-2 =
    { $hero } le pone las cosas difíciles { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
narration-hinder-3 =
    { $hero } le da { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    } algo nuevo en que pensar.
narration-parley-1 = { $hero } intenta hablar con { $foe-the }.
narration-parley-2 =
    { $hero } le muestra otro camino { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }.
narration-parley-3 = { $hero } espera terminar la pelea con palabras.

narration-healed-1 = { $friend } se siente mejor.
narration-healed-2 = Poco a poco, { $friend } deja de sentir dolor.
narration-healed-3 = { $friend } puede respirar otra vez.
narration-warded-1 = { $friend } ya espera el próximo golpe.
narration-warded-2 = El próximo golpe le dolerá menos a { $friend }.
narration-stepped-in-1 = Para llegar a { $friend }, el próximo golpe tiene que pasar por { $hero }.
narration-stepped-in-2 = Ahora { $hero } está entre { $friend } y el enemigo.
narration-blinded-1 = { CAPITAL($foe-the) } no sabe dónde atacar.
narration-blinded-2 = { CAPITAL($foe-the) } se gira hacia el lado equivocado.
narration-opened-1 = Durante un momento, { $foe-the } olvida protegerse.
narration-opened-2 = { CAPITAL($foe-the) } no espera el próximo ataque.
narration-swayed-1 = { CAPITAL($foe-the) } se detiene y piensa.
narration-swayed-2 = { CAPITAL($foe-the) } empieza a dudar.
narration-swayed-3 =
    Las palabras se quedan en la cabeza { $foe-gender ->
        [masculine] { $foe-of }
       *[other] de { $foe-the }
    }.
narration-persuaded-1 = { CAPITAL($foe-the) } ya ha oído bastante.
narration-persuaded-2 = { CAPITAL($foe-the) } ya no quiere luchar.
narration-wasted-1 = Eso no cambia nada.
narration-wasted-2 = Esta vez, eso no funciona.

narration-ward-holds-1 = { $hero } tiene protección y detiene parte del golpe.
narration-ward-holds-2 = A { $hero } le duele menos de lo normal.
narration-ward-stops-1 = { $hero } tiene protección y no siente nada.
narration-ward-taken-1 = { $hero } recibe el golpe para proteger a { $friend }.
narration-ward-taken-2 = { $hero } llega primero, y { $friend } está a salvo.

foe-missed = { CAPITAL($foe-the) } ataca y falla.
foe-yielded = { CAPITAL($foe-the) } se rinde.
foe-spared =
    Le perdonas la vida { $foe-gender ->
        [masculine] { $foe-to }
       *[other] a { $foe-the }
    }, que no lo olvidará.
foe-bribed =
    { CAPITAL($foe-the) } toma { $amount } { $amount ->
        [one] moneda
       *[other] monedas
    } y se va.
intent-miss = Fallará

condition-open = Con la guardia baja
condition-open-text = El próximo golpe que reciba tendrá +{ $percent } % de Ataque.
condition-promised = Oferta de dinero
condition-promised-text =
    Si se rinde, se lleva { $coin } { $coin ->
        [one] moneda
       *[other] monedas
    }.
condition-warded = Con protección
condition-warded-text = Detiene el { $percent } % del próximo movimiento.

aim-heal-example-1 = Me lavo la herida y la cubro con una venda limpia.
aim-heal-friend-example-1 = Cubro la herida de { $friend } con una venda limpia.
aim-protect-example-1 = Salto a un lado y esquivo el próximo ataque.
aim-protect-friend-example-1 = Me pongo delante de { $friend } y bloqueo el próximo ataque.
aim-hinder-example-1 = Le echo arena en los ojos al enemigo para cegarlo.
aim-parley-example-1 = Por favor, deja de luchar y te dejaremos ir en paz.
