### The rule that a true form sets for its duel.

duel-rule = กติกาของการดวลนี้
card-eaten = ถูกกิน

echo-listen = บอสพูดก่อน  ฟังแล้วพูดตาม
echo-again = ฟังอีกครั้ง
echo-show = ดูข้อความ (ฟรี)
echo-read = บอสให้วลีนี้มา  พูดตามได้เลย
