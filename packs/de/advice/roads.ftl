### Forks, conversations, the smith and stolen words.

advice-talk = { $person } möchte mit dir sprechen. Das geht in jeder Stadt.
prospect-road = Wenn du hier suchst, findest du einen Hinweis, und der andere markierte Ort verschwindet.
prospect-forked = Hier gibt es keinen Hinweis: Die Spur teilt sich und führt nur zu den beiden markierten Orten.

stake-fight = Dort kommt es sicher zu einem Kampf mit HG { $cr }.
stake-no-fight = Dort gibt es keinen Kampf.
stake-gift = Du bekommst ein Geschenk: { $item }.
stake-coin =
    { $coin ->
        [one] Du bekommst { $coin } Münze.
       *[other] Du bekommst { $coin } Münzen.
    }
stake-discount = Bis zum Ende dieses Kapitels zahlst du in Läden { $percent } % weniger.
stake-weaknesses = Du erfährst alle Schwächen, die { $boss-nom } hat.
stake-health = Jeder Held erhält dauerhaft { $hp } LP mehr.
stake-lone-boss = { CAPITAL($boss-nom) } wird ohne Wachen kämpfen.
stake-lair-defense = Im Versteck dieses Kapitels hat jeder Held +{ $defense } Abwehr.
stake-wounded-boss = { CAPITAL($boss-nom) } wird das Gefecht mit { $percent } % weniger LP beginnen.

craft-weapons = Waffen schärfen
craft-weapons-effect = Dauerhaft +{ $gain } Angriff für jeden Helden.
craft-armour = Rüstung verstärken
craft-armour-effect = Dauerhaft +{ $gain } LP für jeden Helden.

refusal-nobody-waits = Niemand wartet darauf, mit dir zu sprechen.
refusal-no-such-reply = Diese Antwort gibt es nicht.
refusal-no-reply-chosen = Wähle zuerst, was du sagen willst.
refusal-fully-tempered = Besser kann der Schmied das nicht mehr machen.
refusal-temper-level = Das macht der Schmied, sobald du Stufe { $level } erreichst.
refusal-no-word-left = Es gibt kein gestohlenes Wort mehr zu kaufen.
