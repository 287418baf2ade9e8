### The daily run: one skirmish, and then a short duel.

heading-daily = Desafio diário
daily-boss-name = O Ladrão de Palavras
    .gender = masculine
    .article = definite
    .the = o Ladrão de Palavras
    .subject = o Ladrão de Palavras
    .of = do Ladrão de Palavras
    .in = no Ladrão de Palavras
    .to = ao Ladrão de Palavras
daily-thief-comes = Alguma coisa pequena pula na estrada com um saco pesado. O saco está cheio das suas palavras! Diga essas palavras, e elas vão voar para casa.
daily-thief-comes-after-defeat = Você cai, mas ainda tem a sua voz. Alguma coisa pequena está pondo as suas palavras em um saco. Diga essas palavras, e elas vão voar para casa.
daily-won-title = As palavras voltam para casa
daily-won = O ladrão foge com o saco vazio. Ele vai tentar de novo amanhã.
daily-lost = O ladrão escapa com algumas palavras. Você pode recuperar essas palavras amanhã.
