### Each chapter's conversation in a town, by its lair's id.
###
### talk-<lair> is the person's name, and -1, -2 and -3 are what they ask. They call the player "you", in the singular.
### A -reply here answers the question. A learner of this language must write or say it, and a speaker of it is shown
### it as the meaning to choose. Keep it short, and free of the speaker's gender if you can. The replies that do not
### answer are in advice/talks.ftl.
###
### `.also` lists the other forms that are accepted, parted by `|`: 15 at most, the likeliest first. Do not translate the
### English list. Give what a learner might rightly say for that meaning in your language: with and without a pronoun,
### either gender, plain and polite, a short answer, another usual word, and for Japanese the spelling in kana. They need
### no glossary entry. Case and punctuation do not count. In a script that is not Latin, put a form's reading in Latin
### letters after `=`, as in `はい、すいています=hai suite imasu`. The first form's reading comes from the glossary.

talk-thorn-den = Pim the baker
talk-thorn-den-meeting = A baker stands at his door, with warm bread in his arms. He smiles at you.
talk-thorn-den-puzzled = Pim scratches his head and smiles. He asks again, slowly.
talk-thorn-den-1 = Hello, I am Pim! Are you hungry?
talk-thorn-den-1-reply-2 = Yes, I am hungry.
    .also = Yes, I'm hungry | Yes, I am | I am hungry | I'm hungry | Yes, I am very hungry | Yes, I'm very hungry | Yes, I feel hungry | Yes
talk-thorn-den-2 = Then take this bread. Where are you going?
talk-thorn-den-2-reply-1 = I am going to the forest.
    .also = I'm going to the forest | To the forest | I am going into the forest | I'm going into the forest | I am going to the woods | I'm going to the woods | To the woods | Into the forest
talk-thorn-den-3 = But a huge bear lives there! Are you afraid?
talk-thorn-den-3-reply-2 = No, I am not afraid.
    .also = No, I'm not afraid | No, I am not | No, I'm not | I am not afraid | I'm not afraid | No, I am not scared | No, I'm not scared | I'm not scared | No, I'm not frightened | No
talk-thorn-den-3-reply-3 = Yes, a little.
    .also = Yes, a bit | Yes, a little bit | A little | A bit | A little bit | Yes, I am a little afraid | Yes, I'm a little afraid | Yes, I'm a bit scared
talk-thorn-den-parting = Pim the baker puts a gift in your hand. He says: "Come back safe, and tell me the whole story."

talk-tollkeep = Odo the crier
talk-tollkeep-meeting = The town crier has sold his loud words to the captain. Now he can only whisper.
talk-tollkeep-puzzled = Odo puts a hand behind his ear. He whispers the same words again.
talk-tollkeep-1 = Come close, my friend. Who are you looking for?
talk-tollkeep-1-reply-3 = I am looking for the captain.
    .also = I'm looking for the captain | The captain | For the captain | I am searching for the captain | I'm searching for the captain | I am looking for Captain Vane | I'm looking for Captain Vane
talk-tollkeep-2 = He will want to buy your name. Will you sell it?
talk-tollkeep-2-reply-1 = No, never.
    .also = Never | No, I will never sell it | No, I'll never sell it | I will never sell it | No, I won't | No, I will not | No
talk-tollkeep-3 = Good! When will you go to him?
talk-tollkeep-3-reply-1 = Tomorrow morning.
    .also = Tomorrow in the morning | I will go tomorrow morning | I'll go tomorrow morning | I am going tomorrow morning | I'm going tomorrow morning | I will go to him tomorrow morning
talk-tollkeep-3-reply-3 = Tonight.
    .also = This evening | I will go tonight | I'll go tonight | I am going tonight | I'm going tonight | I will go to him tonight
talk-tollkeep-parting = Odo the crier looks behind him. Then he whispers everything that he knows about the captain.

talk-hushed-crypt = Marla the lamplighter
talk-hushed-crypt-meeting = An old lamplighter sits beside her lantern. She has not slept for many nights.
talk-hushed-crypt-puzzled = Marla laughs quietly. She lifts her lantern and asks again.
talk-hushed-crypt-1 = Sit down with me, it is a cold night. What do you want to drink?
talk-hushed-crypt-1-reply-2 = Water, please.
    .also = Some water, please | A glass of water, please | A cup of water, please | I want water, please | I want some water, please | I would like some water, please | I'd like some water, please | I'd like water, please | Can I have some water, please | Water
talk-hushed-crypt-2 = My father cannot find his grave. Can you help him?
talk-hushed-crypt-2-reply-3 = Yes, I can help him.
    .also = Yes, I can | I can help him | Yes, I can help | Yes, I will help him | Yes, I'll help him | Yes, I can help your father | Yes
talk-hushed-crypt-3 = It is very dark under the earth. What do you need?
talk-hushed-crypt-3-reply-1 = I need a candle.
    .also = A candle | I need one candle | A candle, please | I need a candle, please | I will need a candle | I'll need a candle
talk-hushed-crypt-parting = Marla the lamplighter puts a candle in the window of every shop. She says: "Now they all know that you are my friend."

talk-throne = Wren
talk-throne-meeting = A girl runs to you and shouts her own name. It is Wren, and she has walked a long way to find you.
talk-throne-puzzled = Wren laughs. She pulls your arm and asks again.
talk-throne-1 = I am bigger now! Do you remember me?
talk-throne-1-reply-1 = Yes, I remember you.
    .also = Yes, I remember | Yes, I do | I remember you | Of course I remember you | Yes, of course | Yes, I do remember you | Yes
talk-throne-2 = The edge of the world is so far away. Why do you have to go?
talk-throne-2-reply-2 = Because I want to help.
    .also = I want to help | Because I would like to help | Because I'd like to help | Because I wish to help | To help
talk-throne-3 = I will wait for you here. When will you come back?
talk-throne-3-reply-2 = In three days.
    .also = I will come back in three days | I'll come back in three days | I will be back in three days | I'll be back in three days | I will return in three days | In three days' time | After three days | Three days from now
talk-throne-3-reply-3 = I do not know.
    .also = I don't know | I am not sure | I'm not sure | I have no idea | I don't know when | I do not know when
talk-throne-parting = Wren gives you a gift, with her name on it in big letters. She says: "If you forget who you are, come and ask me."
