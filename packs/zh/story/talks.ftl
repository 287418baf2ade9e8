### Each chapter's conversation in a town, by its lair's id.

talk-thorn-den = 面包师皮姆
talk-thorn-den-meeting = 一位面包师站在门口，抱着热面包。他对你微笑。
talk-thorn-den-puzzled = 皮姆挠挠头，笑了。他又慢慢地问了一次。
talk-thorn-den-1 = 你好，我是皮姆！你饿吗？
talk-thorn-den-1-reply-2 = 是的，我饿了。
    .also = 我饿了=wǒ è le | 我很饿=wǒ hěn è | 饿=è | 饿了=è le | 是的，我很饿=shì de, wǒ hěn è | 对，我饿了=duì, wǒ è le | 是，我饿了=shì, wǒ è le | 对，我很饿=duì, wǒ hěn è | 是的，我饿=shì de, wǒ è | 我饿=wǒ è | 嗯，我饿了=ǹg, wǒ è le | 我肚子饿了=wǒ dùzi è le | 很饿=hěn è | 是的=shì de | 对=duì
talk-thorn-den-2 = 那么，拿着这个面包吧。你要去哪里？
talk-thorn-den-2-reply-1 = 我要去森林。
    .also = 我去森林=wǒ qù sēnlín | 去森林=qù sēnlín | 我要去森林里=wǒ yào qù sēnlín lǐ | 我去森林里=wǒ qù sēnlín lǐ | 去森林里=qù sēnlín lǐ | 我要到森林去=wǒ yào dào sēnlín qù | 我要到森林里去=wǒ yào dào sēnlín lǐ qù | 我正要去森林=wǒ zhèng yào qù sēnlín | 我想去森林=wǒ xiǎng qù sēnlín | 我要去树林=wǒ yào qù shùlín | 我去树林=wǒ qù shùlín | 森林=sēnlín
talk-thorn-den-3 = 但是那里住着一头巨大的熊！你害怕吗？
talk-thorn-den-3-reply-2 = 不，我不害怕。
    .also = 我不害怕=wǒ bù hàipà | 我不怕=wǒ bù pà | 不，我不怕=bù, wǒ bù pà | 不怕=bù pà | 不害怕=bù hàipà | 不，不怕=bù, bù pà | 不，不害怕=bù, bù hàipà | 我一点也不怕=wǒ yīdiǎn yě bù pà | 我一点也不害怕=wǒ yīdiǎn yě bù hàipà | 我一点都不怕=wǒ yīdiǎn dōu bù pà | 不=bù
talk-thorn-den-3-reply-3 = 是的，有一点。
    .also = 有一点=yǒu yīdiǎn | 有点=yǒudiǎn | 有点儿=yǒudiǎnr | 有一点儿=yǒu yīdiǎnr | 有点害怕=yǒudiǎn hàipà | 有点怕=yǒudiǎn pà | 我有点害怕=wǒ yǒudiǎn hàipà | 我有点怕=wǒ yǒudiǎn pà | 我有一点害怕=wǒ yǒu yīdiǎn hàipà | 是的，我有点害怕=shì de, wǒ yǒudiǎn hàipà | 是的，有点=shì de, yǒudiǎn | 对，有一点=duì, yǒu yīdiǎn | 是的，一点=shì de, yīdiǎn | 一点点=yīdiǎndiǎn | 有一点点=yǒu yīdiǎndiǎn
talk-thorn-den-parting = 面包师皮姆把一个礼物放在你手里。他说：“你要安全地回来，把整个故事讲给我听。”

talk-tollkeep = 传令官奥多
talk-tollkeep-meeting = 城镇的传令官把自己响亮的词语都卖给了队长。现在他只能小声说话。
talk-tollkeep-puzzled = 奥多把手放在耳朵后面。他把同样的话又小声说了一次。
talk-tollkeep-1 = 靠近一点，我的朋友。你在找谁？
talk-tollkeep-1-reply-3 = 我在找队长。
    .also = 我找队长=wǒ zhǎo duìzhǎng | 找队长=zhǎo duìzhǎng | 队长=duìzhǎng | 我正在找队长=wǒ zhèngzài zhǎo duìzhǎng | 我要找队长=wǒ yào zhǎo duìzhǎng | 在找队长=zài zhǎo duìzhǎng | 我在找那个队长=wǒ zài zhǎo nàge duìzhǎng | 我在寻找队长=wǒ zài xúnzhǎo duìzhǎng | 我在找韦恩队长=wǒ zài zhǎo Wéi'ēn duìzhǎng | 我找韦恩队长=wǒ zhǎo Wéi'ēn duìzhǎng | 韦恩队长=Wéi'ēn duìzhǎng
