### Items, by their ids. A noun is what a player writes to use the item; the English one is what the judge is told.
### Examples are actions for a player who is stuck, in the order of their harms in the item's table.

item-torch = 松脂火把
item-torch-noun = 火把
    .words = 火把, 火炬
item-torch-description = 现在你可以烧东西了。
item-torch-example-1 = 我把燃烧的火把捅向{ $foe }，让对方全身着火。
item-torch-example-2 = 我挥动火把，用火焰烧伤{ $foe }的脸。

item-cudgel = 橡木棍子
item-cudgel-noun = 棍子
    .words = 棍子, 木棍, 棍棒, 棒子, 木棒, 大棒, 短棍, 棍
item-cudgel-description = 能把盔甲打弯，把骨头打断。
item-cudgel-example-1 = 我用双手挥动棍子，狠狠地砸{ $foe }的头。

item-dagger = 拆信刀
item-dagger-noun = 匕首
    .words = 匕首, 拆信刀, 小刀, 短刀, 刀子, 短剑, 用刀, 一刀
item-dagger-description = 能拆信，也能拆别的东西。
item-dagger-example-1 = 我悄悄靠近，用匕首刺{ $foe }的腰。

item-shield = 风筝盾牌
item-shield-noun = 盾牌
    .words = 盾牌, 盾
item-shield-description = 能挡住攻击，也能反击几下。
item-shield-example-1 = 我用盾牌的铁边猛撞{ $foe }的下巴。

item-rope = 爬山用的绳子
item-rope-noun = 绳子
    .words = 绳子, 绳索, 套索, 绳, 繩
item-rope-description = 能绊倒、绑住和抓住敌人。
item-rope-example-1 = 我用绳子套住{ $foe }的腿，用力把对方拉到地上。

item-bell = 传令官的铃铛
item-bell-noun = 铜铃
    .words = 铜铃, 铃铛, 铃, 鈴
item-bell-description = 响得让人耳朵疼。耳朵越好，就越讨厌它。
item-bell-example-1 = 我在{ $foe }的耳朵旁边拼命摇铜铃，震得对方耳朵疼。

item-waterskin = 无底水袋
item-waterskin-noun = 水袋
    .words = 水袋, 水囊, 水壶
item-waterskin-description = 总是满的，总是冰冷的。对付火焰很有效。
item-waterskin-example-1 = 我把水袋里的冰水全都泼到{ $foe }身上。

item-bow = 猎人的弓
item-bow-noun = 弓
    .words = 弓, 弓箭, 箭
item-bow-description = 能射中会飞的东西。
item-bow-example-1 = 我拉开弓，一箭射穿{ $foe }的身体。

item-quill = 孔雀羽毛笔
item-quill-noun = 羽毛笔
item-quill-description = 最爱以前没写过的词。

item-boots = 野兔靴子
item-boots-noun = 靴子
item-boots-description = 别想太久。

item-jerkin = 加厚背心
item-jerkin-noun = 皮甲
item-jerkin-description = 很暖和，而且很厚，大部分牙齿都咬不穿。

item-sword = 士兵的剑
item-sword-noun = 剑
    .words = 剑, 长剑, 宝剑, 劍
item-sword-description = 简单、锋利、老实。
item-sword-example-1 = 我弯下腰，把剑深深地刺进{ $foe }的肚子。

item-net = 加重的网
item-net-noun = 网
    .words = 网, 网子, 渔网, 網
item-net-description = 会飞的、会跑的，都能抓住。
item-net-example-1 = 我用加重的网套住{ $foe }，把对方拖到地上。

item-venom = 毒蛇的吻
item-venom-noun = 毒药
    .words = 毒药, 毒液, 毒药瓶, 毒瓶, 小瓶, 下毒, 毒蛇的吻, 毒藥
item-venom-description = 能杀死任何有血的东西，但是很难用。
item-venom-example-1 = 我把一小瓶毒药扔进{ $foe }张开的嘴里。

item-lute = 副歌鲁特琴
item-lute-noun = 鲁特琴
    .words = 鲁特琴, 琴
