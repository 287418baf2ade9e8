### Healing, protecting, hindering and parleys. The narrator tells each as an opening and a result.
### $friend is the hero who is healed or protected. A `self` line is for a hero who helps themself.

narration-heal-self-1 = { $hero } bleibt stehen und kümmert sich um eine Wunde.
narration-heal-self-2 = { $hero } erholt sich einen Moment.
narration-heal-friend-1 = { $hero } rennt, um { $friend } zu helfen.
narration-heal-friend-2 = { $hero } kümmert sich um { $friend }.
narration-protect-self-1 = { $hero } denkt zuerst an die Abwehr.
narration-protect-self-2 = { $hero } sieht die Gefahr kommen.
narration-protect-friend-1 = { $hero } handelt schnell, um { $friend } zu schützen.
narration-protect-friend-2 = { $hero } will nicht, dass { $friend } verletzt wird.
narration-hinder-1 = { $hero } benutzt einen Trick gegen { $foe-acc }.
narration-hinder-2 = { $hero } macht { $foe-dat } das Leben schwer.
narration-hinder-3 = { $hero } gibt { $foe-dat } etwas zum Nachdenken.
narration-parley-1 = { $hero } versucht, mit { $foe-dat } zu sprechen.
narration-parley-2 = { $hero } zeigt { $foe-dat } einen anderen Weg.
narration-parley-3 = { $hero } hofft, den Kampf mit Worten zu beenden.

narration-healed-1 = { $friend } fühlt sich besser.
narration-healed-2 = Bei { $friend } wird der Schmerz langsam schwächer.
narration-healed-3 = { $friend } kann wieder atmen.
narration-warded-1 = { $friend } ist bereit für den nächsten Schlag.
narration-warded-2 = Der nächste Schlag wird { $friend } nicht so sehr verletzen.
narration-stepped-in-1 = Der nächste Schlag muss an { $hero } vorbei, bevor er { $friend } erreicht.
narration-stepped-in-2 = Jetzt steht { $hero } zwischen { $friend } und dem Gegner.
narration-blinded-1 = { CAPITAL($foe-nom) } will angreifen, weiß aber nicht, wo.
narration-blinded-2 = { CAPITAL($foe-nom) } dreht sich in die falsche Richtung.
narration-opened-1 = Für einen Moment vergisst { $foe-nom }, sich zu schützen.
narration-opened-2 = { CAPITAL($foe-nom) } ist nicht bereit für den nächsten Angriff.
narration-swayed-1 = { CAPITAL($foe-nom) } bleibt stehen und überlegt.
narration-swayed-2 = { CAPITAL($foe-nom) } beginnt zu zweifeln.
narration-swayed-3 = Die Worte bleiben { $foe-dat } im Kopf.
narration-persuaded-1 = { CAPITAL($foe-nom) } hat genug gehört.
narration-persuaded-2 = { CAPITAL($foe-nom) } will jetzt nicht mehr kämpfen.
narration-wasted-1 = Das ändert nichts.
narration-wasted-2 = Diesmal hilft es nicht.

narration-ward-holds-1 = { $hero } ist geschützt und stoppt einen Teil davon.
narration-ward-holds-2 = Es verletzt { $hero } weniger als erwartet.
narration-ward-stops-1 = { $hero } ist geschützt und spürt nichts.
narration-ward-taken-1 = { $hero } stoppt den Schlag für { $friend } mit dem eigenen Körper.
narration-ward-taken-2 = { $hero } ist zuerst da, und { $friend } ist in Sicherheit.

foe-missed = { CAPITAL($foe-nom) } will angreifen, trifft aber nicht.
foe-yielded = { CAPITAL($foe-nom) } gibt auf.
foe-spared = Du verschonst { $foe-acc }, und dein Gegner wird das nicht vergessen.
foe-bribed =
    { $amount ->
        [one] { CAPITAL($foe-nom) } nimmt { $amount } Münze und geht.
       *[other] { CAPITAL($foe-nom) } nimmt { $amount } Münzen und geht.
    }
intent-miss = Wird nicht treffen

condition-open = Abgelenkt
condition-open-text = Der nächste Treffer gegen diesen Gegner bekommt +{ $percent } % Angriff.
condition-promised = Geld angeboten
condition-promised-text =
    { $coin ->
        [one] Wenn der Gegner aufgibt, nimmt er { $coin } Münze.
       *[other] Wenn der Gegner aufgibt, nimmt er { $coin } Münzen.
    }
condition-warded = Geschützt
condition-warded-text = Die nächste Attacke wird zu { $percent } % gestoppt.

aim-heal-example-1 = Ich wasche meine Wunde und wickle einen sauberen Verband darum.
aim-heal-friend-example-1 = Ich wickle einen sauberen Verband um die Wunde von { $friend }.
aim-protect-example-1 = Ich springe zur Seite und weiche dem nächsten Angriff aus.
aim-protect-friend-example-1 = Ich stelle mich vor { $friend } und blocke den nächsten Angriff.
aim-hinder-example-1 = Ich werfe dem Gegner Sand in die Augen, damit er nichts sieht.
aim-parley-example-1 = Bitte hör auf zu kämpfen, dann lassen wir dich in Frieden gehen.
