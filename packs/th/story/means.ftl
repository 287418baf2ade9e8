### How the narrator takes up what an action is done with.

narration-means-1 = { $hero } โจมตี{ $foe-spaced }ด้วย{ $means }
narration-means-2 = { $hero } ใช้{ $means }สู้กับ{ $foe }
narration-means-3 = { $hero } เลือก{ $means } แล้วลงมือทันที
narration-means-4 = นี่คือจังหวะที่เหมาะจะใช้{ $means } และ { $hero } ก็รู้ดี
narration-means-5 = { $hero } เชื่อมั่นใน{ $means }

narration-aid-means-1 = { $hero } ใช้ประโยชน์จาก{ $means }ได้ดี
narration-aid-means-2 = { $means }ทำให้ { $hero } ได้ความคิดใหม่

means-fist-1 = หมัดของ { $hero } พุ่งใส่{ $foe }
    .words = หมัด, กำปั้น, ต่อย, ชก, อัปเปอร์คัต
means-fist-2 = { $hero } ไม่ต้องใช้อาวุธ แค่มือที่แข็งแรงก็พอ
means-foot-1 = { $hero } เตะ{ $foe }
    .words = เตะ, ถีบ, กระทืบ, เหยียบ, ด้วยเท้า, ใช้เท้า, เท้าของฉัน, ส้นเท้า
means-foot-2 = เท้าของ { $hero } เร็วกว่าที่{ $foe-spaced }คิด
means-push-1 = { $hero } ผลัก{ $foe-spaced }อย่างแรง
    .words = ผลัก, พุ่งชน, วิ่งชน, เข้าชน, ออกแรงดัน, ฉันดัน, ผมดัน
means-push-2 = { $hero } วิ่งตรงเข้าไปชน{ $foe }
means-stone-1 = { $hero } หยิบก้อนหินขึ้นมาโจมตี{ $foe }
    .words = ก้อนหิน, หิน, ก้อนกรวด, กรวด
means-stone-2 = แค่หินก้อนเดียวก็พอแล้วสำหรับ { $hero }
means-stick-1 = { $hero } หยิบท่อนไม้ขึ้นมาโจมตี{ $foe }
    .words = ท่อนไม้, กิ่งไม้, แท่งไม้, ด้วยไม้, ใช้ไม้, เอาไม้, หยิบไม้
means-stick-2 = แค่ไม้ชิ้นเดียวก็พอแล้วสำหรับ { $hero }
means-shout-1 = { $hero } ตะโกนใส่{ $foe }
    .words = ตะโกน, กรีดร้อง, กรี๊ด, คำราม, ตะคอก, ตวาด, แผดเสียง, ร้องลั่น
means-shout-2 = เสียงของ { $hero } ดังไปทั่ว
means-song-1 = { $hero } ร้องเพลงใส่{ $foe }
    .words = ร้องเพลง, เพลง, ขับร้อง
means-song-2 = เพลงของ { $hero } ก็เป็นอาวุธเหมือนกัน
means-laugh-1 = { $hero } หัวเราะเยาะ{ $foe }
    .words = หัวเราะ, เยาะเย้ย, เย้ยหยัน, ล้อเลียน, เรื่องตลก, มุกตลก, แซว
means-laugh-2 = { $hero } ล้อเลียน{ $foe }
means-sand-1 = { $hero } สาดทรายใส่{ $foe }
    .words = ทราย
means-sand-2 = ทรายปลิวไปในอากาศ
means-dirt-1 = { $hero } ปาดินใส่{ $foe }
    .words = ฝุ่น, โคลน, ก้อนดิน, เศษดิน, ขี้ดิน, ปาดิน, ขว้างดิน, โยนดิน, สาดดิน, เตะดิน, กำดิน, หยิบดิน, เอาดิน, ใช้ดิน, ด้วยดิน
means-dirt-2 = { $hero } สู้โดยไม่กลัวมือสกปรก
means-bandage-1 = { $hero } พันแผลด้วยผ้าพันแผลสะอาด
    .words = ผ้าพันแผล, พันแผล, พันผ้า, ผ้าก๊อซ, เศษผ้า, ผ้าสะอาด, ใช้ผ้า, เอาผ้า, ด้วยผ้า
means-bandage-2 = { $hero } พันแผลอย่างรวดเร็วและระมัดระวัง
means-herb-1 = { $hero } รู้ดีว่าต้องใช้สมุนไพรชนิดไหน
    .words = สมุนไพร, ใบไม้, ใบยา, ว่านหางจระเข้
means-herb-2 = มีกลิ่นสมุนไพรลอยมา
means-coin-1 = { $hero } เสนอเงินให้{ $foe }
    .words = เหรียญ, เงิน, ทองคำ, ให้ทอง, เอาทอง, รับทอง, เสนอทอง, ด้วยทอง, จ่าย, สินบน, สตางค์, ตังค์
means-coin-2 = { $hero } พูดเรื่องเงิน และ{ $foe-spaced }ก็ฟัง
means-plea-1 = { $hero } อ้อนวอนให้{ $foe-spaced }หยุด
    .words = ได้โปรด, โปรด, กรุณา, ขอร้อง, อ้อนวอน, วิงวอน, เมตตา

means-friend = เพื่อน
    .words = เพื่อน, สหาย, พวกพ้อง, พรรคพวก, คู่หู, พันธมิตร, ลูกทีม
