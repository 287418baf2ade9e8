### How the narrator takes up what an action is done with.

narration-means-1 = { $hero }用{ $means }攻击{ $foe }。
narration-means-2 = { $hero }用{ $means }来对付{ $foe }。
narration-means-3 = { $hero }选择了{ $means }，马上行动。
narration-means-4 = { $hero }知道，现在正是使用{ $means }的好时机。
narration-means-5 = { $hero }相信{ $means }的力量。

narration-aid-means-1 = { $hero }很好地利用了{ $means }。
narration-aid-means-2 = 看到{ $means }，{ $hero }有了一个主意。

means-fist-1 = { $hero }的拳头飞向{ $foe }。
    .words = 拳头, 拳, 一拳, 挥拳, 出拳, 勾拳, 拳打
means-fist-2 = { $hero }不需要武器，只需要一只有力的手。
means-foot-1 = { $hero }踢了{ $foe }一脚。
    .words = 踢, 踹, 踩, 跺, 用脚, 一脚, 抬脚, 我的脚
means-foot-2 = { $foe }没想到{ $hero }的脚那么快。
means-push-1 = { $hero }用力推{ $foe }。
    .words = 推, 推倒, 推开, 撞倒, 撞向, 撞开, 冲撞, 扑倒
means-push-2 = { $hero }直接撞向{ $foe }。
means-stone-1 = { $hero }捡起一块石头，攻击{ $foe }。
    .words = 石头, 石子, 石块, 小石头, 碎石, 卵石, 岩石, 石頭
means-stone-2 = { $hero }只需要一块普通的石头。
means-stick-1 = { $hero }捡起一根树枝，攻击{ $foe }。
    .words = 树枝, 木棍, 木棒, 枝条, 木条, 木头, 树杈, 樹枝
means-stick-2 = { $hero }只需要一根木头。
means-shout-1 = { $hero }对着{ $foe }大喊。
    .words = 大喊, 喊, 吼, 大叫, 尖叫, 咆哮, 大声叫
means-shout-2 = 到处都是{ $hero }的声音。
means-song-1 = { $hero }对着{ $foe }唱歌。
    .words = 唱歌, 唱, 歌
means-song-2 = { $hero }的歌也是一种武器。
means-laugh-1 = { $hero }嘲笑{ $foe }。
    .words = 嘲笑, 笑话, 取笑, 大笑, 讥笑, 冷笑, 玩笑, 笑他, 笑她, 笑它, 嘲讽, 讽刺, 戏弄
means-laugh-2 = { $hero }拿{ $foe }开玩笑。
means-sand-1 = { $hero }朝{ $foe }扔了很多沙子。
    .words = 沙子, 沙土, 沙粒, 细沙, 黄沙, 一把沙, 撒沙, 扬沙, 砂子
means-sand-2 = 沙子从空中飞过。
means-dirt-1 = { $hero }朝{ $foe }扔泥土。
    .words = 泥土, 泥巴, 泥, 尘土, 灰尘, 土块, 一把土, 撒土, 扔土, 用土
means-dirt-2 = 为了战斗，{ $hero }不怕手变脏。
means-bandage-1 = { $hero }绑好了干净的绷带。
    .words = 绷带, 包扎, 纱布, 布条, 块布, 用布, 繃帶
means-bandage-2 = { $hero }又快又小心地包好了伤口。
means-herb-1 = { $hero }知道应该用什么草药。
    .words = 草药, 药草, 药材, 叶子, 树叶, 草藥
means-herb-2 = 空气里有一种清新的草药气味。
means-coin-1 = { $hero }答应给{ $foe }钱。
    .words = 金币, 钱, 金子, 黄金, 银子, 银币, 硬币, 现金, 付给, 支付, 贿赂, 收买, 金幣, 錢
means-coin-2 = { $hero }说起了钱，{ $foe }听得很仔细。
means-plea-1 = { $hero }恳求{ $foe }停下来。
    .words = 请, 求求, 求你, 求您, 求他, 求她, 求它, 我求, 恳求, 请求, 哀求, 乞求, 求饶, 饶命, 饶了我, 放过我, 拜托, 請

means-friend = 朋友
    .words = 朋友, 同伴, 伙伴, 队友, 战友, 盟友, 好友, 搭档
