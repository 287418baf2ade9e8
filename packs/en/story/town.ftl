### What coin buys in a town, besides things.

tempered-weapons = You pay { $price } coin, and the smith makes your weapons sharp: +{ $gain } Attack.
tempered-armour = You pay { $price } coin, and the smith makes your armour strong: +{ $gain } HP.

## Stolen words that can be bought back. Each is a bare word, and -freed is told when it is bought.

stolen-word-song = song
stolen-word-song-freed = The word flies out of the window. Somewhere, a woman stops her work and begins to sing.
stolen-word-soup = soup
stolen-word-soup-freed = The word is still warm. Tonight, a whole village knows what is in the pot.
stolen-word-friend = friend
stolen-word-friend-freed = Two old men have sat side by side for a year. Now they remember why.
stolen-word-moon = moon
stolen-word-moon-freed = The word rises slowly over the roofs. All the children point at the sky and shout it.
stolen-word-mother = mother
stolen-word-mother-freed = Far away, a baby says its first word. A woman drops her cup and runs to the bed.
stolen-word-tomorrow = tomorrow
stolen-word-tomorrow-freed = It is the heaviest word of all. Everywhere, people begin to make plans again.

# $words is a list of one or more of the words above.
finale-words-bought = On the wall of the City, people write in gold what you bought back for them: { $words }.
