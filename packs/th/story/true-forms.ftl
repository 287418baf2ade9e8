### What a true form says as its duel begins, by the rule that it sets. Any boss may have any rule.

duel-rule-echo-story = เสียงทุ้มดังขึ้นมาจากพื้นดิน  มันพูดว่า “ข้าพูดก่อน  จงฟังให้ดี แล้วพูดตามข้า”
duel-rule-theme-story = เสียงนั้นหัวเราะ  มันพูดว่า “ข้าเป็นคนเลือกว่าเราจะคุยเรื่องอะไร  ที่นี่ คำอื่นซื้ออะไรไม่ได้เลย”
duel-rule-no-repeats-story = เสียงเย็นชากระซิบว่า “ข้าเก็บทุกคำที่เจ้าให้ข้าไว้  อย่าพูดสิ่งเดียวกันสองครั้ง”
duel-rule-hunger-story = ปากนั้นอ้ากว้าง  มันพูดว่า “ถ้าเจ้าทำร้ายข้า ข้าจะกินคำของเจ้า  ข้าเริ่มจากคำเล็กๆ เสมอ”
