### Items, by their ids. A noun is what a player writes to use the item; the English one is what the judge is told.
### Examples are actions for a player who is stuck, in the order of their harms in the item's table.

item-torch = Torche de poix
    .gender = feminine
    .the = la torche de poix
item-torch-noun = torche
    .gender = feminine
    .a = une torche
    .none = de torche
    .the = la torche
    .words = torche, torches, flambeau, flambeaux
item-torch-description = Maintenant, tu peux brûler des choses.
item-torch-example-1 =
    Je mets le feu { $foe-gender ->
        [masculine] { $foe-to }
        [feminine] { $foe-to }
       *[other] à { $foe }
    } avec ma torche enflammée.
item-torch-example-2 = J'agite ma torche, et les flammes brûlent { $foe-the } au visage.

item-cudgel = Gourdin de chêne
    .gender = masculine
    .the = le gourdin de chêne
item-cudgel-noun = gourdin
    .gender = masculine
    .a = un gourdin
    .none = de gourdin
    .the = le gourdin
    .words = gourdin, gourdins, massue, matraque
item-cudgel-description = Tord les armures et casse les os.
item-cudgel-example-1 =
    Je fracasse la tête { $foe-gender ->
        [masculine] { $foe-of }
        [feminine] { $foe-of }
       *[other] de { $foe }
    } avec mon gourdin, à deux mains.

item-dagger = Coupe-papier
    .gender = masculine
    .the = le coupe-papier
item-dagger-noun = dague
    .gender = feminine
    .a = une dague
    .none = de dague
    .the = la dague
    .words = dague, dagues, poignard, couteau, coupe-papier
item-dagger-description = Ouvre les lettres, et d'autres choses.
item-dagger-example-1 = Je m'approche et je poignarde { $foe-the } au flanc avec ma dague.

item-shield = Bouclier en amande
    .gender = masculine
    .the = le bouclier en amande
item-shield-noun = bouclier
    .gender = masculine
    .a = un bouclier
    .none = de bouclier
    .the = le bouclier
    .words = bouclier, boucliers
item-shield-description = Bloque les coups, et en donne quelques-uns.
item-shield-example-1 = Je cogne { $foe-the } à la mâchoire avec le bord en fer de mon bouclier.

item-rope = Corde d'escalade
    .gender = feminine
    .the = la corde d'escalade
item-rope-noun = corde
    .gender = feminine
    .a = une corde
    .none = de corde
    .the = la corde
    .words = corde, cordes, lasso
item-rope-description = Fait trébucher, attache et attrape.
item-rope-example-1 = J'attrape { $foe-the } avec ma corde et je tire fort vers le sol.

item-bell = Cloche du crieur
    .gender = feminine
    .the = la cloche du crieur
item-bell-noun = cloche de laiton
    .gender = feminine
    .a = une cloche de laiton
    .none = de cloche de laiton
    .the = la cloche de laiton
    .words = cloche, cloches, clochette
item-bell-description = Si bruyante qu'elle fait mal. Les bonnes oreilles la détestent.
item-bell-example-1 =
    Je fais sonner ma cloche si fort que je perce les tympans { $foe-gender ->
        [masculine] { $foe-of }
        [feminine] { $foe-of }
       *[other] de { $foe }
    }.

item-waterskin = Gourde sans fond
    .gender = feminine
    .the = la gourde sans fond
item-waterskin-noun = gourde
    .gender = feminine
    .a = une gourde
    .none = de gourde
    .the = la gourde
    .words = gourde, gourdes, mon outre, l'outre, une outre, bouteille d'eau
item-waterskin-description = Toujours pleine, toujours glacée. Bonne contre les flammes.
item-waterskin-example-1 = Je verse toute l'eau glacée de ma gourde sur { $foe-the }.

item-bow = Arc du chasseur
    .gender = masculine
    .the = l'arc du chasseur
item-bow-noun = arc
    .gender = masculine
    .a = un arc
    .none = d'arc
    .the = l'arc
    .words = arc, flèche, flèches, fleche, fleches
item-bow-description = Atteint les choses qui volent.
item-bow-example-1 = Je tends mon arc et je tire une flèche qui transperce { $foe-the }.

item-quill = Plume de paon
    .gender = feminine
    .the = la plume de paon
item-quill-noun = plume
    .gender = feminine
    .a = une plume
    .none = de plume
    .the = la plume
item-quill-description = Adore les mots qu'elle n'a jamais écrits.

item-boots = Bottes du lièvre
    .gender = feminine
    .the = les bottes du lièvre
