### Items, by their ids. A noun is what a player writes to use the item; the English one is what the judge is told.

item-torch = Tocha de piche
    .the = a tocha de piche
item-torch-noun = tocha
    .the = a tocha
    .words = tocha, tochas, archote
item-torch-description = Agora você pode queimar coisas.
item-torch-example-1 =
    Eu ponho fogo { $foe-article ->
        [definite] { $foe-in }
       *[none] em { $foe }
    } com minha tocha em chamas.
item-torch-example-2 =
    Eu balanço a tocha, e as chamas queimam a cara { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-cudgel = Porrete de carvalho
    .the = o porrete de carvalho
item-cudgel-noun = porrete
    .the = o porrete
    .words = porrete, porretes, clava, cassetete, tacape
item-cudgel-description = Amassa armaduras e quebra ossos.
item-cudgel-example-1 =
    Eu seguro meu porrete com as duas mãos e esmago a cabeça { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-dagger = Faca de abrir cartas
    .the = a faca de abrir cartas
item-dagger-noun = punhal
    .the = o punhal
    .words = punhal, punhais, adaga, adagas, faca, facas
item-dagger-description = Abre cartas, e outras coisas.
item-dagger-example-1 =
    Eu chego perto e enfio meu punhal nas costelas { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-shield = Escudo longo
    .the = o escudo longo
item-shield-noun = escudo
    .the = o escudo
    .words = escudo, escudos
item-shield-description = Bloqueia golpes, e também dá alguns.
item-shield-example-1 =
    Eu bato com a borda de ferro do meu escudo no queixo { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-rope = Corda de escalar
    .the = a corda de escalar
item-rope-noun = corda
    .the = a corda
    .words = corda, cordas, laço, laco
item-rope-description = Derruba, amarra e prende.
item-rope-example-1 =
    Eu enrolo minha corda nas pernas { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    } e puxo com força.

item-bell = Sino do pregoeiro
    .the = o sino do pregoeiro
item-bell-noun = sino de latão
    .the = o sino de latão
    .words = sino, sinos, sineta
item-bell-description = Soa tão alto que dói. Quem tem bons ouvidos odeia este sino.
item-bell-example-1 =
    Eu toco meu sino de latão bem alto no ouvido { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-waterskin = Cantil sem fundo
    .the = o cantil sem fundo
item-waterskin-noun = cantil
    .the = o cantil
    .words = cantil, cantis, odre, garrafa de água, garrafa d'água, garrafa de agua, garrafa d'agua
item-waterskin-description = Sempre cheio, sempre gelado. Bom contra chamas.
item-waterskin-example-1 = Eu despejo a água gelada do meu cantil sobre { $foe-the }.

item-bow = Arco de caçador
    .the = o arco de caçador
item-bow-noun = arco
    .the = o arco
    .words = arco, flecha, flechas, flechada
item-bow-description = Alcança as coisas que voam.
item-bow-example-1 = Eu armo meu arco e atiro uma flecha que atravessa { $foe-the }.

item-quill = Pena de pavão
    .the = a pena de pavão
item-quill-noun = pena
    .the = a pena
item-quill-description = Adora uma palavra que ainda não escreveu.

item-boots = Botas de lebre
    .the = as botas de lebre
item-boots-noun = botas
    .the = as botas
item-boots-description = Não pense demais.

item-jerkin = Colete acolchoado
    .the = o colete acolchoado
item-jerkin-noun = armadura de couro
    .the = a armadura de couro
item-jerkin-description = Quentinho, e grosso demais para a maioria dos dentes.

item-sword = Espada de soldado
    .the = a espada de soldado
item-sword-noun = espada
    .the = a espada
    .words = espada, espadas, espadada
item-sword-description = Simples, afiada e honesta.
item-sword-example-1 =
    Eu me abaixo e enfio minha espada na barriga { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-net = Rede com pesos
    .the = a rede com pesos
item-net-noun = rede
    .the = a rede
    .words = rede, redes
item-net-description = Prende tudo o que voa ou corre.
item-net-example-1 =
    Eu jogo minha rede sobre { $foe-the } e { $foe-gender ->
        [feminine] a arrasto
       *[masculine] o arrasto
    } para o chão.

item-venom = Beijo da víbora
    .the = o beijo da víbora
item-venom-noun = frasco de veneno
    .the = o frasco de veneno
    .words = veneno, venenos, peçonha, frasco de veneno, peconha
item-venom-description = Mata tudo o que tem sangue, mas é difícil de usar.
item-venom-example-1 =
    Eu jogo meu frasco de veneno na boca aberta { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-lute = Alaúde do refrão
    .the = o alaúde do refrão
item-lute-noun = alaúde
    .the = o alaúde
    .words = alaúde, alaude
item-lute-description = Uma boa canção também é boa na segunda vez.
item-lute-example-1 =
    Eu toco meu alaúde e zombo do pior fracasso { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-helm = Elmo de balde
    .the = o elmo de balde
item-helm-noun = capacete
    .the = o capacete
item-helm-description = Muito seguro. É difícil pensar lá dentro.

item-hourglass = Ampulheta do apostador
    .the = a ampulheta do apostador
item-hourglass-noun = ampulheta
    .the = a ampulheta
item-hourglass-description = Gentil com os rápidos, cruel com os lentos.

item-holy-water = Frasco de água benta
    .the = o frasco de água benta
item-holy-water-noun = água benta
    .the = a água benta
    .words = água benta, água sagrada, água abençoada, água santa, agua benta, agua sagrada, agua abencoada, agua santa
item-holy-water-description = Queima os demônios e os mortos. Fica cheio de novo toda manhã.
item-holy-water-example-1 =
    Eu jogo água benta na cara { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    } e faço uma oração.

item-axe = Machado do guerreiro furioso
    .the = o machado do guerreiro furioso
item-axe-noun = machado de guerra
    .the = o machado de guerra
    .words = machado, machados, machadada
item-axe-description = Muito afiado, e nem um pouco seguro.
item-axe-example-1 =
    Eu levanto meu machado de guerra e corto o ombro { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-frost-wand = Dedo do inverno
    .the = o dedo do inverno
item-frost-wand-noun = varinha de gelo
    .the = a varinha de gelo
    .words = varinha de gelo, varinha gelada, varinha
item-frost-wand-description = Atira gelo. As coisas muito quentes racham quando ele as atinge.
item-frost-wand-example-1 = Eu aponto minha varinha de gelo e congelo { $foe-the } com uma rajada.

item-horn = Trompa de guerra
    .the = a trompa de guerra
item-horn-noun = trompa de guerra
    .the = a trompa de guerra
    .words = trompa, trombeta, corneta, berrante
item-horn-description = Sacode os telhados das casas e dá coragem a você.
item-horn-example-1 =
    Eu toco minha trompa de guerra e estouro os ouvidos { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-lexicon = Dicionário ciumento
    .the = o dicionário ciumento
item-lexicon-noun = livro
    .the = o livro
item-lexicon-description = Adora as palavras novas e odeia as velhas.

item-cloak = Capa de vidraças
    .the = a capa de vidraças
item-cloak-noun = capa
    .the = a capa
item-cloak-description = Mil pequenos pedaços de vidro colorido.

item-sun-amulet = Amuleto do sol
    .the = o amuleto do sol
item-sun-amulet-noun = amuleto sagrado do sol
    .the = o amuleto sagrado do sol
    .words = amuleto, talismã, talisma
item-sun-amulet-description = Brilha com luz sagrada quando você pede.
item-sun-amulet-example-1 = Eu levanto meu amuleto do sol e atinjo { $foe-the } com luz sagrada.

item-storm-wand = Caneta do trovão
    .the = a caneta do trovão
item-storm-wand-noun = varinha de raios
    .the = a varinha de raios
    .words = varinha de raios, varinha de raio, varinha do trovão, varinha, varinha do trovao
item-storm-wand-description = Escreve com raios.
item-storm-wand-example-1 =
    Eu aponto minha varinha de raios e acerto o coração { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-silver-spear = Lança do amanhecer
    .the = a lança do amanhecer
item-silver-spear-noun = lança de prata abençoada
    .the = a lança de prata abençoada
    .words = minha lança, a lança, uma lança, da lança, na lança, com lança, sua lança, lança de prata, lança abençoada, minha lanca, a lanca, uma lanca, da lanca, na lanca, com lanca, sua lanca, lanca de prata, lanca abencoada
item-silver-spear-description = Prata abençoada, feita para os demônios.
item-silver-spear-example-1 =
    Eu cravo minha lança de prata abençoada no coração { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.

item-plate = Couraça do acendedor de lampiões
    .the = a couraça do acendedor de lampiões
item-plate-noun = armadura de placas
    .the = a armadura de placas
item-plate-description = Bloqueia quase tudo, mas é muito barulhenta.

item-ring = Anel da página limpa
    .the = o anel da página limpa
item-ring-noun = anel
    .the = o anel
item-ring-description = Brilha enquanto você não repete suas palavras.

item-bookmark = Marcador de página do sábio
    .the = o marcador de página do sábio
item-bookmark-description = Dá mais poder às palavras que você está estudando.

item-speaking-stone = Pedra falante
    .the = a pedra falante
item-speaking-stone-description = Leva a sua voz em um duelo.

item-prayer-beads = Contas de oração
    .the = as contas de oração
item-prayer-beads-description = Mantêm a sua voz calma em um duelo.

item-silver-tongue = Língua de prata
    .the = a língua de prata
item-silver-tongue-description = Cada frase que você diz em um duelo bate com mais força.

item-echo-ward = Concha do eco
    .the = a concha do eco
item-echo-ward-description = Em um duelo, envia a voz do chefe de volta para ele.

item-tonic = Tônico de mel
    .the = o tônico de mel
item-tonic-description = Bom para feridas e dor de garganta.

item-elixir = Elixir do amanhecer
    .the = o elixir do amanhecer
item-elixir-description = Tem gosto de primeiro dia de férias.
