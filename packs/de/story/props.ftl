### Props: things that lie about in a fight, by their ids.
### A name is shown alone on the stage, and goes into sentences as $means and $prop.
### `.words` lists what a player may call it, in every form. The first must name it unmistakably, since
### an action that holds that word does nothing where the prop is not there.
### A line opens the telling of any attack that uses it. An example is an action that a player can send.

prop-beehive = Bienenstock
    .article = yes
    .acc = den Bienenstock
    .dat = dem Bienenstock
    .none = keinen Bienenstock
    .words = Bienenstock, Bienenstocks, Bienenstöcke, Bienenstoecke, Bienenkorb, Bienennest, Biene, Bienen
prop-beehive-line = { $hero } packt den Bienenstock, und wütende Bienen fliegen heraus.
prop-beehive-example-1 = Ich werfe den Bienenstock auf den Gegner, und die Bienen stechen ihn.

prop-log = Baumstamm
    .article = yes
    .acc = den Baumstamm
    .dat = dem Baumstamm
    .none = keinen Baumstamm
    .words = Baumstamm, Baumstamms, Baumstammes, Baumstämme, Baumstämmen, Baumstaemme, Stamm, Stämme, Holzstamm, Holzklotz
prop-log-line = { $hero } hat eine neue Idee für den alten Baumstamm.
prop-log-example-1 = Ich rolle den schweren Baumstamm gegen den Gegner.

prop-cart = Karren
    .article = yes
    .acc = den Karren
    .dat = dem Karren
    .none = keinen Karren
    .words = Karren, Karrens, Karre, der Wagen, ein Wagen, den Wagen, dem Wagen, einen Wagen, einem Wagen, schweren Wagen, Handwagen, Kutsche
prop-cart-line = Die alten Räder des Karrens kreischen, als { $hero } angreift.
prop-cart-example-1 = Ich ramme den Gegner mit dem schweren Karren.

prop-boulder = Felsbrocken
    .article = yes
    .acc = den Felsbrocken
    .dat = dem Felsbrocken
    .none = keinen Felsbrocken
    .words = Felsbrocken, Felsbrockens, Felsblock, Felsblöcke, Brocken, Fels, Felsen, den Felsen, dem Felsen, einen Felsen, einem Felsen, großen Felsen, grossen Felsen, großer Stein, große Stein, großem Stein, großen Stein, grossen Stein, riesigen Stein
prop-boulder-line = { $hero } bringt den Felsbrocken in den Kampf, und der Boden zittert.
prop-boulder-example-1 = Ich rolle den Felsbrocken auf den Gegner.

prop-bridge = Hängebrücke
    .article = yes
    .acc = die Hängebrücke
    .dat = der Hängebrücke
    .none = keine Hängebrücke
    .words = Brücke, Brücken, Bruecke, Brucke, Hängebrücke, Haengebruecke, Hangebrucke, Seilbrücke
prop-bridge-line = { $hero } macht aus der Hängebrücke eine Falle.
prop-bridge-example-1 = Ich schüttle die Hängebrücke, damit der Gegner stürzt.

prop-brazier = Kohlenbecken
    .article = yes
    .acc = das Kohlenbecken
    .dat = dem Kohlenbecken
    .none = kein Kohlenbecken
    .words = Kohlenbecken, Kohlenbeckens, Kohlebecken, Feuerschale, Feuerkorb, Kohle, Kohlen
prop-brazier-line = Funken fliegen aus dem Kohlenbecken, als { $hero } angreift.
prop-brazier-example-1 = Ich stoße das brennende Kohlenbecken auf den Gegner.

prop-campfire = Lagerfeuer
    .article = yes
    .acc = das Lagerfeuer
    .dat = dem Lagerfeuer
    .none = kein Lagerfeuer
    .words = Lagerfeuer, Lagerfeuers, Feuerstelle, Glut, ins Feuer, in das Feuer
prop-campfire-line = Das Lagerfeuer lodert und kämpft auf der Seite von { $hero }.
prop-campfire-example-1 = Ich stoße den Gegner ins Lagerfeuer.

prop-bucket = Eimer Wasser
    .article = yes
    .acc = den Eimer Wasser
    .dat = dem Eimer Wasser
    .none = keinen Eimer Wasser
    .words = Eimer, Eimers, Eimern, Wassereimer, Kübel, Kuebel
prop-bucket-line = { $hero } erreicht den Eimer, und überall spritzt Wasser.
prop-bucket-example-1 = Ich gieße kaltes Wasser aus dem Eimer über den Gegner.

prop-vine = Ranke
    .article = yes
    .acc = die Ranke
    .dat = der Ranke
    .none = keine Ranke
    .words = Ranke, Ranken, Liane, Lianen, Schlingpflanze, Kletterpflanze, Rebe
prop-vine-line = In den Händen von { $hero } wird die Ranke zur Waffe.
prop-vine-example-1 = Ich lasse den Gegner über die lange Ranke stolpern.

prop-mud = Schlammgrube
    .article = yes
    .acc = die Schlammgrube
    .dat = der Schlammgrube
    .none = keine Schlammgrube
    .words = Schlammgrube, Schlammgruben, Schlammloch, Matschgrube, Schlamm, Matsch, Grube
