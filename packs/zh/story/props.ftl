### Props: things that lie about in a fight, by their ids.

prop-beehive = 蜂窝
    .words = 蜂窝, 蜂巢, 蜂箱, 蜂房, 蜜蜂, 蜂群, 蜂窩
prop-beehive-line = { $hero }对蜂窝出手，生气的蜜蜂全都飞了出来。
prop-beehive-example-1 = 我把蜂窝扔向敌人，让蜜蜂去蜇对方。

prop-log = 倒下的圆木
    .words = 圆木, 原木, 树干, 木头, 滚木, 圓木
prop-log-line = { $hero }想到了一个利用旧圆木的新办法。
prop-log-example-1 = 我让很重的圆木滚过去，撞倒敌人。

prop-cart = 马车
    .words = 马车, 推车, 手推车, 货车, 板车, 木车, 小车, 车子, 辆车, 馬車
prop-cart-line = { $hero }开始攻击，马车的旧轮子发出了尖叫。
prop-cart-example-1 = 我推着很重的马车撞向敌人。

prop-boulder = 巨石
    .words = 巨石, 大石头, 大石块, 大岩石, 巨岩, 巨大的石头, 巨大的岩石, 很大的石头
prop-boulder-line = { $hero }用巨石来战斗，地面都在摇晃。
prop-boulder-example-1 = 我让巨石滚下去，砸在敌人身上。

prop-bridge = 吊桥
    .words = 吊桥, 绳桥, 索桥, 绳索桥, 桥, 橋
prop-bridge-line = { $hero }把吊桥变成了陷阱。
prop-bridge-example-1 = 我用力摇晃吊桥，让敌人掉下去。

prop-brazier = 火盆
    .words = 火盆, 炭盆, 火炉, 炭火, 木炭, 煤炭
prop-brazier-line = { $hero }开始攻击，火花从火盆里飞了出来。
prop-brazier-example-1 = 我把燃烧的火盆踢到敌人身上。

prop-campfire = 篝火
    .words = 篝火, 营火, 火堆, 余烬, 进火里, 到火里, 入火中
prop-campfire-line = 篝火在咆哮，和{ $hero }一起战斗。
prop-campfire-example-1 = 我把敌人推进篝火里。

prop-bucket = 水桶
    .words = 水桶, 桶水, 桶冷水, 桶冰水, 桶凉水, 桶里的水, 桶
prop-bucket-line = { $hero }拿起水桶，水泼得到处都是。
prop-bucket-example-1 = 我把水桶里的冷水浇到敌人头上。

prop-vine = 藤蔓
    .words = 藤蔓, 藤条, 蔓藤, 树藤, 藤
prop-vine-line = 在{ $hero }手里，藤蔓变成了武器。
prop-vine-example-1 = 我抓住地上的藤蔓，用力一拉，绊倒敌人。

prop-mud = 泥坑
    .words = 泥坑, 泥潭, 泥塘, 泥沼, 泥浆, 烂泥, 泥巴, 泥里, 坑
prop-mud-line = { $hero }让深深的泥坑去对付敌人。
prop-mud-example-1 = 我把敌人推进很深的泥坑里。

prop-cactus = 仙人掌
    .words = 仙人掌, 仙人球
prop-cactus-line = { $hero }利用了仙人掌的每一根刺。
prop-cactus-example-1 = 我把敌人推到长满尖刺的仙人掌上。

prop-icicle = 冰柱
    .words = 冰柱, 冰锥, 冰凌, 冰挂, 冰溜子
prop-icicle-line = 冰柱断了，和{ $hero }计划的一样。
prop-icicle-example-1 = 我折断冰柱，用它刺敌人。

prop-barrel = 木桶
    .words = 木桶, 酒桶, 圆桶, 大桶, 桶
prop-barrel-line = { $hero }开始攻击，木桶变成了碎片。
prop-barrel-example-1 = 我把很重的木桶砸在敌人头上。

prop-anchor = 船锚
    .words = 船锚, 铁锚, 锚, 錨
prop-anchor-line = { $hero }用很重的船锚来战斗。
prop-anchor-example-1 = 我挥动很重的船锚，砸向敌人。

prop-pillar = 裂开的石柱
    .words = 石柱, 柱子, 圆柱, 石头柱子
prop-pillar-line = { $hero }开始攻击，旧石柱倒下了，到处都是灰尘。
prop-pillar-example-1 = 我推倒裂开的石柱，让它砸在敌人身上。

prop-chain = 挂着的铁链
    .words = 铁链, 锁链, 链子, 链条, 铁索, 鐵鏈
prop-chain-line = { $hero }开始攻击，挂着的铁链响了起来。
prop-chain-example-1 = 我用挂着的铁链缠住敌人，然后用力拉。

prop-mushroom = 毒蘑菇
    .words = 蘑菇, 毒蘑菇, 毒菇, 毒菌, 菌子, 孢子
prop-mushroom-line = { $hero }开始攻击，蘑菇里冒出了绿色的粉尘。
prop-mushroom-example-1 = 我把毒蘑菇扔到敌人的脸上。

prop-lava = 岩浆池
    .words = 岩浆, 岩浆池, 熔岩, 岩漿
prop-lava-line = { $hero }让滚烫的岩浆去对付敌人。
prop-lava-example-1 = 我用力推敌人，让对方掉进旁边的岩浆池里。

prop-geyser = 间歇泉
    .words = 间歇泉, 喷泉, 温泉, 热泉, 泉水, 泉眼
prop-geyser-line = 间歇泉喷发了，和{ $hero }计划的一样。
prop-geyser-example-1 = 我把敌人推进间歇泉沸腾的水里。

prop-gong = 铜锣
    .words = 铜锣, 锣, 大锣, 鑼
prop-gong-line = { $hero }开始攻击，铜锣响得像打雷一样。
prop-gong-example-1 = 我在敌人旁边用力敲铜锣，震得对方耳朵疼。

prop-candle = 神圣的蜡烛
    .words = 蜡烛, 圣烛, 烛光, 烛火, 蠟燭
prop-candle-line = 神圣的蜡烛为{ $hero }发出明亮的光。
prop-candle-example-1 = 我举起蜡烛，用它神圣的光攻击敌人。

prop-cliff = 悬崖
    .words = 悬崖, 山崖, 崖边, 断崖, 峭壁, 崖, 懸崖
prop-cliff-line = { $hero }一直打到了悬崖的边缘。
prop-cliff-example-1 = 我在悬崖边用力推敌人，让对方摔下去。