talk-tollkeep-2 = 他会想买你的名字。你会卖吗？
talk-tollkeep-2-reply-1 = 不，永远不会。
    .also = 不会=bù huì | 永远不会=yǒngyuǎn bù huì | 不卖=bù mài | 我不卖=wǒ bù mài | 我不会卖=wǒ bù huì mài | 不，我不会卖=bù, wǒ bù huì mài | 不，我永远不会卖=bù, wǒ yǒngyuǎn bù huì mài | 我永远不会卖=wǒ yǒngyuǎn bù huì mài | 不，永远不=bù, yǒngyuǎn bù | 不，永远不卖=bù, yǒngyuǎn bù mài | 不，绝不=bù, jué bù | 绝不=jué bù | 决不=jué bù | 绝对不会=juéduì bù huì | 不=bù
talk-tollkeep-3 = 好！你什么时候去找他？
talk-tollkeep-3-reply-1 = 明天早上。
    .also = 明天上午=míngtiān shàngwǔ | 明早=míngzǎo | 明天早晨=míngtiān zǎochen | 明天一早=míngtiān yīzǎo | 明天早上去=míngtiān zǎoshang qù | 我明天早上去=wǒ míngtiān zǎoshang qù | 我明天上午去=wǒ míngtiān shàngwǔ qù | 我明天早上去找他=wǒ míngtiān zǎoshang qù zhǎo tā | 明天早上我去=míngtiān zǎoshang wǒ qù | 我明天早上会去=wǒ míngtiān zǎoshang huì qù | 我明早去=wǒ míngzǎo qù
talk-tollkeep-3-reply-3 = 今晚。
    .also = 今天晚上=jīntiān wǎnshang | 今晚去=jīnwǎn qù | 我今晚去=wǒ jīnwǎn qù | 我今天晚上去=wǒ jīntiān wǎnshang qù | 今天晚上去=jīntiān wǎnshang qù | 我今晚去找他=wǒ jīnwǎn qù zhǎo tā | 我今天晚上去找他=wǒ jīntiān wǎnshang qù zhǎo tā | 我今晚就去=wǒ jīnwǎn jiù qù | 今晚就去=jīnwǎn jiù qù | 今夜=jīnyè | 今天夜里=jīntiān yèlǐ
talk-tollkeep-parting = 传令官奥多往后面看了一下。然后，他小声说出了自己知道的关于队长的一切。

talk-hushed-crypt = 点灯人玛拉
talk-hushed-crypt-meeting = 一位年老的点灯人坐在她的灯笼旁边。她已经有很多个晚上没有睡觉了。
talk-hushed-crypt-puzzled = 玛拉轻轻地笑了。她举起灯笼，又问了一次。
talk-hushed-crypt-1 = 在我身边坐下吧，今晚很冷。你想喝什么？
talk-hushed-crypt-1-reply-2 = 请给我水。
    .also = 请给我一杯水=qǐng gěi wǒ yī bēi shuǐ | 我想喝水=wǒ xiǎng hē shuǐ | 水，谢谢=shuǐ, xièxie | 我要水=wǒ yào shuǐ | 我要喝水=wǒ yào hē shuǐ | 水=shuǐ | 一杯水，谢谢=yī bēi shuǐ, xièxie | 请给我一点水=qǐng gěi wǒ yīdiǎn shuǐ | 请给我一些水=qǐng gěi wǒ yīxiē shuǐ | 我想喝水，谢谢=wǒ xiǎng hē shuǐ, xièxie | 我要一杯水=wǒ yào yī bēi shuǐ | 我想要水=wǒ xiǎngyào shuǐ | 给我水吧=gěi wǒ shuǐ ba | 喝水=hē shuǐ | 请给我杯水=qǐng gěi wǒ bēi shuǐ
talk-hushed-crypt-2 = 我爸爸找不到自己的坟墓。你能帮他吗？
talk-hushed-crypt-2-reply-3 = 能，我能帮他。
    .also = 我能帮他=wǒ néng bāng tā | 我可以帮他=wǒ kěyǐ bāng tā | 可以=kěyǐ | 能=néng | 是的，我能帮他=shì de, wǒ néng bāng tā | 是的，我可以帮他=shì de, wǒ kěyǐ bāng tā | 是的=shì de | 我能帮助他=wǒ néng bāngzhù tā | 我可以帮助他=wǒ kěyǐ bāngzhù tā | 是的，我能帮助他=shì de, wǒ néng bāngzhù tā | 是的，我可以帮助他=shì de, wǒ kěyǐ bāngzhù tā | 好，我帮他=hǎo, wǒ bāng tā | 当然可以=dāngrán kěyǐ | 我能=wǒ néng | 我可以=wǒ kěyǐ
