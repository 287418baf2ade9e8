### Where a chapter's trail forks, by its lair's id.

fork-title = Zwei Wege
objective-fork = Suche an einem der beiden Orte nach einem Hinweis auf { $lair-acc }. Für beide hast du keine Zeit.

fork-thorn-den = Zwei Stimmen schreien im Wald, und die Nacht kommt. Ein junger Wolf sitzt in einer Falle. Weit weg liegt der Jäger, der die Falle gestellt hat, mit einem gebrochenen Bein. Du kannst nur einen von ihnen erreichen.
fork-thorn-den-road-1 = Der Wolf in der Falle
    .article = yes
    .acc = den Wolf in der Falle
    .gen = des Wolfs in der Falle
    .to = zum Wolf in der Falle
    .in = beim Wolf in der Falle
fork-thorn-den-road-1-taken = Du öffnest die Falle. Der junge Wolf schnuppert an deiner Hand und läuft zu seiner Mutter. Jedes Tier im Wald wird diese Geschichte hören. Der Jäger muss allein nach Hause finden.
fork-thorn-den-road-1-lair = Hinter dir heult der junge Wolf. Die anderen Tiere hören ihn und bleiben weg.
fork-thorn-den-road-1-finale = Im Wald erinnert sich ein Wolf mit einer verletzten Pfote noch an deine Hand.
fork-thorn-den-road-2 = Das Lager des Jägers
    .article = yes
    .acc = das Lager des Jägers
    .gen = des Lagers des Jägers
    .to = zum Lager des Jägers
    .in = im Lager des Jägers
fork-thorn-den-road-2-taken = Du trägst den Jäger zu seinem Feuer. Er erzählt dir alles, was er über den Bären weiß. Weit weg weint der junge Wolf nicht mehr.
fork-thorn-den-road-2-finale = Ein alter Jäger kann wieder laufen, und er stellt keine Fallen mehr.

fork-tollkeep = Zwei Karren des Hauptmanns fahren auf zwei Straßen weg. Auf dem einen liegen alle Wörter eines armen Dorfes. Auf dem anderen liegt sein Gold, und seine besten Soldaten bewachen es. Du kannst nur einen stoppen.
fork-tollkeep-road-1 = Der Karren mit den Wörtern
    .article = yes
    .acc = den Karren mit den Wörtern
    .gen = des Karrens mit den Wörtern
    .to = zum Karren mit den Wörtern
    .in = beim Karren mit den Wörtern
fork-tollkeep-road-1-taken = Du zerbrichst die Kisten, und die Wörter fliegen nach Hause. Im Dorf sprechen alle gleichzeitig. Jede Stadt hört, was du getan hast. Das Gold rollt weiter zum Hauptmann.
fork-tollkeep-road-1-finale = Ein kleines Dorf spricht den ganzen Tag und die ganze Nacht, und es spricht über dich.
fork-tollkeep-road-2 = Der Karren mit dem Gold
    .article = yes
    .acc = den Karren mit dem Gold
    .gen = des Karrens mit dem Gold
    .to = zum Karren mit dem Gold
    .in = beim Karren mit dem Gold
fork-tollkeep-road-2-taken = Das Gold ist schwer, und du kannst guten Stahl dafür kaufen. Hinter dem Hügel rollt der andere Karren weg. Das Dorf muss auf seine Wörter warten.
fork-tollkeep-road-2-finale = Die Leute lachen immer noch über den Tag, an dem der Hauptmann sein Gold verloren hat.

fork-hushed-crypt = Ein kleiner Geist weint im Nebel, weil er sein Grab nicht finden kann. Auf der anderen Seite des Flusses gehen die Toten zu einem Dorf ohne Licht. Wer braucht dich mehr, die Toten oder die Lebenden?
fork-hushed-crypt-road-1 = Der kleine Geist
    .article = yes
    .acc = den kleinen Geist
    .gen = des kleinen Geistes
    .to = zum kleinen Geist
    .in = beim kleinen Geist
fork-hushed-crypt-road-1-taken = Du gehst mit dem Geist von Grab zu Grab, bis er seine Puppe findet. Er legt sich hin und sagt: „Ich werde dich nicht vergessen.“ Auf der anderen Seite des Flusses fliehen die Leute aus ihren Häusern.
fork-hushed-crypt-road-1-lair = Eine kleine, kalte Hand nimmt deine Hand. Der kleine Geist hat dich nicht vergessen.
fork-hushed-crypt-road-1-finale = Auf einem kleinen Grab wachsen weiße Blumen neben einer Puppe.
fork-hushed-crypt-road-2 = Das dunkle Dorf
    .article = yes
    .acc = das dunkle Dorf
    .gen = des dunklen Dorfes
    .to = ins dunkle Dorf
    .in = im dunklen Dorf
fork-hushed-crypt-road-2-taken = Du machst vor jeder Tür ein Feuer, und die Toten gehen zurück. Am Morgen bringen dir die Leute ihren einzigen Schatz. Ein Kind weint immer noch irgendwo im Nebel.
fork-hushed-crypt-road-2-finale = Ein Dorf macht jeden Winter vor jeder Tür ein Feuer, um sich an dich zu erinnern.

fork-throne = Die letzte Glocke der Welt hängt in einem Turm, und ihr Klang kann den Erzdämon verletzen. In einer Grube warten hundert Menschen in Ketten. Wenn du zu dem einen Ort gehst, schließen die Wachen den anderen.
fork-throne-road-1 = Die letzte Glocke
    .article = yes
    .acc = die letzte Glocke
    .gen = der letzten Glocke
    .to = zur letzten Glocke
    .in = bei der letzten Glocke
fork-throne-road-1-taken = Du läutest die Glocke, bis sie zerbricht. Weit weg schreit etwas Riesiges. Die Menschen in der Grube hören es auch, und sie müssen warten.
fork-throne-road-1-lair = Ein langer Riss läuft durch den gewaltigen Körper. Darin läutet immer noch die letzte Glocke.
fork-throne-road-1-finale = Die Stadt des Lichts macht aus den Stücken der letzten Glocke eine neue.
fork-throne-road-2 = Die Grube der Ketten
    .article = yes
    .acc = die Grube der Ketten
    .gen = der Grube der Ketten
    .to = zur Grube der Ketten
    .in = in der Grube der Ketten
fork-throne-road-2-taken = Du zerbrichst die Ketten. Hundert Menschen singen für dich, und dein Herz wird stark. Hinter dir fällt der Turm um, und die Glocke macht kein Geräusch.
fork-throne-road-2-finale = Hundert Menschen gehen nach Hause und singen auf dem ganzen Weg.

boon-coin =
    { $coin ->
        [one] Du bekommst { $coin } Münze.
       *[other] Du bekommst { $coin } Münzen.
    }
boon-discount = Bis zum Ende dieses Kapitels zahlst du in jedem Laden { $percent } % weniger.
boon-weaknesses = Jetzt weißt du, was { $boss-acc } am meisten verletzt: { $harms }.
boon-health = Deine Gesundheit steigt um { $hp } LP.
boon-lone-boss = { CAPITAL($boss-nom) } muss allein kämpfen.
boon-lair-defense = Ein Segen gibt dir in diesem Kampf +{ $defense } Abwehr.
boon-wounded-boss = { CAPITAL($boss-nom) } beginnt den Kampf mit { $percent } % weniger LP.

condition-blessed = Gesegnet
condition-blessed-text = +{ $defense } Abwehr in diesem Kampf.
