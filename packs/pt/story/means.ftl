### How the narrator takes up what an action is done with.

narration-means-1 = { $hero } ataca { $foe-the } com { $means-the }.
narration-means-2 = { $hero } usa { $means-the } contra { $foe-the }.
narration-means-3 = { $hero } escolhe { $means-the } e não espera.
narration-means-4 = É o momento certo para usar { $means-the }, e { $hero } sabe disso.
narration-means-5 = { $hero } conta com { $means-the }.

narration-aid-means-1 = { $hero } sabe usar bem { $means-the }.
narration-aid-means-2 = { $hero } olha para { $means-the } e tem uma ideia.

means-fist-1 = O punho de { $hero } voa contra { $foe-the }.
    .words = punho, punhos, soco, socos, socar, soca, soque, soquei, socando, murro, murros, esmurro, esmurrar, esmurra
means-fist-2 = { $hero } não precisa de arma, só de uma mão forte.
means-foot-1 = { $hero } chuta { $foe-the }.
    .words = chuto, chuta, chutar, chute, chutes, chutei, chutando, pontapé, pontapés, eu piso, piso no, piso na, piso nele, piso nela, pisar, pisão, pisoteio, pisotear, voadora, meu pé, meus pés, meu calcanhar, pontape, pontapes, pisao, meu pe, meus pes
means-foot-2 = O pé de { $hero } é mais rápido do que { $foe-the } espera.
means-push-1 = { $hero } empurra { $foe-the } com força.
    .words = empurro, empurra, empurrar, empurre, empurrei, empurrando, empurrá-lo, empurrá-la, empurrão, empurrões, trombada, encontrão, empurra-lo, empurra-la, empurrao, empurroes, encontrao
means-push-2 =
    { $hero } corre com tudo para cima { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.
means-stone-1 = { $hero } pega uma pedra e ataca { $foe-the }.
    .words = pedra, pedras, pedrinha, pedrinhas, pedrada, pedradas, seixo, seixos
means-stone-2 = { $hero } só precisa de uma simples pedra.
means-stick-1 = { $hero } pega um pedaço de pau e ataca { $foe-the }.
    .words = pau, paus, paulada, galho, galhos, vara, varas, graveto, gravetos, bastão, pedaço de madeira, bastao, pedaco de madeira
means-stick-2 = { $hero } só precisa de um pedaço de madeira.
means-shout-1 = { $hero } grita com { $foe-the }.
    .words = grito, gritos, grita, gritar, grite, gritei, gritando, berro, berros, berra, berrar, berrando, urro, urrar, rugido
means-shout-2 = A voz de { $hero } enche o ar.
means-song-1 = { $hero } canta para { $foe-the }.
    .words = eu canto, e canto, canto uma, canto para, canto pra, canto alto, canto bem, canto muito, canto com, canta, cantar, cante, cantei, cantando, canção, canções, música, cantiga, cancao, cancoes, musica
means-song-2 = A canção de { $hero } também é uma arma.
means-laugh-1 =
    { $hero } ri { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.
    .words = eu rio, rio do, rio da, rio de, rio dele, rio dela, ri, rir, ria, rindo, risada, gargalhada, zombo, zomba, zombar, zombando, debocho, debochar, caçoo, caçoar, piada, tiro sarro, cacoo, cacoar
means-laugh-2 =
    { $hero } zomba { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.
means-sand-1 =
    { $hero } joga uma nuvem de areia { $foe-article ->
        [definite] { $foe-in }
       *[none] em { $foe }
    }.
    .words = areia
means-sand-2 = A areia voa pelo ar.
means-dirt-1 =
    { $hero } joga terra { $foe-article ->
        [definite] { $foe-in }
       *[none] em { $foe }
    }.
    .words = terra, poeira, pó, lama, barro, sujeira, po
means-dirt-2 = { $hero } não tem medo de lutar com as mãos sujas.
means-bandage-1 = { $hero } amarra uma atadura limpa.
    .words = atadura, ataduras, curativo, curativos, bandagem, bandagens, faixa, faixas, enfaixo, enfaixa, enfaixar, enfaixe, enfaixando, gaze, pano
means-bandage-2 = { $hero } cobre a ferida depressa e com cuidado.
means-herb-1 = { $hero } conhece a erva certa.
    .words = erva, ervas, folha, folhas, planta, plantas
means-herb-2 = Há um cheiro bom de ervas.
means-coin-1 =
    { $hero } oferece dinheiro { $foe-article ->
        [definite] { $foe-to }
       *[none] a { $foe }
    }.
    .words = moeda, moedas, ouro, dinheiro, grana, pago, paga, pagar, pague, paguei, pagamos, pagarei, pagaremos, pagando, pagamento, suborno, subornar, propina
means-coin-2 = { $hero } fala de dinheiro, e { $foe-the } escuta.
means-plea-1 =
    { $hero } implora { $foe-article ->
        [definite] { $foe-to }
       *[none] a { $foe }
    } que pare.
    .words = por favor, imploro, implora, implorar, implore, implorando, suplico, suplicar, piedade, misericórdia, clemência, misericordia, clemencia

means-friend = amigo
    .words = amigo, amiga, amigos, amigas, aliado, aliada, aliados, aliadas, companheiro, companheira, companheiros, companheiras, parceiro, parceira, colega, colegas, camarada
