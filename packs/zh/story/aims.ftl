### Healing, protecting, hindering and parleys. The narrator tells each as an opening and a result.

narration-heal-self-1 = { $hero }停下来治伤。
narration-heal-self-2 = { $hero }休息了一下，恢复力气。
narration-heal-friend-1 = { $hero }跑过去帮助{ $friend }。
narration-heal-friend-2 = { $hero }在照顾{ $friend }。
narration-protect-self-1 = { $hero }决定先防守。
narration-protect-self-2 = { $hero }发现危险来了。
narration-protect-friend-1 = { $hero }马上冲过去保护{ $friend }。
narration-protect-friend-2 = { $hero }不会让任何东西伤害{ $friend }。
narration-hinder-1 = { $hero }对{ $foe }用了一个花招。
narration-hinder-2 = { $hero }让{ $foe }很难行动。
narration-hinder-3 = { $hero }分散了{ $foe }的注意力。
narration-parley-1 = { $hero }试着跟{ $foe }说话。
narration-parley-2 = { $hero }告诉{ $foe }，还有别的办法。
narration-parley-3 = { $hero }希望用语言结束这场战斗。

narration-healed-1 = { $friend }觉得好一点了。
narration-healed-2 = { $friend }身上的疼痛慢慢消失了。
narration-healed-3 = { $friend }又能正常呼吸了。
narration-warded-1 = { $friend }准备好面对下一次攻击了。
narration-warded-2 = 下一次攻击不会让{ $friend }那么疼了。
narration-stepped-in-1 = 下一次攻击必须先经过{ $hero }，才能碰到{ $friend }。
narration-stepped-in-2 = 现在，{ $hero }站在{ $friend }和敌人之间。
narration-blinded-1 = { $foe }不知道应该往哪里打。
narration-blinded-2 = { $foe }转错了方向。
narration-opened-1 = { $foe }一时忘了防守。
narration-opened-2 = { $foe }还没有准备好面对下一次攻击。
narration-swayed-1 = { $foe }停下来，开始思考。
narration-swayed-2 = { $foe }开始怀疑自己了。
narration-swayed-3 = { $foe }一直在想这些话。
narration-persuaded-1 = { $foe }被说服了。
narration-persuaded-2 = { $foe }现在不想战斗了。
narration-wasted-1 = 什么也没有改变。
narration-wasted-2 = 这个办法这次没用。

narration-ward-holds-1 = { $hero }得到了保护，挡住了一部分攻击。
narration-ward-holds-2 = { $hero }本来会伤得更重。
narration-ward-stops-1 = { $hero }得到了保护，一点也不觉得疼。
narration-ward-taken-1 = { $hero }替{ $friend }挡住了这一下。
narration-ward-taken-2 = { $hero }先冲了过去，{ $friend }安全了。

foe-missed = { $foe }出招了，但是打偏了。
foe-yielded = { $foe }认输了。
foe-spared = 你放过了{ $foe }，对方会一直记得。
foe-bribed = { $foe }拿了{ $amount }个金币，离开了。
intent-miss = 会打偏

condition-open = 没有防备
condition-open-text = 下一次攻击它时，攻击力+{ $percent }%。
condition-promised = 等着拿金币
condition-promised-text = 如果它认输，就会拿走{ $coin }个金币。
condition-warded = 受保护
condition-warded-text = 下一招的伤害会被挡住{ $percent }%。

aim-heal-example-1 = 我把自己的伤口洗干净，再用干净的绷带包好。
aim-heal-friend-example-1 = 我用干净的绷带把{ $friend }的伤口包好。
aim-protect-example-1 = 我跳到旁边，躲开下一次攻击。
aim-protect-friend-example-1 = 我站在{ $friend }前面，挡住下一次攻击。
aim-hinder-example-1 = 我把沙子扔进敌人的眼睛里，让对方看不见。
aim-parley-example-1 = 请别再打了，我们会让你安全地离开。