prop-mud-line = { $hero } lässt den tiefen Schlamm die Arbeit machen.
prop-mud-example-1 = Ich stoße den Gegner in die tiefe Schlammgrube.

prop-cactus = Kaktus
    .article = yes
    .acc = den Kaktus
    .dat = dem Kaktus
    .none = keinen Kaktus
    .words = Kaktus, Kakteen, Kaktusse, Kaktee
prop-cactus-line = { $hero } nutzt jeden Dorn des Kaktus.
prop-cactus-example-1 = Ich stoße den Gegner in die spitzen Dornen des Kaktus.

prop-icicle = Eiszapfen
    .article = yes
    .acc = den Eiszapfen
    .dat = dem Eiszapfen
    .none = keinen Eiszapfen
    .words = Eiszapfen, Eiszapfens, Zapfen
prop-icicle-line = Der Eiszapfen bricht, genau wie { $hero } es geplant hat.
prop-icicle-example-1 = Ich nehme den Eiszapfen und steche ihn dem Gegner in die Brust.

prop-barrel = Holzfass
    .article = yes
    .acc = das Holzfass
    .dat = dem Holzfass
    .none = kein Holzfass
    .words = Holzfass, Holzfässer, Fass, Faß, Fasses, Fässer, Fässern, Faesser, Tonne
prop-barrel-line = { $hero } greift an, und das Fass zerbricht in Stücke.
prop-barrel-example-1 = Ich schlage dem Gegner das schwere Fass auf den Kopf.

prop-anchor = Anker
    .article = yes
    .acc = den Anker
    .dat = dem Anker
    .none = keinen Anker
    .words = Anker, Ankers, Ankern, Schiffsanker
prop-anchor-line = { $hero } bringt den schweren Anker in den Kampf.
prop-anchor-example-1 = Ich schlage den Gegner mit dem schweren Anker.

prop-pillar = rissige Säule
    .article = yes
    .acc = die rissige Säule
    .dat = der rissigen Säule
    .none = keine rissige Säule
    .words = Säule, Säulen, Saeule, Saeulen, Saule, Steinsäule, Pfeiler
prop-pillar-line = { $hero } greift an, und die alte Säule fällt in einer Wolke aus Staub um.
prop-pillar-example-1 = Ich stoße die rissige Säule auf den Gegner.

prop-chain = hängende Kette
    .article = yes
    .acc = die hängende Kette
    .dat = der hängenden Kette
    .none = keine hängende Kette
    .words = Kette, Ketten, Eisenkette
prop-chain-line = Die hängende Kette klirrt, als { $hero } angreift.
prop-chain-example-1 = Ich schlinge die hängende Kette um den Gegner und ziehe kräftig.

prop-mushroom = giftiger Pilz
    .article = yes
    .acc = den giftigen Pilz
    .dat = dem giftigen Pilz
    .none = keinen giftigen Pilz
    .words = Pilz, Pilzes, Pilze, Pilzen, Giftpilz, Giftpilze, Giftpilzen, Fliegenpilz, Sporen
prop-mushroom-line = { $hero } greift an, und grüner Staub steigt aus dem Pilz.
prop-mushroom-example-1 = Ich werfe dem Gegner den giftigen Pilz ins Gesicht.

prop-lava = Becken voller Lava
    .article = yes
    .acc = das Becken voller Lava
    .dat = dem Becken voller Lava
    .none = kein Becken voller Lava
    .words = Lava, Magma, Lavabecken, Lavasee, Lavagrube
prop-lava-line = { $hero } lässt die heiße Lava die Arbeit machen.
prop-lava-example-1 = Ich stoße den Gegner in die heiße Lava.

prop-geyser = Geysir
    .article = yes
    .acc = den Geysir
    .dat = dem Geysir
    .none = keinen Geysir
    .words = Geysir, Geysirs, Geysire, Geysiren, Geiser, heiße Quelle, heißen Quelle, heisse Quelle, heissen Quelle
prop-geyser-line = Der Geysir explodiert, genau wie { $hero } es geplant hat.
prop-geyser-example-1 = Ich stoße den Gegner in das kochende Wasser des Geysirs.

prop-gong = Gong
    .article = yes
    .acc = den Gong
    .dat = dem Gong
    .none = keinen Gong
    .words = Gong, Gongs
prop-gong-line = { $hero } greift an, und der Gong dröhnt wie Donner.
prop-gong-example-1 = Ich schlage den Gong ganz laut neben dem Ohr des Gegners.

prop-candle = heilige Kerze
    .article = yes
    .acc = die heilige Kerze
    .dat = der heiligen Kerze
    .none = keine heilige Kerze
    .words = Kerze, Kerzen, Kerzenlicht
prop-candle-line = Die heilige Kerze brennt hell für { $hero }.
prop-candle-example-1 = Ich verbrenne den Gegner mit dem heiligen Licht der Kerze.

prop-cliff = Klippe
    .article = yes
    .acc = die Klippe
    .dat = der Klippe
    .none = keine Klippe
    .words = Klippe, Klippen, Klippenrand, Abgrund, Felskante, über den Rand, über die Kante
prop-cliff-line = { $hero } trägt den Kampf an den Rand der Klippe.
prop-cliff-example-1 = Ich stoße den Gegner von der Klippe.
