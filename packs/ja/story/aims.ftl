### Healing, protecting, hindering and parleys.

narration-heal-self-1 = { $hero }は止まって、傷の手当てをします。
narration-heal-self-2 = { $hero }は回復するために、少し休みます。
narration-heal-friend-1 = { $hero }は{ $friend }を助けに走ります。
narration-heal-friend-2 = { $hero }は{ $friend }の手当てをします。
narration-protect-self-1 = { $hero }は、まず防御を考えます。
narration-protect-self-2 = { $hero }は危険に気づきます。
narration-protect-friend-1 = { $hero }は{ $friend }を守るために、すばやく動きます。
narration-protect-friend-2 = { $hero }は、どんなものからも{ $friend }を守ります。
narration-hinder-1 = { $hero }は{ $foe }にいたずらをします。
narration-hinder-2 = { $hero }は{ $foe }のじゃまをします。
narration-hinder-3 = { $hero }は{ $foe }の気をそらします。
narration-parley-1 = { $hero }は{ $foe }に話しかけてみます。
narration-parley-2 = { $hero }は{ $foe }に、別の方法があると伝えます。
narration-parley-3 = { $hero }は、言葉で戦いが終わることを願っています。

narration-healed-1 = { $friend }は少し回復します。
narration-healed-2 = { $friend }の痛みが、ゆっくり消えます。
narration-healed-3 = { $friend }は、また息ができるようになります。
narration-warded-1 = { $friend }は、次の一撃を受ける準備ができています。
narration-warded-2 = 次の一撃は、{ $friend }にあまり効かないでしょう。
narration-stepped-in-1 = 次の一撃は、{ $friend }に届く前に{ $hero }が受けます。
narration-stepped-in-2 = 今、{ $hero }は{ $friend }と敵の間に立っています。
narration-blinded-1 = { $foe }は、どこを攻撃すればいいかわかりません。
narration-blinded-2 = { $foe }は間違った方向を向きます。
narration-opened-1 = 一瞬、{ $foe }は防御を忘れます。
narration-opened-2 = { $foe }は、次の攻撃を受ける準備ができていません。
narration-swayed-1 = { $foe }は止まって、考えます。
narration-swayed-2 = { $foe }は自分を疑い始めます。
narration-swayed-3 = その言葉が、{ $foe }の頭に残ります。
narration-persuaded-1 = { $foe }には、その言葉で十分です。
narration-persuaded-2 = { $foe }は、もう戦いたくないと思っています。
narration-wasted-1 = 何も変わりません。
narration-wasted-2 = 今回は役に立ちません。

narration-ward-holds-1 = { $hero }は守られていて、攻撃の一部を防ぎます。
narration-ward-holds-2 = { $hero }の傷は、思ったより小さいです。
narration-ward-stops-1 = { $hero }は守られていて、何も感じません。
narration-ward-taken-1 = { $hero }は{ $friend }の代わりに一撃を受けます。
narration-ward-taken-2 = { $hero }が先に前へ出たので、{ $friend }は無事です。

foe-missed = { $foe }は攻撃しますが、外れます。
foe-yielded = { $foe }は降参します。
foe-spared = あなたが見逃したことを、{ $foe }は忘れないでしょう。
foe-bribed = { $foe }は{ $amount }コインを受け取って、去ります。
intent-miss = 次の攻撃は外れます

condition-open = すきだらけ
condition-open-text = この敵への次の一撃で攻撃力+{ $percent }%。
condition-promised = コインの約束
condition-promised-text = 降参するとき、{ $coin }コインを受け取ります。
condition-warded = 守られています
condition-warded-text = 次の技を{ $percent }%防ぎます。

aim-heal-example-1 = 私は自分の傷を洗って、きれいな包帯を巻きます。
aim-heal-friend-example-1 = 私は{ $friend }の傷にきれいな包帯を巻きます。
aim-protect-example-1 = 私は横に跳んで、次の攻撃をよけます。
aim-protect-friend-example-1 = 私は{ $friend }の前に立って、次の攻撃を防ぎます。
aim-hinder-example-1 = 私は敵の目に砂を投げて、目をくらませます。
aim-parley-example-1 = 私たちはあなたを見逃しますから、戦いをやめてください。
