### A skirmish's tactics: what an action can do besides damage, props, and a boss's riddle.

aim-heal = Heilen
aim-protect = Schützen
aim-hinder = Stören
aim-parley = Verhandeln
aim-prop = Objekt

props-label = Objekte
prop-write = „{ $prop }“ in deine Aktion schreiben
prop-used = Verbraucht
hint-props = Objekte auf dem Kampfplatz treffen hart, aber jedes wirkt nur einmal.
hint-aims = Du kannst auch heilen, schützen, stören oder verhandeln.

forecast-check = Prüfen
forecast-offer = Sieh dir vor dem Senden an, was das bewirken würde.
forecast-waiting = Wird geprüft …
forecast-failed = Diesmal gibt es keine Vorschau. Du kannst die Aktion trotzdem senden.
forecast-friend = Wen?

report-heal-caption = LP
report-protect-caption = gestoppt
report-hinder-caption = Angriff
report-parley-caption = Kampfgeist
strength = Stärke
report-strength = Stärke { $percent }
report-also-damage = Das verursacht auch { $damage } Schaden.
report-riddle = Du hast das Rätsel gelöst!

foe-will = Kampfgeist { $will }
foe-will-label = Kampfgeist: { $name }
foe-hp-and-will = { $hp } LP, { $will } Kampfgeist
intent-misses = Trifft nicht

boss-label = Regel und Rätsel des Bosses
riddle-heading = Rätsel
riddle-how = Um es zu lösen, schreib die Antwort in irgendeine Aktion.

twist-missed = Daneben
twist-yielded = Gibt auf
twist-spared = Verschont
twist-bribed = Bestochen
twist-regrew = Nachgewachsen
twist-gathered = Stärker
twist-scattered = Schwächer
twist-answered = Gelöst!
fighter-protected = Geschützt
fighter-hindered = Abgelenkt
fighter-swayed = { $change } Kampfgeist
