### Forks, conversations, the smith and stolen words.

advice-talk = Em qualquer vila, alguém quer conversar com você: { $person }.
prospect-road = Se procurar aqui, você vai encontrar uma pista, e o outro lugar marcado vai sumir.
prospect-forked = Não há pista aqui: a trilha se divide e leva só aos dois lugares marcados.

stake-fight = Lá a luta é certa, com ND { $cr }.
stake-no-fight = Lá não vai haver luta.
stake-gift = Você ganha um presente: { $item }.
stake-coin =
    Você ganha { $coin } { $coin ->
        [0] moedas
        [one] moeda
       *[other] moedas
    }.
stake-discount = As lojas cobram { $percent }% a menos até o fim deste capítulo.
stake-weaknesses =
    Você descobre todas as fraquezas { $boss-article ->
        [definite] { $boss-of }
       *[none] de { $boss }
    }.
stake-health = Cada herói ganha { $hp } PV para sempre.
stake-lone-boss = { CAPITAL($boss-subject) } vai lutar sem guardas.
stake-lair-defense = Cada herói tem +{ $defense } de Defesa no covil deste capítulo.
stake-wounded-boss = { CAPITAL($boss-subject) } vai começar o combate com { $percent }% a menos de vida.

craft-weapons = Afiar as armas
craft-weapons-effect = +{ $gain } de Ataque para cada herói, para sempre.
craft-armour = Reforçar as armaduras
craft-armour-effect = +{ $gain } PV para cada herói, para sempre.

refusal-nobody-waits = Ninguém está esperando para conversar com você.
refusal-no-such-reply = Essa resposta não existe.
refusal-no-reply-chosen = Primeiro escolha o que dizer.
refusal-fully-tempered = O ferreiro não consegue melhorar mais isso.
refusal-temper-level = O ferreiro vai fazer isso quando você chegar ao nível { $level }.
refusal-no-word-left = Não há mais palavras roubadas para comprar.
