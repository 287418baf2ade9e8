### Each boss's own rule, and its riddle.

sign-with-clue = { $sign } { $clue }

rule-regrows = Guérit sans aide
rule-regrows-text = Récupère { $percent } % de sa santé à chaque tour, sauf si ton dernier coup utilisait { $harm-the }.
rule-regrows-clue = Un chasseur a laissé un message : « Quand je blesse { $boss-the }, sa blessure guérit toujours. Pour arrêter cela, il faut utiliser { $harm-the } ».
rule-buys-words = Achète les mots
rule-buys-words-text = Chaque mot que tu utilises est usé après une seule fois.
rule-buys-words-clue = Quelqu'un a écrit sur une pierre : « { CAPITAL($boss-the) } achète chaque mot que tu dis. N'utilise jamais deux fois le même mot ».
rule-forgets = A déjà tout vu
rule-forgets-text = Si tu attaques de la même façon deux fois de suite, la deuxième attaque garde seulement { $percent } % de sa force.
rule-forgets-clue = Un fantôme chuchote : « Rien ne surprend deux fois { $boss-the }. Change d'attaque à chaque fois ».
rule-gathers = Le silence grandit
rule-gathers-text = Gagne { $attack } en Attaque à chaque tour, jusqu'à ce que tu arrives à distraire cet ennemi ou à le frapper avec { $harm-the }.
rule-gathers-clue = Une voix dans ta tête dit : « { CAPITAL($boss-the) } gagne de la force à chaque moment calme. Brise le silence avec { $harm-the } ou avec une ruse ».

foe-regrew = { CAPITAL($foe-the) } récupère { $amount } PV.
foe-gathered = Le silence grandit, et { $foe-the } gagne { $amount } en Attaque.
foe-scattered = Le silence se brise, et { $foe-the } perd { $amount } en Attaque.
condition-gathered = Plus de force
condition-gathered-text = +{ $attack } en Attaque.
condition-listening = À l'écoute
condition-listening-text = Tu as répondu à l'énigme, et cet ennemi va écouter une offre de paix.

narration-answer-1 = { $hero } dit le bon mot.
narration-answer-heard-1 = Tout s'arrête.
foe-answered = { CAPITAL($foe-the) } entend la réponse et reste immobile.

lair-thorn-den-clue = Un enfant dit : « Avant, c'était un gentil ours. Il aimait l'or sucré que font les abeilles, mais il en a perdu le nom ».
lair-thorn-den-question = Qu'est-ce qui est sucré, doré et fait par les abeilles ?
lair-thorn-den-answer = miel
    .words = miel, miels
lair-thorn-den-answered = Le miel ! Le vieil ours se souvient des jours chauds de l'été. La mousse arrête de pousser, et il écoute.

lair-tollkeep-clue = Au dos, il est écrit : « Il y a un mot que le capitaine ne peut pas acheter. Les gens le disent quand ils reçoivent un cadeau, et personne ne le lui a jamais dit ».
lair-tollkeep-question = Que dis-tu quand quelqu'un te donne un cadeau ?
lair-tollkeep-answer = merci
    .words = merci, mercis, remercie, remercies, remercier, remercions, remerciez, remercient, remercié, remerciant, remercierai, remercierais, remerciée, remerciement, remerciements
lair-tollkeep-answered = Le capitaine chuchote : « Combien ça coûte ? » Tu lui dis que c'est gratuit. Ses mains tremblent, et il oublie d'acheter tes mots.

lair-hushed-crypt-clue = À côté du message, il y a un petit anneau. À l'intérieur, tu lis : « Pour Iseult, ma reine ».
lair-hushed-crypt-question = Qui étais-je ?
lair-hushed-crypt-answer = Iseult
    .words = Iseult, Yseult, Iseut, Yseut, Iseulte, Ysolde, Isolde, Ysold
lair-hushed-crypt-answered = « Iseult », dit-elle lentement. « Oui, c'était moi ». La glace de l'escalier commence à fondre, et la reine écoute.

lair-throne-clue = Puis il dit : « Souviens-toi de la grande chose avec des feuilles. Reprends ce seul nom, et le démon va étouffer ».
lair-throne-question = Qu'est-ce qui est grand, avec des feuilles et des branches ?
lair-throne-answer = arbre
    .words = arbre, arbres
lair-throne-answered = Un arbre ! Le mot grandit dans la gorge du démon, vert et plein d'oiseaux. Le silence se fend, et le démon doit écouter.
