### Each boss's own rule, and its riddle.

# A sign, and the clue that is found with it.
sign-with-clue = { $sign } { $clue }

## A rule's clue follows one of the lair's signs. $boss is the boss's name, and $harm a kind of harm, such as fire.

rule-regrows = Grows back
rule-regrows-text = Heals { $percent }% of its health each turn, unless you have just hit it with { $harm }.
rule-regrows-clue = A hunter has left a note: "Every wound that I give { $boss } closes again. Only { $harm } can stop that."
rule-buys-words = Buys words
rule-buys-words-text = Each word that you use is worn after one use.
rule-buys-words-clue = Someone has written on a stone: "{ $boss } buys every word that you say. Never use the same word twice."
rule-forgets = Has seen it all
rule-forgets-text = If you attack in the same way twice in a row, the second attack keeps only { $percent }% of its strength.
rule-forgets-clue = A ghost whispers: "Nothing surprises { $boss } twice. Change your attack every time."
rule-gathers = Growing silence
rule-gathers-text = Gains { $attack } Attack each turn, until you distract it or hit it with { $harm }.
rule-gathers-clue = A voice in your head says: "{ $boss } grows stronger in every quiet moment. Break the silence with { $harm } or a trick."

foe-regrew = { CAPITAL($foe) } grows back { $amount } HP.
foe-gathered = The silence grows, and { $foe } gains { $amount } Attack.
foe-scattered = The silence breaks, and { $foe } loses { $amount } Attack.
condition-gathered = Stronger
condition-gathered-text = +{ $attack } Attack.
condition-listening = Listening
condition-listening-text = You have answered its riddle, and it will listen to an offer of peace.

## A riddle. Its clue follows a sign, and its question is shown in the fight. Neither may hold the answer.
## The answer's `.words` are all the words and forms that count as it. `answered` tells what then happens.

# The opening and result of an action that does nothing but answer.
narration-answer-1 = { $hero } says the right word.
narration-answer-heard-1 = Everything stops.
# For a designer's riddle.
foe-answered = { CAPITAL($foe) } hears the answer, and stands very still.

lair-thorn-den-clue = A child says: "He was a kind bear once. He loved the sweet gold that bees make, but he has lost the word for it."
lair-thorn-den-question = What is sweet and golden, and made by bees?
lair-thorn-den-answer = honey
    .words = honey, honeycomb
lair-thorn-den-answered = Honey! The old bear remembers warm summer days. The moss stops growing, and he listens.

lair-tollkeep-clue = On the back, it says: "There are words that the captain cannot buy. People say them when they get a gift, and nobody has ever said them to him."
lair-tollkeep-question = What do you say when somebody gives you a gift?
lair-tollkeep-answer = thank you
    .words = thank, thanks, thanking, thankyou
lair-tollkeep-answered = "How much does that cost?" whispers the captain. You tell him that it is free. His hands shake, and he forgets to buy your words.

lair-hushed-crypt-clue = Beside the note lies a small ring. Inside it, you read: "For Ysolde, my queen."
lair-hushed-crypt-question = Who was I?
lair-hushed-crypt-answer = Ysolde
    .words = Ysolde, Isolde, Ysold, Yseult
lair-hushed-crypt-answered = "Ysolde," she says slowly. "Yes, that was me." The ice on the stairs begins to melt, and she listens.

lair-throne-clue = Then he says: "Remember the tall thing with leaves. Take back that one name, and he will choke."
lair-throne-question = What is tall, and has leaves and branches?
lair-throne-answer = tree
    .words = tree, trees
lair-throne-answered = Tree! The word grows in the demon's throat, green and full of birds. The silence cracks, and he has to listen.
