### Each chapter's conversation in a town, by its lair's id.

talk-thorn-den = พิมคนทำขนมปัง
talk-thorn-den-meeting = คนทำขนมปังยืนถือขนมปังอุ่นๆ อยู่ที่ประตู  เขายิ้มให้คุณ
talk-thorn-den-puzzled = พิมเกาหัวแล้วยิ้ม  เขาถามอีกครั้งช้าๆ
talk-thorn-den-1 = สวัสดี ฉันชื่อพิม!  คุณหิวไหม
talk-thorn-den-1-reply-2 = ใช่ ฉันหิว
    .also = หิว=hǐu | หิวครับ=hǐu khráp | หิวค่ะ=hǐu khâ | ฉันหิว=chǎn hǐu | ผมหิว=phǒm hǐu | ผมหิวครับ=phǒm hǐu khráp | ฉันหิวค่ะ=chǎn hǐu khâ | ใช่ ผมหิว=châi phǒm hǐu | ใช่ครับ ผมหิว=châi khráp phǒm hǐu | ใช่ค่ะ ฉันหิว=châi khâ chǎn hǐu | หิวมาก=hǐu mâak | หิวแล้ว=hǐu láew | ใช่=châi | ใช่ครับ=châi khráp | ใช่ค่ะ=châi khâ
talk-thorn-den-2 = ถ้าอย่างนั้นเอาขนมปังนี้ไปเถอะ  คุณจะไปไหน
talk-thorn-den-2-reply-1 = ฉันจะไปป่า
    .also = ไปป่า=pai pàa | ไปป่าครับ=pai pàa khráp | ไปป่าค่ะ=pai pàa khâ | จะไปป่า=jà pai pàa | ผมจะไปป่า=phǒm jà pai pàa | ผมจะไปป่าครับ=phǒm jà pai pàa khráp | ฉันจะไปป่าค่ะ=chǎn jà pai pàa khâ | ฉันจะไปที่ป่า=chǎn jà pai thîi pàa | ผมจะไปที่ป่า=phǒm jà pai thîi pàa | ฉันกำลังไปป่า=chǎn kam-lang pai pàa | ผมกำลังไปป่า=phǒm kam-lang pai pàa | ฉันกำลังจะไปป่า=chǎn kam-lang jà pai pàa | ฉันจะเข้าป่า=chǎn jà khâo pàa | ฉันไปป่า=chǎn pai pàa | ผมไปป่า=phǒm pai pàa
talk-thorn-den-3 = แต่ที่นั่นมีหมีตัวมหึมาอาศัยอยู่!  คุณกลัวไหม
talk-thorn-den-3-reply-2 = ไม่ ฉันไม่กลัว
    .also = ไม่กลัว=mâi klua | ไม่กลัวครับ=mâi klua khráp | ไม่กลัวค่ะ=mâi klua khâ | ฉันไม่กลัว=chǎn mâi klua | ผมไม่กลัว=phǒm mâi klua | ผมไม่กลัวครับ=phǒm mâi klua khráp | ฉันไม่กลัวค่ะ=chǎn mâi klua khâ | ไม่ ผมไม่กลัว=mâi phǒm mâi klua | ไม่ครับ ผมไม่กลัว=mâi khráp phǒm mâi klua | ไม่ค่ะ ฉันไม่กลัว=mâi khâ chǎn mâi klua | ไม่กลัวเลย=mâi klua loei | ไม่=mâi | ไม่ครับ=mâi khráp | ไม่ค่ะ=mâi khâ
talk-thorn-den-3-reply-3 = กลัวนิดหน่อย
    .also = นิดหน่อย=nít nòi | กลัวนิดหน่อยครับ=klua nít nòi khráp | กลัวนิดหน่อยค่ะ=klua nít nòi khâ | นิดหน่อยครับ=nít nòi khráp | นิดหน่อยค่ะ=nít nòi khâ | ใช่ นิดหน่อย=châi nít nòi | ใช่ กลัวนิดหน่อย=châi klua nít nòi | ฉันกลัวนิดหน่อย=chǎn klua nít nòi | ผมกลัวนิดหน่อย=phǒm klua nít nòi | ใช่ ฉันกลัวนิดหน่อย=châi chǎn klua nít nòi | กลัวเล็กน้อย=klua lék nói
talk-thorn-den-parting = พิมคนทำขนมปังวางของขวัญไว้ในมือของคุณ  เขาพูดว่า “ขอให้กลับมาอย่างปลอดภัย แล้วเล่าเรื่องทั้งหมดให้ฉันฟัง”

