### Items, by their ids. A noun is what a player writes to use the item; the English one is what the judge is told.
### Examples are actions for a player who is stuck, in the order of their harms in the item's table.

item-torch = Pechfackel
    .nom = die Pechfackel
    .acc = die Pechfackel
    .pronoun = sie
item-torch-noun = Fackel
    .acc = die Fackel
    .dat = der Fackel
    .words = Fackel, Fackeln, Pechfackel
item-torch-description = Jetzt kannst du Dinge verbrennen.
item-torch-example-1 = Ich stoße mit meiner brennenden Fackel zu und zünde { $foe-acc } an.
item-torch-example-2 = Ich schwinge die Fackel und versenge { $foe-dat } das Gesicht.

item-cudgel = Eichenknüppel
    .nom = der Eichenknüppel
    .acc = den Eichenknüppel
    .pronoun = er
item-cudgel-noun = Keule
    .acc = die Keule
    .dat = der Keule
    .words = Keule, Keulen, Knüppel, Knüppels, Knueppel, Knuppel, Eichenknüppel
item-cudgel-description = Verbiegt Rüstungen und bricht Knochen.
item-cudgel-example-1 = Ich schlage { $foe-dat } meine Keule mit beiden Händen auf den Kopf.

item-dagger = Briefmesser
    .nom = das Briefmesser
    .acc = das Briefmesser
    .pronoun = es
item-dagger-noun = Dolch
    .acc = den Dolch
    .dat = dem Dolch
    .words = Dolch, Dolchs, Dolches, Dolche, Dolchen, Messer, Messers, Briefmesser
item-dagger-description = Öffnet Briefe und andere Dinge.
item-dagger-example-1 = Ich schleiche näher und steche { $foe-dat } meinen Dolch in die Seite.

item-shield = Drachenschild
    .nom = der Drachenschild
    .acc = den Drachenschild
    .pronoun = er
item-shield-noun = Schild
    .acc = den Schild
    .dat = dem Schild
    .words = Schild, Schilds, Schildes, Drachenschild
item-shield-description = Stoppt Schläge und gibt auch ein paar zurück.
item-shield-example-1 = Ich ramme { $foe-dat } die Kante meines Schildes gegen den Kiefer.

item-rope = Kletterseil
    .nom = das Kletterseil
    .acc = das Kletterseil
    .pronoun = es
item-rope-noun = Seil
    .acc = das Seil
    .dat = dem Seil
    .words = Seil, Seils, Seiles, Seile, Seilen, Kletterseil, Strick, Lasso
item-rope-description = Lässt stolpern, fesselt und fängt.
item-rope-example-1 = Ich schlinge { $foe-dat } mein Seil um die Beine und ziehe kräftig.

item-bell = Glocke des Ausrufers
    .nom = die Glocke des Ausrufers
    .acc = die Glocke des Ausrufers
    .pronoun = sie
item-bell-noun = Messingglocke
    .acc = die Messingglocke
    .dat = der Messingglocke
    .words = Glocke, Glocken, Messingglocke, Glöckchen, Klingel
item-bell-description = So laut, dass es wehtut. Gute Ohren hassen sie.
item-bell-example-1 = Ich läute { $foe-dat } mit meiner Messingglocke ganz laut ins Ohr.

item-waterskin = Bodenloser Wasserbeutel
    .nom = der bodenlose Wasserbeutel
    .acc = den bodenlosen Wasserbeutel
    .pronoun = er
item-waterskin-noun = Wasserbeutel
    .acc = den Wasserbeutel
    .dat = dem Wasserbeutel
    .words = Wasserbeutel, Wasserbeutels, Wasserschlauch, Trinkschlauch, Wassersack, Wasserflasche, Feldflasche
item-waterskin-description = Immer voll, immer eisig. Gut gegen Flammen.
item-waterskin-example-1 = Ich gieße eisiges Wasser aus meinem Wasserbeutel über { $foe-acc }.

item-bow = Bogen des Jägers
    .nom = der Bogen des Jägers
    .acc = den Bogen des Jägers
    .pronoun = er
item-bow-noun = Bogen
    .acc = den Bogen
    .dat = dem Bogen
    .words = Bogen, Bogens, Pfeil, Pfeils, Pfeile, Pfeilen
item-bow-description = Erreicht Dinge, die fliegen.
item-bow-example-1 = Ich spanne meinen Bogen und schieße einen Pfeil durch { $foe-acc }.

item-quill = Pfauenfeder
    .nom = die Pfauenfeder
    .acc = die Pfauenfeder
    .pronoun = sie
item-quill-noun = Schreibfeder
    .acc = die Schreibfeder
    .dat = der Schreibfeder
item-quill-description = Liebt jedes Wort, das sie noch nie geschrieben hat.

item-boots = Hasenstiefel
    .nom = das Paar Hasenstiefel
    .acc = das Paar Hasenstiefel
    .pronoun = es
item-boots-noun = Stiefel
    .acc = die Stiefel
    .dat = den Stiefeln
item-boots-description = Denk nicht zu lange nach.

