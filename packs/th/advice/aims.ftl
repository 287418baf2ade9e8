### Aims, props and stale sentences: how an action is read, and what it does.

reading-attack = โจมตี{ $foe }
reading-attack-harm = โจมตี{ $foe-spaced }ด้วย{ $harm }
reading-nothing = ทำแบบนี้ไม่มีผลอะไร
reading-prop = { $prop }ใช้ได้แค่ครั้งนี้ครั้งเดียว
reading-riddle = นี่คือคำตอบของปริศนา!

aid-healed = ฟื้นพลังชีวิต { $amount } แต้มให้ { $friend }
aid-warded = ป้องกันท่าถัดไปที่เล็งมาที่ { $friend } ได้ { $percent }%
aid-stepped-in = { $hero } รับท่าถัดไปแทน { $friend } และกันไว้ได้ { $percent }%
aid-hindered = การโจมตี{ $foe-spaced }ครั้งถัดไปได้พลังโจมตี +{ $percent }%
aid-blinded = { $foe-spaced }โจมตีพลาดหนึ่งครั้ง และการโจมตีใส่มันครั้งถัดไปได้พลังโจมตี +{ $percent }%
aid-swayed = ใจสู้ของ{ $foe-spaced }ลดลง { $by } เหลือ { $will }
aid-persuaded = { $foe-spaced }หมดใจที่จะสู้
aid-firm = ถ้าป้องกันท่าหนักได้ ศัตรูจะเสียหลัก
aid-bribe = ถ้ามันยอมแพ้ มันจะเอาเงินไป { $coin } เหรียญ
aid-bribe-too-dear = คุณมีเงินไม่ถึง { $coin } เหรียญตามที่มันต้องการ ข้อเสนอนี้จึงไม่ช่วยอะไร

reason-unhurt = { $hero } ไม่ได้บาดเจ็บ จึงไม่มีอะไรต้องรักษา
reason-fallen = { $hero } หมดสติอยู่ ต้องรักษาก่อน
reason-deaf = มันฟังข้อเสนอไม่เข้าใจ
reason-riddle = มันจะไม่ฟังจนกว่าคุณจะตอบปริศนาของมันได้
reason-feeble = วิธีนั้นเบาเกินไปจนช่วยไม่ได้ หรือคุณใช้บ่อยเกินไปแล้วในการต่อสู้นี้
reason-not-here = ไม่มี{ $prop }อยู่ใกล้ตัว
reason-used-up = คุณใช้{ $prop }ไปแล้ว

stale-sentence = ประโยคนี้เริ่มจำเจ คุณใช้ไปแล้วในการต่อสู้ { $fights } ครั้งเมื่อไม่นานมานี้ พลังจึงเหลือ { $percent }%  ลองเปลี่ยนคำกริยา หรือบอกว่าทำตรงไหนหรือทำอย่างไร
stale-try-word = ลองแต่งประโยคที่มีคำว่า “{ $word }”

riddle-hint = คำใบ้: คำตอบแปลว่า “{ $answer }”

step-power = พลัง
step-healing = การรักษา
step-stopped = ส่วนที่กันได้
step-opening = พลังโจมตีที่เพิ่ม
step-will = ใจสู้ที่ลดลง
formula-at-most = { $product } แต่ไม่เกิน { $most }
change-power = พลัง × { $share }
change-wear = ใจสู้ที่ลดลง × { $share }
cause-stale = ประโยคจำเจ
cause-fading = เคยทำแล้วในการต่อสู้นี้
cause-words = คำที่คุณใช้
cause-weakness = แพ้ทางคำพูด
cause-bribe = การเสนอเงิน
