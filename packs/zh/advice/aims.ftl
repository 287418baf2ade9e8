### Aims, props and stale sentences: how an action is read, and what it does.

reading-attack = 攻击{ $foe }。
reading-attack-harm = 用{ $harm }攻击{ $foe }。
reading-nothing = 这样做没有效果。
reading-prop = 这会用掉{ $prop }。
reading-riddle = 这就是谜底！

aid-healed = 为{ $friend }恢复{ $amount }点生命值。
aid-warded = 下一次有招式打向{ $friend }时，挡住{ $percent }%的伤害。
aid-stepped-in = { $hero }替{ $friend }接下一招，并挡住{ $percent }%的伤害。
aid-hindered = 下一次攻击{ $foe }时，攻击力+{ $percent }%。
aid-blinded = { $foe }有一招会打偏；下一次攻击它时，攻击力+{ $percent }%。
aid-swayed = { $foe }失去{ $by }点斗志，还剩{ $will }点。
aid-persuaded = { $foe }完全失去斗志。
aid-firm = 如果挡住的是大招，敌人就会站不稳。
aid-bribe = 如果它认输，就会拿走{ $coin }个金币。
aid-bribe-too-dear = 它要{ $coin }个金币，你的钱不够，所以出钱没有额外效果。

reason-unhurt = { $hero }没有受伤，不需要治疗。
reason-fallen = { $hero }已经倒下了，需要先治疗。
reason-deaf = 它听不懂你提的条件。
reason-riddle = 不先猜出它的谜语，它是不会听的。
reason-feeble = 效果太弱，帮不上忙，或者这一招你在这场战斗中用得太多了。
reason-not-here = 身边没有{ $prop }。
reason-used-up = 你已经把{ $prop }用掉了。

stale-sentence = 这句话不新鲜了：你最近在{ $fights }场战斗中用过它，所以它只剩{ $percent }%的威力。换个动词，或者说说在哪里做、怎么做。
stale-try-word = 试着用“{ $word }”造个句子。

riddle-hint = 提示：谜底的意思是“{ $answer }”。

step-power = 效力
step-healing = 治疗量
step-stopped = 挡住的比例
step-opening = 额外攻击力
step-will = 失去的斗志
formula-at-most = { $product }，最多{ $most }
change-power = 效力 × { $share }
change-wear = 失去的斗志 × { $share }
cause-stale = 句子不新鲜
cause-fading = 这场战斗中用过
cause-words = 你的用词
cause-weakness = 弱点是语言
cause-bribe = 答应给金币
