### Props: things that lie about in a fight, by their ids.

prop-beehive = ハチの巣
    .words = 蜂の巣, ハチの巣, はちの巣, はちのす, ハチのす, ハチ, 蜂, ミツバチ, みつばち, はちが, はちを, 巣を
prop-beehive-line = { $hero }がハチの巣をねらうと、怒ったハチがたくさん飛び出します。
prop-beehive-example-1 = 私はハチの巣を敵に投げつけて、ハチに敵を刺させます。

prop-log = 丸太
    .words = 丸太, まるた, マルタ, 倒木, 倒れた木, 木の幹, 幹
prop-log-line = { $hero }は、古い丸太を使う新しい方法を見つけます。
prop-log-example-1 = 私は重い丸太を転がして、敵にぶつけます。

prop-cart = 荷車
    .words = 荷車, にぐるま, 荷馬車, 馬車, 台車, 手押し車, カート, ワゴン, リヤカー
prop-cart-line = { $hero }が攻撃すると、荷車の古い車輪が悲鳴を上げます。
prop-cart-example-1 = 私は重い荷車を押して、敵にぶつけます。

prop-boulder = 大岩
    .words = 大岩, おおいわ, 巨岩, 巨石, 大きな岩, 大きい岩, 巨大な岩, 巨大な石, おおきないわ, おおきいいわ, 岩を転が, 岩をころが, 岩を押, 岩を落と
prop-boulder-line = { $hero }が大岩を戦いに使うと、地面が揺れます。
prop-boulder-example-1 = 私はそばにある大岩を押して、敵にぶつけます。

prop-bridge = つり橋
    .words = 吊り橋, つり橋, 吊橋, つりばし, 橋, ロープの橋, はしを, はしから
prop-bridge-line = { $hero }は、つり橋をわなに変えます。
prop-bridge-example-1 = 私はつり橋を揺らして、敵を落とします。

prop-brazier = 火鉢
    .words = 火鉢, 火ばち, ひばち, かがり火, かがりび, 炭, 炭火, すみび
prop-brazier-line = { $hero }が攻撃すると、火鉢から火花が飛びます。
prop-brazier-example-1 = 私は燃えている火鉢をけって、敵にぶつけます。

prop-campfire = たき火
    .words = 焚き火, たき火, 焚火, たきび, キャンプファイヤー, キャンプファイア, 残り火, 火の中に, 火の中へ
prop-campfire-line = たき火がうなって、{ $hero }の味方になります。
prop-campfire-example-1 = 私は敵をたき火の中に突き飛ばします。

prop-bucket = 水の入ったバケツ
    .words = バケツ, ばけつ, 桶, 水おけ, 手おけ
prop-bucket-line = { $hero }がバケツをつかむと、水があちこちに飛びます。
prop-bucket-example-1 = 私はバケツの冷たい水を敵に浴びせます。

prop-vine = つる草
    .words = つる草, つるくさ, ツル草, 蔓, 蔦, ツタ, ツル, つるで, つるを, つるに, つたで, つたを
prop-vine-line = { $hero }の手の中で、つる草が武器になります。
prop-vine-example-1 = 私はそばにあるつる草を引っぱって、敵を転ばせます。

prop-mud = 泥の穴
    .words = 泥の穴, どろの穴, どろのあな, 泥沼, どろぬま, ぬかるみ, 泥に, 泥へ, 泥の, 泥を, 泥で, どろに, どろの, どろを, どろで, 穴に, 穴へ, あなに
prop-mud-line = { $hero }は、深い泥を武器にします。
prop-mud-example-1 = 私は敵を深い泥の穴に突き落とします。

prop-cactus = サボテン
    .words = サボテン, さぼてん, シャボテン
prop-cactus-line = { $hero }は、サボテンのトゲを全部うまく使います。
prop-cactus-example-1 = 私は敵をトゲの鋭いサボテンに押しつけます。

prop-icicle = つらら
    .words = つらら, ツララ, 氷柱, 氷の柱
prop-icicle-line = { $hero }の作戦どおりに、つららが折れます。
prop-icicle-example-1 = 私はつららを折って、それで敵を刺します。

prop-barrel = 樽
    .words = 樽, たるを, たるで, たるに, たるの中, タルを, タルで, タルに, 酒だる
prop-barrel-line = { $hero }が攻撃すると、樽は粉々に壊れます。
prop-barrel-example-1 = 私は重い樽を敵にたたきつけます。

prop-anchor = 船のいかり
    .words = 錨, 船のいかり, 碇, いかり, イカリ, アンカー
prop-anchor-line = { $hero }は、重いいかりを戦いに使います。
prop-anchor-example-1 = 私は船の重いいかりを振り回して、敵にぶつけます。

prop-pillar = ひびの入った柱
    .words = 石柱, 柱, 石の柱, 円柱, はしらを, はしらで, はしらに, はしらの
prop-pillar-line = { $hero }が攻撃すると、古い柱がほこりの中に倒れます。
prop-pillar-example-1 = 私はひびの入った柱を敵の上に倒します。

prop-chain = ぶら下がった鎖
    .words = 鎖, くさり, クサリ, チェーン
prop-chain-line = { $hero }が攻撃すると、ぶら下がった鎖が鳴ります。
prop-chain-example-1 = 私はぶら下がった鎖を敵に巻きつけて、引っぱります。

prop-mushroom = 毒キノコ
    .words = キノコ, きのこ, 茸, 毒キノコ, 毒きのこ, どくきのこ, マッシュルーム, 胞子
prop-mushroom-line = { $hero }が攻撃すると、キノコから緑色の煙が上がります。
prop-mushroom-example-1 = 私は毒キノコを敵の顔に投げつけます。

prop-lava = 溶岩の池
    .words = 溶岩, ようがん, よう岩, 熔岩, マグマ
prop-lava-line = { $hero }は、熱い溶岩の力を使います。
prop-lava-example-1 = 私は敵を強く押して、そばにある溶岩の池に落とします。

prop-geyser = 間欠泉
    .words = 間欠泉, かんけつせん, 間けつ泉, 間歇泉, 温泉, おんせん, 熱湯
prop-geyser-line = { $hero }の作戦どおりに、間欠泉が爆発します。
prop-geyser-example-1 = 私は敵を間欠泉の煮えたぎった湯に突き落とします。

prop-gong = ゴング
    .words = ゴング, ごんぐ, 銅鑼, どらを, どらで, どらの, ドラを, ドラで, ドラの
prop-gong-line = { $hero }が攻撃すると、ゴングが雷のように鳴ります。
prop-gong-example-1 = 私は敵の耳のそばで、ゴングを思いきり鳴らします。

prop-candle = 聖なるろうそく
    .words = ろうそく, ロウソク, ローソク, 蝋燭, 蠟燭, キャンドル
prop-candle-line = 聖なるろうそくが、{ $hero }のために明るく燃えます。
prop-candle-example-1 = 私はろうそくの聖なる光を敵に浴びせます。

prop-cliff = 崖のふち
    .words = 崖, 断崖, 絶壁, がけから, がけの, がけに, がけへ, がけっぷち, ガケ
prop-cliff-line = { $hero }は、戦いの場所を崖のふちに変えます。
prop-cliff-example-1 = 私は崖のふちで敵を強く押して、下に落とします。
