### What coin buys in a town, besides things.

tempered-weapons =
    Você paga { $price } { $price ->
        [0] moedas
        [one] moeda
       *[other] moedas
    }, e o ferreiro deixa as suas armas afiadas: +{ $gain } de Ataque.
tempered-armour =
    Você paga { $price } { $price ->
        [0] moedas
        [one] moeda
       *[other] moedas
    }, e o ferreiro deixa a sua armadura mais forte: +{ $gain } PV.

stolen-word-song = canção
stolen-word-song-freed = A palavra sai voando pela janela. Em algum lugar, uma mulher para de trabalhar e começa a cantar.
stolen-word-soup = sopa
stolen-word-soup-freed = A palavra ainda está quente. Esta noite, uma aldeia inteira sabe o que há na panela.
stolen-word-friend = amigo
stolen-word-friend-freed = Dois homens velhos passaram um ano sentados lado a lado. Agora eles lembram por quê.
stolen-word-moon = lua
stolen-word-moon-freed = A palavra sobe devagar sobre os telhados. Todas as crianças apontam para o céu e gritam essa palavra.
stolen-word-mother = mamãe
stolen-word-mother-freed = Muito longe, um bebê diz a primeira palavra. Uma mulher deixa cair a xícara e corre até a cama.
stolen-word-tomorrow = amanhã
stolen-word-tomorrow-freed = É a palavra mais pesada de todas. Por toda parte, as pessoas começam a fazer planos de novo.

finale-words-bought = No muro da Cidade, as pessoas escrevem em ouro o que você comprou de volta para elas: { $words }.
