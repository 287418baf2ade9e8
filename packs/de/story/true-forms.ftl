### What a true form says as its duel begins, by the rule that it sets. Any boss may have any rule.

duel-rule-echo-story = Eine tiefe Stimme steigt aus dem Boden. Sie sagt: „Ich spreche zuerst. Hör gut zu und wiederhole meine Worte.“
duel-rule-theme-story = Die Stimme lacht. Sie sagt: „Ich wähle das Thema. Mit anderen Wörtern kannst du hier nichts kaufen.“
duel-rule-no-repeats-story = Eine kalte Stimme flüstert: „Ich behalte jedes Wort, das du mir gibst. Sag nie zweimal dasselbe.“
duel-rule-hunger-story = Das Maul öffnet sich weit. Es sagt: „Wenn du mich verletzt, fresse ich deine Wörter. Ich beginne immer mit den kleinen.“
