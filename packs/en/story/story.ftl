### The story, and each lair by its id.

campaign-opening-title = The City of Light
campaign-opening = The City of Light is made of glass and words, and it is going dark. Far away, the Arch-Demon is eating the names of things. Anything that loses its name turns wild. You still have your voice. Take it into the world.
campaign-finale-title = The Light Returns
campaign-finale = The Arch-Demon opens its mouth, and every stolen word flies out: bread, river, sister, home. They cross the sky like birds. Window after window, the world grows bright. Tonight, in the City of Light, people are telling your story. They have all the words that they need.

lair-thorn-den = The Thorn Den
lair-thorn-den-boss-name = Old Mossback
    .words = Mossback
lair-thorn-den-true-form = Mossback, the Hungry Wood
lair-thorn-den-story = The forest has forgotten its names, and the beasts have forgotten their fear. Something huge is walking there. Find its tracks.
lair-thorn-den-sign-1 = A farmer's cart lies on its side. The claw marks on it are as long as your arm.
lair-thorn-den-sign-2 = An old woman gives you a shell. She says: "Steel will only break its body. Then you must speak."
lair-thorn-den-sign-3 = Huge tracks fill slowly with black water. They all go the same way.
lair-thorn-den-sign-4 = The trees here bend away from something. You walk towards it.
lair-thorn-den-arrival = The wall of thorns opens. A bear as big as a house lifts its head. Moss slides from its back.
lair-thorn-den-unmasking = The bear falls, and the whole forest stands up in its place. No weapon can reach this. Only a voice can.
lair-thorn-den-victory = The forest remembers: oak, flower, bird. Green light fills the first window of the City.

lair-tollkeep = The Tollkeep
lair-tollkeep-boss-name = Captain Vane
    .words = Vane, captain
lair-tollkeep-true-form = Vane, the Golden Lie
lair-tollkeep-story = Someone is buying words from hungry villages and taking them away in carts. A child has sold her own name for bread. Follow the carts.
lair-tollkeep-sign-1 = Nobody speaks in this village. The baker points at her own mouth, then at the road.
lair-tollkeep-sign-2 = A broken box whispers beside the road. There is a picture of two swords on it.
lair-tollkeep-sign-3 = You find a note. It says: "Sold: nine hundred words. Send them to the dead."
lair-tollkeep-sign-4 = A soldier who ran away draws you a map. He says: "The captain hates it when people laugh at him."
lair-tollkeep-arrival = Captain Vane sits on a hill of stolen words and counts them. He says: "Everything has a price." Then he lifts two swords.
lair-tollkeep-unmasking = The beautiful coat falls, and there is no man inside. There is only a golden voice that tells lies. Answer it with true words.
lair-tollkeep-victory = The carts roll home. The child's name is Wren, and she shouts it all day. Golden light fills the second window.

lair-hushed-crypt = The Hushed Crypt
lair-hushed-crypt-boss-name = Queen Nobody
    .words = queen, Ysolde
lair-hushed-crypt-true-form = Ysolde, the Last Goodbye
lair-hushed-crypt-story = The names have disappeared from the graves, so the dead cannot find their beds. Their queen walks at night and asks who she was.
lair-hushed-crypt-sign-1 = No grave here has a name, and every grave is open.
lair-hushed-crypt-sign-2 = A picture on a wall shows a queen. Someone has cut her name from the stone.
lair-hushed-crypt-sign-3 = A priest's last note says: "Swords pass through her. Bring light."
lair-hushed-crypt-sign-4 = A line of cold blue candles leads down into the earth.
lair-hushed-crypt-arrival = Ice grows on the stairs. A shadow with a crown turns to you. It asks: "Do you know me? No? Then you will be nobody too."
lair-hushed-crypt-unmasking = The shadow tears, and a thousand years of sadness pour out. She has waited so long for someone to speak to her.
lair-hushed-crypt-victory = You write her name on the stone, and the dead lie down. Blue light fills the third window. Only one is still dark.

lair-throne = The Throne of Silence
lair-throne-boss-name = Lord Hush
    .words = Hush, lord
lair-throne-true-form = The Eater of Names
lair-throne-story = Every stolen word has gone the same way, to the edge of the world. There the Arch-Demon sits and eats. It knows that you are coming.
lair-throne-sign-1 = The ash that falls here is made of burnt letters.
lair-throne-sign-2 = You pass a tall thing with leaves and branches. You cannot remember its name.
lair-throne-sign-3 = A dying knight whispers: "Fire feeds it. Bring the storm, or the sun."
lair-throne-sign-4 = The wind stops. In front of you, a black throne rises into the sky.
lair-throne-arrival = Your steps make no sound here. On a throne of broken bells, the Arch-Demon opens its eyes.
lair-throne-unmasking = The great body cracks. Behind it there is only a mouth, as wide as the sky. Say everything that you have learned.
lair-throne-victory = The silence breaks.
