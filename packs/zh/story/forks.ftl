### Where a chapter's trail forks, by its lair's id.

fork-title = 两条路
objective-fork = 从两个地方里选一个，去寻找{ $lair }的线索。你没有时间两个都去。

fork-thorn-den = 森林里有两个声音在大叫，天快要黑了。一只小狼被陷阱困住了。在远处，设陷阱的猎人断了一条腿，躺在地上。你只能去救其中一个。
fork-thorn-den-road-1 = 陷阱里的狼
fork-thorn-den-road-1-taken = 你打开了陷阱。小狼闻了闻你的手，然后跑向妈妈。森林里的每只野兽都会听说这个故事。猎人只能自己想办法回家了。
fork-thorn-den-road-1-lair = 小狼在你后面嚎叫。别的野兽听见了，都不再靠近。
fork-thorn-den-road-1-finale = 森林里，一只脚受过伤的狼还记得你的手。
fork-thorn-den-road-2 = 猎人的营地
fork-thorn-den-road-2-taken = 你把猎人带到他的火堆旁边。关于那头熊，他把自己知道的一切都告诉了你。在远处，小狼不再叫了。
fork-thorn-den-road-2-finale = 一位老猎人又能走路了，他再也不设陷阱了。

fork-tollkeep = 队长的两辆马车走上了两条不同的路。一辆装着一个穷村子所有的词语。另一辆装着他的金子，有他最好的士兵保护。你只能挡住一辆。
fork-tollkeep-road-1 = 装词语的马车
fork-tollkeep-road-1-taken = 你打破箱子，词语都飞回了家。整个村子的人同时开始说话。每个城镇都听说了你的故事。但是那些金子还是到了队长手里。
fork-tollkeep-road-1-finale = 有一个小村子，人们白天晚上都在说话，说的都是你。
fork-tollkeep-road-2 = 装金子的马车
fork-tollkeep-road-2-taken = 金子很重，可以用来买很好的武器。在小山后面，另一辆马车走远了。那个村子只能继续等自己的词语。
fork-tollkeep-road-2-finale = 说起队长失去金子的那一天，人们现在还会笑。

fork-hushed-crypt = 一个小鬼魂在雾里哭，因为她找不到自己的坟墓。在河的对面，死人正在走向一个没有光的村子。谁更需要你，死人还是活人？
fork-hushed-crypt-road-1 = 小鬼魂
fork-hushed-crypt-road-1-taken = 你和她一起走过一个又一个坟墓，直到她找到自己的娃娃。她躺下来，说：“我不会忘记你。”在河的对面，人们从家里逃了出来。
fork-hushed-crypt-road-1-lair = 一只冰冷的小手握住了你的手。小鬼魂没有忘记你。
fork-hushed-crypt-road-1-finale = 一个小坟墓上开着白色的花，旁边有一个娃娃。
fork-hushed-crypt-road-2 = 黑暗的村子
fork-hushed-crypt-road-2-taken = 你在每扇门前面都点燃一堆火，死人转身离开了。早上，人们把他们唯一的宝物送给了你。在雾里的某个地方，一个孩子还在哭。
fork-hushed-crypt-road-2-finale = 为了纪念你，有一个村子每年冬天都在每扇门前面点燃一堆火。

fork-throne = 世界上最后一口钟挂在塔上，它的声音能伤害大魔王。在一个坑里，一百个人被铁链绑着，等人来救。只要你去了其中一个地方，那里的守卫就会关闭另一个地方。
fork-throne-road-1 = 最后一口钟
fork-throne-road-1-taken = 你不停地敲钟，直到它碎了。在远处，一个巨大的东西在尖叫。坑里的人也听见了，但是他们只能继续等。
fork-throne-road-1-lair = 巨大的身体上有一条长长的裂缝。最后一口钟还在里面响。
fork-throne-road-1-finale = 光明之城用最后那口钟的碎片，做了一口新钟。
fork-throne-road-2 = 铁链深坑
fork-throne-road-2-taken = 你打断了铁链。一百个人为你唱歌，你的心里充满了力量。在你后面，塔倒了，钟没有发出一点声音。
fork-throne-road-2-finale = 一百个人走路回家，一路上都在唱歌。

boon-coin = 你得到了{ $coin }个金币。
boon-discount = 这一章结束以前，你在每个商店都可以少付{ $percent }%的钱。
boon-weaknesses = 现在你知道{ $boss }最怕什么了：{ $harms }。
boon-health = 你的生命值增加了{ $hp }点。
boon-lone-boss = { $boss }只能独自战斗。
boon-lair-defense = 你得到了祝福，在这场战斗中防御力+{ $defense }。
boon-wounded-boss = 战斗开始的时候，{ $boss }的生命值少了{ $percent }%。

condition-blessed = 祝福
condition-blessed-text = 在这场战斗中，防御力+{ $defense }。
