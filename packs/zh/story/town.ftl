### What coin buys in a town, besides things.

tempered-weapons = 你付了{ $price }个金币，铁匠让你的武器变得更锋利了：攻击力+{ $gain }。
tempered-armour = 你付了{ $price }个金币，铁匠让你的盔甲变得更结实了：生命值+{ $gain }。

stolen-word-song = 歌
stolen-word-song-freed = 这个词从窗户飞了出去。在某个地方，一个女人停下工作，开始唱歌。
stolen-word-soup = 汤
stolen-word-soup-freed = 这个词还是热的。今晚，整个村子都知道锅里是什么了。
stolen-word-friend = 朋友
stolen-word-friend-freed = 两位老人已经在一起坐了一年。现在他们想起来这是为什么了。
stolen-word-moon = 月亮
stolen-word-moon-freed = 这个词慢慢升到了屋顶上方。所有的孩子都指着天空，大声喊出这个词。
stolen-word-mother = 妈妈
stolen-word-mother-freed = 在很远的地方，一个宝宝说出了第一个词。一个女人丢下杯子，向床跑去。
stolen-word-tomorrow = 明天
stolen-word-tomorrow-freed = 这是所有词语中最重的一个。到处都有人又开始做计划了。

finale-words-bought = 在光明之城的墙上，人们用金色的字写下了你为他们买回来的词语：{ $words }。
