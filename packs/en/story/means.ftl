### How the narrator takes up what an action is done with.

## Openings for an attack with a piece of gear, or with a designer's prop. $means is its noun.

narration-means-1 = { $hero } attacks { $foe } with the { $means }.
narration-means-2 = { $hero } turns the { $means } against { $foe }.
narration-means-3 = { $hero } chooses the { $means }, and does not wait.
narration-means-4 = It is the right moment for the { $means }, and { $hero } knows it.
narration-means-5 = { $hero } trusts the { $means }.

## Openings for healing, protecting, hindering or a parley with gear or a prop.

narration-aid-means-1 = { $hero } makes good use of the { $means }.
narration-aid-means-2 = The { $means } gives { $hero } an idea.

## Means that anyone has at hand. `.words` lists the words, in every form, that show that an action
## uses it. The judge must agree on the action's aim and harm before its lines are told.

means-fist-1 = { $hero }'s fist flies at { $foe }.
    .words = fist, fists, punch, punches, punching, punched, knuckles, uppercut
means-fist-2 = { $hero } needs no weapon, only a strong hand.
means-foot-1 = { $hero } kicks { $foe }.
    .words = kick, kicks, kicking, kicked, stomp, stamp, my foot, my heel
means-foot-2 = { $hero }'s foot is faster than { $foe } expects.
means-push-1 = { $hero } pushes { $foe } hard.
    .words = push, pushes, pushing, shove, shoves, tackle, barge
means-push-2 = { $hero } runs straight into { $foe }.
means-stone-1 = { $hero } picks up a stone and attacks { $foe }.
    .words = stone, stones, rock, rocks, pebble, pebbles
means-stone-2 = A simple stone is all { $hero } needs.
means-stick-1 = { $hero } picks up a stick and attacks { $foe }.
    .words = a stick, the stick, my stick, big stick, with stick, branch
means-stick-2 = A piece of wood is all { $hero } needs.
means-shout-1 = { $hero } shouts at { $foe }.
    .words = shout, shouts, shouting, yell, yells, scream, screams, roar, bellow
means-shout-2 = { $hero }'s voice fills the air.
means-song-1 = { $hero } sings at { $foe }.
    .words = sing, sings, singing, song
means-song-2 = { $hero }'s song is a weapon too.
means-laugh-1 = { $hero } laughs at { $foe }.
    .words = laugh, laughs, laughing, mock, mocks, joke, tease
means-laugh-2 = { $hero } makes fun of { $foe }.
# For hindering.
means-sand-1 = { $hero } throws a cloud of sand at { $foe }.
    .words = sand
means-sand-2 = Sand flies through the air.
means-dirt-1 = { $hero } throws dirt at { $foe }.
    .words = dirt, dust, mud, earth, soil
means-dirt-2 = { $hero } is not afraid to fight with dirty hands.
# For healing.
means-bandage-1 = { $hero } ties a clean bandage.
    .words = bandage, bandages, bandaging, cloth
means-bandage-2 = { $hero } wraps the wound quickly and carefully.
means-herb-1 = { $hero } knows just the right herb.
    .words = herb, herbs, leaves, leaf
means-herb-2 = There is a clean smell of herbs.
# For a parley. These words also make it an offer of coin.
means-coin-1 = { $hero } offers { $foe } money.
    .words = coin, coins, gold, money, I pay, I will pay, I'll pay, we pay, we will pay, we'll pay, can pay, to pay, pay you, bribe, purse, cash
means-coin-2 = { $hero } talks about money, and { $foe } listens.
means-plea-1 = { $hero } begs { $foe } to stop.
    .words = please, beg, begs, plead

# What an action may call another hero, in every form.
means-friend = friend
    .words = friend, friends, ally, companion, partner, comrade, teammate
