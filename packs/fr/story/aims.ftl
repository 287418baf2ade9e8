### Healing, protecting, hindering and parleys. The narrator tells each as an opening and a result.

narration-heal-self-1 = { $hero } s'arrête pour soigner une blessure.
narration-heal-self-2 = { $hero } prend un moment pour récupérer.
narration-heal-friend-1 = { $hero } court aider { $friend }.
narration-heal-friend-2 = { $hero } soigne { $friend }.
narration-protect-self-1 = { $hero } pense d'abord à sa défense.
narration-protect-self-2 = { $hero } voit venir le danger.
narration-protect-friend-1 = { $hero } court protéger { $friend }.
narration-protect-friend-2 = { $hero } ne laissera personne blesser { $friend }.
narration-hinder-1 = { $hero } utilise une ruse contre { $foe-the }.
narration-hinder-2 =
    { $hero } rend la vie difficile { $foe-gender ->
        [masculine] { $foe-to }
        [feminine] { $foe-to }
       *[other] à { $foe }
    }.
narration-hinder-3 =
    { $hero } donne { $foe-gender ->
        [masculine] { $foe-to }
        [feminine] { $foe-to }
       *[other] à { $foe }
    } de quoi réfléchir.
narration-parley-1 = { $hero } essaie de parler avec { $foe-the }.
narration-parley-2 =
    { $hero } montre un autre chemin { $foe-gender ->
        [masculine] { $foe-to }
        [feminine] { $foe-to }
       *[other] à { $foe }
    }.
narration-parley-3 = { $hero } espère finir le combat avec des mots.

narration-healed-1 = { $friend } se sent mieux.
narration-healed-2 = La douleur quitte lentement { $friend }.
narration-healed-3 = { $friend } peut respirer de nouveau.
narration-warded-1 = { $friend } attend le prochain coup sans peur.
narration-warded-2 = Le prochain coup fera moins mal à { $friend }.
narration-stepped-in-1 = Le prochain coup doit passer par { $hero } avant d'atteindre { $friend }.
narration-stepped-in-2 = Maintenant, { $hero } est entre { $friend } et l'ennemi.
narration-blinded-1 = { CAPITAL($foe-the) } ne sait pas où attaquer.
narration-blinded-2 = { CAPITAL($foe-the) } se tourne du mauvais côté.
narration-opened-1 = Pendant un moment, { $foe-the } oublie de se protéger.
narration-opened-2 = { CAPITAL($foe-the) } ne voit pas venir la prochaine attaque.
narration-swayed-1 = { CAPITAL($foe-the) } s'arrête et réfléchit.
narration-swayed-2 = { CAPITAL($foe-the) } commence à douter.
narration-swayed-3 =
    Les mots restent dans la tête { $foe-gender ->
        [masculine] { $foe-of }
        [feminine] { $foe-of }
       *[other] de { $foe }
    }.
narration-persuaded-1 = { CAPITAL($foe-the) } en a assez entendu.
narration-persuaded-2 = { CAPITAL($foe-the) } ne veut plus se battre.
narration-wasted-1 = Cela ne change rien.
narration-wasted-2 = Cette fois, cela n'aide pas.

narration-ward-holds-1 = Avec sa protection, { $hero } bloque une partie du coup.
narration-ward-holds-2 = Le coup blesse { $hero } moins que prévu.
narration-ward-stops-1 = Avec sa protection, { $hero } ne sent rien.
narration-ward-taken-1 = { $hero } prend le coup pour { $friend }.
narration-ward-taken-2 = { $hero } arrive à temps, et { $friend } est en sécurité.

foe-missed = { CAPITAL($foe-the) } attaque, mais rate son coup.
foe-yielded = { CAPITAL($foe-the) } abandonne le combat.
foe-spared = Tu épargnes { $foe-the }, qui ne l'oubliera pas.
foe-bribed =
    { CAPITAL($foe-the) } prend { $amount } { $amount ->
        [one] pièce
       *[other] pièces
    } et part.
intent-miss = Va rater son attaque

condition-open = Garde baissée
condition-open-text = Le prochain coup contre cet ennemi gagne +{ $percent } % en Attaque.
condition-promised = Offre d'argent
condition-promised-text =
    Si cet ennemi abandonne, il prend { $coin } { $coin ->
        [one] pièce
       *[other] pièces
    }.
condition-warded = Protection
condition-warded-text = La prochaine attaque est bloquée à { $percent } %.

aim-heal-example-1 = Je nettoie ma blessure et je la couvre avec un bandage propre.
aim-heal-friend-example-1 = Je soigne { $friend } et je couvre sa blessure avec un bandage propre.
aim-protect-example-1 = Je saute sur le côté et j'esquive la prochaine attaque.
aim-protect-friend-example-1 = Je me mets devant { $friend } et je bloque la prochaine attaque.
aim-hinder-example-1 = Je jette du sable dans les yeux de l'ennemi pour l'aveugler.
aim-parley-example-1 = Arrête le combat, s'il te plaît, et nous te laisserons partir en paix.
