### What a true form says as its duel begins, by the rule that it sets. Any boss may have any rule.

duel-rule-echo-story = A deep voice rises from the ground. It says: "I speak first. Listen well, and repeat my words."
duel-rule-theme-story = The voice laughs. It says: "I choose what we talk about. Other words buy nothing here."
duel-rule-no-repeats-story = A cold voice whispers: "I keep every word that you give me. Never say the same thing twice."
duel-rule-hunger-story = The mouth opens wide. It says: "Hurt me, and I will eat your words. I always begin with the small ones."
