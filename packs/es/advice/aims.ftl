### Aims, props and stale sentences: how an action is read, and what it does.

reading-attack = Un ataque contra { $foe-the }.
reading-attack-harm = Un ataque contra { $foe-the }, con { $harm }.
reading-nothing = Esto no haría nada.
reading-prop = Gasta { $prop-the }.
reading-riddle = ¡Esto resuelve el acertijo!

aid-healed = Cura { $amount } PV a { $friend }.
aid-warded = Detiene el { $percent } % del próximo movimiento contra { $friend }.
aid-stepped-in = { $hero } recibe el próximo movimiento dirigido a { $friend } y detiene el { $percent } % del daño.
aid-hindered = El próximo golpe contra { $foe-the } tiene +{ $percent } % de Ataque.
aid-blinded = { CAPITAL($foe-the) } falla un movimiento, y el próximo golpe en su contra tiene +{ $percent } % de Ataque.
aid-swayed = { CAPITAL($foe-the) } pierde { $by } de voluntad y se queda con { $will }.
aid-persuaded = { CAPITAL($foe-the) } pierde la voluntad de luchar.
aid-firm = Si detiene un ataque fuerte, el enemigo queda aturdido.
aid-bribe =
    Si se rinde, se lleva { $coin } { $coin ->
        [one] moneda
       *[other] monedas
    }.
aid-bribe-too-dear =
    Pide { $coin } { $coin ->
        [one] moneda
       *[other] monedas
    } y no tienes tanto, así que la oferta no aporta nada.

reason-unhurt = { $hero } no tiene heridas, así que no hay nada que curar.
reason-fallen = { $hero } ha caído, y primero necesita curación.
reason-deaf = No puede entender una oferta.
reason-riddle = No te escuchará hasta que resuelvas su acertijo.
reason-feeble = Eso es demasiado débil para ayudar, o lo has hecho demasiadas veces en esta pelea.
reason-not-here = No hay { $prop-none } a tu alcance.
reason-used-up = Ya has usado { $prop-the }.

stale-sentence =
    Esta frase se está gastando: la has usado en { $fights } { $fights ->
        [one] pelea reciente
       *[other] peleas recientes
    }, así que conserva el { $percent } % de su fuerza. Cambia el verbo, o di dónde o cómo.
stale-try-word = Prueba una frase con «{ $word }».

riddle-hint = Pista: la respuesta significa «{ $answer }».

step-power = Potencia
step-healing = Curación
step-stopped = Parte detenida
step-opening = Ataque extra
step-will = Voluntad perdida
formula-at-most = { $product }, como máximo { $most }
change-power = potencia × { $share }
change-wear = voluntad perdida × { $share }
cause-stale = Frase gastada
cause-fading = Ya se hizo en esta pelea
cause-words = Tus palabras
cause-weakness = Débil contra las palabras
cause-bribe = Oferta de dinero
