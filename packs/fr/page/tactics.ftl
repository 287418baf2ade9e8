### A skirmish's tactics: what an action can do besides damage, props, and a boss's riddle.

aim-heal = Soigner
aim-protect = Protéger
aim-hinder = Gêner
aim-parley = Négocier
aim-prop = Décor

props-label = Objets du décor
prop-write = Écrire « { $prop } » dans ton action
prop-used = Utilisé
hint-props = Les objets du décor frappent fort, mais chacun ne sert qu'une fois.
hint-aims = Tu peux aussi soigner, protéger, gêner ou négocier.

forecast-check = Vérifier
forecast-offer = Regarde l'effet de ton action avant de l'envoyer.
forecast-waiting = Lecture…
forecast-failed = Pas d'aperçu cette fois. Tu peux quand même envoyer ton action.
forecast-friend = Pour

report-heal-caption = PV
report-protect-caption = bloqués
report-hinder-caption = Attaque
report-parley-caption = volonté
strength = Force
report-strength = Force { $percent }
report-also-damage =
    L'action inflige aussi { $damage } { $damage ->
        [one] dégât
       *[other] dégâts
    }.
report-riddle = Tu as résolu l'énigme !

foe-will = Volonté { $will }
foe-will-label = { $name } : volonté
foe-hp-and-will = { $hp } PV, volonté { $will }
intent-misses = Va rater

boss-label = La règle et l'énigme du boss
riddle-heading = Énigme
riddle-how = Pour répondre, écris la réponse dans n'importe quelle action.

twist-missed = Raté
twist-yielded = Se rend
twist-spared = Épargné
twist-bribed = Acheté
twist-regrew = Guérit
twist-gathered = Plus fort
twist-scattered = Plus faible
twist-answered = Trouvé !
fighter-protected = Protection
fighter-hindered = Gêné
fighter-swayed = { $change } en volonté
