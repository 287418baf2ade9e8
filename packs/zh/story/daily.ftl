### The daily run: one skirmish, and then a short duel.

heading-daily = 每日挑战
daily-boss-name = 词语小偷
daily-thief-comes = 一个小东西带着很重的袋子跳到了路上。袋子里全是你的词语！把它们说出来，它们就会飞回家。
daily-thief-comes-after-defeat = 你倒下了，但是你还有自己的声音。一个小东西正在把你的词语放进袋子里。把它们说出来，它们就会飞回家。
daily-won-title = 词语回家了
daily-won = 小偷带着空袋子逃跑了。它明天还会再来试一次。
daily-lost = 小偷带着几个词语逃掉了。你明天可以把它们赢回来。
