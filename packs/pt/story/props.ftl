### Props: things that lie about in a fight, by their ids.

prop-beehive = colmeia
    .the = a colmeia
    .words = colmeia, colmeias, colméia, abelha, abelhas, enxame
prop-beehive-line = { $hero } usa a colmeia, e abelhas furiosas saem dela.
prop-beehive-example-1 = Eu jogo a colmeia no inimigo, e as abelhas o picam.

prop-log = tronco caído
    .the = o tronco caído
    .words = tronco caído, tronco, troncos, tora, toras, tronco caido
prop-log-line = { $hero } encontra um novo jeito de usar o velho tronco.
prop-log-example-1 = Eu rolo o tronco pesado para cima do inimigo.

prop-cart = carroça
    .the = a carroça
    .words = carroça, carroças, carreta, charrete, carroca, carrocas
prop-cart-line = As velhas rodas da carroça gritam quando { $hero } ataca.
prop-cart-example-1 = Eu empurro a carroça pesada contra o inimigo.

prop-boulder = rochedo
    .the = o rochedo
    .words = rochedo, rochedos, rocha, pedregulho, pedra enorme, pedra gigante, pedra grande, grande pedra, pedrona
prop-boulder-line = { $hero } traz o rochedo para a luta, e o chão treme.
prop-boulder-example-1 = Eu rolo o rochedo para cima do inimigo.

prop-bridge = ponte de corda
    .the = a ponte de corda
    .words = ponte, pontes, ponte de cordas, passarela
prop-bridge-line = { $hero } faz da ponte de corda uma armadilha.
prop-bridge-example-1 = Eu balanço a ponte de corda para o inimigo cair.

prop-brazier = braseiro
    .the = o braseiro
    .words = braseiro, braseiros, brasa, brasas, carvão, carvões, carvao, carvoes
prop-brazier-line = Faíscas voam do braseiro quando { $hero } ataca.
prop-brazier-example-1 = Eu chuto o braseiro em chamas para cima do inimigo.

prop-campfire = fogueira
    .the = a fogueira
    .words = fogueira, fogueiras, brasa, brasas, no fogo, para o fogo, dentro do fogo
prop-campfire-line = A fogueira ruge e luta ao lado de { $hero }.
prop-campfire-example-1 = Eu empurro o inimigo para dentro da fogueira.

prop-bucket = balde de água
    .the = o balde de água
    .words = balde, baldes
prop-bucket-line = { $hero } alcança o balde, e a água voa por toda parte.
prop-bucket-example-1 = Eu despejo o balde de água fria sobre o inimigo.

prop-vine = cipó
    .the = o cipó
    .words = cipó, cipós, trepadeira, trepadeiras, liana, videira, cipo, cipos
prop-vine-line = Nas mãos de { $hero }, o cipó vira uma arma.
prop-vine-example-1 = Eu derrubo o inimigo com o cipó comprido.

prop-mud = poço de lama
    .the = o poço de lama
    .words = poço de lama, lama, poço, lamaçal, atoleiro, lodo, barro, poco de lama, poco, lamacal
prop-mud-line = { $hero } deixa a lama funda fazer o trabalho.
prop-mud-example-1 = Eu empurro o inimigo para dentro do poço de lama.

prop-cactus = cacto
    .the = o cacto
    .words = cacto, cactos, cactus, mandacaru
prop-cactus-line = { $hero } sabe usar cada espinho do cacto.
prop-cactus-example-1 = Eu empurro o inimigo contra os espinhos do cacto.

prop-icicle = estalactite de gelo
    .the = a estalactite de gelo
    .words = estalactite, estalactites, pingente de gelo, pingentes de gelo, ponta de gelo, sincelo
prop-icicle-line = A estalactite se quebra, exatamente como { $hero } planejou.
prop-icicle-example-1 = Eu quebro a estalactite e perfuro o inimigo com ela.

prop-barrel = barril
    .the = o barril
    .words = barril, barris, tonel, tonéis, barrica, toneis
prop-barrel-line = { $hero } ataca, e o barril se quebra em pedaços.
prop-barrel-example-1 = Eu quebro o barril pesado na cabeça do inimigo.

prop-anchor = âncora
    .the = a âncora
    .words = âncora, âncoras, ancora, ancoras
prop-anchor-line = { $hero } traz a âncora pesada para a luta.
prop-anchor-example-1 = Eu golpeio o inimigo com a âncora pesada.

prop-pillar = pilar rachado
    .the = o pilar rachado
    .words = pilar, pilares, pilastra, coluna, colunas
prop-pillar-line = { $hero } ataca, e o velho pilar cai em uma nuvem de poeira.
prop-pillar-example-1 = Eu empurro o pilar rachado para cima do inimigo.

prop-chain = corrente pendurada
    .the = a corrente pendurada
    .words = corrente pendurada, corrente, correntes
prop-chain-line = A corrente pendurada faz barulho quando { $hero } ataca.
prop-chain-example-1 = Eu enrolo a corrente pendurada no inimigo e puxo.

prop-mushroom = cogumelo venenoso
    .the = o cogumelo venenoso
    .words = cogumelo, cogumelos, fungo, fungos, esporos
prop-mushroom-line = { $hero } ataca, e uma poeira verde sobe do cogumelo.
prop-mushroom-example-1 = Eu jogo o cogumelo venenoso na cara do inimigo.

prop-lava = poça de lava
    .the = a poça de lava
    .words = poça de lava, lava, poço de lava, magma, poca de lava, poco de lava
prop-lava-line = { $hero } deixa a lava quente fazer o trabalho.
prop-lava-example-1 = Eu empurro o inimigo para dentro da poça de lava.

prop-geyser = gêiser
    .the = o gêiser
    .words = gêiser, gêiseres, géiser, geyser, fonte termal, fonte quente, geiser, geiseres
prop-geyser-line = O gêiser explode, exatamente como { $hero } planejou.
prop-geyser-example-1 = Eu empurro o inimigo para a água fervente do gêiser.

prop-gong = gongo
    .the = o gongo
    .words = gongo, gongos
prop-gong-line = { $hero } ataca, e o gongo ruge como um trovão.
prop-gong-example-1 = Eu toco o gongo bem alto no ouvido do inimigo.

prop-candle = vela sagrada
    .the = a vela sagrada
    .words = vela sagrada, vela, velas, círio, cirio
prop-candle-line = A vela sagrada brilha intensamente para { $hero }.
prop-candle-example-1 = Eu atinjo o inimigo com a luz sagrada da vela.

prop-cliff = beira do penhasco
    .the = a beira do penhasco
    .words = penhasco, penhascos, precipício, abismo, despenhadeiro, desfiladeiro, falésia, barranco, precipicio, falesia
prop-cliff-line = { $hero } leva a luta para a beira do penhasco.
prop-cliff-example-1 = Eu ataco o inimigo e o derrubo do alto do penhasco.
