### Each boss's own rule, and its riddle.

sign-with-clue = { $sign } { $clue }

rule-regrows = Wächst nach
rule-regrows-text = Heilt in jedem Zug { $percent } % seiner LP, außer wenn du ihn gerade mit { $harm-dat } getroffen hast.
rule-regrows-clue = Auf dem Zettel eines Jägers steht: „Wenn ich { $boss-acc } verletze, schließt sich jede Wunde wieder. Nur mit { $harm-dat } kann man das stoppen.“
rule-buys-words = Kauft Wörter
rule-buys-words-text = Jedes Wort ist schon abgenutzt, wenn du es einmal benutzt hast.
rule-buys-words-clue = Jemand hat auf einen Stein geschrieben: „{ CAPITAL($boss-nom) } kauft jedes Wort, das du sagst. Benutze nie dasselbe Wort zweimal.“
rule-forgets = Hat schon alles gesehen
rule-forgets-text = Wenn du zweimal hintereinander auf dieselbe Weise angreifst, hat der zweite Angriff nur { $percent } % seiner Kraft.
rule-forgets-clue = Ein Geist flüstert: „Nichts überrascht { $boss-acc } zweimal. Ändere deinen Angriff jedes Mal.“
rule-gathers = Wachsende Stille
rule-gathers-text = Erhält in jedem Zug { $attack } Angriff, bis du ihn ablenkst oder mit { $harm-dat } triffst.
rule-gathers-clue = Eine Stimme in deinem Kopf sagt: „{ CAPITAL($boss-nom) } wird in jedem ruhigen Moment stärker. Brich die Stille mit { $harm-dat } oder mit einem Trick.“

foe-regrew = { CAPITAL($foe-nom) } heilt sich um { $amount } LP.
foe-gathered = Die Stille wächst, und { $foe-nom } erhält { $amount } Angriff.
foe-scattered = Die Stille zerbricht, und { $foe-nom } verliert { $amount } Angriff.
condition-gathered = Stärker
condition-gathered-text = +{ $attack } Angriff.
condition-listening = Hört zu
condition-listening-text = Du hast die Antwort auf das Rätsel gefunden, und dein Gegner wird zuhören, wenn du Frieden anbietest.

narration-answer-1 = { $hero } sagt das richtige Wort.
narration-answer-heard-1 = Alles bleibt stehen.
foe-answered = { CAPITAL($foe-nom) } hört die Antwort und bewegt sich nicht mehr.

lair-thorn-den-clue = Ein Kind sagt: „Früher war er ein freundlicher Bär. Er liebte das süße Gold, das die Bienen machen, aber er hat das Wort dafür verloren.“
lair-thorn-den-question = Was ist süß und golden und wird von Bienen gemacht?
lair-thorn-den-answer = Honig
    .words = Honig, Honigs, Honige, Bienenhonig, Waldhonig, Honigwabe, Honigwaben, Honigtopf, Honigglas
lair-thorn-den-answered = Honig! Der alte Bär erinnert sich an warme Tage im Sommer. Das Moos wächst nicht mehr, und er hört zu.

lair-tollkeep-clue = Hinten auf dem Zettel steht: „Es gibt ein Wort, das der Hauptmann nicht kaufen kann. Man sagt es, wenn man ein Geschenk bekommt, und niemand hat es je zu ihm gesagt.“
lair-tollkeep-question = Was sagst du, wenn dir jemand ein Geschenk gibt?
lair-tollkeep-answer = danke
    .words = danke, Dank, danken, dankst, dankt, dankte, gedankt, dankend, dankbar, Dankeschön, Dankeschoen, Dankeschon, bedanke, bedanken, bedankst, bedankt, bedankte
lair-tollkeep-answered = „Wie viel kostet das?“, flüstert der Hauptmann. Du sagst ihm, dass es kostenlos ist. Seine Hände zittern, und er vergisst, deine Wörter zu kaufen.

lair-hushed-crypt-clue = Neben dem Zettel liegt ein kleiner Ring. Darin liest du: „Für Ysolde, meine Königin.“
lair-hushed-crypt-question = Wer war ich?
lair-hushed-crypt-answer = Ysolde
    .words = Ysolde, Ysoldes, Isolde, Isoldes, Ysold, Yseult
lair-hushed-crypt-answered = „Ysolde“, sagt sie langsam. „Ja, das war ich.“ Das Eis auf der Treppe beginnt zu schmelzen, und sie hört zu.

lair-throne-clue = Dann sagt er: „Denk an das hohe Ding mit den Blättern. Nimm dem Dämon diesen einen Namen, und er wird ersticken.“
lair-throne-question = Was ist hoch und hat Blätter und Äste?
lair-throne-answer = Baum
    .words = Baum, Baums, Baumes, Baume, Bäume, Bäumen, Baeume, Baeumen, Baumen, Bäumchen, Laubbaum, Apfelbaum
lair-throne-answered = Baum! Das Wort wächst dem Dämon in der Kehle, grün und voller Vögel. Die Stille bekommt einen Riss, und der Dämon muss zuhören.