talk-tollkeep = โอโดคนประกาศข่าว
talk-tollkeep-meeting = คนประกาศข่าวของเมืองขายคำที่เสียงดังของตัวเองให้กัปตันไปแล้ว  ตอนนี้เขาทำได้แค่กระซิบ
talk-tollkeep-puzzled = โอโดเอามือป้องหู  เขากระซิบคำเดิมอีกครั้ง
talk-tollkeep-1 = เข้ามาใกล้ๆ เถอะเพื่อน  คุณกำลังตามหาใคร
talk-tollkeep-1-reply-3 = ฉันกำลังตามหากัปตัน
    .also = ตามหากัปตัน=taam hǎa kàp-tan | กัปตัน=kàp-tan | กัปตันครับ=kàp-tan khráp | กัปตันค่ะ=kàp-tan khâ | ผมกำลังตามหากัปตัน=phǒm kam-lang taam hǎa kàp-tan | ผมกำลังตามหากัปตันครับ=phǒm kam-lang taam hǎa kàp-tan khráp | ฉันกำลังตามหากัปตันค่ะ=chǎn kam-lang taam hǎa kàp-tan khâ | ฉันตามหากัปตัน=chǎn taam hǎa kàp-tan | ผมตามหากัปตัน=phǒm taam hǎa kàp-tan | ฉันกำลังหากัปตัน=chǎn kam-lang hǎa kàp-tan | ผมกำลังหากัปตัน=phǒm kam-lang hǎa kàp-tan | ฉันกำลังมองหากัปตัน=chǎn kam-lang moong hǎa kàp-tan | หากัปตัน=hǎa kàp-tan | กำลังตามหากัปตัน=kam-lang taam hǎa kàp-tan | ฉันกำลังตามหากัปตันเวย์น=chǎn kam-lang taam hǎa kàp-tan ween
talk-tollkeep-2 = เขาจะอยากซื้อชื่อของคุณ  คุณจะขายไหม
talk-tollkeep-2-reply-1 = ไม่ ไม่มีวัน
    .also = ไม่ขาย=mâi khǎai | ไม่ขายครับ=mâi khǎai khráp | ไม่ขายค่ะ=mâi khǎai khâ | ไม่มีวัน=mâi mii wan | ไม่มีทาง=mâi mii thaang | ไม่ ไม่มีทาง=mâi mâi mii thaang | ไม่มีวันขาย=mâi mii wan khǎai | ฉันไม่มีวันขาย=chǎn mâi mii wan khǎai | ผมไม่มีวันขาย=phǒm mâi mii wan khǎai | ไม่ขายเด็ดขาด=mâi khǎai dèt-khàat | ฉันจะไม่ขาย=chǎn jà mâi khǎai | ผมจะไม่ขาย=phǒm jà mâi khǎai | ไม่=mâi | ไม่ครับ=mâi khráp | ไม่ค่ะ=mâi khâ
talk-tollkeep-3 = ดี!  คุณจะไปหาเขาเมื่อไร
talk-tollkeep-3-reply-1 = พรุ่งนี้เช้า
    .also = พรุ่งนี้เช้าครับ=phrûng níi cháao khráp | พรุ่งนี้เช้าค่ะ=phrûng níi cháao khâ | พรุ่งนี้ตอนเช้า=phrûng níi toon cháao | เช้าพรุ่งนี้=cháao phrûng níi | เช้าวันพรุ่งนี้=cháao wan phrûng níi | ไปพรุ่งนี้เช้า=pai phrûng níi cháao | จะไปพรุ่งนี้เช้า=jà pai phrûng níi cháao | ฉันจะไปพรุ่งนี้เช้า=chǎn jà pai phrûng níi cháao | ผมจะไปพรุ่งนี้เช้า=phǒm jà pai phrûng níi cháao | ฉันจะไปหาเขาพรุ่งนี้เช้า=chǎn jà pai hǎa kháo phrûng níi cháao | ผมจะไปหาเขาพรุ่งนี้เช้า=phǒm jà pai hǎa kháo phrûng níi cháao
talk-tollkeep-3-reply-3 = คืนนี้
    .also = คืนนี้ครับ=khuen níi khráp | คืนนี้ค่ะ=khuen níi khâ | ไปคืนนี้=pai khuen níi | จะไปคืนนี้=jà pai khuen níi | ฉันจะไปคืนนี้=chǎn jà pai khuen níi | ผมจะไปคืนนี้=phǒm jà pai khuen níi | ฉันจะไปหาเขาคืนนี้=chǎn jà pai hǎa kháo khuen níi | ผมจะไปหาเขาคืนนี้=phǒm jà pai hǎa kháo khuen níi | ค่ำนี้=khâm níi | เย็นนี้=yen níi
