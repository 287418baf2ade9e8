### A skirmish's tactics: what an action can do besides damage, props, and a boss's riddle.

aim-heal = 回復
aim-protect = 守る
aim-hinder = 妨害
aim-parley = 説得
aim-prop = 周りのもの

props-label = 周りのもの
prop-write = 行動に「{ $prop }」と書く
prop-used = 使用済み
hint-props = 周りのものは強力ですが、どれも1回しか使えません。
hint-aims = 回復する、守る、妨害する、説得することもできます。

forecast-check = 確認
forecast-offer = 送る前に、どうなるか確認できます。
forecast-waiting = 確認中…
forecast-failed = 今回は確認できませんでした。このまま送ることはできます。
forecast-friend = 対象

report-heal-caption = HP
report-protect-caption = 軽減
report-hinder-caption = 攻撃力
report-parley-caption = 戦意
strength = 効き目
report-strength = 効き目 { $percent }
report-also-damage = さらに{ $damage }のダメージを与えます。
report-riddle = なぞなぞに正解しました！

foe-will = 戦意 { $will }
foe-will-label = { $name }の戦意
foe-hp-and-will = HP { $hp }、戦意 { $will }
intent-misses = 次は外す

boss-label = ボスのルールとなぞなぞ
riddle-heading = なぞなぞ
riddle-how = 行動の中に答えを書きましょう。どんな行動でもかまいません。

twist-missed = 空振り
twist-yielded = 降参
twist-spared = 見逃した
twist-bribed = 買収
twist-regrew = 再生
twist-gathered = 強化
twist-scattered = 弱体化
twist-answered = 正解！
fighter-protected = 守り
fighter-hindered = 妨害された
fighter-swayed = 戦意 { $change }
