### Healing, protecting, hindering and parleys. The narrator tells each as an opening and a result.
### $friend is the hero who is healed or protected. A `self` line is for a hero who helps themself.

narration-heal-self-1 = { $hero } stops to care for a wound.
narration-heal-self-2 = { $hero } takes a moment to recover.
narration-heal-friend-1 = { $hero } runs to help { $friend }.
narration-heal-friend-2 = { $hero } takes care of { $friend }.
narration-protect-self-1 = { $hero } thinks about defense first.
narration-protect-self-2 = { $hero } sees the danger coming.
narration-protect-friend-1 = { $hero } moves quickly to protect { $friend }.
narration-protect-friend-2 = { $hero } will not let anything hurt { $friend }.
narration-hinder-1 = { $hero } plays a trick on { $foe }.
narration-hinder-2 = { $hero } makes life difficult for { $foe }.
narration-hinder-3 = { $hero } gives { $foe } something new to think about.
narration-parley-1 = { $hero } tries to talk to { $foe }.
narration-parley-2 = { $hero } shows { $foe } another way.
narration-parley-3 = { $hero } hopes to end the fight with words.

## Results.

narration-healed-1 = { $friend } feels better.
narration-healed-2 = The pain slowly leaves { $friend }.
narration-healed-3 = { $friend } can breathe again.
narration-warded-1 = { $friend } is ready for the next blow.
narration-warded-2 = The next blow will not hurt { $friend } so much.
narration-stepped-in-1 = The next blow must pass { $hero } before it reaches { $friend }.
narration-stepped-in-2 = Now { $hero } stands between { $friend } and the enemy.
narration-blinded-1 = { CAPITAL($foe) } does not know where to attack.
narration-blinded-2 = { CAPITAL($foe) } turns the wrong way.
narration-opened-1 = For a moment, { $foe } forgets to guard.
narration-opened-2 = { CAPITAL($foe) } is not ready for the next attack.
narration-swayed-1 = { CAPITAL($foe) } stops and thinks.
narration-swayed-2 = { CAPITAL($foe) } begins to doubt.
narration-swayed-3 = The words stay in { $foe }'s head.
narration-persuaded-1 = { CAPITAL($foe) } has heard enough.
narration-persuaded-2 = { CAPITAL($foe) } does not want to fight now.
narration-wasted-1 = It changes nothing.
narration-wasted-2 = This time, it does not help.

## Results of an enemy's move that meets a protection. $friend gave it, or for `taken`, was the one aimed at.

narration-ward-holds-1 = { $hero } is protected, and stops part of it.
narration-ward-holds-2 = It does not hurt { $hero } as much as it should.
narration-ward-stops-1 = { $hero } is protected, and feels nothing.
narration-ward-taken-1 = { $hero } takes the blow for { $friend }.
narration-ward-taken-2 = { $hero } is there first, and { $friend } is safe.

## What becomes of an enemy.

foe-missed = { CAPITAL($foe) } attacks, and misses.
foe-yielded = { CAPITAL($foe) } gives up the fight.
foe-spared = You spare { $foe }, who will not forget it.
foe-bribed = { CAPITAL($foe) } takes { $amount } coin and leaves.
intent-miss = Will miss

condition-open = Off guard
condition-open-text = The next strike on it gets +{ $percent }% Attack.
condition-promised = Offered coin
condition-promised-text = If it gives up, it takes { $coin } coin.
condition-warded = Protected
condition-warded-text = { $percent }% of the next move is stopped.

## Actions that a player can send. They name no enemy, and suit any. $friend is another hero's name.

aim-heal-example-1 = I wash my wound and tie a clean bandage around it.
aim-heal-friend-example-1 = I tie a clean bandage around { $friend }'s wound.
aim-protect-example-1 = I jump to the side and dodge the next attack.
aim-protect-friend-example-1 = I stand in front of { $friend } and block the next attack.
aim-hinder-example-1 = I throw sand in the eyes of the enemy to blind it.
aim-parley-example-1 = Please stop fighting, and we will let you go in peace.
