### What coin buys in a town, besides things.

tempered-weapons = { $price }コイン払うと、かじ屋が武器を鋭くしてくれます：攻撃力+{ $gain }。
tempered-armour = { $price }コイン払うと、かじ屋がよろいを強くしてくれます：HP+{ $gain }。

stolen-word-song = 歌
stolen-word-song-freed = 言葉は窓から飛び出します。どこかで、女の人が仕事の手を止めて、歌い始めます。
stolen-word-soup = スープ
stolen-word-soup-freed = 言葉はまだ温かいです。今夜は、なべの中に何があるか、村の全員にわかります。
stolen-word-friend = 友だち
stolen-word-friend-freed = 年老いた二人の男の人が、一年の間、並んで座っていました。今、二人はそれがなぜかを思い出します。
stolen-word-moon = 月
stolen-word-moon-freed = 言葉は屋根の上へ、ゆっくり上がります。子どもはみんな空を指さして、その言葉を叫びます。
stolen-word-mother = お母さん
stolen-word-mother-freed = 遠くで、赤ちゃんが初めて言葉を話します。女の人がカップを落として、ベッドへ走ります。
stolen-word-tomorrow = 明日
stolen-word-tomorrow-freed = これは、いちばん重い言葉です。あちこちで、人々がまた計画を立て始めます。

finale-words-bought = 都の壁に、人々は、あなたが買い戻した言葉を金色の文字で書きます：{ $words }。
