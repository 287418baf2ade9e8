### How the narrator takes up what an action is done with.

narration-means-1 = { $hero } attaque { $foe-the } avec { $means-the }.
narration-means-2 = { $hero } utilise { $means-the } contre { $foe-the }.
narration-means-3 = { $hero } choisit { $means-the } et n'attend pas.
narration-means-4 = C'est le bon moment pour utiliser { $means-the }, et { $hero } le sait.
narration-means-5 = { $hero } compte sur { $means-the }.

narration-aid-means-1 = { $hero } sait bien utiliser { $means-the }.
narration-aid-means-2 = { $hero } regarde { $means-the } et a une idée.

means-fist-1 =
    { $hero } donne un coup de poing { $foe-gender ->
        [masculine] { $foe-to }
        [feminine] { $foe-to }
       *[other] à { $foe }
    }.
    .words = poing, poings, coup de poing, coups de poing, boxe, boxer, uppercut
means-fist-2 = { $hero } n'a pas besoin d'arme, seulement d'une main forte.
means-foot-1 =
    { $hero } donne un coup de pied { $foe-gender ->
        [masculine] { $foe-to }
        [feminine] { $foe-to }
       *[other] à { $foe }
    }.
    .words = coup de pied, coups de pied, mon pied, avec le pied, avec les pieds, mes pieds, mon talon, coup de talon, piétine, piétiner, piétinez, piétiné, pietine, pietiner, pietinez
means-foot-2 = { $hero } a le pied rapide, et cela surprend { $foe-the }.
means-push-1 = { $hero } pousse { $foe-the } très fort.
    .words = pousse, pousses, pousser, poussez, poussons, poussé, poussant, repousse, repousser, bouscule, bousculer, bousculé, je plaque, plaquer, fonce sur
means-push-2 = { $hero } court droit sur { $foe-the }.
means-stone-1 = { $hero } ramasse une pierre et attaque { $foe-the }.
    .words = pierre, pierres, caillou, cailloux, galet, galets, roche, roches
means-stone-2 = { $hero } a seulement besoin d'une simple pierre.
means-stick-1 = { $hero } ramasse un bâton et attaque { $foe-the }.
    .words = bâton, bâtons, branche, branches, bout de bois, morceau de bois, baton, batons
means-stick-2 = { $hero } a seulement besoin d'un morceau de bois.
means-shout-1 = { $hero } crie sur { $foe-the }.
    .words = crie, cries, crier, criez, crions, crié, criant, cri, cris, hurle, hurler, hurlez, hurlé, hurlant, hurlement, rugis, rugir
means-shout-2 = { $hero } remplit l'air de sa voix.
means-song-1 = { $hero } chante devant { $foe-the }.
    .words = chante, chantes, chanter, chantez, chantons, chanté, chantant, chanson, chansons, chant, chants
means-song-2 = { $hero } sait qu'une chanson est aussi une arme.
means-laugh-1 =
    { $hero } rit { $foe-gender ->
        [masculine] { $foe-of }
        [feminine] { $foe-of }
       *[other] de { $foe }
    }.
    .words = ris, rit, rire, riez, rions, riant, rigole, rigoler, moque, moquer, moquez, moqué, moquant, moquerie, blague, plaisanterie, taquine, taquiner, ridiculise, ridiculiser
means-laugh-2 =
    { $hero } se moque { $foe-gender ->
        [masculine] { $foe-of }
        [feminine] { $foe-of }
       *[other] de { $foe }
    }.
means-sand-1 = { $hero } jette un nuage de sable sur { $foe-the }.
    .words = sable
means-sand-2 = Du sable vole dans l'air.
means-dirt-1 = { $hero } jette de la terre sur { $foe-the }.
    .words = la terre, de terre, poussière, boue, gadoue, poussiere
means-dirt-2 = { $hero } n'a pas peur de se battre avec les mains sales.
means-bandage-1 = { $hero } met un bandage propre.
    .words = bandage, bandages, pansement, pansements, panse, panser, pansez, pansé, bande, bander, compresse, tissu
means-bandage-2 = { $hero } couvre la blessure, vite et avec soin.
means-herb-1 = { $hero } connaît la bonne plante.
    .words = herbe, herbes, une plante, la plante, plantes, feuille, feuilles, tisane
means-herb-2 = Il y a une bonne odeur de plantes.
means-coin-1 =
    { $hero } offre de l'argent { $foe-gender ->
        [masculine] { $foe-to }
        [feminine] { $foe-to }
       *[other] à { $foe }
    }.
    .words = pièce, pièces, l'or, d'or, en or, mon or, notre or, cet or, argent, monnaie, paie, paye, payer, payez, payons, payé, paierai, payerai, paierons, bourse, pot-de-vin, soudoie, soudoyer, piece, pieces
means-coin-2 = { $hero } parle d'argent, et { $foe-the } écoute.
means-plea-1 = { $hero } supplie { $foe-the } d'arrêter.
    .words = s'il te plaît, s'il vous plaît, stp, svp, supplie, supplier, supplions, supplié, implore, implorer, pitié, t'en prie, vous en prie, s'il te plait, s'il vous plait, pitie

means-friend = ami
    .words = ami, amie, amis, amies, allié, alliée, alliés, alliées, compagnon, compagnons, compagne, camarade, camarades, copain, copine, partenaire, coéquipier, coéquipière, allie, alliee, allies, alliees, coequipier, coequipiere