item-jerkin = Gepolstertes Wams
    .nom = das gepolsterte Wams
    .acc = das gepolsterte Wams
    .pronoun = es
item-jerkin-noun = Lederrüstung
    .acc = die Lederrüstung
    .dat = der Lederrüstung
item-jerkin-description = Warm und zu dick für die meisten Zähne.

item-sword = Schwert des Soldaten
    .nom = das Schwert des Soldaten
    .acc = das Schwert des Soldaten
    .pronoun = es
item-sword-noun = Schwert
    .acc = das Schwert
    .dat = dem Schwert
    .words = Schwert, Schwerts, Schwertes, Schwerter, Schwertern
item-sword-description = Einfach, scharf und ehrlich.
item-sword-example-1 = Ich ducke mich und stoße { $foe-dat } mein Schwert tief in den Bauch.

item-net = Beschwertes Netz
    .nom = das beschwerte Netz
    .acc = das beschwerte Netz
    .pronoun = es
item-net-noun = Netz
    .acc = das Netz
    .dat = dem Netz
    .words = Netz, Netzes, Netze, Netzen
item-net-description = Fängt alles, was fliegt oder rennt.
item-net-example-1 = Ich werfe mein schweres Netz und ziehe { $foe-acc } damit zu Boden.

item-venom = Kuss der Viper
    .nom = der Kuss der Viper
    .acc = den Kuss der Viper
    .pronoun = er
item-venom-noun = Giftfläschchen
    .acc = das Giftfläschchen
    .dat = dem Giftfläschchen
    .words = Giftfläschchen, Giftfläschchens, Giftflaeschchen, Giftflaschchen, Giftflasche, Gift, Gifts, Giftes, Fläschchen, Phiole
item-venom-description = Tötet alles, was Blut hat, ist aber schwer zu benutzen.
item-venom-example-1 = Ich werfe { $foe-dat } mein Giftfläschchen in den offenen Mund.

item-lute = Refrainlaute
    .nom = die Refrainlaute
    .acc = die Refrainlaute
    .pronoun = sie
item-lute-noun = Laute
    .acc = die Laute
    .dat = der Laute
    .words = Laute, Refrainlaute
item-lute-description = Ein gutes Lied ist auch beim zweiten Mal gut.
item-lute-example-1 = Ich spiele Laute und verspotte { $foe-acc } mit einem grausamen Lied.

item-helm = Eimerhelm
    .nom = der Eimerhelm
    .acc = den Eimerhelm
    .pronoun = er
item-helm-noun = Helm
    .acc = den Helm
    .dat = dem Helm
item-helm-description = Sehr sicher. Darin kann man nur schwer denken.

item-hourglass = Sanduhr des Spielers
    .nom = die Sanduhr des Spielers
    .acc = die Sanduhr des Spielers
    .pronoun = sie
item-hourglass-noun = Sanduhr
    .acc = die Sanduhr
    .dat = der Sanduhr
item-hourglass-description = Freundlich zu schnellen Leuten, grausam zu langsamen Leuten.

item-holy-water = Flasche Weihwasser
    .nom = die Flasche Weihwasser
    .acc = die Flasche Weihwasser
    .pronoun = sie
item-holy-water-noun = Weihwasser
    .acc = das Weihwasser
    .dat = dem Weihwasser
    .words = Weihwasser, Weihwassers, heiliges Wasser, heilige Wasser, heiligem Wasser, heiligen Wasser, geweihtes Wasser, geweihtem Wasser, gesegnetes Wasser, gesegnetem Wasser
item-holy-water-description = Verbrennt Dämonen und Tote. Jeden Morgen ist sie wieder voll.
item-holy-water-example-1 = Ich spritze { $foe-dat } Weihwasser ins Gesicht und spreche einen Segen.

item-axe = Axt des Berserkers
    .nom = die Axt des Berserkers
    .acc = die Axt des Berserkers
    .pronoun = sie
item-axe-noun = Streitaxt
    .acc = die Streitaxt
    .dat = der Streitaxt
    .words = Axt, Äxte, Äxten, Streitaxt, Kampfaxt, Beil
item-axe-description = Sehr scharf und überhaupt nicht sicher.
item-axe-example-1 = Ich hebe meine Streitaxt und schlage sie { $foe-dat } in die Schulter.

item-frost-wand = Finger des Winters
    .nom = der Finger des Winters
    .acc = den Finger des Winters
    .pronoun = er
item-frost-wand-noun = Froststab
    .acc = den Froststab
    .dat = dem Froststab
    .words = Froststab, Froststabs, Froststabes, Eisstab, Zauberstab, Zauberstabs, Stab
item-frost-wand-description = Schießt Eis. Sehr heiße Dinge zerbrechen, wenn es sie trifft.
item-frost-wand-example-1 = Ich schieße Eis aus meinem Froststab und friere { $foe-acc } ein.

item-horn = Kriegshorn
    .nom = das Kriegshorn
    .acc = das Kriegshorn
    .pronoun = es
