### Forks, conversations, the smith and stolen words.

advice-talk = { $person }อยากคุยกับคุณ ไปหาที่เมืองไหนก็ได้
prospect-road = ถ้าค้นหาที่นี่จะเจอเบาะแส และอีกจุดที่ทำเครื่องหมายไว้จะหายไป
prospect-forked = ที่นี่ไม่มีเบาะแส เพราะทางแยกเป็นสองสาย และไปยังสองจุดที่ทำเครื่องหมายไว้เท่านั้น

stake-fight = ที่นั่นต้องต่อสู้แน่นอน ความท้าทาย { $cr }
stake-no-fight = ที่นั่นจะไม่มีการต่อสู้
stake-gift = คุณจะได้ของขวัญ: { $item }
stake-coin = คุณจะได้เงิน { $coin } เหรียญ
stake-discount = ร้านค้าลดราคา { $percent }% จนจบบทนี้
stake-weaknesses = คุณจะรู้จุดอ่อนทั้งหมดของ{ $boss }
stake-health = ผู้กล้าทุกคนได้พลังชีวิตเพิ่ม { $hp } แต้มอย่างถาวร
stake-lone-boss = { $boss }จะสู้โดยไม่มียาม
stake-lair-defense = ผู้กล้าทุกคนได้พลังป้องกัน +{ $defense } ในรังบอสของบทนี้
stake-wounded-boss = { $boss }จะเริ่มการปะทะโดยมีพลังชีวิตน้อยลง { $percent }%

craft-weapons = ลับอาวุธ
craft-weapons-effect = ผู้กล้าทุกคนได้พลังโจมตี +{ $gain } อย่างถาวร
craft-armour = เสริมเกราะ
craft-armour-effect = ผู้กล้าทุกคนได้พลังชีวิต +{ $gain } อย่างถาวร

refusal-nobody-waits = ไม่มีใครรอคุยกับคุณ
refusal-no-such-reply = ไม่มีคำตอบนี้ให้เลือก
refusal-no-reply-chosen = เลือกก่อนว่าจะพูดอะไร
refusal-fully-tempered = ช่างตีเหล็กทำให้ดีกว่านี้ไม่ได้แล้ว
refusal-temper-level = ช่างตีเหล็กจะทำให้เมื่อคุณถึงเลเวล { $level }
refusal-no-word-left = ไม่เหลือคำที่ถูกขโมยให้ซื้อแล้ว
