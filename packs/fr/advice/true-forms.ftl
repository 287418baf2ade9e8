### The rule that a true form sets for its duel: its name, and what it does.

duel-rule-echo = Écoute et répète
duel-rule-echo-text = Quand tu te défends, le boss choisit la carte et te donne sa phrase. La répéter ne coûte rien, mais ne compte pas comme une phrase dite de mémoire.
duel-rule-theme = Un seul thème
duel-rule-theme-text = Toutes les cartes de ce duel viennent d'un seul thème : { $theme }.
duel-rule-no-repeats = Jamais deux fois
duel-rule-no-repeats-text = Une carte que tu as jouée ne revient pas, sauf s'il n'en reste aucune autre à distribuer.
duel-rule-hunger = Faim de mots
duel-rule-hunger-text =
    { $cards ->
        [one] Une fois affaibli, le boss mange la carte la plus facile de chaque main. Il ne mange jamais tes deux dernières cartes.
       *[other] À mesure qu'il faiblit, le boss mange les cartes les plus faciles de chaque main, jusqu'à { $cards }. Il ne mange jamais tes deux dernières cartes.
    }
