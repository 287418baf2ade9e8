### What a true form says as its duel begins, by the rule that it sets. Any boss may have any rule.

duel-rule-echo-story = 一个低沉的声音从地下传来。它说：“我先说。仔细听，然后重复我的话。”
duel-rule-theme-story = 那个声音笑了。它说：“我们说什么，我来决定。别的词语在这里什么也买不到。”
duel-rule-no-repeats-story = 一个冰冷的声音小声说：“你给我的每个词，我都会留下。同样的话，不要说两次。”
duel-rule-hunger-story = 那张嘴张得很大。它说：“你伤害我，我就吃掉你的词语。我总是先吃小的。”
