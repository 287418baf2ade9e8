### The rule that a true form sets for its duel: its name, and what it does.

duel-rule-echo = ฟังแล้วพูดตาม
duel-rule-echo-text = เมื่อคุณป้องกัน บอสจะเลือกการ์ดและบอกวลีให้  การพูดตามไม่เสียอะไร แต่ไม่นับว่าจำได้
duel-rule-theme = หัวข้อเดียว
duel-rule-theme-text = การ์ดทุกใบในการดวลนี้มาจากหัวข้อเดียว: { $theme }
duel-rule-no-repeats = การ์ดไม่ซ้ำ
duel-rule-no-repeats-text = การ์ดที่เล่นไปแล้วจะไม่กลับมาอีก เว้นแต่จะไม่เหลือใบอื่นให้แจก
duel-rule-hunger = หิวถ้อยคำ
duel-rule-hunger-text = เมื่อบอสอ่อนแรงลง มันจะกินการ์ดที่ง่ายที่สุดในมือแต่ละชุด ไม่เกิน { $cards } ใบ  แต่จะไม่กินสองใบสุดท้ายของคุณ
