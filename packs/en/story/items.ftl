### Items, by their ids. A noun is what a player writes to use the item; the English one is what the judge is told.
### Its `.words` are what else a player may call it, in every form.
### Examples are actions for a player who is stuck, in the order of their harms in the item's table.

item-torch = Pitch Torch
item-torch-noun = torch
    .words = torch, torches
item-torch-description = Now you can burn things.
item-torch-example-1 = I thrust my burning torch at { $foe } and set it on fire.
item-torch-example-2 = I swing the torch so that the flames scorch { $foe }'s face.

item-cudgel = Oak Cudgel
item-cudgel-noun = club
    .words = club, cudgel, clubs
item-cudgel-description = Bends armour and breaks bones.
item-cudgel-example-1 = I swing my club with both hands and smash { $foe }'s head.

item-dagger = Letter Knife
item-dagger-noun = dagger
    .words = dagger, knife, daggers
item-dagger-description = Opens letters, and other things.
item-dagger-example-1 = I slip in close and stab { $foe } in the side with my dagger.

item-shield = Kite Shield
item-shield-noun = shield
    .words = shield
item-shield-description = Stops blows, and gives a few.
item-shield-example-1 = I slam the iron edge of my shield into { $foe }'s jaw.

item-rope = Climbing Rope
item-rope-noun = rope
    .words = rope, ropes, lasso
item-rope-description = Trips, ties and catches.
item-rope-example-1 = I loop my rope around { $foe }'s legs and pull it down hard.

item-bell = Crier's Bell
item-bell-noun = brass bell
    .words = bell, bells
item-bell-description = So loud that it hurts. Good ears hate it.
item-bell-example-1 = I ring my brass bell as loudly as I can right beside { $foe }'s ear.

item-waterskin = Bottomless Waterskin
item-waterskin-noun = waterskin
    .words = waterskin, water skin, water bag, water bottle
item-waterskin-description = Always full, always icy. Good against flames.
item-waterskin-example-1 = I pour icy water from my waterskin all over { $foe }.

item-bow = Hunter's Bow
item-bow-noun = bow
    .words = bow, arrow, arrows
item-bow-description = Reaches things that fly.
item-bow-example-1 = I draw my bow and shoot an arrow straight through { $foe }.

item-quill = Peacock Quill
item-quill-noun = quill
item-quill-description = Loves a word that it has not written before.

item-boots = Hare Boots
    .number = plural
item-boots-noun = boots
item-boots-description = Do not think too long.

item-jerkin = Padded Jerkin
item-jerkin-noun = leather armour
item-jerkin-description = Warm, and too thick for most teeth.

item-sword = Soldier's Sword
item-sword-noun = sword
    .words = sword, swords
item-sword-description = Simple, sharp and honest.
item-sword-example-1 = I duck low and drive my sword deep into { $foe }'s belly.

item-net = Weighted Net
item-net-noun = net
    .words = net, nets
item-net-description = Catches anything that flies or runs.
item-net-example-1 = I throw my weighted net over { $foe } and drag it to the ground.

item-venom = Adder's Kiss
item-venom-noun = poison vial
    .words = poison, venom, vial
item-venom-description = Kills anything that has blood, but is hard to use.
item-venom-example-1 = I throw my poison vial into { $foe }'s open mouth.

item-lute = Chorus Lute
item-lute-noun = lute
    .words = lute
item-lute-description = A good song is good the second time too.
item-lute-example-1 = I play my lute and sing a cruel song about { $foe }'s worst failure.

item-helm = Bucket Helm
item-helm-noun = helmet
item-helm-description = Very safe. Hard to think in.

item-hourglass = Gambler's Hourglass
item-hourglass-noun = hourglass
item-hourglass-description = Kind to quick people, cruel to slow people.

item-holy-water = Flask of Holy Water
item-holy-water-noun = holy water
    .words = holy water, blessed water
item-holy-water-description = Burns demons and the dead. It is full again every morning.
item-holy-water-example-1 = I splash holy water across { $foe }'s face and say a blessing.

item-axe = Berserker's Axe
item-axe-noun = battle axe
    .words = axe, ax
item-axe-description = Very sharp, and not at all safe.
item-axe-example-1 = I raise my battle axe and chop down through { $foe }'s shoulder.

item-frost-wand = Winter's Finger
item-frost-wand-noun = frost wand
    .words = frost wand, ice wand, wand
item-frost-wand-description = Shoots ice. Very hot things crack when it hits them.
item-frost-wand-example-1 = I point my frost wand and freeze { $foe } with a blast of ice.

item-horn = War Horn
item-horn-noun = war horn
    .words = horn
item-horn-description = Shakes the roofs of houses, and makes you brave.
item-horn-example-1 = I blow my war horn so loudly that { $foe }'s ears burst.

item-lexicon = Jealous Lexicon
item-lexicon-noun = book
item-lexicon-description = Loves new words and hates old ones.

item-cloak = Cloak of Panes
item-cloak-noun = cloak
item-cloak-description = A thousand small pieces of coloured glass.

item-sun-amulet = Sun Amulet
item-sun-amulet-noun = holy sun amulet
    .words = amulet
item-sun-amulet-description = Shines with holy light when you ask it to.
item-sun-amulet-example-1 = I hold up my sun amulet and blast { $foe } with holy light.

item-storm-wand = Thunder's Pen
item-storm-wand-noun = lightning wand
    .words = lightning wand, storm wand, wand
item-storm-wand-description = Writes in lightning.
item-storm-wand-example-1 = I aim my lightning wand and send a bolt through { $foe }'s heart.

item-silver-spear = Dawn Spear
item-silver-spear-noun = blessed silver spear
    .words = spear
item-silver-spear-description = Blessed silver, made for demons.
item-silver-spear-example-1 = I plunge my blessed silver spear into { $foe }'s black heart.

item-plate = Lamplighter's Plate
item-plate-noun = plate armour
item-plate-description = Stops almost anything, but it is very noisy.

item-ring = Ring of the Clean Page
item-ring-noun = ring
item-ring-description = Shines while you do not repeat your words.

item-bookmark = Scholar's Bookmark
item-bookmark-description = Gives more power to the words that you are studying.

item-speaking-stone = Speaking Stone
item-speaking-stone-description = Carries your voice in a duel.

item-prayer-beads = Prayer Beads
    .number = plural
item-prayer-beads-description = Keeps your voice calm in a duel.

item-silver-tongue = Silver Tongue
item-silver-tongue-description = Every phrase that you speak in a duel hits harder.

item-echo-ward = Echo Shell
item-echo-ward-description = In a duel, it sends a boss's voice back to the boss.

item-tonic = Honey Tonic
item-tonic-description = Good for wounds and sore throats.

item-elixir = Dawn Elixir
item-elixir-description = Tastes like the first day of a holiday.
