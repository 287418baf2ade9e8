### A fork in the trail, and a town's people.

quest-boons = En ta faveur

talk-open = Parler avec { $person }
talk-progress = Question { $number } sur { $count }
talk-reward = Si tu parles jusqu'au bout :
talk-choose = Que réponds-tu ?
talk-missed = Ne répond pas à la question
talk-choosing-is-enough = Cette conversation n'a pas de phrases en { $language } : il suffit donc de choisir ta réponse.
talk-say = Maintenant, écris-la ou dis-la en { $language }.
talk-show = Montre-moi
talk-free = Regarder et réessayer ne coûte rien.
talk-other-reply = Choisir une autre réponse
talk-understood = { $person } te comprend.
talk-not-understood = Cela ne correspond à aucune façon de le dire que le jeu connaît. Voici la plus proche.
talk-again = Réessayer
talk-next = Continuer

town-smith = Forgeron
town-smith-rank = Fait { $done } fois sur { $count }
town-pay = Payer ({ $price })
town-pay-label = { $pay } : { $what }
town-pedlar = Mots volés
town-pedlar-about = Un colporteur vend des mots volés. En acheter un, c'est le libérer. Cela ne t'aidera pas au combat, mais la Cité s'en souviendra.
town-pedlar-freed = Libérés : { $done } sur { $count }
