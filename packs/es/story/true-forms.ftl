### What a true form says as its duel begins, by the rule that it sets. Any boss may have any rule.

duel-rule-echo-story = Una voz profunda sube desde el suelo. Dice: «Yo hablo primero. Escucha bien y repite mis palabras».
duel-rule-theme-story = La voz se ríe. Dice: «Yo elijo de qué hablamos. Aquí las otras palabras no compran nada».
duel-rule-no-repeats-story = Una voz fría susurra: «Guardo cada palabra que me das. Nunca digas lo mismo dos veces».
duel-rule-hunger-story = La boca se abre completamente. Dice: «Hazme daño y me comeré tus palabras. Siempre empiezo con las pequeñas».
