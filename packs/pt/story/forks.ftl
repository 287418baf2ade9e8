### Where a chapter's trail forks, by its lair's id.

fork-title = Duas estradas
objective-fork =
    Procure em um dos dois lugares uma pista { $lair-article ->
        [definite] { $lair-of }
       *[none] de { $lair }
    }. Não há tempo para os dois.

fork-thorn-den = Duas vozes gritam na floresta, e a noite está chegando. Um lobo jovem está preso em uma armadilha. Muito longe, o caçador que montou a armadilha está caído, com a perna quebrada. Você só pode alcançar um deles.
fork-thorn-den-road-1 = A Armadilha do Lobo
    .article = definite
    .the = a Armadilha do Lobo
    .of = da Armadilha do Lobo
    .in = na Armadilha do Lobo
fork-thorn-den-road-1-taken = Você abre a armadilha. O lobo jovem cheira a sua mão e corre para a mãe. Todas as feras da floresta vão ouvir essa história. O caçador tem que voltar para casa sozinho.
fork-thorn-den-road-1-lair = O lobo jovem uiva atrás de você. As outras feras ouvem e ficam longe.
fork-thorn-den-road-1-finale = Na floresta, um lobo com a pata ferida ainda se lembra da sua mão.
fork-thorn-den-road-2 = O Acampamento do Caçador
    .article = definite
    .the = o Acampamento do Caçador
    .of = do Acampamento do Caçador
    .in = no Acampamento do Caçador
fork-thorn-den-road-2-taken = Você carrega o caçador até a fogueira dele. Ele conta tudo o que sabe sobre o urso. Muito longe, o lobo jovem para de chorar.
fork-thorn-den-road-2-finale = Um velho caçador anda de novo e não monta mais armadilhas.

fork-tollkeep = Duas carroças do capitão saem por duas estradas. Uma leva todas as palavras de uma aldeia pobre. A outra leva o ouro dele, e os melhores soldados a protegem. Você só pode parar uma.
fork-tollkeep-road-1 = A Carroça de Palavras
    .article = definite
    .the = a Carroça de Palavras
    .of = da Carroça de Palavras
    .in = na Carroça de Palavras
fork-tollkeep-road-1-taken = Você quebra as caixas, e as palavras voam para casa. A aldeia inteira fala ao mesmo tempo. Todas as vilas ouvem o que você fez. O ouro segue para o capitão.
fork-tollkeep-road-1-finale = Uma pequena aldeia fala o dia inteiro e a noite inteira, e fala de você.
fork-tollkeep-road-2 = A Carroça de Ouro
    .article = definite
    .the = a Carroça de Ouro
    .of = da Carroça de Ouro
    .in = na Carroça de Ouro
fork-tollkeep-road-2-taken = O ouro é pesado, e com ele você vai comprar um bom aço. Atrás da colina, a outra carroça se afasta. A aldeia tem que esperar pelas palavras dela.
fork-tollkeep-road-2-finale = As pessoas ainda riem do dia em que o capitão perdeu o ouro.

fork-hushed-crypt = Uma menina fantasma está chorando na neblina, porque não consegue encontrar o próprio túmulo. Do outro lado do rio, os mortos andam na direção de uma aldeia sem luz. Quem precisa mais de você, os mortos ou os vivos?
fork-hushed-crypt-road-1 = O Caminho da Menina Fantasma
    .article = definite
    .the = o Caminho da Menina Fantasma
    .of = do Caminho da Menina Fantasma
    .in = no Caminho da Menina Fantasma
fork-hushed-crypt-road-1-taken = Você anda com ela de túmulo em túmulo, até ela encontrar a boneca. Ela se deita e diz: “Não vou esquecer você.” Do outro lado do rio, as pessoas fogem de suas casas.
fork-hushed-crypt-road-1-lair = Uma mão pequena e fria pega a sua mão. A menina fantasma não esqueceu você.
fork-hushed-crypt-road-1-finale = Flores brancas crescem em um pequeno túmulo, ao lado de uma boneca.
fork-hushed-crypt-road-2 = A Aldeia Escura
    .article = definite
    .the = a Aldeia Escura
    .of = da Aldeia Escura
    .in = na Aldeia Escura
fork-hushed-crypt-road-2-taken = Você acende uma fogueira em cada porta, e os mortos recuam. De manhã, as pessoas trazem para você o único tesouro delas. Em algum lugar na neblina, uma criança ainda está chorando.
fork-hushed-crypt-road-2-finale = Todo inverno, uma aldeia acende uma fogueira em cada porta, para se lembrar de você.

fork-throne = O último sino do mundo está pendurado em uma torre, e o som dele pode ferir o Arquidemônio. Em um poço, cem pessoas esperam, presas em correntes. Quando você for a um lugar, os guardas vão fechar o outro.
fork-throne-road-1 = O Último Sino
    .article = definite
    .the = o Último Sino
    .of = do Último Sino
    .in = no Último Sino
fork-throne-road-1-taken = Você toca o sino até ele quebrar. Muito longe, alguma coisa enorme grita. As pessoas no poço também ouvem, e têm que esperar.
fork-throne-road-1-lair = Uma longa rachadura desce pelo grande corpo. O último sino ainda toca dentro dele.
fork-throne-road-1-finale = A Cidade faz um sino novo com os pedaços do último.
fork-throne-road-2 = O Poço das Correntes
    .article = definite
    .the = o Poço das Correntes
    .of = do Poço das Correntes
    .in = no Poço das Correntes
fork-throne-road-2-taken = Você quebra as correntes. Cem pessoas cantam para você, e o seu coração fica forte. Atrás de você, a torre cai, e o sino não faz nenhum som.
fork-throne-road-2-finale = Cem pessoas voltam para casa e cantam pelo caminho inteiro.

boon-coin =
    Você ganha { $coin } { $coin ->
        [0] moedas
        [one] moeda
       *[other] moedas
    }.
boon-discount = Até o fim deste capítulo, você paga { $percent }% a menos em todas as lojas.
boon-weaknesses = Agora você sabe o que mais machuca { $boss-the }: { $harms }.
boon-health = Sua vida aumenta em { $hp } PV.
boon-lone-boss = { CAPITAL($boss-subject) } tem que lutar sem ajuda.
boon-lair-defense = Uma bênção dá a você +{ $defense } de Defesa nesta luta.
boon-wounded-boss = { CAPITAL($boss-subject) } começa a luta com { $percent }% a menos de vida.

condition-blessed = Bênção
condition-blessed-text = +{ $defense } de Defesa nesta luta.
