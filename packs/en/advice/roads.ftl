### Forks, conversations, the smith and stolen words.

advice-talk = { $person } would like to talk with you, in any town.
prospect-road = A search here will find a sign, and the other marked place will be gone.
prospect-forked = No sign lies here: the trail forks, and leads only to the two marked places.

## What a road or a conversation will bring. CR is challenge rating.

stake-fight = A fight there is certain, at CR { $cr }.
stake-no-fight = There will be no fight there.
stake-gift = You get a gift: { $item }.
stake-coin = You get { $coin } coin.
stake-discount = Shops charge { $percent }% less until this chapter ends.
stake-weaknesses = You learn every weakness of { $boss }.
stake-health = Every hero gains { $hp } HP for good.
stake-lone-boss = { $boss } will fight with no guards.
stake-lair-defense = Every hero has +{ $defense } Defense in this chapter's lair.
stake-wounded-boss = { $boss } will begin the skirmish with { $percent }% less health.

## The smith's work.

craft-weapons = Sharpen weapons
craft-weapons-effect = +{ $gain } Attack for every hero, for good.
craft-armour = Strengthen armour
craft-armour-effect = +{ $gain } HP for every hero, for good.

refusal-nobody-waits = Nobody is waiting to talk with you.
refusal-no-such-reply = There is no such reply.
refusal-no-reply-chosen = First choose what to say.
refusal-fully-tempered = The smith can do no more of that.
refusal-temper-level = The smith will do this once you reach level { $level }.
refusal-no-word-left = There is no stolen word left to buy.
