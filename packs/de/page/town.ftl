### A fork in the trail, and a town's people.

quest-boons = Deine Vorteile

talk-open = Mit { $person } sprechen
talk-progress = Frage { $number } von { $count }
talk-reward = Für das ganze Gespräch:
talk-choose = Was antwortest du?
talk-missed = Passt nicht zur Frage
talk-choosing-is-enough = Dieses Gespräch gibt es nicht auf { $language }, deshalb genügt es, deine Antwort zu wählen.
talk-say = Schreib oder sag es jetzt auf { $language }.
talk-show = Zeig es mir
talk-free = Nachsehen und neue Versuche kosten nichts.
talk-other-reply = Andere Antwort wählen
talk-understood = { $person } versteht dich.
talk-not-understood = Das passt zu keiner Formulierung, die das Spiel kennt. Hier siehst du die ähnlichste.
talk-again = Noch einmal
talk-next = Weiter

town-smith = Schmied
town-smith-rank = Verbessert: { $done } von { $count }
town-pay = { $price } zahlen
town-pay-label = { $pay }: { $what }
town-pedlar = Gestohlene Wörter
town-pedlar-about = Ein Händler verkauft gestohlene Wörter. Wenn du eins kaufst, ist es frei. Im Kampf hilft es dir nicht, aber die Stadt des Lichts wird sich daran erinnern.
town-pedlar-freed = Befreit: { $done } von { $count }
