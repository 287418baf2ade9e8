### The rule that a true form sets for its duel.

duel-rule = La règle de ce duel
card-eaten = Mangée

echo-listen = Le boss parle en premier. Écoute, et répète.
echo-again = Réécouter
echo-show = Voir les mots (gratuit)
echo-read = Le boss te donne ces mots. Répète-les.
