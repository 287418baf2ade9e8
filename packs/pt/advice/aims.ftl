### Aims, props and stale sentences: how an action is read, and what it does.

reading-attack = Um ataque contra { $foe-the }.
reading-attack-harm = Um ataque contra { $foe-the }, com { $harm }.
reading-nothing = Isso não teria efeito.
reading-prop = Isso gasta { $prop-the }.
reading-riddle = Isso responde ao enigma!

aid-healed = { $friend } recupera { $amount } PV.
aid-warded = Bloqueia { $percent }% da próxima jogada contra { $friend }.
aid-stepped-in = { $hero } recebe a próxima jogada contra { $friend } e bloqueia { $percent }% dela.
aid-hindered = O próximo golpe contra { $foe-the } ganha +{ $percent }% de Ataque.
aid-blinded = { CAPITAL($foe-the) } erra uma jogada, e o próximo golpe contra esse inimigo ganha +{ $percent }% de Ataque.
aid-swayed = { CAPITAL($foe-the) } perde { $by } de vontade e fica com { $will }.
aid-persuaded = { CAPITAL($foe-the) } perde a vontade de lutar.
aid-firm = Se um golpe pesado atingir essa proteção, o inimigo fica atordoado.
aid-bribe =
    Se desistir, o inimigo leva { $coin } { $coin ->
        [0] moedas
        [one] moeda
       *[other] moedas
    }.
aid-bribe-too-dear =
    O inimigo quer { $coin } { $coin ->
        [0] moedas
        [one] moeda
       *[other] moedas
    }, e você não tem tudo isso, então a oferta não ajuda em nada.

reason-unhurt = { $hero } não se machucou, então não há o que curar.
reason-fallen = { $hero } caiu e precisa de cura primeiro.
reason-deaf = Esse inimigo não consegue entender uma oferta.
reason-riddle = Esse inimigo só vai escutar quando você responder ao enigma dele.
reason-feeble = Isso é fraco demais para ajudar, ou você já fez isso muitas vezes nesta luta.
reason-not-here = Não há { $prop } ao seu alcance.
reason-used-up = Você já usou { $prop-the }.

stale-sentence =
    Esta frase está ficando batida: você a usou em { $fights } { $fights ->
        [0] lutas recentes
        [one] luta recente
       *[other] lutas recentes
    }, por isso ela mantém { $percent }% da força. Troque o verbo, ou diga onde ou como.
stale-try-word = Tente uma frase com “{ $word }”.

riddle-hint = Dica: a resposta significa “{ $answer }”.

step-power = Poder
step-healing = Cura
step-stopped = Parte bloqueada
step-opening = Ataque extra
step-will = Vontade perdida
formula-at-most = { $product }, no máximo { $most }
change-power = poder × { $share }
change-wear = vontade perdida × { $share }
cause-stale = Frase batida
cause-fading = Já feito nesta luta
cause-words = Suas palavras
cause-weakness = Fraco contra palavras
cause-bribe = Oferta de dinheiro
