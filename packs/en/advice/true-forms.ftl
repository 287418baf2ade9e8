### The rule that a true form sets for its duel: its name, and what it does.

duel-rule-echo = Listen and repeat
duel-rule-echo-text = When you defend, the boss picks the card and gives you its phrase. Repeating it costs nothing, but does not count as remembering it.
duel-rule-theme = One topic
# $theme is a topic of the deck, such as Shopping.
duel-rule-theme-text = Every card in this duel is from one topic: { $theme }.
duel-rule-no-repeats = No card twice
duel-rule-no-repeats-text = A card that you have played does not come back, unless there is no other left to deal.
duel-rule-hunger = Hungry for words
# $cards is how many it eats from each hand by the end of the duel.
duel-rule-hunger-text =
    { $cards ->
        [one] Once it is weak, the boss eats the easiest card of each hand. It never eats your last two.
       *[other] As it weakens, the boss eats the easiest cards of each hand, up to { $cards }. It never eats your last two.
    }
