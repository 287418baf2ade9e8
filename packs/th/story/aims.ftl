### Healing, protecting, hindering and parleys. The narrator tells each as an opening and a result.

narration-heal-self-1 = { $hero } หยุดเพื่อดูแลแผล
narration-heal-self-2 = { $hero } พักครู่หนึ่งเพื่อฟื้นแรง
narration-heal-friend-1 = { $hero } วิ่งไปช่วย { $friend }
narration-heal-friend-2 = { $hero } ดูแล { $friend }
narration-protect-self-1 = { $hero } เลือกที่จะป้องกันก่อน
narration-protect-self-2 = { $hero } เห็นว่าอันตรายกำลังมา
narration-protect-friend-1 = { $hero } รีบเข้าไปปกป้อง { $friend }
narration-protect-friend-2 = { $hero } จะไม่ปล่อยให้อะไรมาทำร้าย { $friend }
narration-hinder-1 = { $hero } ใช้กลอุบายหลอก{ $foe }
narration-hinder-2 = { $hero } ทำให้{ $foe-spaced }สู้ได้ยากขึ้น
narration-hinder-3 = { $hero } ทำให้{ $foe-spaced }มีเรื่องใหม่ให้คิด
narration-parley-1 = { $hero } พยายามคุยกับ{ $foe }
narration-parley-2 = { $hero } ชี้ให้{ $foe-spaced }เห็นทางอื่น
narration-parley-3 = { $hero } หวังว่าจะจบการต่อสู้ด้วยคำพูด

narration-healed-1 = { $friend } รู้สึกดีขึ้น
narration-healed-2 = ความเจ็บปวดของ { $friend } ค่อยๆ หายไป
narration-healed-3 = { $friend } หายใจได้อีกครั้ง
narration-warded-1 = { $friend } พร้อมรับการโจมตีครั้งถัดไป
narration-warded-2 = การโจมตีครั้งถัดไปจะทำให้ { $friend } เจ็บน้อยลง
narration-stepped-in-1 = การโจมตีครั้งถัดไปต้องผ่าน { $hero } ก่อนจะไปถึง { $friend }
narration-stepped-in-2 = ตอนนี้ { $hero } ยืนอยู่ระหว่าง { $friend } กับศัตรู
narration-blinded-1 = { $foe-spaced }ไม่รู้ว่าจะโจมตีไปทางไหน
narration-blinded-2 = { $foe-spaced }หันไปผิดทาง
narration-opened-1 = { $foe-spaced }ลืมตั้งรับไปครู่หนึ่ง
narration-opened-2 = { $foe-spaced }ไม่พร้อมรับการโจมตีครั้งถัดไป
narration-swayed-1 = { $foe-spaced }หยุดคิดครู่หนึ่ง
narration-swayed-2 = { $foe-spaced }เริ่มลังเล
narration-swayed-3 = คำพูดนั้นยังอยู่ในหัวของ{ $foe }
narration-persuaded-1 = { $foe-spaced }ฟังมาพอแล้ว
narration-persuaded-2 = ตอนนี้{ $foe-spaced }ไม่อยากสู้แล้ว
narration-wasted-1 = ไม่มีอะไรเปลี่ยน
narration-wasted-2 = ครั้งนี้มันไม่ช่วยอะไร

narration-ward-holds-1 = { $hero } ได้รับการปกป้อง จึงกันไว้ได้บางส่วน
narration-ward-holds-2 = { $hero } เจ็บน้อยกว่าที่ควรจะเป็น
narration-ward-stops-1 = { $hero } ได้รับการปกป้อง จึงไม่รู้สึกอะไรเลย
narration-ward-taken-1 = { $hero } รับการโจมตีแทน { $friend }
narration-ward-taken-2 = { $hero } ไปถึงก่อน ทำให้ { $friend } ปลอดภัย

foe-missed = { $foe-spaced }โจมตี แต่พลาด
foe-yielded = { $foe-spaced }ยอมแพ้
foe-spared = คุณไว้ชีวิต{ $foe } และศัตรูจะไม่ลืมเรื่องนี้
foe-bribed = { $foe-spaced }รับเงิน { $amount } เหรียญแล้วจากไป
intent-miss = จะโจมตีพลาด

condition-open = ไม่ทันตั้งตัว
condition-open-text = การโจมตีใส่มันครั้งถัดไปได้พลังโจมตี +{ $percent }%
condition-promised = ได้รับข้อเสนอเป็นเงิน
condition-promised-text = ถ้ามันยอมแพ้ มันจะเอาเงินไป { $coin } เหรียญ
condition-warded = ได้รับการปกป้อง
condition-warded-text = ป้องกันท่าถัดไปได้ { $percent }%

aim-heal-example-1 = ฉันล้างแผลของฉันแล้วพันด้วยผ้าพันแผลสะอาด
aim-heal-friend-example-1 = ฉันพันแผลให้ { $friend } ด้วยผ้าพันแผลสะอาด
aim-protect-example-1 = ฉันกระโดดไปด้านข้างเพื่อหลบการโจมตีครั้งถัดไป
aim-protect-friend-example-1 = ฉันยืนข้างหน้า { $friend } และกันการโจมตีครั้งถัดไป
aim-hinder-example-1 = ฉันปาทรายใส่ตาศัตรูเพื่อให้มันมองไม่เห็น
aim-parley-example-1 = ได้โปรดหยุดสู้เถอะ แล้วเราจะปล่อยคุณไปโดยไม่ทำร้าย
