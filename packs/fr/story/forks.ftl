### Where a chapter's trail forks, by its lair's id.

fork-title = Deux routes
objective-fork = Explore l'un des deux endroits pour trouver un indice sur { $lair-the }. Tu n'as pas le temps d'explorer les deux.

fork-thorn-den = Deux voix crient dans la forêt, et la nuit arrive. Un jeune loup est pris dans un piège. Très loin, le chasseur qui a posé ce piège est couché, la jambe cassée. Tu peux atteindre seulement l'un des deux.
fork-thorn-den-road-1 = Le Loup pris au piège
    .gender = masculine
    .the = le Loup pris au piège
    .to = vers le Loup pris au piège
    .of = du Loup pris au piège
fork-thorn-den-road-1-taken = Tu ouvres le piège. Le jeune loup renifle ta main et court vers sa mère. Toutes les bêtes de la forêt vont entendre cette histoire. Le chasseur doit rentrer seul à la maison.
fork-thorn-den-road-1-lair = Le jeune loup hurle derrière toi. Les autres bêtes l'entendent, et elles restent loin.
fork-thorn-den-road-1-finale = Dans la forêt, un loup à la patte blessée se souvient encore de ta main.
fork-thorn-den-road-2 = Le Camp du Chasseur
    .gender = masculine
    .the = le Camp du Chasseur
    .to = au Camp du Chasseur
    .of = du Camp du Chasseur
fork-thorn-den-road-2-taken = Tu portes le chasseur jusqu'à son feu. Il te dit tout ce qu'il sait sur l'ours. Très loin, le jeune loup arrête de pleurer.
fork-thorn-den-road-2-finale = Un vieux chasseur marche de nouveau, et il ne pose plus de pièges.

fork-tollkeep = Deux charrettes du capitaine partent par deux routes. L'une porte tous les mots d'un village pauvre. L'autre porte son or, et ses meilleurs soldats la protègent. Tu peux en arrêter une seule.
fork-tollkeep-road-1 = La Charrette de Mots
    .gender = feminine
    .the = la Charrette de Mots
    .to = vers la Charrette de Mots
    .of = de la Charrette de Mots
fork-tollkeep-road-1-taken = Tu casses les caisses, et les mots s'envolent pour rentrer à la maison. Tout le village parle en même temps. Toutes les villes apprennent ce que tu as fait. L'or continue sa route vers le capitaine.
fork-tollkeep-road-1-finale = Un petit village parle toute la journée et toute la nuit, et il parle de toi.
fork-tollkeep-road-2 = La Charrette d'Or
    .gender = feminine
    .the = la Charrette d'Or
    .to = vers la Charrette d'Or
    .of = de la Charrette d'Or
fork-tollkeep-road-2-taken = L'or est lourd, et tu vas pouvoir acheter du bon acier. Derrière la colline, l'autre charrette s'éloigne. Le village doit attendre ses mots.
fork-tollkeep-road-2-finale = Les gens rient encore de ce jour où le capitaine a perdu son or.

fork-hushed-crypt = Une petite fille fantôme pleure dans le brouillard, parce qu'elle ne trouve pas sa tombe. De l'autre côté de la rivière, les morts marchent vers un village sans lumière. Qui a le plus besoin de toi, les morts ou les vivants ?
fork-hushed-crypt-road-1 = La Petite Fille fantôme
    .gender = feminine
    .the = la Petite Fille fantôme
    .to = vers la Petite Fille fantôme
    .of = de la Petite Fille fantôme
fork-hushed-crypt-road-1-taken = Tu marches avec elle de tombe en tombe, jusqu'à ce qu'elle trouve sa poupée. Elle se couche et dit : « Je ne t'oublierai pas ». De l'autre côté de la rivière, les gens s'enfuient de leurs maisons.
fork-hushed-crypt-road-1-lair = Une petite main froide prend ta main. La petite fille fantôme se souvient de toi.
fork-hushed-crypt-road-1-finale = Des fleurs blanches poussent sur une petite tombe, à côté d'une poupée.
fork-hushed-crypt-road-2 = Le Village sombre
    .gender = masculine
    .the = le Village sombre
    .to = au Village sombre
    .of = du Village sombre
fork-hushed-crypt-road-2-taken = Tu allumes un feu devant chaque maison, et les morts font demi-tour. Le matin, les gens t'apportent leur seul trésor. Quelque part dans le brouillard, une enfant pleure encore.
fork-hushed-crypt-road-2-finale = Chaque hiver, un village allume un feu devant chaque maison, pour se souvenir de toi.

fork-throne = La dernière cloche du monde est suspendue dans une tour, et son bruit peut blesser l'Archidémon. Dans une fosse, cent personnes attendent, des chaînes aux pieds. Quand tu iras à un endroit, les gardes fermeront l'autre.
fork-throne-road-1 = La Dernière Cloche
    .gender = feminine
    .the = la Dernière Cloche
    .to = vers la Dernière Cloche
    .of = de la Dernière Cloche
fork-throne-road-1-taken = Tu fais sonner la cloche jusqu'à ce qu'elle se brise. Très loin, quelque chose d'énorme crie. Les gens de la fosse l'entendent aussi, et ils doivent attendre.
fork-throne-road-1-lair = Une longue fissure traverse l'immense corps. La dernière cloche sonne encore à l'intérieur.
fork-throne-road-1-finale = La Cité fabrique une nouvelle cloche avec les morceaux de la dernière.
fork-throne-road-2 = La Fosse aux Chaînes
    .gender = feminine
    .the = la Fosse aux Chaînes
    .to = dans la Fosse aux Chaînes
    .of = de la Fosse aux Chaînes
fork-throne-road-2-taken = Tu brises les chaînes. Cent personnes chantent pour toi, et ton cœur devient fort. Derrière toi, la tour tombe, et la cloche ne fait aucun bruit.
fork-throne-road-2-finale = Cent personnes rentrent à la maison, et elles chantent tout le long du chemin.

boon-coin =
    Tu reçois { $coin } { $coin ->
        [one] pièce
       *[other] pièces
    }.
boon-discount = Jusqu'à la fin de ce chapitre, tu paies { $percent } % de moins dans toutes les boutiques.
boon-weaknesses = Maintenant, tu sais ce qui blesse le plus { $boss-the } : { $harms-the }.
boon-health = Ta santé augmente de { $hp } PV.
boon-lone-boss = { CAPITAL($boss-the) } doit se battre sans aide.
boon-lair-defense = Une bénédiction te donne +{ $defense } en Défense dans ce combat.
boon-wounded-boss = { CAPITAL($boss-the) } commence le combat avec { $percent } % de santé en moins.

condition-blessed = Bénédiction
condition-blessed-text = +{ $defense } en Défense dans ce combat.