item-horn-noun = Kriegshorn
    .acc = das Kriegshorn
    .dat = dem Kriegshorn
    .words = Horn, Horns, Hornes, Kriegshorn, Kriegshorns
item-horn-description = Lässt die Dächer der Häuser zittern und macht dich mutig.
item-horn-example-1 = Ich blase mein Kriegshorn so laut, dass { $foe-dat } die Ohren platzen.

item-lexicon = Eifersüchtiges Lexikon
    .nom = das eifersüchtige Lexikon
    .acc = das eifersüchtige Lexikon
    .pronoun = es
item-lexicon-noun = Buch
    .acc = das Buch
    .dat = dem Buch
item-lexicon-description = Liebt neue Wörter und hasst alte.

item-cloak = Umhang aus Glasscheiben
    .nom = der Umhang aus Glasscheiben
    .acc = den Umhang aus Glasscheiben
    .pronoun = er
item-cloak-noun = Umhang
    .acc = den Umhang
    .dat = dem Umhang
item-cloak-description = Tausend kleine Stücke aus buntem Glas.

item-sun-amulet = Sonnenamulett
    .nom = das Sonnenamulett
    .acc = das Sonnenamulett
    .pronoun = es
item-sun-amulet-noun = heiliges Sonnenamulett
    .acc = das heilige Sonnenamulett
    .dat = dem heiligen Sonnenamulett
    .words = Amulett, Amuletts, Sonnenamulett, Sonnenamuletts
item-sun-amulet-description = Leuchtet mit heiligem Licht, wenn du es darum bittest.
item-sun-amulet-example-1 = Ich hebe mein Sonnenamulett und treffe { $foe-acc } mit heiligem Licht.

item-storm-wand = Stift des Donners
    .nom = der Stift des Donners
    .acc = den Stift des Donners
    .pronoun = er
item-storm-wand-noun = Blitzstab
    .acc = den Blitzstab
    .dat = dem Blitzstab
    .words = Blitzstab, Blitzstabs, Blitzstabes, Donnerstab, Sturmstab, Zauberstab, Zauberstabs, Stab
item-storm-wand-description = Schreibt mit Blitzen.
item-storm-wand-example-1 = Ich schieße { $foe-dat } mit meinem Blitzstab einen Blitz ins Herz.

item-silver-spear = Speer des Morgenrots
    .nom = der Speer des Morgenrots
    .acc = den Speer des Morgenrots
    .pronoun = er
item-silver-spear-noun = gesegneter Silberspeer
    .acc = den gesegneten Silberspeer
    .dat = dem gesegneten Silberspeer
    .words = Speer, Speers, Speeres, Speere, Silberspeer, Silberspeers, Lanze
item-silver-spear-description = Gesegnetes Silber, für Dämonen gemacht.
item-silver-spear-example-1 = Ich stoße { $foe-dat } meinen gesegneten Silberspeer ins schwarze Herz.

item-plate = Panzer des Laternenanzünders
    .nom = der Panzer des Laternenanzünders
    .acc = den Panzer des Laternenanzünders
    .pronoun = er
item-plate-noun = Plattenrüstung
    .acc = die Plattenrüstung
    .dat = der Plattenrüstung
item-plate-description = Stoppt fast alles, ist aber sehr laut.

item-ring = Ring der leeren Seite
    .nom = der Ring der leeren Seite
    .acc = den Ring der leeren Seite
    .pronoun = er
item-ring-noun = Ring
    .acc = den Ring
    .dat = dem Ring
item-ring-description = Leuchtet, solange du deine Wörter nicht wiederholst.

item-bookmark = Lesezeichen des Gelehrten
    .nom = das Lesezeichen des Gelehrten
    .acc = das Lesezeichen des Gelehrten
    .pronoun = es
item-bookmark-description = Gibt den Wörtern, die du lernst, mehr Kraft.

item-speaking-stone = Sprechender Stein
    .nom = der sprechende Stein
    .acc = den sprechenden Stein
    .pronoun = er
item-speaking-stone-description = Trägt deine Stimme im Duell.

item-prayer-beads = Gebetskette
    .nom = die Gebetskette
    .acc = die Gebetskette
    .pronoun = sie
item-prayer-beads-description = Hält deine Stimme im Duell ruhig.

item-silver-tongue = Silberne Zunge
    .nom = die silberne Zunge
    .acc = die silberne Zunge
    .pronoun = sie
item-silver-tongue-description = Jeder Ausdruck, den du im Duell sagst, trifft härter.

item-echo-ward = Echomuschel
    .nom = die Echomuschel
    .acc = die Echomuschel
    .pronoun = sie
item-echo-ward-description = Im Duell schickt sie die Stimme eines Bosses zu ihm zurück.

item-tonic = Honigtrank
    .nom = der Honigtrank
    .acc = den Honigtrank
    .pronoun = er
item-tonic-description = Gut bei Wunden und Halsschmerzen.

item-elixir = Elixier des Morgenrots
    .nom = das Elixier des Morgenrots
    .acc = das Elixier des Morgenrots
    .pronoun = es
item-elixir-description = Schmeckt wie der erste Tag der Ferien.
