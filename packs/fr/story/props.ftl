### Props: things that lie about in a fight, by their ids.

prop-beehive = ruche
    .gender = feminine
    .the = la ruche
    .none = de ruche
    .words = ruche, ruches, abeille, abeilles, essaim
prop-beehive-line = { $hero } se sert de la ruche, et des abeilles en colère en sortent.
prop-beehive-example-1 = Je jette la ruche sur l'ennemi, et les abeilles le piquent.

prop-log = tronc couché
    .gender = masculine
    .the = le tronc couché
    .none = de tronc couché
    .words = tronc couché, tronc, troncs, rondin, rondins, bûche, bûches, tronc couche, buche, buches
prop-log-line = { $hero } trouve une nouvelle façon d'utiliser le vieux tronc.
prop-log-example-1 = Je fais rouler le gros tronc sur l'ennemi.

prop-cart = charrette
    .gender = feminine
    .the = la charrette
    .none = de charrette
    .words = charrette, charrettes, charette, chariot, chariots, carriole
prop-cart-line = Les vieilles roues de la charrette crient quand { $hero } attaque.
prop-cart-example-1 = Je pousse la lourde charrette contre l'ennemi.

prop-boulder = gros rocher
    .gender = masculine
    .the = le gros rocher
    .none = de gros rocher
    .words = gros rocher, rocher, rochers, roc, bloc de pierre, grosse pierre, grande pierre, énorme pierre, pierre énorme, grosse roche, enorme pierre, pierre enorme
prop-boulder-line = { $hero } se sert du gros rocher, et le sol tremble.
prop-boulder-example-1 = Je fais rouler le gros rocher sur l'ennemi.

prop-bridge = pont de corde
    .gender = masculine
    .the = le pont de corde
    .none = de pont de corde
    .words = pont, ponts, pont de cordes, passerelle
prop-bridge-line = { $hero } fait du pont de corde un piège.
prop-bridge-example-1 = Je secoue le pont de corde pour faire tomber l'ennemi.

prop-brazier = brasero
    .gender = masculine
    .the = le brasero
    .none = de brasero
    .words = brasero, braseros, braséro, charbon, charbons, braises
prop-brazier-line = Des étincelles sortent du brasero quand { $hero } attaque.
prop-brazier-example-1 = Je renverse le brasero enflammé sur l'ennemi.

prop-campfire = feu de camp
    .gender = masculine
    .the = le feu de camp
    .none = de feu de camp
    .words = feu de camp, feux de camp, feu du camp, braise, braises, dans le feu
prop-campfire-line = Le feu de camp rugit et se bat pour { $hero }.
prop-campfire-example-1 = Je pousse l'ennemi dans le feu de camp.

prop-bucket = seau d'eau
    .gender = masculine
    .the = le seau d'eau
    .none = de seau d'eau
    .words = seau, seaux, baquet
prop-bucket-line = { $hero } atteint le seau, et l'eau vole partout.
prop-bucket-example-1 = Je verse le seau d'eau froide sur l'ennemi.

prop-vine = liane
    .gender = feminine
    .the = la liane
    .none = de liane
    .words = liane, lianes, lierre, vigne, plante grimpante
prop-vine-line = { $hero } prend la liane, qui devient une arme.
prop-vine-example-1 = Je fais trébucher l'ennemi avec la longue liane.

prop-mud = fosse de boue
    .gender = feminine
    .the = la fosse de boue
    .none = de fosse de boue
    .words = fosse de boue, boue, fosse, bourbier, gadoue
prop-mud-line = { $hero } laisse la boue profonde faire le travail.
prop-mud-example-1 = Je pousse l'ennemi dans la profonde fosse de boue.

prop-cactus = cactus
    .gender = masculine
    .the = le cactus
    .none = de cactus
    .words = cactus
prop-cactus-line = { $hero } sait utiliser chaque épine du cactus.
prop-cactus-example-1 = Je pousse l'ennemi sur les épines du cactus.

