### A fork in the trail, and a town's people.

# Above what earlier choices will still bring in this chapter.
quest-boons = In your favour

## A conversation. $person is a name, such as "Pim the baker".

talk-open = Talk with { $person }
talk-progress = Question { $number } of { $count }
talk-reward = For talking to the end:
talk-choose = What do you answer?
# Beside a reply that has been tried.
talk-missed = Does not answer the question
talk-choosing-is-enough = This conversation has no phrases in { $language }, so choosing your answer is enough.
talk-say = Now write it or say it in { $language }.
talk-show = Show me how
talk-free = Looking and trying again cost nothing.
talk-other-reply = Choose another answer
talk-understood = { $person } understands you.
talk-not-understood = That did not match any way of saying it that the game knows. The closest is shown here.
talk-again = Try again
talk-next = Go on

## The smith, and the pedlar who sells stolen words. $price is in coin.

town-smith = Smith
town-smith-rank = Done { $done } of { $count } times
town-pay = Pay { $price }
# $pay is the message above, and $what is what it pays for.
town-pay-label = { $pay }: { $what }
town-pedlar = Stolen words
town-pedlar-about = A pedlar sells stolen words. Buying one sets it free. It will not help you in a fight, but the City will remember.
town-pedlar-freed = Set free: { $done } of { $count }
