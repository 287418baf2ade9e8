### The rule that a true form sets for its duel.

duel-rule = Die Regel dieses Duells
card-eaten = Gefressen

echo-listen = Der Boss spricht zuerst. Hör zu und sprich nach.
echo-again = Noch einmal hören
echo-show = Wörter zeigen (kostenlos)
echo-read = Der Boss gibt dir diese Wörter vor. Wiederhole sie.
