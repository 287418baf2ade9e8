### The rule that a true form sets for its duel.

duel-rule = A regra deste duelo
card-eaten = Devorada

echo-listen = O chefe fala primeiro. Ouça e repita.
echo-again = Ouvir de novo
echo-show = Ver as palavras (grátis)
echo-read = O chefe dá estas palavras a você. Repita-as.
