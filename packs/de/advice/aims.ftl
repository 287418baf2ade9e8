### Aims, props and stale sentences: how an action is read, and what it does.
### Most of these are shown both before an action is sent and after, so they are in the present tense.
### $friend and $hero are heroes' names. Will is an enemy's wish to go on fighting.

reading-attack = Ein Angriff auf { $foe-acc }.
reading-attack-harm = Ein Angriff auf { $foe-acc } mit { $harm-dat }.
reading-nothing = Das würde nichts bewirken.
reading-prop = Das verbraucht { $prop-acc }.
reading-riddle = Das löst das Rätsel!

aid-healed = Heilt { $friend } um { $amount } LP.
aid-warded = Stoppt { $percent } % der nächsten Attacke, die auf { $friend } zielt.
aid-stepped-in = { $hero } fängt die nächste Attacke ab, die auf { $friend } zielt, und stoppt { $percent } % davon.
aid-hindered = Der nächste Treffer gegen { $foe-acc } bekommt +{ $percent } % Angriff.
aid-blinded = { CAPITAL($foe-nom) } verfehlt einmal das Ziel, und der nächste Treffer gegen diesen Gegner bekommt +{ $percent } % Angriff.
aid-swayed = { CAPITAL($foe-nom) } verliert { $by } Kampfgeist und hat noch { $will }.
aid-persuaded = { CAPITAL($foe-nom) } verliert den Kampfgeist.
aid-firm = Trifft eine schwere Attacke auf diesen Schutz, taumelt der Gegner.
aid-bribe =
    { $coin ->
        [one] Wenn der Gegner aufgibt, nimmt er { $coin } Münze.
       *[other] Wenn der Gegner aufgibt, nimmt er { $coin } Münzen.
    }
aid-bribe-too-dear =
    { $coin ->
        [one] Der Gegner will { $coin } Münze. So viel hast du nicht, also bringt das Angebot nichts.
       *[other] Der Gegner will { $coin } Münzen. So viel hast du nicht, also bringt das Angebot nichts.
    }

reason-unhurt = { $hero } ist nicht verletzt, also gibt es nichts zu heilen.
reason-fallen = { $hero } liegt am Boden und muss zuerst geheilt werden.
reason-deaf = Dieser Gegner kann kein Angebot verstehen.
reason-riddle = Der Gegner hört erst zu, wenn du sein Rätsel löst.
reason-feeble = Das ist zu schwach, um zu helfen, oder du hast es in diesem Kampf schon zu oft getan.
reason-not-here =
    { $prop-article ->
        [yes] In Reichweite gibt es { $prop-none }.
       *[no] „{ $prop }“ ist nicht in Reichweite.
    }
reason-used-up = Du hast { $prop-acc } schon verbraucht.

stale-sentence =
    Dieser Satz nutzt sich ab: Du hast ihn zuletzt in { $fights } { $fights ->
        [one] Kampf
       *[other] Kämpfen
    } benutzt, deshalb hat er nur noch { $percent } % seiner Kraft. Nimm ein anderes Verb oder sag, wo oder wie du es machst.
stale-try-word = Versuch einen Satz mit „{ $word }“.

riddle-hint = Tipp: Die Antwort bedeutet „{ $answer }“.

step-power = Wirkung
step-healing = Heilung
step-stopped = Gestoppter Anteil
step-opening = Angriffsbonus
step-will = Verlorener Kampfgeist
formula-at-most = { $product }, höchstens { $most }
change-power = Wirkung × { $share }
change-wear = verlorener Kampfgeist × { $share }
cause-stale = Abgenutzter Satz
cause-fading = In diesem Kampf schon getan
cause-words = Deine Worte
cause-weakness = Schwach gegen Worte
cause-bribe = Geldangebot
