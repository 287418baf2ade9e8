### The rule that a true form sets for its duel: its name, and what it does.

duel-rule-echo = 聞いてくり返す
duel-rule-echo-text = 防御のときは、ボスがカードを選んで、そのフレーズを教えます。くり返してもペナルティーはありませんが、覚えていたことにはなりません。
duel-rule-theme = テーマは一つ
duel-rule-theme-text = この決闘のカードは、すべて「{ $theme }」のテーマから出ます。
duel-rule-no-repeats = 同じカードは一度だけ
duel-rule-no-repeats-text = 一度使ったカードは、ほかに配るカードがなくならないかぎり、戻ってきません。
duel-rule-hunger = 言葉に飢えたボス
duel-rule-hunger-text =
    { $cards ->
        [1] ボスは弱ると、手札のいちばん簡単なカードを毎回食べます。最後の2枚は食べません。
       *[other] ボスは弱るにつれて、手札の簡単なカードから毎回最大{ $cards }枚まで食べます。最後の2枚は食べません。
    }
