### Each chapter's conversation in a town, by its lair's id.

talk-thorn-den = パン屋のピム
talk-thorn-den-meeting = パン屋が温かいパンを持って、ドアの前に立っています。パン屋はあなたにほほえみます。
talk-thorn-den-puzzled = ピムは頭をかいて、ほほえみます。そして、もう一度ゆっくりたずねます。
talk-thorn-den-1 = こんにちは、私はピムです！おなかがすいていますか？
talk-thorn-den-1-reply-2 = はい、おなかがすいています。
    .also = はい、お腹が空いています=hai onaka ga suite imasu | はい、お腹がすいています=hai onaka ga suite imasu | はい、すいています=hai suite imasu | はい、空いています=hai suite imasu | おなかがすいています=onaka ga suite imasu | お腹が空いています=onaka ga suite imasu | はい、おなかがすきました=hai onaka ga sukimashita | はい、お腹が空きました=hai onaka ga sukimashita | はい、私はおなかがすいています=hai watashi wa onaka ga suite imasu | はい、私はお腹が空いています=hai watashi wa onaka ga suite imasu | はい、おなかがすいてます=hai onaka ga suitemasu | うん、おなかがすいた=un onaka ga suita | うん、おなかすいた=un onaka suita | はい、ぺこぺこです=hai pekopeko desu | はい=hai
talk-thorn-den-2 = それなら、このパンを持っていってください。どこへ行きますか？
talk-thorn-den-2-reply-1 = 森へ行きます。
    .also = 森に行きます=mori ni ikimasu | もりへいきます=mori e ikimasu | もりにいきます=mori ni ikimasu | 私は森へ行きます=watashi wa mori e ikimasu | 私は森に行きます=watashi wa mori ni ikimasu | わたしはもりへいきます=watashi wa mori e ikimasu | わたしはもりにいきます=watashi wa mori ni ikimasu | 森です=mori desu | もりです=mori desu | 森へ行く=mori e iku | 森に行く=mori ni iku | 森へ=mori e | 森に行くところです=mori ni iku tokoro desu | 森に向かっています=mori ni mukatte imasu
talk-thorn-den-3 = でも、そこには巨大な熊が住んでいますよ！怖いですか？
talk-thorn-den-3-reply-2 = いいえ、怖くありません。
    .also = いいえ、怖くないです=iie kowakunai desu | いいえ、こわくありません=iie kowaku arimasen | いいえ、こわくないです=iie kowakunai desu | 怖くありません=kowaku arimasen | 怖くないです=kowakunai desu | こわくありません=kowaku arimasen | こわくないです=kowakunai desu | いいえ、私は怖くありません=iie watashi wa kowaku arimasen | いいえ、私は怖くないです=iie watashi wa kowakunai desu | いいえ、怖くない=iie kowakunai | ううん、怖くない=uun kowakunai | 怖くない=kowakunai | こわくない=kowakunai | いいえ=iie
talk-thorn-den-3-reply-3 = はい、少し。
    .also = はい、すこし=hai sukoshi | はい、ちょっと=hai chotto | はい、少し怖いです=hai sukoshi kowai desu | はい、すこしこわいです=hai sukoshi kowai desu | はい、ちょっと怖いです=hai chotto kowai desu | はい、ちょっとこわいです=hai chotto kowai desu | 少し怖いです=sukoshi kowai desu | ちょっと怖いです=chotto kowai desu | はい、少しだけ=hai sukoshi dake | ええ、少し=ee sukoshi | うん、少し=un sukoshi | うん、ちょっと=un chotto | 少し=sukoshi | すこし=sukoshi | ちょっと=chotto
talk-thorn-den-parting = パン屋のピムは、あなたの手に贈り物をのせます。そして「無事に帰ってきて、全部話してください」と言います。

talk-tollkeep = お知らせ係のオド
talk-tollkeep-meeting = 町のお知らせ係は、大声で言う言葉を隊長に売ってしまいました。今できるのは、ささやくことだけです。
talk-tollkeep-puzzled = オドは耳の後ろに手を当てます。そして、同じ言葉をもう一度ささやきます。
talk-tollkeep-1 = もっと近くに来てください。だれを探していますか？
talk-tollkeep-1-reply-3 = 隊長を探しています。
    .also = たいちょうをさがしています=taichou o sagashite imasu | 隊長をさがしています=taichou o sagashite imasu | 隊長を捜しています=taichou o sagashite imasu | 私は隊長を探しています=watashi wa taichou o sagashite imasu | わたしはたいちょうをさがしています=watashi wa taichou o sagashite imasu | 隊長です=taichou desu | たいちょうです=taichou desu | 隊長を探してます=taichou o sagashitemasu | 隊長を探している=taichou o sagashite iru | 隊長を探してる=taichou o sagashiteru | 隊長を探しているんです=taichou o sagashite iru n desu | ヴェイン隊長を探しています=vein taichou o sagashite imasu | ヴェイン隊長です=vein taichou desu | 隊長=taichou
