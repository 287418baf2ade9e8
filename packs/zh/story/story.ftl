### The story, and each lair by its id.

campaign-opening-title = 光明之城
campaign-opening = 光明之城是用玻璃和词语建成的，现在它正在变暗。在很远的地方，大魔王正在吃掉各种东西的名字。任何东西失去了名字，都会变得疯狂。你还有自己的声音。带着它走向世界吧。
campaign-finale-title = 光明回来了
campaign-finale = 大魔王张开嘴，所有被偷走的词语都飞了出来：面包、河流、姐姐、家。它们像鸟一样飞过天空。窗户一扇接着一扇亮起来，世界也变亮了。今晚，在光明之城，人们正在讲你的故事。他们需要的词语，一个也不少。

lair-thorn-den = 荆棘巢穴
lair-thorn-den-boss-name = 老青苔
    .words = 青苔
lair-thorn-den-true-form = “饥饿森林”老青苔
lair-thorn-den-story = 森林忘记了自己的名字，野兽忘记了害怕。有一个巨大的东西在那里走动。去找它的脚印吧。
lair-thorn-den-sign-1 = 一辆农民的马车倒在地上。上面有爪子留下的痕迹，和你的手臂一样长。
lair-thorn-den-sign-2 = 一位老奶奶给了你一个贝壳。她说：“刀剑只能摧毁它的身体。然后，你必须开口说话。”
lair-thorn-den-sign-3 = 巨大的脚印里慢慢积满了黑色的水。它们都朝着同一个方向。
lair-thorn-den-sign-4 = 这里的树都弯着，好像在躲什么东西。你朝那个东西走去。
lair-thorn-den-arrival = 荆棘墙打开了。一头像房子一样大的熊抬起了头。青苔从它的背上滑下来。
lair-thorn-den-unmasking = 熊倒下了，整个森林却在它倒下的地方站了起来。任何武器都碰不到它。只有声音可以。
lair-thorn-den-victory = 森林想起来了：橡树、花、鸟。绿色的光照亮了城里的第一扇窗户。

lair-tollkeep = 收税城堡
lair-tollkeep-boss-name = 韦恩队长
    .words = 韦恩, 队长
lair-tollkeep-true-form = “金色谎言”韦恩
lair-tollkeep-story = 有人从饥饿的村子里买词语，再用马车运走。一个孩子为了面包，卖掉了自己的名字。跟着那些马车走吧。
lair-tollkeep-sign-1 = 这个村子里没有人说话。面包师先指着自己的嘴，然后又指着那条路。
lair-tollkeep-sign-2 = 路旁边有一个破箱子在小声说话。箱子上画着两把剑。
lair-tollkeep-sign-3 = 你找到一张纸条。上面写着：“已经卖掉：九百个词语。把它们送给死人。”
lair-tollkeep-sign-4 = 一个逃跑的士兵给你画了一张地图。他说：“队长最讨厌别人嘲笑他。”
lair-tollkeep-arrival = 偷来的词语堆成了小山，韦恩队长坐在上面，一个一个地数。他说：“每件东西都有价钱。”然后，他举起了两把剑。
lair-tollkeep-unmasking = 漂亮的外套掉了下来，里面没有人。只有一个金色的声音在说谎。用真话回答它吧。
lair-tollkeep-victory = 马车都回家了。那个孩子的名字是小燕，她整天都在大声喊这个名字。金色的光照亮了第二扇窗户。

lair-hushed-crypt = 无声墓室
lair-hushed-crypt-boss-name = 无名女王
    .words = 女王
lair-hushed-crypt-true-form = “最后的告别”伊索德
lair-hushed-crypt-story = 坟墓上的名字都消失了，所以死人找不到自己的床。他们的女王在夜里到处走，问自己以前是谁。
lair-hushed-crypt-sign-1 = 这里的坟墓都没有名字，而且全都开着。
lair-hushed-crypt-sign-2 = 墙上的画里有一位女王。有人把她的名字从石头上刮掉了。
lair-hushed-crypt-sign-3 = 一位牧师最后的纸条上写着：“剑会穿过她的身体。带着光来。”
lair-hushed-crypt-sign-4 = 一排冰冷的蓝色蜡烛通向地下。
lair-hushed-crypt-arrival = 楼梯上结冰了。一个戴着王冠的影子转向你。它问：“你认识我吗？不认识？那么你也会变成没有名字的人。”
lair-hushed-crypt-unmasking = 影子裂开了，一千年的悲伤流了出来。她等了那么久，就是在等一个跟她说话的人。
lair-hushed-crypt-victory = 你把她的名字写在石头上，死人都躺下了。蓝色的光照亮了第三扇窗户。只有一扇还是暗的。

lair-throne = 寂静王座
lair-throne-boss-name = 沉默领主
    .words = 领主
lair-throne-true-form = 吃名字的怪物
lair-throne-story = 所有被偷走的词语都沿着同一条路，去了世界的尽头。大魔王就坐在那里吃。它知道你要来了。
lair-throne-sign-1 = 这里落下的灰，都是文字烧成的。
lair-throne-sign-2 = 你经过一个很高的东西，它有叶子，也有枝条。你不记得它的名字了。
lair-throne-sign-3 = 一位快要死的骑士小声说：“火只会喂饱它。带着暴风雨来，或者带着太阳来。”
lair-throne-sign-4 = 风停了。在你面前，一个黑色的王座一直伸向天空。
lair-throne-arrival = 在这里，你走路没有一点声音。在破钟堆成的王座上，大魔王睁开了眼睛。
lair-throne-unmasking = 巨大的身体裂开了。后面只有一张嘴，和天空一样宽。把你学到的一切都说出来吧。
lair-throne-victory = 寂静被打破了。