item-boots-noun = bottes
    .gender = feminine
    .a = des bottes
    .none = de bottes
    .the = les bottes
item-boots-description = Ne réfléchis pas trop longtemps.

item-jerkin = Gilet rembourré
    .gender = masculine
    .the = le gilet rembourré
item-jerkin-noun = armure de cuir
    .gender = feminine
    .a = une armure de cuir
    .none = d'armure de cuir
    .the = l'armure de cuir
item-jerkin-description = Chaud, et trop épais pour la plupart des dents.

item-sword = Épée du soldat
    .gender = feminine
    .the = l'épée du soldat
item-sword-noun = épée
    .gender = feminine
    .a = une épée
    .none = d'épée
    .the = l'épée
    .words = épée, épées, glaive, sabre, epee, epees
item-sword-description = Simple, tranchante et honnête.
item-sword-example-1 = Je me baisse et je transperce { $foe-the } au ventre avec mon épée.

item-net = Filet lesté
    .gender = masculine
    .the = le filet lesté
item-net-noun = filet
    .gender = masculine
    .a = un filet
    .none = de filet
    .the = le filet
    .words = filet, filets
item-net-description = Attrape tout ce qui vole ou court.
item-net-example-1 = Je jette mon filet lesté sur { $foe-the } et je tire fort vers le sol.

item-venom = Baiser de la vipère
    .gender = masculine
    .the = le baiser de la vipère
item-venom-noun = fiole de poison
    .gender = feminine
    .a = une fiole de poison
    .none = de fiole de poison
    .the = la fiole de poison
    .words = poison, venin, fiole, fioles
item-venom-description = Tue tout ce qui a du sang, mais est difficile à utiliser.
item-venom-example-1 = Je jette ma fiole de poison sur { $foe-the }, en plein dans la bouche.

item-lute = Luth à refrain
    .gender = masculine
    .the = le luth à refrain
item-lute-noun = luth
    .gender = masculine
    .a = un luth
    .none = de luth
    .the = le luth
    .words = luth
item-lute-description = Une bonne chanson reste bonne la deuxième fois.
item-lute-example-1 = Je joue du luth et je ridiculise { $foe-the } avec une chanson cruelle.

item-helm = Heaume en forme de seau
    .gender = masculine
    .the = le heaume en forme de seau
item-helm-noun = casque
    .gender = masculine
    .a = un casque
    .none = de casque
    .the = le casque
item-helm-description = Très sûr. Difficile de réfléchir à l'intérieur.

item-hourglass = Sablier du joueur
    .gender = masculine
    .the = le sablier du joueur
item-hourglass-noun = sablier
    .gender = masculine
    .a = un sablier
    .none = de sablier
    .the = le sablier
item-hourglass-description = Gentil avec les gens rapides, cruel avec les gens lents.

item-holy-water = Flacon d'eau bénite
    .gender = masculine
    .the = le flacon d'eau bénite
item-holy-water-noun = eau bénite
    .gender = feminine
    .a = de l'eau bénite
    .none = d'eau bénite
    .the = l'eau bénite
    .words = eau bénite, eau sacrée, eau sainte, eau benite, eau sacree
item-holy-water-description = Brûle les démons et les morts. Le flacon est de nouveau plein chaque matin.
item-holy-water-example-1 = Je jette de l'eau bénite sur { $foe-the } et je dis une prière.

item-axe = Hache du berserker
    .gender = feminine
    .the = la hache du berserker
item-axe-noun = hache de bataille
    .gender = feminine
    .a = une hache de bataille
    .none = de hache de bataille
    .the = la hache de bataille
    .words = hache, haches
item-axe-description = Très tranchante, et pas du tout sûre.
item-axe-example-1 =
    Je lève ma hache de bataille et je fends l'épaule { $foe-gender ->
        [masculine] { $foe-of }
        [feminine] { $foe-of }
       *[other] de { $foe }
    }.

item-frost-wand = Doigt de l'hiver
    .gender = masculine
    .the = le doigt de l'hiver
item-frost-wand-noun = baguette de givre
    .gender = feminine
    .a = une baguette de givre
    .none = de baguette de givre
    .the = la baguette de givre
    .words = baguette de givre, baguette de glace, baguette
item-frost-wand-description = Lance de la glace. Les choses très chaudes se fendent quand il les touche.
item-frost-wand-example-1 = Je gèle { $foe-the } avec un jet de glace de ma baguette de givre.

item-horn = Cor de guerre
    .gender = masculine
    .the = le cor de guerre
