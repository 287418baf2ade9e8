### Items, by their ids. A noun is what a player writes to use the item; the English one is what the judge is told.
### Examples are actions for a player who is stuck, in the order of their harms in the item's table.

item-torch = คบเพลิงน้ำมันดิน
item-torch-noun = คบเพลิง
    .words = คบเพลิง, คบไฟ
item-torch-description = ตอนนี้คุณเผาสิ่งต่างๆ ได้แล้ว
item-torch-example-1 = ฉันใช้คบเพลิงที่ลุกเป็นไฟแทง{ $foe }จนมันติดไฟ
item-torch-example-2 = ฉันเหวี่ยงคบเพลิงให้เปลวไฟเผาหน้า{ $foe }

item-cudgel = กระบองไม้โอ๊ก
item-cudgel-noun = กระบอง
    .words = กระบอง, ตะบอง, ไม้กระบอง, ไม้ตะบอง
item-cudgel-description = ทำให้เกราะบุบและกระดูกหัก
item-cudgel-example-1 = ฉันเหวี่ยงกระบองด้วยมือทั้งสองข้างแล้วทุบหัว{ $foe }

item-dagger = มีดเปิดจดหมาย
item-dagger-noun = มีดสั้น
    .words = มีดสั้น, มีด, กริช
item-dagger-description = ใช้เปิดจดหมาย และอย่างอื่นด้วย
item-dagger-example-1 = ฉันย่องเข้าไปใกล้แล้วแทงสีข้างของ{ $foe }ด้วยมีดสั้น

item-shield = โล่รูปว่าว
item-shield-noun = โล่
    .words = โล่, โล่ห์
item-shield-description = กันการโจมตีได้ และตีกลับได้บ้าง
item-shield-example-1 = ฉันกระแทกขอบเหล็กของโล่ใส่กรามของ{ $foe }

item-rope = เชือกปีนเขา
item-rope-noun = เชือก
    .words = เชือก, บ่วงบาศ
item-rope-description = ใช้ขัดขา มัด และจับ
item-rope-example-1 = ฉันคล้องเชือกรอบขาของ{ $foe }แล้วดึงให้ล้มอย่างแรง

item-bell = กระดิ่งของคนประกาศข่าว
item-bell-noun = กระดิ่งทองเหลือง
    .words = กระดิ่ง, ระฆัง
item-bell-description = ดังจนเจ็บหู  ใครที่หูดีจะเกลียดมัน
item-bell-example-1 = ฉันสั่นกระดิ่งทองเหลืองให้ดังที่สุดข้างหูของ{ $foe }

item-waterskin = ถุงน้ำที่ไม่มีวันหมด
item-waterskin-noun = ถุงน้ำ
    .words = ถุงน้ำ, ถุงใส่น้ำ, ถุงหนัง, กระติก, ขวดน้ำ
item-waterskin-description = เต็มเสมอ และเย็นเฉียบเสมอ  ใช้สู้กับเปลวไฟได้ดี
item-waterskin-example-1 = ฉันเทน้ำเย็นเฉียบจากถุงน้ำใส่{ $foe }จนทั่วตัว

item-bow = ธนูของนายพราน
item-bow-noun = ธนู
    .words = ธนู, คันธนู, ลูกธนู, ลูกศร, คันศร
item-bow-description = ยิงถึงสิ่งที่บินได้
item-bow-example-1 = ฉันง้างธนูแล้วยิงลูกธนูทะลุตัว{ $foe }

item-quill = ปากกาขนนกยูง
item-quill-noun = ปากกาขนนก
item-quill-description = ชอบคำที่มันยังไม่เคยเขียน

item-boots = รองเท้าบูตกระต่ายป่า
item-boots-noun = รองเท้าบูต
item-boots-description = อย่าคิดนานเกินไป

item-jerkin = เสื้อกั๊กบุนวม
item-jerkin-noun = เกราะหนัง
item-jerkin-description = อุ่น และหนาจนฟันส่วนใหญ่กัดไม่เข้า

item-sword = ดาบของทหาร
item-sword-noun = ดาบ
    .words = ดาบ, มีดาบ, กระบี่
item-sword-description = เรียบง่าย คม และซื่อสัตย์
item-sword-example-1 = ฉันก้มตัวต่ำแล้วแทงดาบลึกเข้าไปในท้องของ{ $foe }

item-net = ตาข่ายถ่วงน้ำหนัก
item-net-noun = ตาข่าย
    .words = ตาข่าย, ทอดแห, เหวี่ยงแห, โยนแห
item-net-description = จับได้ทุกอย่างที่บินหรือวิ่ง
item-net-example-1 = ฉันโยนตาข่ายถ่วงน้ำหนักคลุม{ $foe }แล้วลากมันลงพื้น

item-venom = จูบของงูพิษ
item-venom-noun = ขวดยาพิษ
    .words = ยาพิษ, ขวดพิษ, ขวดยา, พิษ
item-venom-description = ฆ่าได้ทุกอย่างที่มีเลือด แต่ใช้ยาก
item-venom-example-1 = ฉันขว้างขวดยาพิษเข้าไปในปากที่อ้าอยู่ของ{ $foe }

item-lute = พิณท่อนสร้อย
item-lute-noun = พิณ
    .words = พิณ, ลูต
item-lute-description = เพลงที่ดี ฟังครั้งที่สองก็ยังดี
item-lute-example-1 = ฉันดีดพิณและร้องเพลงเยาะเย้ยความล้มเหลวที่แย่ที่สุดของ{ $foe }