talk-tollkeep-parting = โอโดคนประกาศข่าวหันไปมองข้างหลัง  แล้วเขาก็กระซิบทุกอย่างที่รู้เกี่ยวกับกัปตัน

talk-hushed-crypt = มาร์ลาคนจุดตะเกียง
talk-hushed-crypt-meeting = หญิงชราคนจุดตะเกียงนั่งอยู่ข้างตะเกียงของเธอ  เธอไม่ได้นอนหลับมาหลายคืนแล้ว
talk-hushed-crypt-puzzled = มาร์ลาหัวเราะเบาๆ  เธอยกตะเกียงขึ้นแล้วถามอีกครั้ง
talk-hushed-crypt-1 = มานั่งกับฉันเถอะ คืนนี้หนาว  คุณอยากดื่มอะไร
talk-hushed-crypt-1-reply-2 = ขอน้ำหน่อย
    .also = ขอน้ำหน่อยครับ=khǒo náam nòi khráp | ขอน้ำหน่อยค่ะ=khǒo náam nòi khâ | ขอน้ำครับ=khǒo náam khráp | ขอน้ำค่ะ=khǒo náam khâ | ขอน้ำ=khǒo náam | น้ำ=náam | น้ำครับ=náam khráp | น้ำค่ะ=náam khâ | น้ำเปล่า=náam plàao | ขอน้ำเปล่าหน่อย=khǒo náam plàao nòi | ขอน้ำเปล่าครับ=khǒo náam plàao khráp | ขอน้ำเปล่าค่ะ=khǒo náam plàao khâ | ขอน้ำหนึ่งแก้ว=khǒo náam nùeng kâew | ฉันอยากดื่มน้ำ=chǎn yàak dùem náam | ผมอยากดื่มน้ำ=phǒm yàak dùem náam
talk-hushed-crypt-2 = พ่อของฉันหาหลุมศพของตัวเองไม่เจอ  คุณช่วยเขาได้ไหม
talk-hushed-crypt-2-reply-3 = ได้ ฉันช่วยเขาได้
    .also = ได้=dâai | ได้ครับ=dâai khráp | ได้ค่ะ=dâai khâ | ช่วยได้=chûai dâai | ช่วยได้ครับ=chûai dâai khráp | ช่วยได้ค่ะ=chûai dâai khâ | ฉันช่วยเขาได้=chǎn chûai kháo dâai | ผมช่วยเขาได้=phǒm chûai kháo dâai | ได้ ผมช่วยเขาได้=dâai phǒm chûai kháo dâai | ได้ครับ ผมช่วยเขาได้=dâai khráp phǒm chûai kháo dâai | ได้ค่ะ ฉันช่วยเขาได้=dâai khâ chǎn chûai kháo dâai | ฉันช่วยได้=chǎn chûai dâai | ผมช่วยได้=phǒm chûai dâai | ได้ ฉันจะช่วยเขา=dâai chǎn jà chûai kháo | ใช่ ฉันช่วยเขาได้=châi chǎn chûai kháo dâai
talk-hushed-crypt-3 = ใต้ดินมืดมาก  คุณต้องการอะไร
talk-hushed-crypt-3-reply-1 = ฉันต้องการเทียน
    .also = เทียน=thian | เทียนครับ=thian khráp | เทียนค่ะ=thian khâ | ต้องการเทียน=tông kaan thian | ผมต้องการเทียน=phǒm tông kaan thian | ผมต้องการเทียนครับ=phǒm tông kaan thian khráp | ฉันต้องการเทียนค่ะ=chǎn tông kaan thian khâ | ฉันต้องการเทียนหนึ่งเล่ม=chǎn tông kaan thian nùeng lêm | ผมต้องการเทียนหนึ่งเล่ม=phǒm tông kaan thian nùeng lêm | ฉันอยากได้เทียน=chǎn yàak dâai thian | ผมอยากได้เทียน=phǒm yàak dâai thian | ขอเทียนหน่อย=khǒo thian nòi | ขอเทียนหน่อยครับ=khǒo thian nòi khráp | ขอเทียนหน่อยค่ะ=khǒo thian nòi khâ | ฉันต้องใช้เทียน=chǎn tông chái thian
talk-hushed-crypt-parting = มาร์ลาคนจุดตะเกียงวางเทียนไว้ที่หน้าต่างของร้านค้าทุกแห่ง  เธอพูดว่า “ตอนนี้ทุกคนรู้แล้วว่าคุณเป็นเพื่อนของฉัน”

