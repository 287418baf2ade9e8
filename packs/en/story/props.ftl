### Props: things that lie about in a fight, by their ids.
### A name is shown alone on the stage, and goes into sentences as $means and $prop.
### `.words` lists what a player may call it, in every form. The first must name it unmistakably, since
### an action that holds that word does nothing where the prop is not there.
### A line opens the telling of any attack that uses it. An example is an action that a player can send.

prop-beehive = beehive
    .words = beehive, beehives, hive, bee, bees
prop-beehive-line = { $hero } goes for the beehive, and angry bees pour out.
prop-beehive-example-1 = I throw the beehive at the enemy, and the bees sting it.

prop-log = fallen log
    .words = log, logs, trunk
prop-log-line = { $hero } finds a new use for the old log.
prop-log-example-1 = I roll the heavy log into the enemy.

prop-cart = cart
    .words = cart, carts, wagon
prop-cart-line = The cart's old wheels scream as { $hero } attacks.
prop-cart-example-1 = I push the heavy cart into the enemy.

prop-boulder = boulder
    .words = boulder, boulders, big rock, huge rock, large rock
prop-boulder-line = { $hero } brings the boulder into the fight, and the ground shakes.
prop-boulder-example-1 = I roll the boulder onto the enemy.

prop-bridge = rope bridge
    .words = bridge, bridges
prop-bridge-line = { $hero } turns the rope bridge into a trap.
prop-bridge-example-1 = I shake the rope bridge so that the enemy falls.

prop-brazier = brazier
    .words = brazier, braziers, coals, coal
prop-brazier-line = Sparks fly from the brazier as { $hero } attacks.
prop-brazier-example-1 = I kick the burning brazier onto the enemy.

prop-campfire = campfire
    .words = campfire, campfires, camp fire, bonfire, embers, into the fire
prop-campfire-line = The campfire roars, and fights on { $hero }'s side.
prop-campfire-example-1 = I push the enemy into the campfire.

prop-bucket = bucket of water
    .words = bucket, buckets, pail
prop-bucket-line = { $hero } reaches the bucket, and water flies everywhere.
prop-bucket-example-1 = I pour the bucket of cold water over the enemy.

prop-vine = vine
    .words = vine, vines, creeper
prop-vine-line = In { $hero }'s hands, the vine becomes a weapon.
prop-vine-example-1 = I trip the enemy with the long vine.

prop-mud = mud pit
    .words = mud pit, mud, pit
prop-mud-line = { $hero } lets the deep mud do the work.
prop-mud-example-1 = I push the enemy into the deep mud pit.

prop-cactus = cactus
    .words = cactus, cacti, cactuses
prop-cactus-line = { $hero } finds a use for every thorn of the cactus.
prop-cactus-example-1 = I push the enemy into the sharp cactus.

prop-icicle = icicle
    .words = icicle, icicles
prop-icicle-line = The icicle breaks, just as { $hero } planned.
prop-icicle-example-1 = I break off the icicle and stab the enemy with it.

prop-barrel = barrel
    .words = barrel, barrels, cask, keg
prop-barrel-line = { $hero } attacks, and the barrel breaks into pieces.
prop-barrel-example-1 = I smash the heavy barrel over the enemy.

prop-anchor = anchor
    .words = anchor, anchors
prop-anchor-line = { $hero } brings the heavy anchor into the fight.
prop-anchor-example-1 = I swing the heavy anchor at the enemy.

prop-pillar = cracked pillar
    .words = pillar, pillars, column
prop-pillar-line = { $hero } attacks, and the old pillar falls in a cloud of dust.
prop-pillar-example-1 = I push the cracked pillar onto the enemy.

prop-chain = hanging chain
    .words = chain, chains
prop-chain-line = The hanging chain rings as { $hero } attacks.
prop-chain-example-1 = I wrap the hanging chain around the enemy and pull.

prop-mushroom = poisonous mushroom
    .words = mushroom, mushrooms, toadstool, spores
prop-mushroom-line = { $hero } attacks, and green dust rises from the mushroom.
prop-mushroom-example-1 = I throw the poisonous mushroom into the face of the enemy.

prop-lava = pool of lava
    .words = lava, magma
prop-lava-line = { $hero } lets the hot lava do the work.
prop-lava-example-1 = I push the enemy into the pool of lava.

prop-geyser = geyser
    .words = geyser, geysers, hot spring
prop-geyser-line = The geyser explodes, just as { $hero } planned.
prop-geyser-example-1 = I push the enemy into the boiling water of the geyser.

prop-gong = gong
    .words = gong, gongs
prop-gong-line = { $hero } attacks, and the gong roars like thunder.
prop-gong-example-1 = I bang the gong loudly beside the enemy.

prop-candle = holy candle
    .words = candle, candles
prop-candle-line = The holy candle burns brightly for { $hero }.
prop-candle-example-1 = I push the holy light of the candle at the enemy.

prop-cliff = cliff edge
    .words = cliff, cliffs, precipice, ledge, over the edge, off the edge
prop-cliff-line = { $hero } takes the fight to the edge of the cliff.
prop-cliff-example-1 = I push the enemy off the cliff edge.
