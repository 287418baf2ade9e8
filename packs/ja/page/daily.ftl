### The daily run, a short game for each day, and its streak: the days on which one was played.

mode-daily = デイリーチャレンジ
daily-hint = 約5分
daily-unfinished = 今日のチャレンジを続ける
daily-done = 今日の分は完了
daily-due =
    { $cards ->
        [0] 復習するカードなし
       *[other] 復習するカード{ $cards }枚
    }
daily-streak = 連続記録：{ $days }日
daily-give-up-warning = あきらめたチャレンジは、連続記録に入りません。

streak-heading = 連続記録
streak-none = 連続記録はまだありません
streak-days = { $days }日
streak-best = 最長記録：{ $days }日
streak-counted = 今日の分を記録しました。また明日！
streak-open = デイリーチャレンジを最後まで遊ぶと、勝っても負けても今日の分が記録されます。
streak-last-chance = 昨日はお休みでした。今日デイリーチャレンジを最後まで遊べば、連続記録は続きます。
streak-forgives = 1日なら休んでも大丈夫です。2日続けて休むと、連続記録が途切れます。
streak-week = 最近の7日間
streak-day-played = { $day }：遊びました
streak-day-not-played = { $day }：遊んでいません

daily-reviewed = 今回のカード
daily-card-learnt = 新しく学習
daily-card-remembered = 覚えていた
daily-card-missed = 要練習
daily-tomorrow = 明日
daily-due-tomorrow =
    { $cards ->
        [0] 明日までに復習が必要になるカードはありません。
       *[other] 明日までに、{ $cards }枚のカードの復習が必要になります。
    }