talk-throne = เรน
talk-throne-meeting = เด็กผู้หญิงคนหนึ่งวิ่งมาหาคุณและตะโกนชื่อของตัวเอง  เธอคือเรน และเธอเดินมาไกลเพื่อตามหาคุณ
talk-throne-puzzled = เรนหัวเราะ  เธอดึงแขนของคุณแล้วถามอีกครั้ง
talk-throne-1 = ตอนนี้ฉันโตขึ้นแล้ว!  คุณจำฉันได้ไหม
talk-throne-1-reply-1 = จำได้ ฉันจำเธอได้
    .also = จำได้=jam dâai | จำได้ครับ=jam dâai khráp | จำได้ค่ะ=jam dâai khâ | จำได้สิ=jam dâai sì | ฉันจำเธอได้=chǎn jam thoe dâai | ฉันจำคุณได้=chǎn jam khun dâai | ผมจำคุณได้=phǒm jam khun dâai | ฉันจำได้=chǎn jam dâai | ผมจำได้=phǒm jam dâai | ใช่ ฉันจำเธอได้=châi chǎn jam thoe dâai | ใช่ ฉันจำคุณได้=châi chǎn jam khun dâai | ใช่ ผมจำคุณได้=châi phǒm jam khun dâai | จำได้ ฉันจำคุณได้=jam dâai chǎn jam khun dâai | ใช่=châi | ได้=dâai
talk-throne-2 = สุดขอบโลกอยู่ไกลมาก  ทำไมคุณต้องไป
talk-throne-2-reply-2 = เพราะฉันอยากช่วย
    .also = เพราะอยากช่วย=phró yàak chûai | เพราะผมอยากช่วย=phró phǒm yàak chûai | เพราะผมอยากช่วยครับ=phró phǒm yàak chûai khráp | เพราะฉันอยากช่วยค่ะ=phró chǎn yàak chûai khâ | ฉันอยากช่วย=chǎn yàak chûai | ผมอยากช่วย=phǒm yàak chûai | อยากช่วย=yàak chûai | เพราะว่าฉันอยากช่วย=phró wâa chǎn yàak chûai | เพราะว่าผมอยากช่วย=phró wâa phǒm yàak chûai | เพราะฉันต้องการช่วย=phró chǎn tông kaan chûai | เพราะผมต้องการช่วย=phró phǒm tông kaan chûai | เพราะฉันอยากช่วยเหลือ=phró chǎn yàak chûai-lǔea
talk-throne-3 = ฉันจะรอคุณอยู่ที่นี่  คุณจะกลับมาเมื่อไร
talk-throne-3-reply-2 = อีกสามวัน
    .also = อีกสามวันครับ=ìik sǎam wan khráp | อีกสามวันค่ะ=ìik sǎam wan khâ | ในอีกสามวัน=nai ìik sǎam wan | ในสามวัน=nai sǎam wan | ภายในสามวัน=phaai nai sǎam wan | อีกสามวันจะกลับมา=ìik sǎam wan jà klàp maa | อีกสามวันฉันจะกลับมา=ìik sǎam wan chǎn jà klàp maa | อีกสามวันผมจะกลับมา=ìik sǎam wan phǒm jà klàp maa | ฉันจะกลับมาในอีกสามวัน=chǎn jà klàp maa nai ìik sǎam wan | ผมจะกลับมาในอีกสามวัน=phǒm jà klàp maa nai ìik sǎam wan | ฉันจะกลับมาในสามวัน=chǎn jà klàp maa nai sǎam wan | อีก 3 วัน=ìik sǎam wan
talk-throne-3-reply-3 = ฉันไม่รู้
    .also = ไม่รู้=mâi rúu | ไม่รู้ครับ=mâi rúu khráp | ไม่รู้ค่ะ=mâi rúu khâ | ผมไม่รู้=phǒm mâi rúu | ผมไม่รู้ครับ=phǒm mâi rúu khráp | ฉันไม่รู้ค่ะ=chǎn mâi rúu khâ | ไม่ทราบ=mâi sâap | ไม่ทราบครับ=mâi sâap khráp | ไม่ทราบค่ะ=mâi sâap khâ | ไม่รู้เหมือนกัน=mâi rúu mǔean kan | ยังไม่รู้=yang mâi rúu | ไม่แน่ใจ=mâi nâe-jai | ฉันไม่แน่ใจ=chǎn mâi nâe-jai | ผมไม่แน่ใจ=phǒm mâi nâe-jai
talk-throne-parting = เรนให้ของขวัญคุณ บนนั้นมีชื่อของเธอเป็นตัวอักษรใหญ่ๆ  เธอพูดว่า “ถ้าคุณลืมว่าตัวเองเป็นใคร ก็มาถามฉันได้”
