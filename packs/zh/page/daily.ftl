### The daily run, a short game for each day, and its streak: the days on which one was played.

mode-daily = 每日挑战
daily-hint = 大约五分钟
daily-unfinished = 继续今天的挑战
daily-done = 今天已完成
daily-due =
    { $cards ->
        [0] 没有待复习的卡片
       *[other] { $cards }张卡片待复习
    }
daily-streak = 连续打卡{ $days }天
daily-give-up-warning = 中途放弃的挑战不算打卡。

streak-heading = 连续打卡
streak-none = 还没有打卡记录
streak-days = { $days }天
streak-best = 最长纪录：{ $days }天
streak-counted = 今天已打卡。明天再来吧！
streak-open = 玩完一局每日挑战，不论输赢，今天都算打卡。
streak-last-chance = 你昨天没有打卡。今天玩完一局每日挑战，连续打卡就不会中断。
streak-forgives = 漏掉一天没关系。连着漏掉两天，连续打卡就会中断。
streak-week = 最近七天
streak-day-played = { $day }：已打卡
streak-day-not-played = { $day }：未打卡

daily-reviewed = 这次挑战的卡片
daily-card-learnt = 新学的
daily-card-remembered = 记住了
daily-card-missed = 还要练
daily-tomorrow = 明天
daily-due-tomorrow =
    { $cards ->
        [0] 到明天为止，没有要复习的卡片。
       *[other] 到明天会有{ $cards }张卡片要复习。
    }
