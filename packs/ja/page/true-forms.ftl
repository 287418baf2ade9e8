### The rule that a true form sets for its duel.

duel-rule = この決闘のルール
card-eaten = 食べられた

echo-listen = ボスが先に話します。聞いて、くり返しましょう。
echo-again = もう一度聞く
echo-show = 文字を見る（ペナルティーなし）
echo-read = ボスからの言葉です。くり返しましょう。