item-horn-noun = cor de guerre
    .gender = masculine
    .a = un cor de guerre
    .none = de cor de guerre
    .the = le cor de guerre
    .words = cor, ma corne, trompe de guerre
item-horn-description = Fait trembler les toits des maisons, et te donne du courage.
item-horn-example-1 =
    Je souffle dans mon cor de guerre et je perce les tympans { $foe-gender ->
        [masculine] { $foe-of }
        [feminine] { $foe-of }
       *[other] de { $foe }
    }.

item-lexicon = Lexique jaloux
    .gender = masculine
    .the = le lexique jaloux
item-lexicon-noun = livre
    .gender = masculine
    .a = un livre
    .none = de livre
    .the = le livre
item-lexicon-description = Adore les nouveaux mots et déteste les vieux.

item-cloak = Cape de vitraux
    .gender = feminine
    .the = la cape de vitraux
item-cloak-noun = cape
    .gender = feminine
    .a = une cape
    .none = de cape
    .the = la cape
item-cloak-description = Mille petits morceaux de verre coloré.

item-sun-amulet = Amulette du soleil
    .gender = feminine
    .the = l'amulette du soleil
item-sun-amulet-noun = amulette sacrée du soleil
    .gender = feminine
    .a = une amulette sacrée du soleil
    .none = d'amulette sacrée du soleil
    .the = l'amulette sacrée du soleil
    .words = amulette, talisman
item-sun-amulet-description = Brille d'une lumière sacrée quand tu le demandes.
item-sun-amulet-example-1 = Je frappe { $foe-the } avec la lumière sacrée de mon amulette.

item-storm-wand = Plume du tonnerre
    .gender = feminine
    .the = la plume du tonnerre
item-storm-wand-noun = baguette de foudre
    .gender = feminine
    .a = une baguette de foudre
    .none = de baguette de foudre
    .the = la baguette de foudre
    .words = baguette de foudre, baguette d'orage, baguette
item-storm-wand-description = Écrit avec la foudre.
item-storm-wand-example-1 = Avec ma baguette de foudre, je lance un éclair sur { $foe-the }.

item-silver-spear = Lance de l'aube
    .gender = feminine
    .the = la lance de l'aube
item-silver-spear-noun = lance d'argent bénite
    .gender = feminine
    .a = une lance d'argent bénite
    .none = de lance d'argent bénite
    .the = la lance d'argent bénite
    .words = ma lance, une lance, sa lance, cette lance, avec la lance, de la lance, utilise la lance, lance la lance, jette la lance, plante la lance, coup de lance, lance d'argent, lance bénite, lance de l'aube, javelot, lance benite
item-silver-spear-description = De l'argent bénit, fait pour les démons.
item-silver-spear-example-1 = Je transperce { $foe-the } en plein cœur avec ma lance d'argent bénite.

item-plate = Armure de l'allumeur de réverbères
    .gender = feminine
    .the = l'armure de l'allumeur de réverbères
item-plate-noun = armure de plates
    .gender = feminine
    .a = une armure de plates
    .none = d'armure de plates
    .the = l'armure de plates
item-plate-description = Bloque presque tout, mais elle est très bruyante.

item-ring = Anneau de la page blanche
    .gender = masculine
    .the = l'anneau de la page blanche
item-ring-noun = anneau
    .gender = masculine
    .a = un anneau
    .none = d'anneau
    .the = l'anneau
item-ring-description = Brille tant que tu ne répètes pas tes mots.

item-bookmark = Marque-page du savant
    .gender = masculine
    .the = le marque-page du savant
item-bookmark-description = Donne plus de pouvoir aux mots que tu étudies.

item-speaking-stone = Pierre qui parle
    .gender = feminine
    .the = la pierre qui parle
item-speaking-stone-description = Porte ta voix dans un duel.

item-prayer-beads = Chapelet
    .gender = masculine
    .the = le chapelet
item-prayer-beads-description = Garde ta voix calme dans un duel.

item-silver-tongue = Langue d'argent
    .gender = feminine
    .the = la langue d'argent
item-silver-tongue-description = Chaque phrase que tu dis dans un duel frappe plus fort.

item-echo-ward = Coquillage à écho
    .gender = masculine
    .the = le coquillage à écho
item-echo-ward-description = Dans un duel, il renvoie au boss sa propre voix.

item-tonic = Sirop au miel
    .gender = masculine
    .the = le sirop au miel
item-tonic-description = Bon pour les blessures et le mal de gorge.

item-elixir = Élixir de l'aube
    .gender = masculine
    .the = l'élixir de l'aube
item-elixir-description = A le goût du premier jour des vacances.
