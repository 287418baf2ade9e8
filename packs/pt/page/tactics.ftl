### A skirmish's tactics: what an action can do besides damage, props, and a boss's riddle.

aim-heal = Curar
aim-protect = Proteger
aim-hinder = Atrapalhar
aim-parley = Negociar
aim-prop = Cenário

props-label = Objetos do cenário
prop-write = Escrever “{ $prop }” na sua ação
prop-used = Usado
hint-props = Os objetos do cenário batem forte, mas cada um só funciona uma vez.
hint-aims = Você também pode curar, proteger, atrapalhar ou negociar.

forecast-check = Conferir
forecast-offer = Veja o efeito da ação antes de enviar.
forecast-waiting = Lendo…
forecast-failed = Sem prévia desta vez. Você ainda pode enviar.
forecast-friend = Para

report-heal-caption = PV
report-protect-caption = de bloqueio
report-hinder-caption = de Ataque
report-parley-caption = de vontade
strength = Força
report-strength = Força { $percent }
report-also-damage = Também causa { $damage } de dano.
report-riddle = Você resolveu o enigma!

foe-will = Vontade { $will }
foe-will-label = Vontade de { $name }
foe-hp-and-will = { $hp } PV, { $will } de vontade
intent-misses = Vai errar

boss-label = A regra e o enigma do chefe
riddle-heading = Enigma
riddle-how = Para responder, escreva a resposta em qualquer ação.

twist-missed = Errou
twist-yielded = Rendeu-se
twist-spared = Poupado
twist-bribed = Subornado
twist-regrew = Curou-se
twist-gathered = Mais forte
twist-scattered = Mais fraco
twist-answered = Resolvido!
fighter-protected = Proteção
fighter-hindered = Em apuros
fighter-swayed = { $change } de vontade
