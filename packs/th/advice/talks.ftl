### Replies that do not answer what was asked in story/talks.ftl. They are shown among those that do, so match their style.

talk-thorn-den-1-reply-1 = ฉันอาศัยอยู่ในเมือง
talk-thorn-den-1-reply-3 = ไม่ใช่ นั่นไม่ใช่หมาของฉัน
talk-thorn-den-2-reply-2 = ฉันอายุยี่สิบปี
talk-thorn-den-2-reply-3 = ฉันมีพี่ชายสองคน
talk-thorn-den-3-reply-1 = ราคาห้าเหรียญ

talk-tollkeep-1-reply-1 = ฉันสบายดีมาก
talk-tollkeep-1-reply-2 = ฉันมาจากในเมือง
talk-tollkeep-2-reply-2 = ตอนหกโมง
talk-tollkeep-2-reply-3 = ขออันสีฟ้าหน่อย
talk-tollkeep-3-reply-2 = ใต้โต๊ะ

talk-hushed-crypt-1-reply-1 = เดินไป
talk-hushed-crypt-1-reply-3 = กับพี่สาวของฉัน
talk-hushed-crypt-2-reply-1 = ใช่ ฉันชอบปลา
talk-hushed-crypt-2-reply-2 = ไม่ ฝนไม่ได้ตก
talk-hushed-crypt-3-reply-2 = ฉันตื่นเช้า
talk-hushed-crypt-3-reply-3 = ฉันเกิดในฤดูหนาว

talk-throne-1-reply-2 = ใช่ มันแพงมาก
talk-throne-1-reply-3 = ไม่ ฉันว่ายน้ำไม่เป็น
talk-throne-2-reply-1 = ตั้งแต่วันจันทร์ที่แล้ว
talk-throne-2-reply-3 = ประมาณสิบอัน
talk-throne-3-reply-1 = เพราะอากาศหนาว
