### Forks, conversations, the smith and stolen words.

advice-talk = { $person }想和你聊聊，去任何城镇都能见到。
prospect-road = 在这里搜索，能找到一条线索，但另一个标出的地点会消失。
prospect-forked = 这里没有线索：路分成了两条，只通向标出的两个地点。

stake-fight = 那里一定有战斗，挑战等级{ $cr }。
stake-no-fight = 那里不会有战斗。
stake-gift = 你会得到一份礼物：{ $item }。
stake-coin = 你会得到{ $coin }个金币。
stake-discount = 本章结束前，商店的价格降低{ $percent }%。
stake-weaknesses = 你会知道{ $boss }的所有弱点。
stake-health = 每位英雄的生命值永久增加{ $hp }点。
stake-lone-boss = { $boss }战斗时不会有守卫。
stake-lair-defense = 在本章的巢穴里，每位英雄防御力+{ $defense }。
stake-wounded-boss = 遭遇战开始时，{ $boss }的生命值会少{ $percent }%。

craft-weapons = 打磨武器
craft-weapons-effect = 每位英雄的攻击力永久+{ $gain }。
craft-armour = 加固盔甲
craft-armour-effect = 每位英雄的生命值永久+{ $gain }。

refusal-nobody-waits = 现在没有人等着和你说话。
refusal-no-such-reply = 没有这个回答。
refusal-no-reply-chosen = 请先选好要说什么。
refusal-fully-tempered = 这一项，铁匠已经没办法再加强了。
refusal-temper-level = 等你升到{ $level }级，铁匠才会做这个。
refusal-no-word-left = 被偷走的词语已经全都买回来了。
