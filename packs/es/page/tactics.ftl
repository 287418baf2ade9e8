### A skirmish's tactics: what an action can do besides damage, props, and a boss's riddle.

aim-heal = Curar
aim-protect = Proteger
aim-hinder = Estorbar
aim-parley = Negociar
aim-prop = Entorno

props-label = Cosas del entorno
prop-write = Escribe «{ $prop }» en tu acción
prop-used = Ya se usó
hint-props = Las cosas del entorno golpean fuerte, pero solo sirven una vez.
hint-aims = También puedes curar, proteger, estorbar o negociar.

forecast-check = Probar
forecast-offer = Mira qué haría tu acción antes de enviarla.
forecast-waiting = Leyendo…
forecast-failed = Esta vez no se pudo leer. Puedes enviarla igualmente.
forecast-friend = A

report-heal-caption = PV
report-protect-caption = detenido
report-hinder-caption = de Ataque
report-parley-caption = de voluntad
strength = Eficacia
report-strength = Eficacia { $percent }
report-also-damage = También causa { $damage } de daño.
report-riddle = ¡Has resuelto el acertijo!

foe-will = Voluntad { $will }
foe-will-label = Voluntad de { $name }
foe-hp-and-will = { $hp } PV, { $will } de voluntad
intent-misses = Fallará

boss-label = La regla y el acertijo del jefe
riddle-heading = Acertijo
riddle-how = Para resolverlo, escribe la respuesta en cualquier acción.

twist-missed = Falló
twist-yielded = Se rindió
twist-spared = Recibió perdón
twist-bribed = Se vendió
twist-regrew = Se regenera
twist-gathered = Más fuerte
twist-scattered = Más débil
twist-answered = ¡Resuelto!
fighter-protected = Con protección
fighter-hindered = En apuros
fighter-swayed = { $change } de voluntad
