### Each boss's own rule, and its riddle.

sign-with-clue = { $sign } { $clue }

rule-regrows = Cura as feridas
rule-regrows-text = Recupera { $percent }% da vida a cada turno, a não ser que o seu último golpe tenha sido com { $harm }.
rule-regrows-clue =
    Um caçador deixou um bilhete: “Toda ferida que eu faço { $boss-article ->
        [definite] { $boss-in }
       *[none] em { $boss }
    } se fecha de novo. Você só pode impedir isso com { $harm }.”
rule-buys-words = Compra palavras
rule-buys-words-text = Cada palavra que você usa fica gasta depois de uma só vez.
rule-buys-words-clue = Alguém escreveu em uma pedra: “{ CAPITAL($boss-subject) } compra cada palavra que você diz. Nunca use a mesma palavra duas vezes.”
rule-forgets = Já viu de tudo
rule-forgets-text = Se você atacar do mesmo jeito duas vezes seguidas, o segundo ataque tem só { $percent }% da força.
rule-forgets-clue = Um fantasma sussurra: “Nada surpreende { $boss-subject } duas vezes. Mude sempre o seu ataque.”
rule-gathers = O silêncio cresce
rule-gathers-text = Ganha { $attack } de Ataque a cada turno, até você distrair esse inimigo ou acertar um golpe com { $harm }.
rule-gathers-clue = Uma voz na sua cabeça diz: “{ CAPITAL($boss-subject) } fica mais forte a cada momento de silêncio. Quebre o silêncio com { $harm } ou com um truque.”

foe-regrew = { CAPITAL($foe-the) } recupera { $amount } PV.
foe-gathered = O silêncio cresce, e { $foe-the } ganha { $amount } de Ataque.
foe-scattered = O silêncio se quebra, e { $foe-the } perde { $amount } de Ataque.
condition-gathered = Mais forte
condition-gathered-text = +{ $attack } de Ataque.
condition-listening = Escutando
condition-listening-text = Você respondeu ao enigma, e esse inimigo vai escutar uma oferta de paz.

narration-answer-1 = { $hero } diz a palavra certa.
narration-answer-heard-1 = Tudo fica imóvel.
foe-answered = { CAPITAL($foe-the) } ouve a resposta e fica imóvel.

lair-thorn-den-clue = Uma criança diz: “Antes ele era um urso gentil. Ele amava o ouro doce que as abelhas fazem, mas perdeu o nome disso.”
lair-thorn-den-question = O que é doce, dourado e feito pelas abelhas?
lair-thorn-den-answer = mel
    .words = mel, méis, melzinho, favo, favos
lair-thorn-den-answered = Mel! O velho urso se lembra dos dias quentes de verão. O musgo para de crescer, e ele escuta.

lair-tollkeep-clue = Na parte de trás, está escrito: “Há uma palavra que o capitão não pode comprar. As pessoas dizem essa palavra quando ganham um presente, e ninguém nunca a disse para ele.”
lair-tollkeep-question = O que você diz quando ganha um presente de alguém?
lair-tollkeep-answer = obrigado
    .words = obrigado, obrigada, obrigados, obrigadas, obrigadão, obrigadinho, agradeço, agradece, agradecer, agradeça, agradeci, agradecemos, agradecendo, agradecido, agradecida, agradecimento, agradecê-lo, grato, grata, valeu, obrigadao, agradeco, agradeca, agradece-lo
lair-tollkeep-answered = “Quanto custa isso?”, sussurra o capitão. Você diz que é de graça. As mãos dele tremem, e ele esquece de comprar as suas palavras.

lair-hushed-crypt-clue = Ao lado do bilhete há um pequeno anel. Dentro dele, você lê: “Para Isolda, minha rainha.”
lair-hushed-crypt-question = Quem era eu?
lair-hushed-crypt-answer = Isolda
    .words = Isolda, Ysolda, Ysolde, Isolde, Ysold, Yseult
lair-hushed-crypt-answered = “Isolda”, diz ela devagar. “Sim, essa era eu.” O gelo da escada começa a derreter, e ela escuta.

lair-throne-clue = Depois ele diz: “Lembre-se da coisa alta com folhas. Recupere só esse nome, e o demônio vai sufocar.”
lair-throne-question = Que coisa é alta e tem folhas e galhos?
lair-throne-answer = árvore
    .words = árvore, árvores, arvorezinha, arvore, arvores
lair-throne-answered = Árvore! A palavra cresce na garganta do demônio, verde e cheia de pássaros. O silêncio racha, e ele tem que escutar.
