### Forks, conversations, the smith and stolen words.

advice-talk = { $person }があなたと話したがっています。どの町でも会えます。
prospect-road = ここを調べると手がかりが見つかりますが、印のあるもう一方の場所は消えます。
prospect-forked = ここに手がかりはありません。道は二つに分かれて、印のある2か所にだけ続いています。

stake-fight = 必ずCR { $cr }の戦いになります。
stake-no-fight = 戦いは起こりません。
stake-gift = 贈り物に{ $item }をもらえます。
stake-coin = { $coin }コインが手に入ります。
stake-discount = この章が終わるまで、店の値段が{ $percent }%安くなります。
stake-weaknesses = { $boss }の弱点がすべてわかります。
stake-health = 勇者全員のHPが{ $hp }増えます。効果はずっと続きます。
stake-lone-boss = { $boss }は見張りなしで戦います。
stake-lair-defense = この章のすみかで、勇者全員の防御力+{ $defense }。
stake-wounded-boss = { $boss }の体力が{ $percent }%減った状態で、バトルが始まります。

craft-weapons = 武器を研ぐ
craft-weapons-effect = 勇者全員の攻撃力+{ $gain }。効果はずっと続きます。
craft-armour = よろいを強くする
craft-armour-effect = 勇者全員のHP+{ $gain }。効果はずっと続きます。

refusal-nobody-waits = あなたと話すのを待っている人はいません。
refusal-no-such-reply = そのような返事はありません。
refusal-no-reply-chosen = まず、何と言うか選んでください。
refusal-fully-tempered = かじ屋でも、これ以上は強くできません。
refusal-temper-level = レベル{ $level }になると、かじ屋が引き受けてくれます。
refusal-no-word-left = 盗まれた言葉は、もう売っていません。
