### Items, by their ids. A noun is what a player writes to use the item; the English one is what the judge is told.
### Examples are actions for a player who is stuck, in the order of their harms in the item's table.

item-torch = 松やにのたいまつ
item-torch-noun = たいまつ
    .words = たいまつ, 松明, タイマツ, トーチ
item-torch-description = これで、ものを燃やせます。
item-torch-example-1 = 私は燃えているたいまつを{ $foe }に押しつけて、火をつけます。
item-torch-example-2 = 私はたいまつを振って、炎で{ $foe }の顔を焦がします。

item-cudgel = カシのこん棒
item-cudgel-noun = こん棒
    .words = こん棒, 棍棒, こんぼう, コンボウ, クラブ
item-cudgel-description = よろいを曲げて、骨を折ります。
item-cudgel-example-1 = 私は両手でこん棒を振って、{ $foe }の頭をたたきつぶします。

item-dagger = ペーパーナイフ
item-dagger-noun = 短剣
    .words = 短剣, たんけん, 短刀, ナイフ, ダガー
item-dagger-description = 手紙も、ほかのものも開けられます。
item-dagger-example-1 = 私はそっと近づいて、短剣で{ $foe }のわき腹を刺します。

item-shield = カイトシールド
item-shield-noun = 盾
    .words = 盾, 楯, たてで, たてを, シールド
item-shield-description = 攻撃を防いで、少しお返しもします。
item-shield-example-1 = 私は盾の鉄のふちを{ $foe }のあごにたたきつけます。

item-rope = 山登りのロープ
item-rope-noun = ロープ
    .words = ロープ, ろーぷ, 縄, 綱, なわで, なわを, つなで, つなを
item-rope-description = 転ばせて、しばって、捕まえます。
item-rope-example-1 = 私はロープを{ $foe }の脚に巻きつけて、強く引き倒します。

item-bell = お知らせ係のベル
item-bell-noun = 真ちゅうのベル
    .words = ベルを, ベルで, ベルの, 鐘, 鈴, かねを鳴, かねをなら, すずを, すずで
item-bell-description = 耳が痛くなるほど大きな音が出ます。耳がいい相手は、これが大嫌いです。
item-bell-example-1 = 私は{ $foe }の耳のすぐそばで、真ちゅうのベルを思いきり鳴らします。

item-waterskin = 底なしの水袋
item-waterskin-noun = 水袋
    .words = 水袋, 水ぶくろ, みずぶくろ, 水の袋, 水筒, すいとう, 革袋
item-waterskin-description = いつもいっぱいで、いつも氷のように冷たいです。炎によく効きます。
item-waterskin-example-1 = 私は水袋の冷たい水を{ $foe }の体全体にかけます。

item-bow = 狩人の弓
item-bow-noun = 弓
    .words = 弓, 弓矢, 矢, ゆみ, アロー
item-bow-description = 飛んでいるものに届きます。
item-bow-example-1 = 私は弓を引いて、矢で{ $foe }をまっすぐ射抜きます。

item-quill = クジャクの羽根ペン
item-quill-noun = 羽根ペン
item-quill-description = まだ書いていない言葉が大好きです。

item-boots = 野ウサギのブーツ
item-boots-noun = ブーツ
item-boots-description = あまり長く考えないでください。

item-jerkin = 綿入りのベスト
item-jerkin-noun = 革のよろい
item-jerkin-description = 暖かくて厚いので、たいていの歯は通りません。

item-sword = 兵士の剣
item-sword-noun = 剣
    .words = 剣, 刀, つるぎ, かたなで, かたなを, けんを, はけんで, のけんで, ソード
item-sword-description = 単純で、鋭くて、正直です。
item-sword-example-1 = 私は低くかがんで、剣を{ $foe }のおなかに深く突き刺します。

item-net = おもり付きの網
item-net-noun = 網
    .words = 網, あみで, あみを, アミ, ネット
item-net-description = 飛ぶものも走るものも、何でも捕まえます。
item-net-example-1 = 私はおもり付きの網を{ $foe }に投げて、地面に引き倒します。

item-venom = 毒ヘビのキス
item-venom-noun = 毒の小びん
    .words = 毒, 毒薬, 小びん, 小瓶, こびん, どくを, どくで, どくの, ポイズン
item-venom-description = 血があるものなら何でも殺しますが、使うのは難しいです。
item-venom-example-1 = 私は{ $foe }の開いた口に毒の小びんを投げ込みます。

item-lute = コーラスのリュート
item-lute-noun = リュート
    .words = リュート, りゅーと