talk-tollkeep-2 = 隊長は、あなたの名前を買いたいと言うでしょう。売りますか？
talk-tollkeep-2-reply-1 = いいえ、決して売りません。
    .also = いいえ、絶対に売りません=iie zettai ni urimasen | いいえ、売りません=iie urimasen | いいえ、けっしてうりません=iie kesshite urimasen | いいえ、ぜったいにうりません=iie zettai ni urimasen | いいえ、うりません=iie urimasen | 決して売りません=kesshite urimasen | 絶対に売りません=zettai ni urimasen | いいえ、絶対売りません=iie zettai urimasen | 売りません=urimasen | いいえ、決して=iie kesshite | いいえ、絶対に=iie zettai ni | 絶対に売らない=zettai ni uranai | ううん、売らない=uun uranai | いいえ、私は決して売りません=iie watashi wa kesshite urimasen | いいえ=iie
talk-tollkeep-3 = いい答えです！いつ隊長に会いに行きますか？
talk-tollkeep-3-reply-1 = 明日の朝です。
    .also = あしたのあさです=ashita no asa desu | 明日の朝=ashita no asa | あしたのあさ=ashita no asa | 明日の朝行きます=ashita no asa ikimasu | 明日の朝に行きます=ashita no asa ni ikimasu | あしたのあさいきます=ashita no asa ikimasu | あしたのあさにいきます=ashita no asa ni ikimasu | 私は明日の朝行きます=watashi wa ashita no asa ikimasu | 明日の朝、会いに行きます=ashita no asa ai ni ikimasu | 明日の朝行く=ashita no asa iku | あすの朝です=asu no asa desu | 明日の午前中です=ashita no gozenchuu desu
talk-tollkeep-3-reply-3 = 今夜です。
    .also = こんやです=kon'ya desu | 今夜=kon'ya | こんや=kon'ya | 今晩です=konban desu | こんばんです=konban desu | 今晩=konban | 今夜行きます=kon'ya ikimasu | こんやいきます=kon'ya ikimasu | 今晩行きます=konban ikimasu | こんばんいきます=konban ikimasu | 私は今夜行きます=watashi wa kon'ya ikimasu | 今夜、会いに行きます=kon'ya ai ni ikimasu | 今夜行く=kon'ya iku | 今日の夜です=kyou no yoru desu | きょうのよるです=kyou no yoru desu
talk-tollkeep-parting = お知らせ係のオドは、後ろを見ます。それから、隊長について知っていることを全部ささやきます。

talk-hushed-crypt = 明かり番のマーラ
talk-hushed-crypt-meeting = 明かり番のおばあさんが、ランタンのそばに座っています。もう長い間、夜も眠っていません。
talk-hushed-crypt-puzzled = マーラは静かに笑います。そして、ランタンを持ち上げて、もう一度たずねます。
talk-hushed-crypt-1 = 寒い夜なので、ここに一緒に座ってください。何が飲みたいですか？
talk-hushed-crypt-1-reply-2 = 水をください。
    .also = お水をください=omizu o kudasai | みずをください=mizu o kudasai | おみずをください=omizu o kudasai | 水をお願いします=mizu o onegai shimasu | お水をお願いします=omizu o onegai shimasu | みずをおねがいします=mizu o onegai shimasu | 水、お願いします=mizu onegai shimasu | 水ください=mizu kudasai | お水ください=omizu kudasai | 水を下さい=mizu o kudasai | 水が飲みたいです=mizu ga nomitai desu | 水を飲みたいです=mizu o nomitai desu | みずがのみたいです=mizu ga nomitai desu | 水がいいです=mizu ga ii desu | 水=mizu
talk-hushed-crypt-2 = 私の父は、自分の墓を見つけられません。父を助けられますか？
talk-hushed-crypt-2-reply-3 = はい、助けられます。
    .also = はい、たすけられます=hai tasukeraremasu | はい、助けます=hai tasukemasu | はい、たすけます=hai tasukemasu | はい、できます=hai dekimasu | はい、助けることができます=hai tasukeru koto ga dekimasu | はい、お父さんを助けられます=hai otousan o tasukeraremasu | はい、お父さんを助けます=hai otousan o tasukemasu | はい、彼を助けられます=hai kare o tasukeraremasu | はい、手伝います=hai tetsudaimasu | はい、てつだいます=hai tetsudaimasu | はい、手伝えます=hai tetsudaemasu | 助けられます=tasukeraremasu | うん、助けられる=un tasukerareru | はい、もちろんです=hai mochiron desu | はい=hai
