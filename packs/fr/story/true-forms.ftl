### What a true form says as its duel begins, by the rule that it sets. Any boss may have any rule.

duel-rule-echo-story = Une voix profonde monte du sol. Elle dit : « Je parle d'abord. Écoute bien, et répète mes mots ».
duel-rule-theme-story = La voix rit. Elle dit : « Je choisis de quoi nous parlons. Ici, les autres mots n'achètent rien ».
duel-rule-no-repeats-story = Une voix froide chuchote : « Je garde chaque mot que tu me donnes. Ne dis jamais deux fois la même chose ».
duel-rule-hunger-story = La bouche s'ouvre en grand. Elle dit : « Fais-moi mal, et je vais manger tes mots. Je commence toujours par les petits ».
