### A fork in the trail, and a town's people.

quest-boons = ข้อได้เปรียบของคุณ

talk-open = คุยกับ{ $person }
talk-progress = คำถามที่ { $number } จาก { $count }
talk-reward = รางวัลเมื่อคุยจนจบ:
talk-choose = คุณจะตอบว่าอะไร
talk-missed = ตอบไม่ตรงคำถาม
talk-choosing-is-enough = บทสนทนานี้ไม่มีวลีภาษา{ $language } แค่เลือกคำตอบก็พอ
talk-say = ทีนี้เขียนหรือพูดเป็นภาษา{ $language }
talk-show = ดูเฉลย
talk-free = ดูเฉลยและลองใหม่ได้ ไม่เสียอะไร
talk-other-reply = เลือกคำตอบอื่น
talk-understood = { $person }เข้าใจคุณ
talk-not-understood = คำตอบนี้ไม่ตรงกับแบบใดที่เกมรู้จัก  นี่คือแบบที่ใกล้เคียงที่สุด
talk-again = ลองอีกครั้ง
talk-next = ต่อไป

town-smith = ช่างตีเหล็ก
town-smith-rank = ทำแล้ว { $done } จาก { $count } ครั้ง
town-pay = จ่าย { $price } เหรียญ
town-pay-label = { $pay }: { $what }
town-pedlar = คำที่ถูกขโมย
town-pedlar-about = พ่อค้าเร่ขายคำที่ถูกขโมยมา  คำที่คุณซื้อจะเป็นอิสระ  มันไม่ช่วยในการต่อสู้ แต่เมืองแห่งแสงจะจดจำไว้
town-pedlar-freed = ปล่อยแล้ว { $done } จาก { $count } คำ
