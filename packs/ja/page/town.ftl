### A fork in the trail, and a town's people.

quest-boons = 有利な効果

talk-open = { $person }と話す
talk-progress = 質問 { $number } / { $count }
talk-reward = 最後まで話すと：
talk-choose = 何と答えますか？
talk-missed = 質問の答えになっていません
talk-choosing-is-enough = この会話には{ $language }のフレーズがないので、答えを選ぶだけで進めます。
talk-say = では、{ $language }で書くか、言ってみましょう。
talk-show = お手本を見る
talk-free = お手本を見ても、やり直しても、ペナルティーはありません。
talk-other-reply = 別の答えを選ぶ
talk-understood = { $person }に通じました。
talk-not-understood = ゲームに登録されているどの言い方とも合いませんでした。いちばん近い言い方はこちらです。
talk-again = もう一度
talk-next = 次へ

town-smith = かじ屋
town-smith-rank = { $count }回中{ $done }回完了
town-pay = { $price }コイン払う
town-pay-label = { $pay }：{ $what }
town-pedlar = 盗まれた言葉
town-pedlar-about = 行商人が、盗まれた言葉を売っています。買うと、その言葉は自由になります。戦いの役には立ちませんが、都はそのことを忘れません。
town-pedlar-freed = 自由にした言葉：{ $done } / { $count }
