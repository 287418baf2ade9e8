### Healing, protecting, hindering and parleys. The narrator tells each as an opening and a result.

narration-heal-self-1 = { $hero } para e cuida de uma ferida.
narration-heal-self-2 = { $hero } descansa um momento para se recuperar.
narration-heal-friend-1 = { $hero } corre para ajudar { $friend }.
narration-heal-friend-2 = { $hero } cuida de { $friend }.
narration-protect-self-1 = { $hero } pensa primeiro na defesa.
narration-protect-self-2 = { $hero } vê o perigo chegando.
narration-protect-friend-1 = { $hero } age depressa para proteger { $friend }.
narration-protect-friend-2 = { $hero } não vai deixar nada ferir { $friend }.
narration-hinder-1 = { $hero } usa um truque contra { $foe-the }.
narration-hinder-2 =
    { $hero } deixa a vida { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    } mais difícil.
narration-hinder-3 =
    { $hero } dá { $foe-article ->
        [definite] { $foe-to }
       *[none] a { $foe }
    } algo novo em que pensar.
narration-parley-1 = { $hero } tenta conversar com { $foe-the }.
narration-parley-2 =
    { $hero } mostra outro caminho { $foe-article ->
        [definite] { $foe-to }
       *[none] a { $foe }
    }.
narration-parley-3 = { $hero } quer terminar a luta com palavras.

narration-healed-1 = { $friend } se sente melhor.
narration-healed-2 = A dor de { $friend } desaparece devagar.
narration-healed-3 = { $friend } consegue respirar de novo.
narration-warded-1 = { $friend } já espera o próximo golpe.
narration-warded-2 = O próximo golpe não vai machucar tanto { $friend }.
narration-stepped-in-1 = O próximo golpe tem que passar por { $hero } antes de atingir { $friend }.
narration-stepped-in-2 = Agora { $hero } está entre { $friend } e o inimigo.
narration-blinded-1 = { CAPITAL($foe-the) } não sabe onde atacar.
narration-blinded-2 = { CAPITAL($foe-the) } se vira para o lado errado.
narration-opened-1 = Por um momento, { $foe-the } esquece de se proteger.
narration-opened-2 = { CAPITAL($foe-the) } não espera o próximo ataque.
narration-swayed-1 = { CAPITAL($foe-the) } para e pensa.
narration-swayed-2 = { CAPITAL($foe-the) } começa a duvidar.
narration-swayed-3 =
    As palavras ficam na cabeça { $foe-article ->
        [definite] { $foe-of }
       *[none] de { $foe }
    }.
narration-persuaded-1 = { CAPITAL($foe-the) } já ouviu o bastante.
narration-persuaded-2 = { CAPITAL($foe-the) } não quer mais lutar.
narration-wasted-1 = Isso não muda nada.
narration-wasted-2 = Desta vez, isso não ajuda.

narration-ward-holds-1 = { $hero } tem proteção e bloqueia parte do golpe.
narration-ward-holds-2 = O golpe machuca { $hero } menos do que deveria.
narration-ward-stops-1 = { $hero } tem proteção e não sente nada.
narration-ward-taken-1 = { $hero } recebe o golpe no lugar de { $friend }.
narration-ward-taken-2 = { $hero } chega primeiro, e { $friend } fica a salvo.

foe-missed = { CAPITAL($foe-the) } ataca e erra.
foe-yielded = { CAPITAL($foe-the) } desiste da luta.
foe-spared = Você poupa { $foe-the }, que não vai esquecer isso.
foe-bribed =
    { CAPITAL($foe-the) } pega { $amount } { $amount ->
        [0] moedas
        [one] moeda
       *[other] moedas
    } e vai embora.
intent-miss = Vai errar

condition-open = Guarda baixa
condition-open-text = O próximo golpe contra esse inimigo ganha +{ $percent }% de Ataque.
condition-promised = Oferta de dinheiro
condition-promised-text =
    Se desistir, esse inimigo leva { $coin } { $coin ->
        [0] moedas
        [one] moeda
       *[other] moedas
    }.
condition-warded = Proteção
condition-warded-text = Bloqueia { $percent }% do próximo ataque.

aim-heal-example-1 = Eu lavo minha ferida e amarro uma atadura limpa nela.
aim-heal-friend-example-1 = Eu amarro uma atadura limpa na ferida de { $friend }.
aim-protect-example-1 = Eu pulo para o lado e desvio do próximo ataque.
aim-protect-friend-example-1 = Eu fico na frente de { $friend } e bloqueio o próximo ataque.
aim-hinder-example-1 = Eu jogo areia nos olhos do inimigo para cegá-lo.
aim-parley-example-1 = Por favor, pare de lutar, e nós deixamos você ir em paz.
