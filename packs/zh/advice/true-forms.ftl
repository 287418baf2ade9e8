### The rule that a true form sets for its duel: its name, and what it does.

duel-rule-echo = 听一听，跟着说
duel-rule-echo-text = 你防守时，首领会选一张卡片，并把上面的词句告诉你。跟着说没有代价，但不算你记住了。
duel-rule-theme = 只有一个话题
duel-rule-theme-text = 这场决斗的所有卡片都来自同一个话题：{ $theme }。
duel-rule-no-repeats = 卡片不重复
duel-rule-no-repeats-text = 出过的卡片不会再出现，除非已经没有别的卡片可发。
duel-rule-hunger = 爱吃词语
duel-rule-hunger-text =
    { $cards ->
        [1] 首领变弱以后，会吃掉每手牌里最简单的一张。它总会给你留下最后两张。
       *[other] 首领越来越弱时，会吃掉每手牌里最简单的卡片，最多{ $cards }张。它总会给你留下最后两张。
    }
