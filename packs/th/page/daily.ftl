### The daily run, a short game for each day, and its streak: the days on which one was played.

mode-daily = เกมประจำวัน
daily-hint = ประมาณห้านาที
daily-unfinished = เล่นเกมของวันนี้ต่อ
daily-done = วันนี้เล่นแล้ว
daily-due =
    { $cards ->
        [0] ไม่มีการ์ดต้องทบทวน
       *[other] มีการ์ดต้องทบทวน { $cards } ใบ
    }
daily-streak = เล่นต่อเนื่อง { $days } วัน
daily-give-up-warning = เกมที่คุณยอมแพ้จะไม่นับเป็นวันที่เล่นต่อเนื่อง

streak-heading = สถิติเล่นต่อเนื่อง
streak-none = ยังไม่มีสถิติ
streak-days = { $days } วัน
streak-best = นานที่สุด: { $days } วัน
streak-counted = นับวันนี้ให้แล้ว  พรุ่งนี้มาเล่นอีกนะ!
streak-open = เล่นเกมประจำวันให้จบ จะแพ้หรือชนะก็นับวันนี้ให้
streak-last-chance = เมื่อวานคุณไม่ได้เล่น  วันนี้เล่นเกมประจำวันให้จบ แล้วสถิติจะนับต่อ
streak-forgives = ขาดหนึ่งวันไม่เป็นไร  ถ้าขาดสองวันติดกัน ต้องเริ่มนับใหม่
streak-week = เจ็ดวันที่ผ่านมา
streak-day-played = { $day }: เล่นแล้ว
streak-day-not-played = { $day }: ไม่ได้เล่น

daily-reviewed = การ์ดในเกมนี้
daily-card-learnt = ใหม่
daily-card-remembered = จำได้
daily-card-missed = ต้องฝึกอีก
daily-tomorrow = พรุ่งนี้
daily-due-tomorrow =
    { $cards ->
        [0] ไม่มีการ์ดที่ถึงเวลาทบทวนภายในพรุ่งนี้
       *[other] จะมีการ์ด { $cards } ใบถึงเวลาทบทวนภายในพรุ่งนี้
    }
