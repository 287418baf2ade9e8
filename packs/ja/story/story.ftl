### The story, and each lair by its id.

campaign-opening-title = 光の都
campaign-opening = ガラスと言葉でできた光の都が、だんだん暗くなっています。遠くで、魔王がものの名前を食べています。名前を失ったものは、みんな凶暴になります。あなたには、まだ声があります。その声を持って、世界へ出ましょう。
campaign-finale-title = 光が戻る
campaign-finale = 魔王が口を開けると、パン、川、妹、家など、盗まれた言葉が全部飛び出します。言葉は鳥のように空を渡ります。窓から窓へ、世界が明るくなります。今夜、光の都では、人々があなたの物語を話しています。必要な言葉は、もう全部あります。

lair-thorn-den = トゲの巣穴
lair-thorn-den-boss-name = 年老いたモスバック
    .words = モスバック
lair-thorn-den-true-form = 飢えた森・モスバック
lair-thorn-den-story = 森は名前を忘れ、獣は恐怖を忘れてしまいました。そこを巨大な何かが歩いています。その足跡を見つけましょう。
lair-thorn-den-sign-1 = 農民の荷車が横に倒れています。そこにある爪の跡は、あなたの腕と同じくらい長いです。
lair-thorn-den-sign-2 = おばあさんが貝がらをくれます。そして「鋼で壊せるのは、体だけです。その後は、話さなければなりません」と言います。
lair-thorn-den-sign-3 = 巨大な足跡に、黒い水がゆっくりたまります。足跡は全部、同じ方向へ続いています。
lair-thorn-den-sign-4 = ここの木は、何かを避けるように曲がっています。あなたはその何かに向かって歩きます。
lair-thorn-den-arrival = トゲの壁が開きます。家のように大きな熊が頭を上げます。背中からコケがすべり落ちます。
lair-thorn-den-unmasking = 熊が倒れると、代わりに森全体が立ち上がります。どんな武器も届きません。届くのは声だけです。
lair-thorn-den-victory = 森は、カシの木、花、鳥という名前を思い出します。緑の光が、都の最初の窓にあふれます。

lair-tollkeep = 関所のとりで
lair-tollkeep-boss-name = ヴェイン隊長
    .words = ヴェイン, 隊長
lair-tollkeep-true-form = 金色のうそ・ヴェイン
lair-tollkeep-story = だれかが飢えた村から言葉を買って、荷車で運んでいます。一人の子どもが、パンのために自分の名前を売りました。荷車を追いかけましょう。
lair-tollkeep-sign-1 = この村では、だれも話しません。パン屋は自分の口を指さして、それから道を指さします。
lair-tollkeep-sign-2 = 道のそばで、壊れた箱がささやいています。箱には、二本の剣の絵があります。
lair-tollkeep-sign-3 = あなたはメモを見つけます。メモには「九百の言葉を売りました。死者に送ってください」と書いてあります。
lair-tollkeep-sign-4 = 逃げてきた兵士が、地図を描いてくれます。兵士は「隊長は、人に笑われるのが大嫌いです」と言います。
lair-tollkeep-arrival = ヴェイン隊長は、盗んだ言葉の山に座って、言葉を数えています。隊長は「どんなものにも値段があります」と言います。そして、二本の剣を持ち上げます。
lair-tollkeep-unmasking = 美しいコートが落ちますが、中にはだれもいません。うそをつく金色の声があるだけです。本当の言葉で答えましょう。
lair-tollkeep-victory = 荷車が村へ帰ります。子どもの名前はレンで、レンは一日中その名前を叫びます。金色の光が、二つ目の窓にあふれます。

lair-hushed-crypt = 静かな地下墓地
lair-hushed-crypt-boss-name = 名無しの女王
    .words = 女王
lair-hushed-crypt-true-form = 最後のさよなら・イゾルデ
lair-hushed-crypt-story = 墓から名前が消えたので、死者は自分のベッドを見つけられません。死者の女王は夜に歩いて、自分がだれだったかをたずねます。
lair-hushed-crypt-sign-1 = ここの墓には名前がなくて、どれも開いています。
lair-hushed-crypt-sign-2 = 壁に女王の絵があります。だれかが石から女王の名前をけずりました。
lair-hushed-crypt-sign-3 = 神父の最後のメモには「剣は女王を通り抜けます。光を持ってきてください」と書いてあります。
lair-hushed-crypt-sign-4 = 冷たく青いろうそくの列が、地下へ続いています。
lair-hushed-crypt-arrival = 階段に氷が広がります。冠をかぶった影が、あなたのほうを向きます。影は「私を知っていますか？知らないのですか？それなら、あなたもだれでもない者になるのです」と言います。
lair-hushed-crypt-unmasking = 影が破れて、千年の悲しみがあふれます。女王はずっと、話しかけてくれる人を待っていました。
lair-hushed-crypt-victory = あなたが石に女王の名前を書くと、死者は横になります。青い光が、三つ目の窓にあふれます。まだ暗い窓は、一つだけです。

lair-throne = 沈黙の王座
lair-throne-boss-name = ハッシュ大王
    .words = ハッシュ, 大王
lair-throne-true-form = 名前を食べる者
lair-throne-story = 盗まれた言葉は全部、同じ道を通って、世界の果てへ行きました。魔王はそこに座って、言葉を食べています。魔王は、あなたが来ることを知っています。
lair-throne-sign-1 = ここに降る灰は、燃えた文字でできています。
lair-throne-sign-2 = あなたは、葉と枝がある高いもののそばを通ります。その名前が思い出せません。
lair-throne-sign-3 = 死にそうな騎士が「火は魔王のえさになります。嵐か太陽を持ってきてください」とささやきます。
lair-throne-sign-4 = 風が止まります。目の前に、黒い王座が空高く立っています。
lair-throne-arrival = ここでは、歩いても音がしません。壊れた鐘でできた王座の上で、魔王が目を開けます。
lair-throne-unmasking = 巨大な体が割れます。その後ろには、空のように広い口があるだけです。学んだことを全部言いましょう。
lair-throne-victory = 沈黙が破られます。
