### Aims, props and stale sentences: how an action is read, and what it does.
### Most of these are shown both before an action is sent and after, so they are in the present tense.
### $friend and $hero are heroes' names. Will is an enemy's wish to go on fighting.

reading-attack = An attack on { $foe }.
reading-attack-harm = An attack on { $foe }, with { $harm }.
reading-nothing = This would do nothing.
reading-prop = It uses up the { $prop }.
reading-riddle = This answers the riddle!

aid-healed = Heals { $friend } by { $amount } HP.
aid-warded = Stops { $percent }% of the next move that is aimed at { $friend }.
aid-stepped-in = { $hero } takes the next move that is aimed at { $friend }, and stops { $percent }% of it.
aid-hindered = The next strike on { $foe } gets +{ $percent }% Attack.
aid-blinded = { CAPITAL($foe) } misses a move, and the next strike on it gets +{ $percent }% Attack.
aid-swayed = { CAPITAL($foe) } loses { $by } will, and has { $will } left.
aid-persuaded = { CAPITAL($foe) } loses the will to fight.
aid-firm = A heavy move that meets it staggers the enemy.
aid-bribe = If it gives up, it takes { $coin } coin.
aid-bribe-too-dear = You do not have the { $coin } coin that it wants, so the offer adds nothing.

reason-unhurt = { $hero } is not hurt, so there is nothing to heal.
reason-fallen = { $hero } has fallen, and needs healing first.
reason-deaf = It cannot understand an offer.
reason-riddle = It will not listen until you answer its riddle.
reason-feeble = That is too weak to help, or you have done it too often in this fight.
reason-not-here = There is no { $prop } within reach.
reason-used-up = You have already used up the { $prop }.

stale-sentence =
    This sentence is getting stale: you used it in { $fights } recent { $fights ->
        [one] fight
       *[other] fights
    }, so it keeps { $percent }% of its strength. Change the verb, or say where or how.
# Follows the message above. $word is a word from the player's deck.
stale-try-word = Try a sentence with “{ $word }”.

# After a defeat. $answer is in the player's own language, and they must find it in the other.
riddle-hint = Hint: the answer means “{ $answer }”.

## The arithmetic. An aim's power is from 0 to 1.

step-power = Power
step-healing = Healing
step-stopped = Share stopped
step-opening = Extra Attack
step-will = Will lost
formula-at-most = { $product }, at most { $most }
change-power = power × { $share }
change-wear = will lost × { $share }
cause-stale = Stale sentence
cause-fading = Done before in this fight
cause-words = Your words
cause-weakness = Weak to words
cause-bribe = Offer of coin