item-lute-description = いい歌は、二回目もいい歌です。
item-lute-example-1 = 私はリュートを弾いて、{ $foe }の最悪の失敗をばかにするひどい歌を歌います。

item-helm = バケツのかぶと
item-helm-noun = かぶと
item-helm-description = とても安全です。かぶっていると、うまく考えられません。

item-hourglass = ギャンブラーの砂時計
item-hourglass-noun = 砂時計
item-hourglass-description = 速い人には優しくて、遅い人には残酷です。

item-holy-water = 聖水のびん
item-holy-water-noun = 聖水
    .words = 聖水, せいすい, 聖なる水, 祝福された水
item-holy-water-description = 悪魔と死者を焼きます。毎朝、またいっぱいになります。
item-holy-water-example-1 = 私は{ $foe }の顔に聖水を浴びせて、祝福の言葉を言います。

item-axe = バーサーカーのおの
item-axe-noun = 戦いのおの
    .words = 斧, おので, おのを, オノ, アックス
item-axe-description = とても鋭くて、まったく安全じゃありません。
item-axe-example-1 = 私は戦いのおのを振り上げて、{ $foe }の肩をたたき切ります。

item-frost-wand = 冬の指
item-frost-wand-noun = 氷のつえ
    .words = 氷のつえ, 氷の杖, こおりのつえ, 杖, つえ, ワンド
item-frost-wand-description = 氷を撃ちます。とても熱いものは、これが当たると割れます。
item-frost-wand-example-1 = 私は氷のつえを向けて、氷の嵐で{ $foe }を凍らせます。

item-horn = 戦いの角笛
item-horn-noun = 戦いの角笛
    .words = 角笛, つのぶえ, つの笛, 笛, ホルン, ラッパ
item-horn-description = 家の屋根を揺らして、あなたに勇気をくれます。
item-horn-example-1 = 私は戦いの角笛を思いきり吹いて、大きな音で{ $foe }の鼓膜を破ります。

item-lexicon = やきもち焼きの辞書
item-lexicon-noun = 本
item-lexicon-description = 新しい言葉が大好きで、古い言葉が大嫌いです。

item-cloak = 窓ガラスのマント
item-cloak-noun = マント
item-cloak-description = 色付きの小さなガラス千枚でできています。

item-sun-amulet = 太陽のお守り
item-sun-amulet-noun = 聖なる太陽のお守り
    .words = お守り, おまもり, 御守り, 護符, アミュレット
item-sun-amulet-description = 頼むと、聖なる光で輝きます。
item-sun-amulet-example-1 = 私は太陽のお守りをかかげて、聖なる光で{ $foe }を吹き飛ばします。

item-storm-wand = 雷のペン
item-storm-wand-noun = 雷のつえ
    .words = 雷のつえ, 雷の杖, かみなりのつえ, 稲妻の杖, 杖, つえ, ワンド
item-storm-wand-description = 稲妻で文字を書きます。
item-storm-wand-example-1 = 私は雷のつえでねらって、{ $foe }の心臓を稲妻で貫きます。

item-silver-spear = 夜明けのやり
item-silver-spear-noun = 祝福された銀のやり
    .words = 槍, 銀のやり, やりで, やりを, ヤリ, スピア
item-silver-spear-description = 悪魔と戦うために作られた、祝福された銀です。
item-silver-spear-example-1 = 私は祝福された銀のやりを{ $foe }の黒い心臓に突き刺します。

item-plate = 明かり番のよろい
item-plate-noun = 鉄のよろい
item-plate-description = ほとんど何でも防ぎますが、とてもうるさいです。

item-ring = 白いページの指輪
item-ring-noun = 指輪
item-ring-description = 同じ言葉をくり返さない間は、輝いています。

item-bookmark = 学者のしおり
item-bookmark-description = 勉強している言葉に、もっと力を与えます。

item-speaking-stone = 話す石
item-speaking-stone-description = 決闘で、あなたの声を運びます。

item-prayer-beads = 祈りのビーズ
item-prayer-beads-description = 決闘で、あなたの声を落ち着かせます。

item-silver-tongue = 銀の舌
item-silver-tongue-description = 決闘で話すフレーズが、どれも強くなります。

item-echo-ward = こだまの貝がら
item-echo-ward-description = 決闘で、ボスの声をボスに返します。

item-tonic = はちみつの元気薬
item-tonic-description = 傷とのどの痛みに効きます。

item-elixir = 夜明けの秘薬
item-elixir-description = 休みの最初の日のような味がします。
