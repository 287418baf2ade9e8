### The daily run: one skirmish, and then a short duel.

# The day's short game.
heading-daily = Daily run
# The duel's boss: a small imp who steals what the player is about to forget. It begins a sentence, or stands alone.
daily-boss-name = The Word Thief
# After the skirmish, unless it was lost.
daily-thief-comes = Something small jumps onto the road with a heavy bag. The bag is full of your words! Say them, and they will fly home.
daily-thief-comes-after-defeat = You fall, but you still have your voice. Something small is putting your words into a bag. Say them, and they will fly home.
daily-won-title = The Words Come Home
daily-won = The thief runs away with an empty bag. It will try again tomorrow.
daily-lost = The thief gets away with a few words. You can win them back tomorrow.
