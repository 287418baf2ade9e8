### Each boss's own rule, and its riddle.

sign-with-clue = { $sign } { $clue }

rule-regrows = Crece otra vez
rule-regrows-text = Recupera el { $percent } % de su salud en cada turno, a menos que tu último ataque haya sido con { $harm }.
rule-regrows-clue =
    Un cazador ha dejado una nota: «Cada herida que le hago { $boss-gender ->
        [masculine] { $boss-to }
       *[other] a { $boss-the }
    } se cierra otra vez. Eso solo se puede evitar con { $harm }».
rule-buys-words = Compra palabras
rule-buys-words-text = Cada palabra queda gastada después de usarla una vez.
rule-buys-words-clue = Alguien ha escrito en una piedra: «{ CAPITAL($boss-subject) } compra cada palabra que dices. Nunca uses la misma palabra dos veces».
rule-forgets = Lo ha visto todo
rule-forgets-text = Si atacas de la misma manera dos veces seguidas, el segundo ataque solo tiene el { $percent } % de su fuerza.
rule-forgets-clue =
    Un fantasma susurra: «Nada sorprende dos veces { $boss-gender ->
        [masculine] { $boss-to }
       *[other] a { $boss-the }
    }. Cambia tu ataque cada vez».
rule-gathers = Silencio que crece
rule-gathers-text = Gana { $attack } de Ataque en cada turno, hasta que uses un truco o ataques con { $harm }.
rule-gathers-clue = Una voz en tu cabeza dice: «{ CAPITAL($boss-subject) } se vuelve más fuerte con cada momento de silencio. Rompe el silencio con { $harm } o con un truco».

foe-regrew = { CAPITAL($foe-the) } crece otra vez y recupera { $amount } PV.
foe-gathered = El silencio crece, y { $foe-the } gana { $amount } de Ataque.
foe-scattered = El silencio se rompe, y { $foe-the } pierde { $amount } de Ataque.
condition-gathered = Más fuerte
condition-gathered-text = +{ $attack } de Ataque.
condition-listening = Escuchando
condition-listening-text = Has respondido a su acertijo, y ahora escuchará una oferta de paz.

narration-answer-1 = { $hero } dice la palabra correcta.
narration-answer-heard-1 = Todo se detiene.
foe-answered = { CAPITAL($foe-the) } oye la respuesta y se queda inmóvil.

lair-thorn-den-clue = Un niño dice: «Antes era un oso amable. Amaba el oro dulce que hacen las abejas, pero ha perdido esa palabra».
lair-thorn-den-question = ¿Qué cosa dulce y dorada hacen las abejas?
lair-thorn-den-answer = miel
    .words = miel, mieles, panal, panales
lair-thorn-den-answered = ¡Miel! El viejo oso recuerda los días cálidos de verano. El musgo deja de crecer, y él escucha.

lair-tollkeep-clue = Por detrás dice: «Hay una palabra que el capitán no puede comprar. La gente la dice cuando recibe un regalo, y a él nadie se la ha dicho nunca».
lair-tollkeep-question = ¿Qué dices cuando alguien te da un regalo?
lair-tollkeep-answer = gracias
    .words = gracias, agradezco, agradesco, agradecer, agradecerle, agradecerte, agradecerles, agradecerlo, agradecérselo, agradecerselo, agradecértelo, agradecertelo, agradece, agradeces, agradecemos, agradecí, agradeci, agradeciendo, agradeciéndole, agradeciendole, agradecido, agradecida, agradecidos, agradecidas, agradecimiento
lair-tollkeep-answered = «¿Cuánto cuesta eso?», susurra el capitán. Le dices que es gratis. Le tiemblan las manos, y olvida comprar tus palabras.

lair-hushed-crypt-clue = Junto a la nota hay un pequeño anillo. Dentro lees: «Para Isolda, mi reina».
lair-hushed-crypt-question = ¿Quién era yo?
lair-hushed-crypt-answer = Isolda
    .words = Isolda, Ysolde, Ysolda, Isolde, Ysold, Yseult, Iseo
lair-hushed-crypt-answered = «Isolda», dice ella despacio. «Sí, esa era yo». El hielo de las escaleras empieza a derretirse, y ella escucha.

lair-throne-clue = Luego dice: «Recuerda la cosa alta con hojas. Recupera ese nombre, y el demonio se ahogará».
lair-throne-question = ¿Qué es alto y tiene hojas y ramas?
lair-throne-answer = árbol
    .words = árbol, arbol, árboles, arboles, arbolito, arbolitos
lair-throne-answered = ¡Árbol! La palabra crece en la garganta del demonio, verde y llena de pájaros. El silencio se agrieta, y él tiene que escuchar.
