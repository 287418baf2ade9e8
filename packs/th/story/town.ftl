### What coin buys in a town, besides things.

tempered-weapons = คุณจ่าย { $price } เหรียญ แล้วช่างตีเหล็กก็ทำให้อาวุธของคุณคมขึ้น: พลังโจมตี +{ $gain }
tempered-armour = คุณจ่าย { $price } เหรียญ แล้วช่างตีเหล็กก็ทำให้เกราะของคุณแข็งแรงขึ้น: พลังชีวิต +{ $gain }

stolen-word-song = เพลง
stolen-word-song-freed = คำนั้นบินออกไปทางหน้าต่าง  ที่ไหนสักแห่ง ผู้หญิงคนหนึ่งหยุดทำงานแล้วเริ่มร้องเพลง
stolen-word-soup = ซุป
stolen-word-soup-freed = คำนั้นยังอุ่นอยู่  คืนนี้คนทั้งหมู่บ้านรู้แล้วว่ามีอะไรอยู่ในหม้อ
stolen-word-friend = เพื่อน
stolen-word-friend-freed = ชายชราสองคนนั่งอยู่ด้วยกันมาหนึ่งปีแล้ว  ตอนนี้พวกเขาจำได้แล้วว่าเพราะอะไร
stolen-word-moon = ดวงจันทร์
stolen-word-moon-freed = คำนั้นค่อยๆ ลอยขึ้นเหนือหลังคา  เด็กทุกคนชี้ไปที่ท้องฟ้าแล้วตะโกนคำนั้น
stolen-word-mother = แม่
stolen-word-mother-freed = ไกลออกไป ทารกคนหนึ่งพูดคำแรก  ผู้หญิงคนหนึ่งปล่อยถ้วยหลุดมือแล้ววิ่งไปที่เตียง
stolen-word-tomorrow = พรุ่งนี้
stolen-word-tomorrow-freed = นี่คือคำที่หนักที่สุด  ผู้คนทุกที่เริ่มวางแผนอีกครั้ง

finale-words-bought = บนกำแพงเมืองแห่งแสง ผู้คนเขียนคำที่คุณซื้อกลับมาให้พวกเขาด้วยตัวอักษรสีทอง: { $words }
