### The rule that a true form sets for its duel.

duel-rule = 这场决斗的规则
card-eaten = 被吃掉了

echo-listen = 首领先说。听一听，然后跟着说。
echo-again = 再听一遍
echo-show = 显示文字（没有代价）
echo-read = 首领给了你下面的词句。请跟着说一遍。
