### How the narrator takes up what an action is done with.

narration-means-1 = { $hero } attackiert { $foe-acc } mit { $means-dat }.
narration-means-2 = { $hero } benutzt { $means-acc } gegen { $foe-acc }.
narration-means-3 = { $hero } wählt { $means-acc } und wartet nicht.
narration-means-4 = Es ist der richtige Moment für { $means-acc }, und { $hero } weiß das.
narration-means-5 = { $hero } vertraut auf { $means-acc }.

narration-aid-means-1 = { $hero } nutzt { $means-acc } gut.
narration-aid-means-2 = { $hero } sieht { $means-acc } und hat eine Idee.

means-fist-1 = { $hero } schlägt mit der Faust nach { $foe-dat }.
    .words = Faust, Fäuste, Fäusten, Faeuste, Faeusten, Fauste, Fausten, Faustschlag, Faustschläge, Fausthieb, boxe, boxen, boxt, box, geboxt, Kinnhaken
means-fist-2 = { $hero } braucht keine Waffe, nur eine starke Hand.
means-foot-1 = { $hero } tritt nach { $foe-dat }.
    .words = trete, treten, tritt, trittst, trat, getreten, Tritte, Fußtritt, Fusstritt, kicke, kicken, kickt, stampfe, stampfen, zertrete, zertreten, meinem Fuß, meinem Fuss, mit dem Fuß, mit dem Fuss, meinen Fuß, meinen Füßen, mit den Füßen, meiner Ferse
means-foot-2 = Der Fuß von { $hero } ist schneller, als { $foe-nom } erwartet.
means-push-1 = { $hero } stößt { $foe-acc } kräftig.
    .words = schubse, schubsen, schubst, schubs, geschubst, stoße, stosse, stoßen, stossen, stößt, stösst, stoß, stoss, gestoßen, gestossen, schiebe, schieben, schiebt, schieb, remple, rempeln, rempelt, ramme, rammen, rammt
means-push-2 = { $hero } rennt direkt gegen { $foe-acc }.
means-stone-1 = { $hero } nimmt einen Stein und attackiert { $foe-acc }.
    .words = Stein, Steins, Steines, Steine, Steinen, Steinchen, Kiesel, Kieseln, Kieselstein, Kieselsteine, Kieselsteinen
means-stone-2 = Ein einfacher Stein ist alles, was { $hero } braucht.
means-stick-1 = { $hero } nimmt einen Stock und attackiert { $foe-acc }.
    .words = Stock, Stocks, Stockes, Stöcke, Stöcken, Stoecke, Stoecken, Ast, Astes, Äste, Ästen, Aeste, Aesten, Zweig, Zweige, Zweigen
means-stick-2 = Ein Stück Holz ist alles, was { $hero } braucht.
means-shout-1 = { $hero } schreit { $foe-dat } ins Gesicht.
    .words = schreie, schreien, schreit, schrei, schrie, geschrien, anschreien, brülle, brüllen, brüllt, brüll, bruelle, bruellen, brulle, anbrüllen, Gebrüll, rufe, rufen, ruft, kreische, kreischen
means-shout-2 = Die Stimme von { $hero } füllt die Luft.
means-song-1 = { $hero } attackiert { $foe-acc } mit einem Lied.
    .words = singe, singen, singt, sing, sang, gesungen, Lied, Liedes, Lieder, Liedern, Gesang
means-song-2 = Auch das Lied von { $hero } ist eine Waffe.
means-laugh-1 = { $hero } lacht über { $foe-acc }.
    .words = lache, lachen, lacht, lach, lachte, gelacht, auslachen, verspotte, verspotten, verspottet, spotte, spotten, verhöhne, verhöhnen, verhoehne, necke, necken, Witz, Witze, Witzen, mich lustig, ihn lustig, sie lustig, lustig über, lustig machen
means-laugh-2 = { $hero } verspottet { $foe-acc }.
means-sand-1 = { $hero } wirft eine Wolke aus Sand auf { $foe-acc }.
    .words = Sand, Sands, Sandes
means-sand-2 = Sand fliegt durch die Luft.
means-dirt-1 = { $hero } wirft Dreck auf { $foe-acc }.
    .words = Dreck, Schmutz, Staub, Erde, Schlamm, Matsch, Lehm
means-dirt-2 = { $hero } hat keine Angst, mit schmutzigen Händen zu kämpfen.
means-bandage-1 = { $hero } macht einen sauberen Verband.
    .words = Verband, Verbands, Verbandes, Verbände, Verbänden, Verbaende, verbinde, verbinden, verbindet, verbunden, Binde, Bandage, Bandagen, bandagiere, bandagieren, Pflaster, Tuch, Stoff
means-bandage-2 = { $hero } verbindet die Wunde schnell und sorgfältig.
means-herb-1 = { $hero } kennt genau das richtige Kraut.
    .words = Kraut, Kräuter, Kräutern, Kraeuter, Kraeutern, Krauter, Krautern, Heilkraut, Heilkräuter, Heilkräutern, Heilpflanze, Blatt, Blätter, Blättern, Blaetter, Blaettern
means-herb-2 = Der Duft von Kräutern füllt die Luft.
means-coin-1 = { $hero } bietet { $foe-dat } Geld.
    .words = Münze, Münzen, Muenze, Muenzen, Munze, Munzen, Goldmünze, Goldmünzen, Goldstück, Goldstücke, Gold, Geld, Geldbeutel, zahle, zahlen, zahlt, bezahle, bezahlen, bezahlt, besteche, bestechen, besticht, Bestechung
means-coin-2 = { $hero } spricht über Geld, und { $foe-nom } hört zu.
means-plea-1 = { $hero } bittet { $foe-acc } aufzuhören.
    .words = bitte, bitten, bittet, flehe, flehen, fleht, anflehen, bettle, betteln, Gnade, Erbarmen, Mitleid

means-friend = Freund
    .words = Freund, Freundes, Freunde, Freunden, Freundin, Freundinnen, Verbündete, Verbündeten, Verbündeter, Verbuendeten, Gefährte, Gefährten, Gefährtin, Gefaehrte, Gefaehrten, Gefaehrtin, Begleiter, Begleiterin, Partner, Partnerin, Kamerad, Kameraden, Kameradin, Kumpel, Mitspieler, Mitspielerin
