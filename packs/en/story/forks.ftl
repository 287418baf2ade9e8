### Where a chapter's trail forks, by its lair's id.
###
### A road's own message is the name of its place on the map. It stands for $place in `travelled` and `button-travel`, so
### give it the attributes that a lair's name has. -taken is told when it is searched, -lair when the party enters the
### lair, and -finale at the end of the game.

fork-title = Two Roads
objective-fork = Search one of the two places for a sign of { $lair }. There is no time for both.

fork-thorn-den = Two voices cry out in the forest, and night is coming. A young wolf is caught in a trap. Far away, the hunter who set the trap lies with a broken leg. You can only reach one of them.
fork-thorn-den-road-1 = The Wolf in the Trap
fork-thorn-den-road-1-taken = You open the trap. The young wolf smells your hand and runs to its mother. Every beast in the forest will hear this story. The hunter must find his own way home.
fork-thorn-den-road-1-lair = The young wolf howls behind you. The other beasts hear it, and they stay away.
fork-thorn-den-road-1-finale = In the forest, a wolf with a bad foot still remembers your hand.
fork-thorn-den-road-2 = The Hunter's Camp
fork-thorn-den-road-2-taken = You carry the hunter to his fire. He tells you all that he knows about the bear. Far away, the young wolf stops crying.
fork-thorn-den-road-2-finale = An old hunter walks again, and he no longer sets traps.

fork-tollkeep = Two of the captain's carts leave by two roads. One carries all the words of a poor village. The other carries his gold, and his best soldiers guard it. You can only stop one.
fork-tollkeep-road-1 = The Cart of Words
fork-tollkeep-road-1-taken = You break the boxes, and the words fly home. The whole village talks at once. Every town hears what you did. The gold rolls on to the captain.
fork-tollkeep-road-1-finale = One small village talks all day and all night, and it talks about you.
fork-tollkeep-road-2 = The Cart of Gold
fork-tollkeep-road-2-taken = The gold is heavy, and it will buy good steel. Behind the hill, the other cart rolls away. The village must wait for its words.
fork-tollkeep-road-2-finale = People still laugh about the day when the captain lost his gold.

fork-hushed-crypt = A small ghost is crying in the fog, because she cannot find her grave. Across the river, the dead are walking towards a village with no light. Who needs you more, the dead or the living?
fork-hushed-crypt-road-1 = The Little Ghost
fork-hushed-crypt-road-1-taken = You walk with her from grave to grave, until she finds her doll. She lies down and says: "I will not forget you." Across the river, the people run from their homes.
fork-hushed-crypt-road-1-lair = A small, cold hand takes your hand. The little ghost has not forgotten you.
fork-hushed-crypt-road-1-finale = White flowers grow on one small grave, beside a doll.
fork-hushed-crypt-road-2 = The Dark Village
fork-hushed-crypt-road-2-taken = You light a fire at every door, and the dead turn back. In the morning, the people bring you their only treasure. Somewhere in the fog, a child is still crying.
fork-hushed-crypt-road-2-finale = One village lights a fire at every door each winter, to remember you.

fork-throne = The last bell in the world hangs in a tower, and its sound can hurt the Arch-Demon. In a pit, a hundred people wait in chains. When you go to one place, its guards will close the other.
fork-throne-road-1 = The Last Bell
fork-throne-road-1-taken = You ring the bell until it breaks. Far away, something huge screams. The people in the pit hear it too, and they must wait.
fork-throne-road-1-lair = A long crack runs down the great body. The last bell still rings inside it.
fork-throne-road-1-finale = The City makes a new bell from the pieces of the last one.
fork-throne-road-2 = The Pit of Chains
fork-throne-road-2-taken = You break the chains. A hundred people sing for you, and your heart grows strong. Behind you, the tower falls, and the bell makes no sound.
fork-throne-road-2-finale = A hundred people walk home, and they sing all the way.

## What a road or a conversation brings, as it happens.

boon-coin = You get { $coin } coin.
boon-discount = Until the end of this chapter, you pay { $percent }% less in every shop.
# $harms is a list, such as "fire and sound".
boon-weaknesses = Now you know what hurts { $boss } most: { $harms }.
boon-health = Your health grows by { $hp } HP.
boon-lone-boss = { $boss } must fight alone.
boon-lair-defense = A blessing gives you +{ $defense } Defense in this fight.
boon-wounded-boss = { $boss } begins the fight with { $percent }% less health.

condition-blessed = Blessed
condition-blessed-text = +{ $defense } Defense in this fight.
