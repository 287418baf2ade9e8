### Where a chapter's trail forks, by its lair's id.

fork-title = 二つの道
objective-fork = 二つの場所のうち一つで、{ $lair }の手がかりを探しましょう。両方へ行く時間はありません。

fork-thorn-den = 森で二つの声が叫んでいて、夜が近づいています。若い狼が、わなから出られません。遠くでは、そのわなをしかけた狩人が、脚の骨を折って倒れています。助けに行けるのは、片方だけです。
fork-thorn-den-road-1 = わなの中の狼
fork-thorn-den-road-1-taken = あなたはわなを開けます。若い狼はあなたの手のにおいをかいで、お母さんのほうへ走ります。森の獣はみんな、この話を聞くでしょう。狩人は、一人で家へ帰らなければなりません。
fork-thorn-den-road-1-lair = 後ろで、あの若い狼が遠ぼえをします。ほかの獣はそれを聞いて、近づいてきません。
fork-thorn-den-road-1-finale = 森では、足の悪い狼が、まだあなたの手を覚えています。
fork-thorn-den-road-2 = 狩人のキャンプ
fork-thorn-den-road-2-taken = あなたは狩人をたき火のそばまで運びます。狩人は、熊について知っていることを全部話してくれます。遠くで、若い狼の声が聞こえなくなります。
fork-thorn-den-road-2-finale = 年老いた狩人はまた歩けるようになり、もうわなをしかけません。

fork-tollkeep = 隊長の荷車が二台、二つの道に分かれて進みます。一台は、貧しい村の言葉を全部運んでいます。もう一台は隊長の金貨を運んでいて、いちばん強い兵士たちが守っています。止められるのは、片方だけです。
fork-tollkeep-road-1 = 言葉の荷車
fork-tollkeep-road-1-taken = あなたが箱を壊すと、言葉は飛んで帰ります。村の全員が同時に話します。あなたがしたことを、すべての町の人が聞きます。金貨は、そのまま隊長に届きます。
fork-tollkeep-road-1-finale = 小さな村では、人々が昼も夜も、あなたのことを話しています。
fork-tollkeep-road-2 = 金貨の荷車
fork-tollkeep-road-2-taken = 金貨は重くて、これでいい鋼の武器が買えます。丘の向こうで、もう一台の荷車が遠ざかります。村は、言葉が戻るのを待たなければなりません。
fork-tollkeep-road-2-finale = 人々は今も、隊長が金貨を失った日のことを話して笑います。

fork-hushed-crypt = 自分の墓を見つけられなくて、小さな幽霊が霧の中で泣いています。川の向こうでは、死者が明かりのない村に向かって歩いています。あなたをより必要としているのは、死者ですか、それとも生きている人ですか？
fork-hushed-crypt-road-1 = 小さな幽霊
fork-hushed-crypt-road-1-taken = その子が自分の人形を見つけるまで、あなたは一緒に墓から墓へ歩きます。その子は横になって、「あなたのことは忘れません」と言います。川の向こうでは、人々が家から逃げます。
fork-hushed-crypt-road-1-lair = 小さな冷たい手が、あなたの手を取ります。あの小さな幽霊は、あなたを忘れていませんでした。
fork-hushed-crypt-road-1-finale = 小さな墓の上で、人形のそばに白い花が咲いています。
fork-hushed-crypt-road-2 = 暗い村
fork-hushed-crypt-road-2-taken = あなたがすべてのドアの前で火をつけると、死者は帰っていきます。朝、村人は、ただ一つの宝を持ってきてくれます。霧の中のどこかで、子どもがまだ泣いています。
fork-hushed-crypt-road-2-finale = あの村では、あなたを忘れないように、冬になるといつも、すべてのドアの前で火をつけます。

fork-throne = 世界で最後の鐘が塔にあって、その音は魔王を傷つけることができます。穴の中では、鎖でしばられた百人が待っています。あなたが片方へ行くと、見張りがもう片方を閉めてしまいます。
fork-throne-road-1 = 最後の鐘
fork-throne-road-1-taken = あなたは、割れるまで鐘を鳴らします。遠くで、巨大な何かが悲鳴を上げます。穴の中の人々にもそれが聞こえますが、みんな待たなければなりません。
fork-throne-road-1-lair = 巨大な体に、長いひびがあります。その中で、最後の鐘がまだ鳴っています。
fork-throne-road-1-finale = 都の人々は、最後の鐘のかけらから新しい鐘を作ります。
fork-throne-road-2 = 鎖の穴
fork-throne-road-2-taken = あなたは鎖を壊します。百人があなたのために歌って、あなたの心は強くなります。後ろで塔が倒れますが、鐘の音はしません。
fork-throne-road-2-finale = 百人が、ずっと歌いながら、歩いて家へ帰ります。

boon-coin = { $coin }コインを手に入れます。
boon-discount = この章の終わりまで、すべての店で値段が{ $percent }%下がります。
boon-weaknesses = { $boss }にいちばん効くのは{ $harms }だとわかりました。
boon-health = あなたのHPが{ $hp }上がります。
boon-lone-boss = { $boss }は、仲間なしで戦わなければなりません。
boon-lair-defense = 祝福を受けて、この戦いでは防御力が{ $defense }上がります。
boon-wounded-boss = { $boss }は、体力が{ $percent }%減ったまま戦いを始めます。

condition-blessed = 祝福
condition-blessed-text = この戦いの間、防御力+{ $defense }。
