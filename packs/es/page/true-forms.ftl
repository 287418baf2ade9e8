### The rule that a true form sets for its duel.

duel-rule = La regla de este duelo
card-eaten = Devorada

echo-listen = El jefe habla primero. Escucha y repite.
echo-again = Oír otra vez
echo-show = Ver las palabras (gratis)
echo-read = El jefe te da estas palabras. Repítelas.
