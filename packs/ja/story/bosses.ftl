### Each boss's own rule, and its riddle.

sign-with-clue = { $sign }{ $clue }

rule-regrows = 再生
rule-regrows-text = ターンごとに体力の{ $percent }%を回復しますが、{ $harm }で攻撃されたすぐ後は回復しません。
rule-regrows-clue = 狩人が残したメモには「{ $boss }の傷は、いつもすぐに治ってしまいます。それを止められるのは{ $harm }だけです」と書いてあります。
rule-buys-words = 言葉を買う
rule-buys-words-text = どんな単語も、一度使うと弱くなります。
rule-buys-words-clue = 石に「{ $boss }は、あなたが言う言葉を全部買います。同じ言葉を二回使わないでください」と書いてあります。
rule-forgets = 何でも知っている
rule-forgets-text = 二回続けて同じ方法で攻撃すると、二回目の強さは{ $percent }%になります。
rule-forgets-clue = 幽霊が「{ $boss }は、同じことに二回はびっくりしません。毎回、攻撃を変えてください」とささやきます。
rule-gathers = 広がる沈黙
rule-gathers-text = 気をそらすか、{ $harm }で攻撃するまで、ターンごとに攻撃力が{ $attack }上がります。
rule-gathers-clue = 頭の中で、声が「{ $boss }は、静かな間にだんだん強くなります。{ $harm }やいたずらで、沈黙を破ってください」と言います。

foe-regrew = { $foe }は再生して、HPが{ $amount }回復します。
foe-gathered = 沈黙が広がって、{ $foe }の攻撃力が{ $amount }上がります。
foe-scattered = 沈黙が破られて、{ $foe }の攻撃力が{ $amount }下がります。
condition-gathered = 強くなった
condition-gathered-text = 攻撃力+{ $attack }。
condition-listening = 聞いている
condition-listening-text = あなたがなぞなぞに答えたので、説得することができます。

narration-answer-1 = { $hero }は正しい言葉を言います。
narration-answer-heard-1 = すべてが止まります。
foe-answered = { $foe }は答えを聞いて、まったく動かなくなります。

lair-thorn-den-clue = 子どもが「昔は優しい熊でした。ハチが作る甘い金色のものが大好きでしたが、その名前を忘れてしまいました」と言います。
lair-thorn-den-question = ハチが作る、甘くて金色のものは何ですか？
lair-thorn-den-answer = はちみつ
    .words = はちみつ, ハチミツ, 蜂蜜, はち蜜, ハチ蜜, 蜂みつ, ハチみつ, 蜜, ハニー, hachimitsu
lair-thorn-den-answered = はちみつ！年老いた熊は、暖かい夏の日を思い出します。コケはもう育たなくなり、熊はあなたの話を聞きます。

lair-tollkeep-clue = 裏には「隊長にも買えない言葉があります。贈り物をもらったときに言う言葉ですが、隊長はだれにも言われたことがありません」と書いてあります。
lair-tollkeep-question = 贈り物をもらったとき、何と言いますか？
lair-tollkeep-answer = ありがとう
    .words = ありがと, アリガト, 有難う, 有り難う, 有りがとう, あり難う, ありがたい, 感謝, かんしゃし, かんしゃす, お礼, 御礼, おれいを, 礼を言, どうも, サンキュー, おおきに, arigatou, arigato, arigatō
lair-tollkeep-answered = 隊長は「それはいくらですか」とささやきます。あなたは、無料だと答えます。隊長は手が震えて、あなたの言葉を買うのを忘れます。

lair-hushed-crypt-clue = メモのそばに、小さな指輪があります。内側には「私の女王、イゾルデへ」と書いてあります。
lair-hushed-crypt-question = 私はだれだったのですか？
lair-hushed-crypt-answer = イゾルデ
    .words = イゾルデ, いぞるで, イソルデ, いそるで, イゾルテ, イゾルド, Ysolde, Isolde, Ysold, Yseult, Izorude
lair-hushed-crypt-answered = 女王は、ゆっくり「イゾルデ。はい、それが私でした」と言います。階段の氷が溶け始めて、女王はあなたの話を聞きます。

lair-throne-clue = 騎士はそれから「葉がある、あの高いものを思い出してください。その名前を一つ取り戻せば、魔王はのどが詰まります」と言います。
lair-throne-question = 背が高くて、葉と枝があるものは何ですか？
lair-throne-answer = 木
    .words = 木, 樹, 木々, 樹木, ツリー, じゅもく, 答えはき, こたえはき, それはきです, それはきだ, 答えはキ, こたえはキ, これはきです, ki
lair-throne-answered = 木！その言葉は魔王ののどの中で育って、緑の葉と鳥でいっぱいになります。沈黙が破られて、魔王はあなたの話を聞かなければなりません。