item-helm = หมวกเหล็กรูปถัง
item-helm-noun = หมวกเหล็ก
item-helm-description = ปลอดภัยมาก  แต่สวมแล้วคิดอะไรได้ยาก

item-hourglass = นาฬิกาทรายของนักพนัน
item-hourglass-noun = นาฬิกาทราย
item-hourglass-description = ใจดีกับคนที่เร็ว ใจร้ายกับคนที่ช้า

item-holy-water = ขวดน้ำมนต์
item-holy-water-noun = น้ำมนต์
    .words = น้ำมนต์, น้ำมนตร์, ขวดน้ำมนต์, น้ำศักดิ์สิทธิ์
item-holy-water-description = เผาปีศาจและคนตาย  มันจะเต็มอีกครั้งทุกเช้า
item-holy-water-example-1 = ฉันสาดน้ำมนต์ใส่หน้า{ $foe }แล้วสวดมนต์

item-axe = ขวานของนักรบคลั่ง
item-axe-noun = ขวานศึก
    .words = ขวาน
item-axe-description = คมมาก และไม่ปลอดภัยเลย
item-axe-example-1 = ฉันยกขวานศึกขึ้นแล้วสับลงบนไหล่ของ{ $foe }

item-frost-wand = นิ้วแห่งฤดูหนาว
item-frost-wand-noun = คทาน้ำแข็ง
    .words = คทาน้ำแข็ง, คทา, คฑา, ไม้กายสิทธิ์
item-frost-wand-description = ยิงน้ำแข็งได้  ของที่ร้อนมากจะร้าวเมื่อโดนยิง
item-frost-wand-example-1 = ฉันชี้คทาน้ำแข็งแล้วยิงน้ำแข็งใส่{ $foe }จนตัวแข็ง

item-horn = แตรศึก
item-horn-noun = แตรศึก
    .words = แตร, เขาสัตว์
item-horn-description = ทำให้หลังคาบ้านสั่น และทำให้คุณกล้าหาญ
item-horn-example-1 = ฉันเป่าแตรศึกดังจนแก้วหูของ{ $foe }แตก

item-lexicon = พจนานุกรมขี้อิจฉา
item-lexicon-noun = หนังสือ
item-lexicon-description = รักคำใหม่และเกลียดคำเก่า

item-cloak = เสื้อคลุมแผ่นกระจก
item-cloak-noun = เสื้อคลุม
item-cloak-description = กระจกสีเล็กๆ หนึ่งพันชิ้น

item-sun-amulet = เครื่องรางดวงอาทิตย์
item-sun-amulet-noun = เครื่องรางดวงอาทิตย์ศักดิ์สิทธิ์
    .words = เครื่องราง, เครื่องรางดวงอาทิตย์, เครื่องลาง
item-sun-amulet-description = ส่องแสงศักดิ์สิทธิ์เมื่อคุณขอ
item-sun-amulet-example-1 = ฉันชูเครื่องรางดวงอาทิตย์แล้วยิงแสงศักดิ์สิทธิ์ใส่{ $foe }

item-storm-wand = ปากกาฟ้าร้อง
item-storm-wand-noun = คทาสายฟ้า
    .words = คทาสายฟ้า, คทา, คฑา, ไม้กายสิทธิ์
item-storm-wand-description = เขียนด้วยสายฟ้า
item-storm-wand-example-1 = ฉันเล็งคทาสายฟ้าแล้วยิงสายฟ้าทะลุหัวใจของ{ $foe }

item-silver-spear = หอกรุ่งอรุณ
item-silver-spear-noun = หอกเงินปลุกเสก
    .words = หอก, หอกเงิน
item-silver-spear-description = ทำจากเงินปลุกเสก เพื่อสู้กับปีศาจ
item-silver-spear-example-1 = ฉันปักหอกเงินปลุกเสกเข้าไปในหัวใจสีดำของ{ $foe }

item-plate = เกราะเหล็กของคนจุดตะเกียง
item-plate-noun = เกราะเหล็ก
item-plate-description = กันได้เกือบทุกอย่าง แต่เสียงดังมาก

item-ring = แหวนแห่งหน้ากระดาษสะอาด
item-ring-noun = แหวน
item-ring-description = ส่องแสงขณะที่คุณไม่ใช้คำซ้ำ

item-bookmark = ที่คั่นหนังสือของนักปราชญ์
item-bookmark-description = เพิ่มพลังให้คำที่คุณกำลังเรียน

item-speaking-stone = หินพูดได้
item-speaking-stone-description = ทำให้เสียงของคุณดังไปไกลในการดวล

item-prayer-beads = ลูกประคำ
item-prayer-beads-description = ทำให้เสียงของคุณสงบอยู่เสมอในการดวล

item-silver-tongue = ลิ้นเงิน
item-silver-tongue-description = ทุกวลีที่คุณพูดในการดวลจะโจมตีแรงขึ้น

item-echo-ward = เปลือกหอยเสียงสะท้อน
item-echo-ward-description = ในการดวล มันสะท้อนเสียงของบอสกลับไปหาบอส

item-tonic = ยาบำรุงน้ำผึ้ง
item-tonic-description = ใช้ได้ดีกับแผลและอาการเจ็บคอ

item-elixir = ยาอายุวัฒนะรุ่งอรุณ
item-elixir-description = มีรสชาติเหมือนวันหยุดวันแรก
