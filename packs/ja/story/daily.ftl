### The daily run: one skirmish, and then a short duel.

heading-daily = デイリーチャレンジ
daily-boss-name = 言葉泥棒
daily-thief-comes = 小さな何かが、重い袋を持って道に飛び出します。袋は、あなたの言葉でいっぱいです！声に出して言えば、言葉は飛んで帰ってきます。
daily-thief-comes-after-defeat = あなたは倒れますが、まだ声があります。小さな何かが、あなたの言葉を袋に入れています。声に出して言えば、言葉は飛んで帰ってきます。
daily-won-title = 言葉が帰ってくる
daily-won = 泥棒は、空っぽの袋を持って逃げます。明日、また来るでしょう。
daily-lost = 泥棒は、言葉を少し持って逃げてしまいます。明日、取り戻すことができます。
