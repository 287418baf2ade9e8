### A fork in the trail, and a town's people.

quest-boons = 有利条件

talk-open = 和{ $person }聊聊
talk-progress = 第{ $number }个问题（共{ $count }个）
talk-reward = 聊完的奖励：
talk-choose = 你要怎么回答？
talk-missed = 答非所问
talk-choosing-is-enough = 这段对话没有{ $language }的词句，所以选好回答就行了。
talk-say = 现在用{ $language }写出来或说出来。
talk-show = 看看怎么说
talk-free = 看答案和重试都没有代价。
talk-other-reply = 换一个回答
talk-understood = { $person }明白了你的意思。
talk-not-understood = 这和游戏知道的几种说法都对不上。这里是最接近的一种。
talk-again = 再试一次
talk-next = 继续

town-smith = 铁匠
town-smith-rank = 已强化 { $done } / { $count } 次
town-pay = 花{ $price }金币
town-pay-label = { $pay }：{ $what }
town-pedlar = 被偷走的词语
town-pedlar-about = 有个小贩在卖偷来的词语。买下一个，它就自由了。这对战斗没有帮助，但光明之城会记得。
town-pedlar-freed = 已解救 { $done } / { $count }
