### Aims, props and stale sentences: how an action is read, and what it does.

reading-attack = { $foe }への攻撃です。
reading-attack-harm = { $foe }への、{ $harm }による攻撃です。
reading-nothing = これでは何も起こりません。
reading-prop = { $prop }は、これで使えなくなります。
reading-riddle = これがなぞなぞの答えです！

aid-healed = { $friend }のHPを{ $amount }回復します。
aid-warded = { $friend }をねらう次の技を{ $percent }%防ぎます。
aid-stepped-in = { $friend }をねらう次の技を{ $hero }が代わりに受けて、{ $percent }%防ぎます。
aid-hindered = { $foe }への次の一撃で攻撃力+{ $percent }%。
aid-blinded = { $foe }の技が1回外れます。この敵への次の一撃で攻撃力+{ $percent }%。
aid-swayed = { $foe }の戦意が{ $by }減って、残り{ $will }になります。
aid-persuaded = { $foe }は戦意を失います。
aid-firm = これで大技を受け止めると、敵がよろけます。
aid-bribe = 敵は降参するとき、{ $coin }コインを受け取ります。
aid-bribe-too-dear = 敵がほしがる{ $coin }コインを持っていないので、お金の話は効果がありません。

reason-unhurt = { $hero }はけがをしていないので、回復の必要がありません。
reason-fallen = { $hero }は倒れています。先に回復が必要です。
reason-deaf = この敵に説得は通じません。
reason-riddle = なぞなぞに答えるまで、この敵は話を聞きません。
reason-feeble = 弱すぎて役に立たないか、この戦いで同じことをしすぎています。
reason-not-here = 手の届くところに{ $prop }はありません。
reason-used-up = { $prop }はもう使ってしまいました。

stale-sentence = この文はマンネリ気味です。最近{ $fights }回の戦いで使ったので、強さが{ $percent }%になります。動詞を変えるか、どこで、どうやってするかを書きましょう。
stale-try-word = 「{ $word }」を使った文を書いてみましょう。

riddle-hint = ヒント：答えは「{ $answer }」という意味の言葉です。

step-power = 効き目
step-healing = 回復量
step-stopped = 防ぐ割合
step-opening = 追加の攻撃力
step-will = 減る戦意
formula-at-most = { $product }（最大{ $most }）
change-power = 効き目 × { $share }
change-wear = 減る戦意 × { $share }
cause-stale = マンネリの文
cause-fading = この戦いで使用済み
cause-words = あなたの言葉
cause-weakness = 言葉に弱い
cause-bribe = コインの申し出
