### What a true form says as its duel begins, by the rule that it sets. Any boss may have any rule.

duel-rule-echo-story = Uma voz profunda sobe do chão. Ela diz: “Eu falo primeiro. Escute bem e repita as minhas palavras.”
duel-rule-theme-story = A voz ri. Ela diz: “Eu escolho sobre o que vamos falar. Outras palavras não compram nada aqui.”
duel-rule-no-repeats-story = Uma voz fria sussurra: “Eu guardo cada palavra que você me dá. Nunca diga a mesma coisa duas vezes.”
duel-rule-hunger-story = A boca se abre, enorme. Ela diz: “Se você me ferir, eu vou comer as suas palavras. Eu sempre começo pelas pequenas.”