talk-hushed-crypt-3 = 地下非常暗。你需要什么？
talk-hushed-crypt-3-reply-1 = 我需要一根蜡烛。
    .also = 我需要蜡烛=wǒ xūyào làzhú | 我需要一支蜡烛=wǒ xūyào yī zhī làzhú | 一根蜡烛=yī gēn làzhú | 一支蜡烛=yī zhī làzhú | 蜡烛=làzhú | 我要一根蜡烛=wǒ yào yī gēn làzhú | 我要一支蜡烛=wǒ yào yī zhī làzhú | 我要蜡烛=wǒ yào làzhú | 我需要一个蜡烛=wǒ xūyào yī gè làzhú | 需要蜡烛=xūyào làzhú | 请给我一根蜡烛=qǐng gěi wǒ yī gēn làzhú | 请给我一支蜡烛=qǐng gěi wǒ yī zhī làzhú
talk-hushed-crypt-parting = 点灯人玛拉在每个商店的窗户旁边都放了一根蜡烛。她说：“现在他们都知道你是我的朋友了。”

talk-throne = 小燕
talk-throne-meeting = 一个女孩向你跑来，大声喊着自己的名字。她是小燕，为了找你，她走了很远的路。
talk-throne-puzzled = 小燕笑了。她拉着你的胳膊，又问了一次。
talk-throne-1 = 我长大了！你还记得我吗？
talk-throne-1-reply-1 = 是的，我记得你。
    .also = 我记得你=wǒ jìde nǐ | 记得=jìde | 我记得=wǒ jìde | 我还记得你=wǒ hái jìde nǐ | 记得，我记得你=jìde, wǒ jìde nǐ | 是的，我还记得你=shì de, wǒ hái jìde nǐ | 是的，我记得=shì de, wǒ jìde | 对，我记得你=duì, wǒ jìde nǐ | 是，我记得你=shì, wǒ jìde nǐ | 当然记得=dāngrán jìde | 我当然记得你=wǒ dāngrán jìde nǐ | 还记得=hái jìde | 当然=dāngrán | 是的=shì de
talk-throne-2 = 世界的尽头那么远。你为什么一定要去？
talk-throne-2-reply-2 = 因为我想帮忙。
    .also = 我想帮忙=wǒ xiǎng bāngmáng | 因为我要帮忙=yīnwèi wǒ yào bāngmáng | 因为我想要帮忙=yīnwèi wǒ xiǎngyào bāngmáng | 因为想帮忙=yīnwèi xiǎng bāngmáng | 因为我想去帮忙=yīnwèi wǒ xiǎng qù bāngmáng | 因为我想帮助别人=yīnwèi wǒ xiǎng bāngzhù biérén | 因为我想帮助大家=yīnwèi wǒ xiǎng bāngzhù dàjiā | 因为我想帮助他们=yīnwèi wǒ xiǎng bāngzhù tāmen | 我想帮助别人=wǒ xiǎng bāngzhù biérén | 我要帮忙=wǒ yào bāngmáng | 为了帮忙=wèile bāngmáng
talk-throne-3 = 我会在这里等你。你什么时候回来？
talk-throne-3-reply-2 = 三天以后。
    .also = 三天后=sān tiān hòu | 三天之后=sān tiān zhīhòu | 过三天=guò sān tiān | 我三天后回来=wǒ sān tiān hòu huílái | 我三天以后回来=wǒ sān tiān yǐhòu huílái | 三天后回来=sān tiān hòu huílái | 三天以后回来=sān tiān yǐhòu huílái | 我三天之后回来=wǒ sān tiān zhīhòu huílái | 我三天后就回来=wǒ sān tiān hòu jiù huílái | 我过三天就回来=wǒ guò sān tiān jiù huílái | 三天后我会回来=sān tiān hòu wǒ huì huílái | 3天后=sān tiān hòu | 3天以后=sān tiān yǐhòu
talk-throne-3-reply-3 = 我不知道。
    .also = 不知道=bù zhīdào | 我也不知道=wǒ yě bù zhīdào | 我还不知道=wǒ hái bù zhīdào | 还不知道=hái bù zhīdào | 我不清楚=wǒ bù qīngchu | 不清楚=bù qīngchu | 我不确定=wǒ bù quèdìng | 不确定=bù quèdìng | 我不知道什么时候回来=wǒ bù zhīdào shénme shíhou huílái
talk-throne-parting = 小燕送给你一个礼物，上面用很大的字写着她的名字。她说：“如果你忘了自己是谁，就来问我。”
