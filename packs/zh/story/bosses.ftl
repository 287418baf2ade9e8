### Each boss's own rule, and its riddle.

sign-with-clue = { $sign }{ $clue }

rule-regrows = 不断恢复
rule-regrows-text = 每回合恢复{ $percent }%的生命值，除非你刚用{ $harm }打中过它。
rule-regrows-clue = 一个猎人留下了一张纸条：“我每次打伤{ $boss }，伤口都会再合上。只有{ $harm }能阻止伤口合上。”
rule-buys-words = 买词语
rule-buys-words-text = 每个词只要用过一次，就会变成旧词。
rule-buys-words-clue = 有人在石头上写着：“你说的每个词，{ $boss }都会买走。同一个词，不要用两次。”
rule-forgets = 什么都见过
rule-forgets-text = 如果你连续两次用同样的办法攻击，第二次就只剩{ $percent }%的力量。
rule-forgets-clue = 一个鬼魂小声说：“同样的招式，骗不了{ $boss }两次。每次都要改变攻击的办法。”
rule-gathers = 越来越寂静
rule-gathers-text = 每回合增加{ $attack }点攻击力，直到你分散它的注意力，或者用{ $harm }打中它。
rule-gathers-clue = 你心里有一个声音说：“只要周围很安静，{ $boss }就会变强。用{ $harm }或者花招打破寂静吧。”

foe-regrew = { $foe }的伤口合上了，恢复了{ $amount }点生命值。
foe-gathered = 周围越来越安静，{ $foe }增加了{ $amount }点攻击力。
foe-scattered = 寂静被打破了，{ $foe }失去了{ $amount }点攻击力。
condition-gathered = 变强
condition-gathered-text = 攻击力+{ $attack }。
condition-listening = 正在听
condition-listening-text = 你回答了它的谜语，现在可以试着说服它停止战斗了。

narration-answer-1 = { $hero }说出了正确的答案。
narration-answer-heard-1 = 一切都停了下来。
foe-answered = { $foe }听见了答案，站在那里一动不动。

lair-thorn-den-clue = 一个孩子说：“它以前是一头善良的熊。它最爱吃蜜蜂做的那种金色的甜东西，但是它忘了那叫什么。”
lair-thorn-den-question = 蜜蜂会做一种金色的甜东西，那是什么？
lair-thorn-den-answer = 蜂蜜
    .words = 蜂蜜, 蜜糖, 蜂糖, fengmi, fēngmì, feng mi, fēng mì
lair-thorn-den-answered = 蜂蜜！老熊想起了温暖的夏天。青苔不再生长了，老熊开始听你说话。

lair-tollkeep-clue = 纸条的背面写着：“有一句话，队长买不到。人们得到礼物的时候会说这句话，但是从来没有人对他说过。”
lair-tollkeep-question = 别人送你礼物的时候，你会说什么？
lair-tollkeep-answer = 谢谢
    .words = 谢谢, 感谢, 多谢, 道谢, 致谢, 答谢, 谢了, 谢啦, 谢你, 谢过, 感激, 謝謝, 感謝, 多謝, xiexie, xièxie, xie xie
lair-tollkeep-answered = 队长小声问：“这句话多少钱？”你告诉他，这是免费的。他的手在发抖，他忘了买你的词语。

lair-hushed-crypt-clue = 纸条旁边有一个小戒指。戒指里面写着：“送给伊索德，我的女王。”
lair-hushed-crypt-question = 我以前是谁？
lair-hushed-crypt-answer = 伊索德
    .words = 伊索德, 伊索尔德, 伊索爾德, 依索德, 伊所德, 伊锁德, Ysolde, Isolde, Ysold, Yseult, Yisuode, Yīsuǒdé
lair-hushed-crypt-answered = 她慢慢地说：“伊索德。是的，那就是我。”楼梯上的冰开始融化，她开始听你说话。

lair-throne-clue = 然后他说：“你一定要想起那个很高的、有叶子的东西。只要拿回这一个名字，大魔王就会噎住。”
lair-throne-question = 什么东西很高，有叶子，也有枝条？
lair-throne-answer = 树
    .words = 树, 树木, 樹, shù, shu
lair-throne-answered = 树！这个词在恶魔的喉咙里长大，长满了绿叶，上面全是鸟。寂静被打破了，恶魔不得不听你说话。
