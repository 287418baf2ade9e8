### A skirmish's tactics: what an action can do besides damage, props, and a boss's riddle.

aim-heal = 治疗
aim-protect = 保护
aim-hinder = 干扰
aim-parley = 劝说
aim-prop = 道具

props-label = 场景道具
prop-write = 把“{ $prop }”写进你的行动
prop-used = 已用掉
hint-props = 场上的道具威力很大，但每个只能用一次。
hint-aims = 你还可以治疗、保护、干扰或者劝说。

forecast-check = 预览
forecast-offer = 发送之前，先看看会有什么效果。
forecast-waiting = 正在判定……
forecast-failed = 这次没能预览。你仍然可以发送。
forecast-friend = 对象

report-heal-caption = 点生命值
report-protect-caption = 被挡住
report-hinder-caption = 攻击力
report-parley-caption = 斗志
strength = 效力
report-strength = 效力 { $percent }
report-also-damage = 同时造成{ $damage }点伤害。
report-riddle = 你猜出了谜语！

foe-will = 斗志 { $will }
foe-will-label = { $name }的斗志
foe-hp-and-will = 生命值{ $hp }，斗志{ $will }
intent-misses = 会打偏

boss-label = 首领的规则和谜语
riddle-heading = 谜语
riddle-how = 把谜底写进任何一个行动里，就算回答。

twist-missed = 打偏了
twist-yielded = 已认输
twist-spared = 已放过
twist-bribed = 已收买
twist-regrew = 恢复
twist-gathered = 变强
twist-scattered = 变弱
twist-answered = 猜中了！
fighter-protected = 受保护
fighter-hindered = 受干扰
fighter-swayed = 斗志{ $change }
