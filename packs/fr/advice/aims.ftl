### Aims, props and stale sentences: how an action is read, and what it does.

reading-attack = Une attaque contre { $foe-the }.
reading-attack-harm = Une attaque contre { $foe-the }, avec { $harm-the }.
reading-nothing = Cela n'aurait aucun effet.
reading-prop = Cette action utilise { $prop-the }, qui ne servira plus.
reading-riddle = C'est la réponse à l'énigme !

aid-healed = Rend { $amount } PV à { $friend }.
aid-warded = Bloque { $percent } % de la prochaine attaque qui vise { $friend }.
aid-stepped-in = { $hero } reçoit la prochaine attaque qui vise { $friend }, et en bloque { $percent } %.
aid-hindered = Le prochain coup contre { $foe-the } gagne +{ $percent } % en Attaque.
aid-blinded = { CAPITAL($foe-the) } rate une action, et le prochain coup contre cet ennemi gagne +{ $percent } % en Attaque.
aid-swayed = { CAPITAL($foe-the) } perd { $by } en volonté, et il lui en reste { $will }.
aid-persuaded = { CAPITAL($foe-the) } perd la volonté de se battre.
aid-firm = Si cette protection reçoit un coup puissant, l'ennemi est étourdi.
aid-bribe =
    Si l'ennemi abandonne, il prend { $coin } { $coin ->
        [one] pièce
       *[other] pièces
    }.
aid-bribe-too-dear =
    L'ennemi veut { $coin } { $coin ->
        [one] pièce
       *[other] pièces
    } et tu n'as pas cette somme : ton offre n'ajoute donc rien.

reason-unhurt = { $hero } n'a aucune blessure : il n'y a rien à soigner.
reason-fallen = { $hero } est à terre et a d'abord besoin de soins.
reason-deaf = Cet ennemi ne peut pas comprendre une offre.
reason-riddle = Cet ennemi n'écoutera pas tant que tu n'auras pas répondu à son énigme.
reason-feeble = C'est trop faible pour aider, ou tu l'as fait trop souvent dans ce combat.
reason-not-here =
    { $prop-gender ->
        [masculine] Il n'y a pas { $prop-none } à portée de main.
        [feminine] Il n'y a pas { $prop-none } à portée de main.
       *[other] Cet objet n'est pas à portée de main : { $prop }.
    }
reason-used-up = Tu as déjà utilisé { $prop-the }.

stale-sentence =
    Cette phrase commence à s'user : tu l'as utilisée dans { $fights } { $fights ->
        [one] combat récent
       *[other] combats récents
    }, et elle ne garde que { $percent } % de sa force. Change de verbe, ou dis où ou comment.
stale-try-word = Essaie une phrase avec « { $word } ».

riddle-hint = Indice : la réponse veut dire « { $answer } ».

step-power = Puissance
step-healing = Soins
step-stopped = Part bloquée
step-opening = Attaque en plus
step-will = Volonté perdue
formula-at-most = { $product }, { $most } au maximum
change-power = puissance × { $share }
change-wear = volonté perdue × { $share }
cause-stale = Phrase usée
cause-fading = Déjà fait dans ce combat
cause-words = Tes mots
cause-weakness = Craint les mots
cause-bribe = Offre d'argent