item-lute-description = 好歌唱第二次，也还是好歌。
item-lute-example-1 = 我弹着鲁特琴，用一首刻薄的歌嘲笑{ $foe }最丢脸的失败。

item-helm = 铁桶头盔
item-helm-noun = 头盔
item-helm-description = 非常安全。戴着它很难思考。

item-hourglass = 赌徒的沙漏
item-hourglass-noun = 沙漏
item-hourglass-description = 对动作快的人很友好，对动作慢的人很残酷。

item-holy-water = 圣水瓶
item-holy-water-noun = 圣水
    .words = 圣水, 神圣的水, 聖水
item-holy-water-description = 能烧伤恶魔和死人。每天早上，瓶子又会变满。
item-holy-water-example-1 = 我把圣水泼到{ $foe }的脸上，同时念出祝福的话。

item-axe = 狂战士的斧头
item-axe-noun = 战斧
    .words = 战斧, 斧头, 斧子, 斧
item-axe-description = 非常锋利，而且一点也不安全。
item-axe-example-1 = 我举起战斧，狠狠地砍进{ $foe }的肩膀。

item-frost-wand = 冬天的手指
item-frost-wand-noun = 冰霜魔杖
    .words = 冰霜魔杖, 冰魔杖, 冰杖, 魔杖, 法杖, 魔法棒, 冬天的手指
item-frost-wand-description = 能射出冰。很热的东西被它打中就会裂开。
item-frost-wand-example-1 = 我用冰霜魔杖射出一阵冰雪，把{ $foe }冻住。

item-horn = 战争号角
item-horn-noun = 号角
    .words = 号角, 吹号, 喇叭, 號角
item-horn-description = 能让屋顶摇晃，也能让你变得勇敢。
item-horn-example-1 = 我用力吹号角，用巨大的声音震破{ $foe }的耳朵。

item-lexicon = 爱吃醋的词典
item-lexicon-noun = 书
item-lexicon-description = 喜欢新词，讨厌旧词。

item-cloak = 玻璃斗篷
item-cloak-noun = 斗篷
item-cloak-description = 一千块彩色的小玻璃。

item-sun-amulet = 太阳护身符
item-sun-amulet-noun = 神圣的太阳护身符
    .words = 护身符, 太阳护身符, 护符, 護身符
item-sun-amulet-description = 只要你开口，它就会发出神圣的光。
item-sun-amulet-example-1 = 我举起太阳护身符，用神圣的光轰击{ $foe }。

item-storm-wand = 雷神的笔
item-storm-wand-noun = 闪电魔杖
    .words = 闪电魔杖, 雷电魔杖, 魔杖, 法杖, 魔法棒, 雷神的笔
item-storm-wand-description = 用闪电写字。
item-storm-wand-example-1 = 我用闪电魔杖瞄准{ $foe }，让一道闪电穿过对方的心脏。

item-silver-spear = 黎明长矛
item-silver-spear-noun = 神圣的银长矛
    .words = 长矛, 银长矛, 银矛, 长枪, 矛
item-silver-spear-description = 用受过祝福的银做成，专门对付恶魔。
item-silver-spear-example-1 = 我把神圣的银长矛深深地刺进{ $foe }黑色的心脏。

item-plate = 点灯人的板甲
item-plate-noun = 板甲
item-plate-description = 几乎什么都能挡住，但是非常吵。

item-ring = 白纸戒指
item-ring-noun = 戒指
item-ring-description = 只要你不重复用过的词，它就会发光。

item-bookmark = 学者的书签
item-bookmark-description = 让你正在学习的词更有力量。

item-speaking-stone = 会说话的石头
item-speaking-stone-description = 在决斗中把你的声音传出去。

item-prayer-beads = 念珠
item-prayer-beads-description = 在决斗中让你的声音保持平静。

item-silver-tongue = 银舌头
item-silver-tongue-description = 你在决斗中说的每句话都会更有力量。

item-echo-ward = 回声贝壳
item-echo-ward-description = 在决斗中，它会把首领的声音送回首领那里。

item-tonic = 蜂蜜补药
item-tonic-description = 能治伤，也能治喉咙痛。

item-elixir = 黎明灵药
item-elixir-description = 味道就像假期的第一天。
