### How the narrator takes up what an action is done with.

narration-means-1 = { $hero }は{ $means }で{ $foe }を攻撃します。
narration-means-2 = { $hero }は{ $means }を{ $foe }に向けます。
narration-means-3 = { $hero }は{ $means }を選んで、すぐに動きます。
narration-means-4 = 今が{ $means }を使うチャンスだと、{ $hero }は知っています。
narration-means-5 = { $hero }は{ $means }の力を信じます。

narration-aid-means-1 = { $hero }は{ $means }をうまく使います。
narration-aid-means-2 = { $means }を見て、{ $hero }はいいアイデアを思いつきます。

means-fist-1 = { $hero }のこぶしが{ $foe }に向かって飛びます。
    .words = こぶし, 拳, げんこつ, パンチ, 殴, なぐり, なぐる, なぐっ, なぐれ, 素手, アッパー
means-fist-2 = { $hero }は手の力が強いので、武器は必要ありません。
means-foot-1 = { $hero }は{ $foe }をけります。
    .words = 蹴, けります, けりました, をける, でける, をけっ, でけっ, をけり, けって, けった, けとば, け飛ば, けり飛ば, けりとば, キック, 踏みつけ, ふみつけ, 足で, かかとで
means-foot-2 = { $hero }の足は、{ $foe }が思ったより速いです。
means-push-1 = { $hero }は{ $foe }を強く押します。
    .words = 押し, 押す, 押せ, をおし, をおす, 突き飛ば, つきとば, 突き倒, 体当たり, たいあたり, タックル, 突進
means-push-2 = { $hero }はまっすぐ走って、{ $foe }にぶつかります。
means-stone-1 = { $hero }は石を拾って、{ $foe }を攻撃します。
    .words = 石, 小石, 石ころ, いしころ, いしを, いしで, 岩, いわを, いわで
means-stone-2 = { $hero }には、石一つで十分です。
means-stick-1 = { $hero }は棒を拾って、{ $foe }を攻撃します。
    .words = 棒で, 棒を, 棒切れ, 木の棒, 枝, 木の枝, 木材, 木刀, ぼうで, ぼうを, えだで, えだを
means-stick-2 = { $hero }には、一本の棒で十分です。
means-shout-1 = { $hero }は{ $foe }に向かって叫びます。
    .words = 叫, さけび, さけぶ, さけん, 怒鳴, どなり, どなる, どなっ, 大声, おおごえ, 大きな声, 大きい声, 吠え, ほえる, ほえま, ほえて
means-shout-2 = { $hero }の声が辺りに広がります。
means-song-1 = { $hero }は{ $foe }に向かって歌います。
    .words = 歌, 唄, うたい, うたう, うたって, うたった, うたを, うたで
means-song-2 = { $hero }の歌も武器になります。
means-laugh-1 = { $hero }は{ $foe }を笑います。
    .words = 笑, わらい, わらう, わらっ, からかい, からかう, からかっ, ばかにし, ばかにす, バカにし, バカにす, 馬鹿にし, 馬鹿にす, 冗談, じょうだん
means-laugh-2 = { $hero }は{ $foe }をからかいます。
means-sand-1 = { $hero }は{ $foe }に砂をたくさん投げつけます。
    .words = 砂を, 砂で, 砂かけ, 砂ぼこり, 砂煙, すなを, すなで
means-sand-2 = 砂が空中を飛びます。
means-dirt-1 = { $hero }は{ $foe }に土を投げつけます。
    .words = 土を, 土で, 土ぼこり, 土煙, つちを, つちで, 泥を, 泥で, 泥だんご, どろを, どろで, ほこり, 埃
means-dirt-2 = { $hero }は、汚い手で戦うことを恐れません。
means-bandage-1 = { $hero }はきれいな包帯を巻きます。
    .words = 包帯, ほうたい, ホウタイ, ばんそうこう, 絆創膏, ガーゼ, 布を, 布で, ぬのを, ぬので
means-bandage-2 = { $hero }はすばやく、注意深く傷に包帯を巻きます。
means-herb-1 = { $hero }は、ちょうどいい薬草を知っています。
    .words = 薬草, やくそう, ハーブ, 葉っぱ, はっぱ, 草の葉, 木の葉
means-herb-2 = さわやかな薬草のにおいがします。
means-coin-1 = { $hero }は{ $foe }にお金を差し出します。
    .words = お金, おかね, 金を, 金なら, 金は, 金貨, 銀貨, 現金, 大金, 黄金, コイン, ゴールド, 支払, しはらい, は払い, は払う, に払い, に払う, 代金, わいろ, 賄賂, 買収, 財布, さいふ
means-coin-2 = { $hero }がお金の話をすると、{ $foe }はしっかり聞きます。
means-plea-1 = { $hero }は{ $foe }に、やめてほしいとお願いします。
    .words = お願い, おねがい, どうか, ください, 下さい, 頼む, 頼み, たのむ, たのみ, 許して, ゆるして, 情けを, 慈悲, 命乞い

means-friend = 仲間
    .words = 仲間, なかま, 友だち, 友達, ともだち, 友人, 親友, 味方, みかた, 相棒, あいぼう, パートナー, チームメイト
