### A skirmish's tactics: what an action can do besides damage, props, and a boss's riddle.

aim-heal = รักษา
aim-protect = ปกป้อง
aim-hinder = ก่อกวน
aim-parley = เจรจา
aim-prop = ของในฉาก

props-label = ของในฉาก
prop-write = เขียน “{ $prop }” ในประโยคของคุณ
prop-used = ใช้แล้ว
hint-props = ของในฉากโจมตีได้แรง แต่ใช้ได้ชิ้นละครั้ง
hint-aims = คุณจะรักษา ปกป้อง ก่อกวน หรือเจรจาก็ได้

forecast-check = ดูผล
forecast-offer = ดูก่อนส่งว่าประโยคนี้จะมีผลอย่างไร
forecast-waiting = กำลังอ่าน…
forecast-failed = ครั้งนี้ดูผลล่วงหน้าไม่ได้ แต่ยังส่งได้
forecast-friend = ให้

report-heal-caption = พลังชีวิต
report-protect-caption = ที่กันได้
report-hinder-caption = พลังโจมตี
report-parley-caption = ใจสู้
strength = ประสิทธิภาพ
report-strength = ประสิทธิภาพ { $percent }
report-also-damage = และยังสร้างความเสียหาย { $damage } ด้วย
report-riddle = คุณตอบปริศนาได้แล้ว!

foe-will = ใจสู้ { $will }
foe-will-label = ใจสู้ของ { $name }
foe-hp-and-will = พลังชีวิต { $hp } ใจสู้ { $will }
intent-misses = จะพลาด

boss-label = กติกาและปริศนาของบอส
riddle-heading = ปริศนา
riddle-how = ตอบได้โดยเขียนคำตอบไว้ในประโยคไหนก็ได้

twist-missed = พลาด
twist-yielded = ยอมแพ้
twist-spared = ได้รับการไว้ชีวิต
twist-bribed = รับสินบน
twist-regrew = แผลสมาน
twist-gathered = แกร่งขึ้น
twist-scattered = อ่อนลง
twist-answered = ตอบถูก!
fighter-protected = มีการปกป้อง
fighter-hindered = ถูกก่อกวน
fighter-swayed = ใจสู้ { $change }