prop-icicle = stalactite de glace
    .gender = feminine
    .the = la stalactite de glace
    .none = de stalactite de glace
    .words = stalactite, stalactites, glaçon, glaçons, pic de glace, glacon, glacons
prop-icicle-line = La stalactite se casse, exactement comme { $hero } l'avait prévu.
prop-icicle-example-1 = Je casse la stalactite et je transperce l'ennemi avec sa pointe.

prop-barrel = tonneau
    .gender = masculine
    .the = le tonneau
    .none = de tonneau
    .words = tonneau, tonneaux, baril, barils, barrique, tonnelet
prop-barrel-line = { $hero } attaque, et le tonneau se brise en morceaux.
prop-barrel-example-1 = Je fracasse le lourd tonneau sur l'ennemi.

prop-anchor = ancre
    .gender = feminine
    .the = l'ancre
    .none = d'ancre
    .words = ancre, ancres
prop-anchor-line = { $hero } se sert de la lourde ancre pour se battre.
prop-anchor-example-1 = Je frappe l'ennemi avec la lourde ancre.

prop-pillar = pilier fendu
    .gender = masculine
    .the = le pilier fendu
    .none = de pilier fendu
    .words = pilier, piliers, colonne, colonnes
prop-pillar-line = { $hero } attaque, et le vieux pilier tombe dans un nuage de poussière.
prop-pillar-example-1 = Je fais tomber le pilier fendu sur l'ennemi.

prop-chain = chaîne suspendue
    .gender = feminine
    .the = la chaîne suspendue
    .none = de chaîne suspendue
    .words = chaîne, chaînes, chaine, chaines
prop-chain-line = La chaîne suspendue sonne quand { $hero } attaque.
prop-chain-example-1 = J'enroule la chaîne suspendue autour de l'ennemi et je tire.

prop-mushroom = champignon vénéneux
    .gender = masculine
    .the = le champignon vénéneux
    .none = de champignon vénéneux
    .words = champignon, champignons, amanite, spores
prop-mushroom-line = { $hero } attaque, et une poussière verte monte du champignon.
prop-mushroom-example-1 = Je jette le champignon vénéneux au visage de l'ennemi.

prop-lava = mare de lave
    .gender = feminine
    .the = la mare de lave
    .none = de mare de lave
    .words = mare de lave, dans la lave, avec la lave, vers la lave, sur la lave, de la lave, utilise la lave, jette la lave, lance la lave, de lave, lave brûlante, lave chaude, magma, lave brulante
prop-lava-line = { $hero } laisse la lave chaude faire le travail.
prop-lava-example-1 = Je pousse l'ennemi dans la mare de lave.

prop-geyser = geyser
    .gender = masculine
    .the = le geyser
    .none = de geyser
    .words = geyser, geysers, source chaude
prop-geyser-line = Le geyser explose, exactement comme { $hero } l'avait prévu.
prop-geyser-example-1 = Je pousse l'ennemi dans l'eau bouillante du geyser.

prop-gong = gong
    .gender = masculine
    .the = le gong
    .none = de gong
    .words = gong, gongs
prop-gong-line = { $hero } attaque, et le gong rugit comme le tonnerre.
prop-gong-example-1 = Je frappe très fort sur le gong pour percer les tympans de l'ennemi.

prop-candle = bougie sacrée
    .gender = feminine
    .the = la bougie sacrée
    .none = de bougie sacrée
    .words = bougie, bougies, cierge, cierges, chandelle, chandelles
prop-candle-line = La bougie sacrée brille vivement pour { $hero }.
prop-candle-example-1 = Je frappe l'ennemi avec la lumière sacrée de la bougie.

prop-cliff = bord de la falaise
    .gender = masculine
    .the = le bord de la falaise
    .none = de bord de la falaise
    .words = falaise, falaises, précipice, ravin, gouffre, dans le vide, precipice
prop-cliff-line = { $hero } continue le combat au bord de la falaise.
prop-cliff-example-1 = Je pousse l'ennemi du haut de la falaise.
