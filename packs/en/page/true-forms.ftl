### The rule that a true form sets for its duel.

# Names the box that holds the rule, for screen readers.
duel-rule = This duel's rule
# In the hand, in the place of a card that the boss has eaten.
card-eaten = Eaten

## The boss gives a phrase, and the player repeats it.

echo-listen = The boss speaks first. Listen, and repeat.
echo-again = Hear it again
echo-show = Show the words (free)
# In place of echo-listen, where nothing can be played.
echo-read = The boss gives you these words. Repeat them.