talk-hushed-crypt-3 = 地下はとても暗いです。何が必要ですか？
talk-hushed-crypt-3-reply-1 = ろうそくが必要です。
    .also = ろうそくがひつようです=rousoku ga hitsuyou desu | ろうそくがいります=rousoku ga irimasu | ろうそくが要ります=rousoku ga irimasu | ロウソクが必要です=rousoku ga hitsuyou desu | 私はろうそくが必要です=watashi wa rousoku ga hitsuyou desu | ろうそくが一本必要です=rousoku ga ippon hitsuyou desu | ろうそくです=rousoku desu | ろうそくをください=rousoku o kudasai | ろうそくをお願いします=rousoku o onegai shimasu | ろうそくがほしいです=rousoku ga hoshii desu | ろうそくが欲しいです=rousoku ga hoshii desu | ろうそくがいる=rousoku ga iru | ろうそくが必要だ=rousoku ga hitsuyou da | キャンドルが必要です=kyandoru ga hitsuyou desu | ろうそく=rousoku
talk-hushed-crypt-parting = 明かり番のマーラは、すべての店の窓にろうそくを置きます。そして「これで、あなたが私の友だちだと、みんなにわかります」と言います。

talk-throne = レン
talk-throne-meeting = 女の子が走ってきて、自分の名前を叫びます。その子はレンで、あなたを見つけるために、遠くから歩いてきました。
talk-throne-puzzled = レンは笑います。そして、あなたの腕を引っぱって、もう一度たずねます。
talk-throne-1 = 私、大きくなりましたよ！私のことを覚えていますか？
talk-throne-1-reply-1 = はい、覚えています。
    .also = はい、おぼえています=hai oboete imasu | 覚えています=oboete imasu | おぼえています=oboete imasu | はい、覚えていますよ=hai oboete imasu yo | はい、覚えてます=hai oboetemasu | はい、あなたを覚えています=hai anata o oboete imasu | はい、あなたのことを覚えています=hai anata no koto o oboete imasu | はい、あなたをおぼえています=hai anata o oboete imasu | もちろん覚えています=mochiron oboete imasu | はい、もちろんです=hai mochiron desu | うん、覚えている=un oboete iru | うん、覚えてる=un oboeteru | うん、覚えてるよ=un oboeteru yo | うん、おぼえてるよ=un oboeteru yo | はい=hai
talk-throne-2 = 世界の果ては、とても遠いです。どうして行かなければならないのですか？
talk-throne-2-reply-2 = 助けたいからです。
    .also = みんなを助けたいからです=minna o tasuketai kara desu | たすけたいからです=tasuketai kara desu | みんなをたすけたいからです=minna o tasuketai kara desu | 助けたいから=tasuketai kara | たすけたいから=tasuketai kara | みんなを助けたいから=minna o tasuketai kara | みんなを助けたいです=minna o tasuketai desu | 助けたいです=tasuketai desu | 助けたいんです=tasuketai n desu | 人を助けたいからです=hito o tasuketai kara desu | 手伝いたいからです=tetsudaitai kara desu | てつだいたいからです=tetsudaitai kara desu | 役に立ちたいからです=yaku ni tachitai kara desu | なぜなら、助けたいからです=nazenara tasuketai kara desu | 助けるためです=tasukeru tame desu
talk-throne-3 = 私はここで待っています。いつ帰ってきますか？
talk-throne-3-reply-2 = 三日後です。
    .also = みっかごです=mikkago desu | 3日後です=mikkago desu | 三日後=mikkago | 3日後=mikkago | みっかご=mikkago | 三日後に=mikkago ni | 三日後に帰ります=mikkago ni kaerimasu | 3日後に帰ります=mikkago ni kaerimasu | みっかごにかえります=mikkago ni kaerimasu | 三日後に帰ってきます=mikkago ni kaette kimasu | 3日後に帰ってきます=mikkago ni kaette kimasu | 三日後に戻ります=mikkago ni modorimasu | 三日で帰ります=mikka de kaerimasu | 三日後に帰る=mikkago ni kaeru | 三日後だよ=mikkago da yo
talk-throne-3-reply-3 = わかりません。
    .also = 分かりません=wakarimasen | わからない=wakaranai | 分からない=wakaranai | わからないです=wakaranai desu | 分からないです=wakaranai desu | まだわかりません=mada wakarimasen | まだ分かりません=mada wakarimasen | 私にはわかりません=watashi ni wa wakarimasen | 私はわかりません=watashi wa wakarimasen | いつ帰るかわかりません=itsu kaeru ka wakarimasen | よくわかりません=yoku wakarimasen | わからないよ=wakaranai yo | いつになるかわかりません=itsu ni naru ka wakarimasen | 私には分かりません=watashi ni wa wakarimasen
talk-throne-parting = レンは、大きな文字で自分の名前を書いた贈り物をくれます。そして「自分がだれだったか忘れたら、私にたずねに来てください」と言います。
